<script lang="ts">
  import type { Scores } from '../../core/scoring/semeval.ts'
  import { count } from '../../core/wording.ts'
  import { runName, type RunSummary } from '../../contracts/results.ts'
  import { figure } from '../words.ts'
  import Figure from './Figure.svelte'
  import { METRICS } from './metrics.ts'

  const { before, after, run }: { before: Scores; after: Scores; run: RunSummary | undefined } = $props()
</script>

<section class="card stack">
  <h2>Official metrics</h2>
  <table>
    <thead><tr><td></td><th>Before review</th><th>After review</th></tr></thead>
    <tbody>
      {#each METRICS.filter(([metric]) => after[metric] !== null) as [metric, name, gold, items] (metric)}
        <tr>
          <th>{name}</th>
          <td>
            <Figure
              text={figure(before[metric], 2)}
              label="{items} before review"
              filter={{ gold: `machine-${gold}` }}
            />
          </td>
          <td>
            <Figure text={figure(after[metric], 2)} label="{items} after review" filter={{ gold }} />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="small quiet">
    On {count(after.items, 'labelled item')}, as read in {run ? runName(run) : 'a packet'}. Fixes count as review. An
    unread item counts as wrong. A lower content effect is better.
  </p>
</section>

<style>
  td {
    font-size: 1.25rem;
  }
</style>
