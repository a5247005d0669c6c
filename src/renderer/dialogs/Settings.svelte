<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { STANDARD_NAMES } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const preferences = $state({ ...app.preferences })
  const conventions = $state({ ...app.conventions })

  function apply(): void {
    app.setPreferences({ ...preferences, annotator: preferences.annotator.trim() })
    const { standard, existentialImport } = app.conventions
    if (conventions.standard !== standard || conventions.existentialImport !== existentialImport)
      void app.setConventions({ ...conventions })
  }
</script>

<Dialog title="Settings" action="Save" disabled={!preferences.annotator.trim()} onsubmit={apply}>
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
        No gold labels anywhere, and only letters in the verdict. People have content effects too.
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
  {/if}
  {#if app.startup.workspace}<p class="small quiet path">Workspace: {app.startup.workspace.path}</p>{/if}
</Dialog>

<style>
  .path {
    overflow-wrap: anywhere;
  }
</style>
