<script lang="ts">
  import { count, number } from '../../core/wording.ts'
  import { parseAssignment, type SplitPlan } from '../../contracts/packets.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import Dialog from './Dialog.svelte'
  import Encryption from './Encryption.svelte'

  const TYPING_PAUSE_MS = 300
  const EXAMPLE = 'Ada: fr\nBo: de, nl\nChen'

  const app = useApp()
  const { key: dataset, languages, hasGold } = app.dataset!
  const { filter, keys, isFiltered } = app.queue
  let names = $state('')
  let overlap = $state<number | null>(10)
  let isNarrowed = $state(isFiltered)
  let unreadOverlap = $state(false)
  let withGold = $state(false)
  let columns = $state<{ name: string; isKept: boolean }[] | null>(null)
  let passphrase = $state(app.startup.isSealed ? '' : null)
  let plan = $state.raw<SplitPlan | Error | null>(null)
  app.item.flush()
  api.columns(dataset).then((all) => (columns = all.map((name) => ({ name, isKept: true }))), app.notices.fail)

  const dealing = $derived({
    dataset,
    assignments: names
      .split('\n')
      .filter((line) => line.trim())
      .map(parseAssignment),
    overlap: (overlap ?? 0) / 100,
    filter: isNarrowed ? filter : undefined,
  })

  $effect(() => {
    const choice = dealing
    let isCurrent = true
    const show = (found: SplitPlan | Error) => isCurrent && (plan = found)
    const timer = setTimeout(
      () => choice.assignments.length > 0 && api.planSplit(choice).then(show, show),
      TYPING_PAUSE_MS,
    )
    plan = null
    return () => ((isCurrent = false), clearTimeout(timer))
  })

  function split(): void {
    const leaveOut = columns!.filter(({ isKept }) => !isKept).map(({ name }) => name)
    void app.job.follow('Splitting', () => api.split({ ...dealing, unreadOverlap, withGold, leaveOut }, passphrase))
  }
</script>

<Dialog
  title="Split into packets"
  action="Choose a folder…"
  wide
  disabled={!plan || plan instanceof Error || !columns || passphrase === ''}
  onsubmit={split}
>
  <div class="sides">
    <div class="stack">
      <label class="stack">
        <span class="caption">Annotators, one on each line</span>
        <textarea data-first rows="4" placeholder={EXAMPLE} bind:value={names}></textarea>
      </label>
      <p class="small quiet">
        Languages may follow a name. Whoever has none takes those that nobody is named for. This data set has: {languages.join(
          ', ',
        )}.
      </p>
      <label class="field">
        Overlap, in percent <input type="number" min="0" max="100" required bind:value={overlap} />
      </label>
      <p class="small quiet">All annotators of a language review its overlap, which gives the agreement figures.</p>
      <div aria-live="polite">
        {#if plan instanceof Error}
          <p class="error">{plan.message}</p>
        {:else if plan}
          <table aria-label="Packets">
            <thead><tr><th>Packet</th><th>Items</th><th>Of them shared</th></tr></thead>
            <tbody>
              {#each plan.packets as { annotator, items, shared }, index (index)}
                <tr><th>{annotator}</th><td>{number(items)}</td><td>{number(shared)}</td></tr>
              {/each}
            </tbody>
          </table>
          {#each plan.notes as note (note)}<p class="small callout">{note}</p>{/each}
        {/if}
      </div>
    </div>
    <div class="stack">
      <h3>What goes in</h3>
      {#if isFiltered}
        <label class="choice">
          <input type="checkbox" bind:checked={isNarrowed} />
          <span>
            Only the current filter ({count(keys.length, 'item')})
            {#if !filter.status}<small>Reviewed items stay here.</small>{/if}
          </span>
        </label>
      {/if}
      <label class="choice">
        <input type="checkbox" bind:checked={unreadOverlap} />
        <span>
          No machine readings for shared items
          <small>They are read unaided, so that agreement measures people.</small>
        </span>
      </label>
      {#if hasGold}<label class="choice"><input type="checkbox" bind:checked={withGold} /> Gold labels</label>{/if}
      {#if columns?.length}
        <fieldset>
          <legend class="caption">Your other columns</legend>
          <div class="row wrap columns">
            {#each columns as column (column.name)}
              <label class="choice"><input type="checkbox" bind:checked={column.isKept} /> {column.name}</label>
            {/each}
          </div>
        </fieldset>
      {/if}
      <h3>Passphrase</h3>
      <Encryption bind:passphrase />
    </div>
  </div>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 28px;
  }
  textarea {
    resize: vertical;
  }
  .callout {
    margin-top: 6px;
  }
  .columns {
    gap: 0 16px;
    max-height: 96px;
    overflow: auto;
    overflow-wrap: anywhere;
  }
</style>
