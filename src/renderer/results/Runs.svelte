<script lang="ts">
  import type { RunSummary } from '../../contracts/results.ts'
  import { api } from '../state/bridge.ts'
  import { count, number } from '../../core/wording.ts'
  import { figure } from '../words.ts'
  import Figure from './Figure.svelte'
  import { METRICS } from './metrics.ts'

  const { runs, dataset, showsGold }: { runs: RunSummary[]; dataset: number; showsGold: boolean } = $props()
  const chosen = $state<(number | undefined)[]>([])
  const pair = $derived(runs.slice(-2).map((latest, side) => runs.find(({ key }) => key === chosen[side]) ?? latest))
  const runsDiffer = $derived(pair.length === 2 ? (pair.map(({ key }) => key) as [number, number]) : null)
  const started = (time: string) =>
    new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
</script>

<section class="card stack">
  <h2>Runs</h2>
  <table>
    <tbody>
      <tr>
        <th>Run</th>
        {#each pair as run, side (side)}
          <td>
            <select
              aria-label="{side === 0 ? 'First' : 'Second'} run"
              value={run.key}
              onchange={({ currentTarget }) => (chosen[side] = Number(currentTarget.value))}
            >
              {#each runs as { key, number, method, working } (key)}<option value={key}>
                  {number}. {method}{working ? ', in use' : ''}
                </option>{/each}
            </select>
          </td>
        {/each}
      </tr>
      <tr>
        <th>Model</th>{#each pair as { model }, side (side)}<td>{model ?? 'none'}</td>{/each}
      </tr>
      <tr>
        <th>Started</th>{#each pair as { startedAt }, side (side)}<td>{started(startedAt)}</td>{/each}
      </tr>
      <tr>
        <th>Items</th>{#each pair as { done, total }, side (side)}<td>{number(done)} of {number(total)}</td>{/each}
      </tr>
      {#each METRICS.filter(([metric]) => showsGold && pair.some(({ scores }) => typeof scores?.[metric] === 'number')) as [metric, name, gold, items] (metric)}
        <tr>
          <th>{name}</th>{#each pair as { key, number, scores }, side (side)}<td>
              {#if scores}<Figure
                  text={figure(scores[metric], 2)}
                  label="{items} in run {number}"
                  filter={{ gold: `machine-${gold}`, run: key }}
                />{:else}–{/if}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if runsDiffer}
    {#await api.queue({ dataset, order: 'file', runsDiffer }, null) then keys}
      <p>
        They differ on <Figure
          text={count(keys.length, 'item')}
          label="Items on which the runs differ"
          filter={{ runsDiffer }}
        />.
      </p>
    {/await}
  {:else}
    <p class="small quiet">A second run will stand beside this one.</p>
  {/if}
</section>

<style>
  td {
    overflow-wrap: anywhere;
  }
</style>
