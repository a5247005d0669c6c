<script lang="ts">
  import { wordInterval, wordPValue } from '../../core/scoring/comparison.ts'
  import { count, number } from '../../core/wording.ts'
  import type { SideBySide } from '../../contracts/systems.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { detachSystem, watchSystems } from '../state/systems.svelte.ts'
  import { figure } from '../words.ts'
  import Figure from './Figure.svelte'
  import FormChart from './FormChart.svelte'

  /** The figures are worked out again when `version` changes, or the systems do. */
  const { dataset, version }: { dataset: number; version: string } = $props()
  const app = useApp()
  const watched = watchSystems(app)
  const asked = $derived(JSON.stringify([dataset, version, watched.list]))
  let compared = $state.raw<SideBySide | null>(null)

  $effect(() => {
    let isCurrent = true
    const [key, , systems] = JSON.parse(asked) as [number, string, unknown[]]
    if (systems.length === 0) compared = null
    else api.sideBySide(key).then((found) => isCurrent && (compared = found), app.notices.fail)
    return () => (isCurrent = false)
  })
</script>

<section id="systems" class="card stack" aria-labelledby="systems-title">
  <div class="row">
    <h2 id="systems-title" class="grow">Systems side by side</h2>
    <CommandButton id="attach" label="Attach predictions…" />
  </div>
  {#if compared}
    {const { systems, standings, pairs, items, allWrong } = $derived(compared)}
    {const hasEffect = $derived(standings[0]!.contentEffect !== null)}
    <table aria-label="Systems">
      <thead>
        <tr>
          <th>System</th><th>Accuracy</th>{#if hasEffect}<th>Content effect</th>{/if}
          <th>No answer</th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each systems as system, index (system.id)}
          {const standing = $derived(standings[index]!)}
          <tr>
            <th dir="auto">{system.name}</th>
            <td>
              <Figure
                text={figure(standing.accuracy)}
                label="Items where {system.name} errs"
                filter={{ errs: system.id }}
              />
              <span class="small quiet">({wordInterval(standing.accuracyInterval)})</span>
            </td>
            {#if standing.contentEffectInterval}
              <td>
                {figure(standing.contentEffect)}
                <span class="small quiet">({wordInterval(standing.contentEffectInterval)})</span>
              </td>
            {/if}
            <td>{number(standing.unanswered)}</td>
            <td class="action">
              {#if system.attachedAt}
                <button
                  class="link small"
                  aria-label="Remove {system.name}"
                  onclick={() => detachSystem(app, system).catch(app.notices.fail)}
                >
                  Remove
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="small quiet">
      On {count(items, 'labelled item')}, before review, with 95% intervals. No answer counts as wrong.
    </p>
    {#if pairs.length > 0}
      <p>
        All systems err on <Figure
          text={count(allWrong, 'item')}
          label="Items where all systems err"
          filter={{ errs: 'all' }}
        />.
      </p>
      <div class="pairs">
        <table aria-label="Pairs of systems">
          <thead>
            <tr>
              <th>First</th><th>Second</th><th>Only first right</th><th>Only second right</th><th>McNemar’s p</th>
            </tr>
          </thead>
          <tbody>
            {#each pairs as { first, second, onlyFirst, onlySecond, pValue } (`${first} ${second}`)}
              {const [a, b] = $derived([systems[first]!, systems[second]!])}
              <tr>
                <th dir="auto">{a.name}</th>
                <th dir="auto">{b.name}</th>
                {#each [[a, b, onlyFirst], [b, a, onlySecond]] as const as [right, wrong, only] (right.id)}
                  <td>
                    <Figure
                      text={number(only)}
                      label="Items where {right.name} is right and {wrong.name} errs"
                      filter={{ right: right.id, errs: wrong.id }}
                    />
                  </td>
                {/each}
                <td>{wordPValue(pValue)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p class="small quiet">The smaller p is, the harder it is to put a pair’s difference down to chance.</p>
    {/if}
  {/if}
  {#if !watched.list.some(({ attachedAt }) => attachedAt)}
    <p class="small quiet">
      Attach other systems’ predictions to set them beside the runs: a file for each, or one table with a column for
      each. Rows are matched by id.
    </p>
  {/if}
</section>

{#if compared?.shapes.form.some(({ value }) => value !== null)}<FormChart {compared} />{/if}

<style>
  section {
    grid-column: 1 / -1;
    scroll-margin: 18px;
  }
  th {
    overflow-wrap: anywhere;
  }
  .action {
    text-align: end;
  }
  .pairs {
    max-height: 390px;
    overflow-y: auto;
  }
  .pairs thead {
    position: sticky;
    top: 0;
    background: var(--panel);
  }
</style>
