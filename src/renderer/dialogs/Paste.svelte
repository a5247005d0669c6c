<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()

  async function preview(): Promise<void> {
    await api.pasteImport(app.pastedText)
    app.offerImport()
  }
</script>

<Dialog title="Import pasted text" action="Preview" wide disabled={!app.pastedText.trim()} onsubmit={preview}>
  <textarea
    data-first
    rows="12"
    aria-label="Arguments"
    dir="auto"
    placeholder="One argument a line or a paragraph, or cells from a spreadsheet"
    bind:value={app.pastedText}></textarea>
</Dialog>
