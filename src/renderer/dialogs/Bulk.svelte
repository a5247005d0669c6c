<script lang="ts">
  import type { Status } from '../../core/argument/decision.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { count } from '../../core/wording.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { keys } = app.queue
  const OPTIONS = {
    flagged: ['Flagged'],
    skipped: ['Skipped'],
    accepted: [
      'Accepted',
      'This includes items that you have not looked at. Unread items and conflicts are passed over.',
    ],
    open: ['Open'],
  } as const
  let status = $state<Status>('flagged')
  app.item.flush()
</script>

<Dialog
  title="Mark the {count(keys.length, 'item')} in the queue"
  action="Mark"
  disabled={keys.length === 0}
  onsubmit={async () => app.afterStep('', await api.setStatus(keys, status))}
>
  <Choices legend="Mark as" options={OPTIONS} bind:value={status} />
  <p class="quiet">One undo takes it all back.</p>
</Dialog>
