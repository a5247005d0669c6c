<script lang="ts">
  import { STATUSES } from '../../core/argument/decision.ts'
  import type { DatasetSummary } from '../../contracts/queue.ts'
  import type { Results } from '../../contracts/results.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count, number } from '../../core/wording.ts'
  import { figure, languageName, reviewedIn, STATUS_NAMES } from '../words.ts'
  import Audit from './Audit.svelte'
  import Figure from './Figure.svelte'
  import GroupChart from './GroupChart.svelte'
  import Metrics from './Metrics.svelte'
  import Runs from './Runs.svelte'
  import Systems from './Systems.svelte'
  import WrongGold from './WrongGold.svelte'

  const { dataset }: { dataset: DatasetSummary } = $props()
  const app = useApp()
  const showsGold = $derived(!app.preferences.blind)
  const reviewed = $derived(reviewedIn(dataset))
  /** The figures are worked out again only when this changes. */
  const version = $derived(JSON.stringify([dataset.key, dataset, app.overview.undo, app.job.progress === null]))
  let results = $state.raw<Results | null>(null)

  $effect(() => {
    let isCurrent = true
    api.results(JSON.parse(version)[0]).then((found) => isCurrent && (results = found), app.notices.fail)
    return () => (isCurrent = false)
  })
</script>

{#if results}
  {const { before, after, languages, agreement } = $derived(results)}
  <div class="results">
    {#if before && after && showsGold}
      <Metrics {before} {after} run={results.runs.find(({ working }) => working)} />
      {#if after.contentEffect !== null}<GroupChart {before} {after} />{/if}
    {:else}
      <p class="card quiet wide">
        {dataset.hasGold && !showsGold
          ? 'Blind mode hides every figure that rests on gold labels.'
          : 'Accuracy needs a finished run and a column of gold labels.'}
      </p>
    {/if}

    <section class="card stack">
      <h2>Review progress</h2>
      <progress aria-label="Reviewed" value={reviewed} max={dataset.items}></progress>
      <p class="quiet">{number(reviewed)} of {count(dataset.items, 'item')} reviewed</p>
      <div class="row wrap statuses">
        {#each STATUSES as status (status)}
          <span>
            <Figure text={number(dataset.statuses[status])} label="{STATUS_NAMES[status]} items" filter={{ status }} />
            {STATUS_NAMES[status].toLowerCase()}
          </span>
        {/each}
        {#if results.acceptedInBulk > 0}<span>
            <Figure text={number(results.acceptedInBulk)} label="Items accepted in bulk" filter={{ status: 'bulk' }} /> in
            bulk
          </span>{/if}
        {#if dataset.secondLooks > 0}<span>
            <Figure
              text={number(dataset.secondLooks)}
              label="Items due a second look"
              filter={{ status: 'second-look' }}
            /> for a second look
          </span>{/if}
        {#if dataset.conflicts > 0}<span>
            <Figure text={number(dataset.conflicts)} label="Items in conflict" filter={{ status: 'conflict' }} /> in conflict
          </span>{/if}
      </div>
      {#if agreement}
        <h3>
          Agreement of {agreement.annotators.join(', ')} on <Figure
            text={count(agreement.items, 'shared item')}
            label="Items that several people read"
            filter={{ status: 'shared' }}
          />
        </h3>
        <table>
          <thead><tr><td></td><th>Cohen’s kappa</th><th>Krippendorff’s alpha</th></tr></thead>
          <tbody>
            {#each [['Verdicts', agreement.verdicts], ['Readings', agreement.readings]] as const as [name, { kappa, alpha }] (name)}
              <tr><th>{name}</th><td>{figure(kappa, 2)}</td><td>{figure(alpha, 2)}</td></tr>
            {/each}
          </tbody>
        </table>
      {/if}
    </section>

    <Audit audits={results.audits} />

    <Runs runs={results.runs} dataset={dataset.key} {showsGold} />

    <section class="card stack">
      <h2>By language</h2>
      <table>
        <thead>
          <tr>
            <th>Language</th><th>Items</th><th>Unread</th><th>Reviewed</th>{#if showsGold}<th>Accuracy</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each languages as { language, items, unread, reviewed, accuracy } (language)}
            {const name = $derived(languageName(language))}
            <tr>
              <th>{name}</th>
              <td><Figure text={number(items)} label="{name} items" filter={{ language }} /></td>
              <td>
                <Figure text={number(unread)} label="Unread {name} items" filter={{ language, verdict: 'unread' }} />
              </td>
              <td>
                <Figure
                  text={number(reviewed)}
                  label="Reviewed {name} items"
                  filter={{ language, status: 'reviewed' }}
                />
              </td>
              {#if showsGold}<td>
                  <Figure text={figure(accuracy)} label="Wrong {name} items" filter={{ language, gold: 'disagrees' }} />
                </td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </section>

    {#if showsGold && dataset.hasGold}
      <WrongGold dataset={dataset.key} total={results.likelyWrongGold} />
      <Systems dataset={dataset.key} {version} />
    {/if}
  </div>
{:else}
  <p class="empty">Working out the figures…</p>
{/if}

<style>
  .results {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 14px;
    align-content: start;
    height: 100%;
    padding: 18px max(18px, 50% - 620px);
    overflow-y: auto;
  }
  .wide {
    grid-column: span 2;
  }
  progress {
    width: 100%;
  }
  .statuses {
    gap: 4px 18px;
  }
</style>
