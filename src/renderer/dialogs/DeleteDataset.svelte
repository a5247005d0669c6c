<script lang="ts">
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { key, name, items, statuses } = app.dataset!
  let isSure = $state(false)
</script>

<Dialog
  title="Delete {name}"
  action="Delete"
  disabled={!isSure}
  onsubmit={() => void app.work('Deleting', () => api.deleteDataset(key))}
>
  <p>
    Its {count(items, 'item')}, its runs and its {count(items - statuses.open, 'review')} are erased from the workspace file.
  </p>
  <label class="choice">
    <input type="checkbox" data-first bind:checked={isSure} /> I understand that this cannot be undone
  </label>
</Dialog>
