<script lang="ts">
  import type { ItemDetail } from '../../contracts/queue.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Decided from './Decided.svelte'

  const { detail }: { detail: ItemDetail } = $props()
  const app = useApp()
  const { review, others } = $derived(detail)
  /** The user's own decision is on the screen already, unless it was made in bulk. */
  const isListed = $derived(review && (review.annotator !== app.preferences.annotator || review.how === 'bulk'))
  const listed = $derived(isListed ? [review!, ...others] : others)
</script>

{#if listed.length > 0}
  <div>
    <h3>Decisions</h3>
    <ul aria-label="Decisions">
      {#each listed as review, index (index)}
        <li class="row wrap">
          <b>{review.annotator}</b><Decided {review} />
          {#if review.note}<span class="quiet" dir="auto">“{review.note}”</span>{/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    padding: 2px 0;
    overflow-wrap: anywhere;
  }
</style>
