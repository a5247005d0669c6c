<script lang="ts">
  import type { Review } from '../../core/argument/decision.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Decided from './Decided.svelte'
  import ReadingCards from './ReadingCards.svelte'

  const { reviews }: { reviews: Review[] } = $props()
  const { item } = useApp()
</script>

<div class="callout stack" role="group" aria-label="Conflict">
  <p>These reviews disagree. Take one, or correct the reading below.</p>
  <ReadingCards cards={reviews}>
    {#snippet header(review)}<b class="grow clip">{review.annotator}</b><Decided {review} />{/snippet}
    {#snippet footer(review)}
      {#if review.note}<p class="quiet" dir="auto">“{review.note}”</p>{/if}
      <button onclick={() => item.take(review)}>
        Take {review.annotator}’s{review.status === 'flagged' ? ' flag' : ''}
      </button>
    {/snippet}
  </ReadingCards>
</div>
