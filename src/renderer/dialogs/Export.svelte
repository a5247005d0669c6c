<script lang="ts">
  import { EXPORT_FORMAT_INFO, EXPORT_FORMATS, type ExportFormat } from '../../contracts/files.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import { reviewedIn } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'
  import Encryption from './Encryption.svelte'

  const app = useApp()
  const { items } = app.dataset!
  const { filter, keys, isFiltered } = app.queue
  const SCOPES = {
    all: [`All ${count(items, 'item')}`],
    reviewed: [`The ${count(reviewedIn(app.dataset!), 'reviewed item')}`],
    ...(isFiltered && { filter: [`The current filter (${count(keys.length, 'item')})`] as const }),
  } as const
  const NOTES: Partial<Record<ExportFormat, string>> = {
    history: 'A line for each decision: who, when, how, before and after.',
    manifest: 'The version, input, conventions, model, counts and audits of the whole data set, with none of its text.',
  }
  let scope = $state<keyof typeof SCOPES>('all')
  let format = $state<ExportFormat>('jsonl')
  let passphrase = $state(app.startup.isSealed ? '' : null)
  const isUnfit = $derived(format === 'smt2' && app.conventions.standard === 'semeval')
  app.item.flush()
</script>

<Dialog
  title="Export"
  action="Export…"
  disabled={isUnfit || passphrase === ''}
  onsubmit={() =>
    void app.job.follow('Exporting', () =>
      api.export(format === 'manifest' ? 'all' : scope, filter, format, passphrase),
    )}
>
  <Choices legend="Items" options={SCOPES} bind:value={scope} />
  <label class="field">
    Format
    <select bind:value={format}>
      {#each EXPORT_FORMATS as value (value)}<option {value}>{EXPORT_FORMAT_INFO[value].label}</option>{/each}
    </select>
  </label>
  {#if format === 'semeval' && app.conventions.standard !== 'semeval'}
    <p class="callout">
      This data set is judged by the entailment standard, and the submission will hold those verdicts. Settings has the
      task’s own standard.
    </p>
  {/if}
  {#if isUnfit}
    <p class="callout">
      This data set is judged by the SemEval standard, which no solver can confirm. Settings has the entailment
      standard.
    </p>
  {/if}
  {#if app.preferences.blind && app.dataset?.hasGold}
    <p class="callout">Blind mode leaves the gold labels out of the file, with every figure that rests on them.</p>
  {/if}
  <p class="small quiet">{NOTES[format] ?? 'Items keep the order, ids and columns of your file.'}</p>
  <Encryption bind:passphrase />
</Dialog>
