<script lang="ts">
  import { DEFAULT_CONVENTIONS, wordConventions, type Standard } from '../../core/argument/conventions.ts'
  import type { ColumnMapping, FileFacts, FilePreview } from '../../contracts/files.ts'
  import { describeChanges, type Intent, type Revision } from '../../contracts/revisions.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import { forWindow } from '../state/window-words.ts'
  import { STANDARD_NAMES } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'
  import ImportColumns from './ImportColumns.svelte'
  import ImportExamples from './ImportExamples.svelte'
  import ImportFile from './ImportFile.svelte'
  import ImportLabels from './ImportLabels.svelte'

  const app = useApp()
  let preview = $state.raw<FilePreview | null>(null)
  let revision = $state.raw<Revision | null>(null)
  let facts = $state.raw<FileFacts>({})
  let hasPremises = $state(false)
  let failure = $state('')
  let isReading = $state(true)
  let standard = $state<Standard>(DEFAULT_CONVENTIONS.standard)
  let intent = $state<Intent>('add')
  let latest = 0

  const lacksConclusion = $derived(hasPremises && preview?.mapping.conclusion === null)
  const problem = $derived(failure || (lacksConclusion ? 'Choose the column with the conclusion.' : preview?.problem))
  const existing = $derived(
    intent === 'separate' ? undefined : app.overview?.datasets.find(({ key }) => key === revision?.dataset),
  )
  const conventions = $derived(existing?.conventions ?? preview?.conventions ?? { ...DEFAULT_CONVENTIONS, standard })

  async function read(mapping?: ColumnMapping): Promise<void> {
    const request = ++latest
    isReading = true
    try {
      const found = await api.previewImport({ ...facts, mapping })
      if (request !== latest) return
      if (!preview && found.preview.looksLikeSemeval) standard = 'semeval'
      // An update is chosen again for each data set, and a separate one stays so.
      const isChosen = revision && found.revision?.dataset === revision.dataset && intent in intentsFor(found.revision)
      if (!isChosen) intent = usualIntent(found.revision)
      ;({ preview, revision } = found)
      failure = ''
    } catch (error) {
      if (request !== latest) return
      ;[failure, preview, revision] = [(error as Error).message, null, null]
    }
    isReading = false
  }
  void read()

  function usualIntent(found: Revision | null): Intent {
    return !found ? 'add' : !found.isSure ? 'separate' : found.contradicts ? 'update' : 'add'
  }

  function intentsFor({ changes, isSure, contradicts }: Revision): Partial<Record<Intent, [string, string]>> {
    const kept =
      changes.decided > 0
        ? ` The work on ${count(changes.decided, 'reworded or removed item')} stays in the history.`
        : ''
    const only = changes.added > 0 ? 'Add only the new items' : 'Leave its items as they are'
    return {
      ...(describeChanges(changes).length > 0 && {
        update: ['Update the data set', `Reviews of unchanged text stay, and Undo takes the update back.${kept}`],
      }),
      ...(isSure && !contradicts && { add: [only, 'Nothing is removed. Any reviews in the file are merged.'] }),
      separate: ['Make a separate data set', 'The one that is here does not change.'],
    }
  }

  function setMapping(mapping: ColumnMapping, isInParts = hasPremises): void {
    hasPremises = isInParts
    preview = { ...preview!, mapping }
    void read(mapping)
  }

  /** Another sheet, encoding or first row has other columns. */
  function setFacts(chosen: FileFacts): void {
    ;[facts, hasPremises] = [chosen, false]
    void read()
  }

  function start(): void {
    const choices = { ...facts, mapping: preview!.mapping }
    const handling = { intent, dataset: existing?.key, conventions: { ...DEFAULT_CONVENTIONS, standard } }
    void app.import(async () => {
      const done = await api.finishImport(choices, handling)
      if (done) app.pastedText = ''
      return done
    })
  }
</script>

<Dialog
  title="Import {preview?.name ?? ''}"
  action={intent === 'update' ? 'Update and run' : 'Import and run'}
  wide
  disabled={isReading || !preview || !!problem}
  onsubmit={start}
  oncancel={() => api.cancelImport().catch(app.notices.fail)}
>
  {#if problem}<p class="error message" role="alert">⚠ {forWindow(problem).text}</p>{/if}
  {#if preview || failure}
    <div class="row wrap file small">
      {#if preview}<span class="quiet grow">
          {count(preview.rowCount, 'row')}. Columns with no other use are kept.
        </span>{/if}
      <ImportFile {preview} {facts} onchange={setFacts} />
    </div>
  {:else}
    <p class="quiet">Reading the file…</p>
  {/if}
  {#if preview && preview.columns.length > 0}
    <ImportColumns {preview} {hasPremises} onchange={setMapping} />
    <ImportLabels {preview} onchange={setMapping} />
    {#if !lacksConclusion && preview.examples.length > 0}<ImportExamples
        examples={preview.examples}
        {conventions}
      />{/if}
    {#each preview.notes as note (note)}<p class="callout">{forWindow(note).text}</p>{/each}
    {#if revision}
      <p role="status">
        <b>Compared with “{revision.name}”:</b>
        {describeChanges(revision.changes).join(', ') || 'the same items'}.
      </p>
      <Choices legend="What to do" options={intentsFor(revision)} bind:value={intent} />
    {/if}
    {#if preview.conventions}
      <p>This export was judged by {wordConventions(preview.conventions)}. Its reviews keep their verdicts.</p>
    {:else if !existing}
      <Choices
        legend={preview.looksLikeSemeval ? 'Standard: this looks like a SemEval file' : 'Standard'}
        options={STANDARD_NAMES}
        bind:value={standard}
      />
    {/if}
  {/if}
</Dialog>

<style>
  .message {
    white-space: pre-line;
  }
  .file {
    column-gap: 18px;
  }
</style>
