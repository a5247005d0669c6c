<script lang="ts">
  import { judge } from '../../core/judging/judge.ts'
  import { runName } from '../../contracts/results.ts'
  import Validity from '../parts/Validity.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import ReadingCards from './ReadingCards.svelte'

  const { key, runs }: { key: number; runs: number[] } = $props()
  const app = useApp()
</script>

{#await api.runReadings(app.queue.filter.dataset, key, runs) then cards}
  <div class="stack" role="group" aria-label="What each run read">
    <ReadingCards {cards}>
      {#snippet header({ run, argument })}
        <b class="grow clip">Read in {runName(run)}</b>
        {#if argument}<Validity validity={judge(argument, app.conventions).validity} />{/if}
      {/snippet}
    </ReadingCards>
  </div>
{/await}
