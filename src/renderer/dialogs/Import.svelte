<script lang="ts">
  import { DEFAULT_CONVENTIONS, wordConventions, type Standard } from '../../core/argument/conventions.ts'
  import type { ColumnMapping, FilePreview } from '../../contracts/files.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import { forWindow } from '../state/window-words.ts'
  import { STANDARD_NAMES } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const ROLES = {
    text: 'Argument',
    id: 'Id',
    language: 'Language',
    validity: 'Gold validity',
    plausibility: 'Plausibility',
    relevantPremises: 'Gold premises',
  }
  type Role = keyof ColumnMapping
  const roles = Object.keys(ROLES) as Role[]

  let preview = $state.raw<FilePreview | null>(null)
  let failure = $state('')
  let isReading = $state(true)
  let standard = $state<Standard>(DEFAULT_CONVENTIONS.standard)
  let latest = 0

  async function read(mapping: ColumnMapping | null): Promise<void> {
    const request = ++latest
    isReading = true
    try {
      const found = await api.previewImport(mapping)
      if (request !== latest) return
      if (!preview && found.looksLikeSemeval) standard = 'semeval'
      preview = found
    } catch (error) {
      failure = (error as Error).message
    }
    isReading = false
  }
  void read(null)

  const roleOf = (column: string) => roles.find((role) => [preview!.mapping[role]].flat().includes(column)) ?? ''
  /** Gold labels are not shown before review. In blind mode, nor is a column that may give them away. */
  const isHidden = (column: string) =>
    roleOf(column) === ''
      ? app.preferences.blind && preview!.mapping.text.length > 0
      : !app.showsGold && ['validity', 'plausibility', 'relevantPremises'].includes(roleOf(column))

  function assign(column: string, chosen: string): void {
    const { columns, mapping } = preview!
    const others = columns.filter((name) => name !== column)
    const text =
      chosen === 'text'
        ? columns.filter((name) => name === column || mapping.text.includes(name))
        : mapping.text.filter((name) => others.includes(name))
    const single = roles
      .filter((role) => role !== 'text')
      .map((role) => [role, role === chosen ? column : mapping[role] === column ? null : mapping[role]])
    preview = { ...preview!, mapping: { ...Object.fromEntries(single), text } }
    void read(preview.mapping)
  }

  function start(): void {
    const { mapping } = preview!
    void app.import(async () => {
      const done = await api.finishImport(mapping, { ...DEFAULT_CONVENTIONS, standard })
      if (done) app.pastedText = ''
      return done
    })
  }
</script>

<Dialog
  title="Import {preview?.name ?? ''}"
  action="Import and run"
  wide
  disabled={isReading || !preview || preview.problem !== null}
  onsubmit={start}
  oncancel={() => api.cancelImport().catch(app.notices.fail)}
>
  {#if failure || preview?.problem}<p class="error message" role="alert">
      ⚠ {forWindow(failure || preview!.problem!).text}
    </p>{/if}
  {#if preview && preview.columns.length > 0}
    <p class="quiet">
      {count(preview.rowCount, 'row')}. Several argument columns are joined in order, with the conclusion last. Every
      other column is kept.
    </p>
    <div class="table small">
      <table>
        <thead>
          <tr>
            {#each preview.columns as column (column)}
              <th>
                <div class="clip">{column}</div>
                <select
                  aria-label="Use of the column {column}"
                  value={roleOf(column)}
                  onchange={({ currentTarget }) => assign(column, currentTarget.value)}
                >
                  <option value="">Keep</option>
                  {#each roles as role (role)}<option value={role}>{ROLES[role]}</option>{/each}
                </select>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each preview.rows.slice(0, 4) as row, index (index)}
            <tr>
              {#each preview.columns as column, at (column)}<td
                  class={['clip', { long: roleOf(column) === 'text' }]}
                  dir="auto"
                >
                  {isHidden(column) ? '•••' : row[at]}
                </td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#each preview.notes as note (note)}<p class="callout">{forWindow(note).text}</p>{/each}
    {#if preview.conventions}
      <p>This export was judged by {wordConventions(preview.conventions)}. Its reviews keep their verdicts.</p>
    {:else}
      <Choices
        legend={preview.looksLikeSemeval ? 'Standard: this looks like a SemEval file' : 'Standard'}
        options={STANDARD_NAMES}
        bind:value={standard}
      />
    {/if}
  {:else if isReading}
    <p class="quiet">Reading the file…</p>
  {/if}
</Dialog>

<style>
  .message {
    white-space: pre-line;
  }
  .table {
    overflow-x: auto;
  }
  th,
  td {
    max-width: 150px;
  }
  .long {
    max-width: 340px;
  }
  select {
    color: var(--text);
  }
</style>
