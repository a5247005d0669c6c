<script lang="ts">
  import { sameConventions } from '../../core/argument/conventions.ts'
  import { count } from '../../core/wording.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { reviewedIn, STANDARD_NAMES } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const preferences = $state({ ...app.preferences })
  const conventions = $state({ ...app.conventions })
  const isChanged = $derived(!sameConventions(conventions, app.conventions))
  const { dataset } = app
  /** Reviewed verdicts that the chosen conventions would change. `null` while they are counted. */
  let changes = $state<number | null>(0)

  $effect(() => {
    const isAtStake = isChanged && dataset && reviewedIn(dataset) + dataset.secondLooks > 0
    changes = isAtStake ? null : 0
    if (!isAtStake) return
    let isCurrent = true
    api
      .previewConventions(dataset.key, { ...conventions })
      .then((found) => isCurrent && (changes = found), app.notices.fail)
    return () => (isCurrent = false)
  })

  function apply(): void {
    app.setPreferences({ ...preferences, annotator: preferences.annotator.trim() })
    if (dataset && isChanged) void app.setConventions(dataset.key, { ...conventions })
  }
</script>

<Dialog title="Settings" action="Save" disabled={!preferences.annotator.trim() || changes === null} onsubmit={apply}>
  <label class="field">Your name <input data-first maxlength="200" bind:value={preferences.annotator} /></label>
  <label class="field">
    Theme
    <select bind:value={preferences.theme}>
      <option value="system">As the system</option><option value="light">Light</option><option value="dark">
        Dark
      </option>
    </select>
  </label>
  <label class="choice">
    <input type="checkbox" bind:checked={preferences.blind} />
    <span>
      Blind mode<small>
        No gold labels on the screen or in an export, and only letters in the verdict. People have content effects too.
      </small>
    </span>
  </label>
  {#if app.dataset}
    <Choices legend="Standard of this data set" options={STANDARD_NAMES} bind:value={conventions.standard} />
    <label class="choice">
      <input type="checkbox" bind:checked={conventions.existentialImport} />
      <span>
        Existential import<small>No named term is empty, which gives 24 valid forms. Without it there are 15.</small>
      </span>
    </label>
    {#if isChanged}
      <p class="callout" aria-live="polite">
        {#if changes === null}Counting the reviewed verdicts that would change…
        {:else if changes === 0}No reviewed verdict will change.
        {:else}<b>{count(changes, 'reviewed verdict')} will change.</b> Any that then differs from what its reviewer saw is
          listed for a second look. Changing back restores them.{/if}
      </p>
    {/if}
  {/if}
  {#if app.startup.workspace}<p class="small quiet path">Workspace: {app.startup.workspace.path}</p>{/if}
</Dialog>

<style>
  .path {
    overflow-wrap: anywhere;
  }
</style>
