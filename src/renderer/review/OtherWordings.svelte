<script lang="ts">
  import type { OtherWording } from '../../contracts/queue.ts'
  import Decided from './Decided.svelte'

  const { wordings }: { wordings: OtherWording[] } = $props()
</script>

<div role="group" aria-label="Reviews of another wording">
  <h3>Reviews of another wording, which do not count</h3>
  {#each wordings as { text, reviews }, index (index)}
    <p class="quiet" dir="auto">{text}</p>
    <ul>
      {#each reviews as review, at (at)}
        <li class="row wrap">
          <b>{review.annotator}</b><Decided {review} />
          {#if review.note}<span class="quiet" dir="auto">“{review.note}”</span>{/if}
        </li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
