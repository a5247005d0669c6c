<script lang="ts">
  import { count } from '../../core/wording.ts'
  import type { BulkRequest } from '../../contracts/queue.ts'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { wordPassedOver } from '../words.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { keys } = app.queue
  const OPTIONS = {
    flagged: ['Flagged'],
    skipped: ['Skipped'],
    accepted: ['Accepted', 'Recorded as accepted in bulk, which counts toward neither agreement nor training pairs.'],
    open: ['Open'],
  } as const
  let status = $state<BulkRequest['status']>('flagged')
  let includesDecided = $state(false)
  const request = $derived({ keys, status, includesDecided })
  app.item.flush()

  async function mark(): Promise<void> {
    const { step, ...plan } = await api.markInBulk(request)
    await app.afterStep('', step)
    const passedOver = wordPassedOver(plan)
    if (passedOver) app.notices.tell(`Passed over: ${passedOver}.`)
  }
</script>

<Dialog
  title="Mark the {count(keys.length, 'item')} in the queue"
  action="Mark"
  disabled={keys.length === 0}
  onsubmit={mark}
>
  <Choices legend="Mark as" options={OPTIONS} bind:value={status} />
  <label class="choice">
    <input type="checkbox" bind:checked={includesDecided} />
    <span>Also change items that are no longer open<small>Those that are reviewed, flagged or skipped.</small></span>
  </label>
  <p class="callout" aria-live="polite">
    {#await api.previewBulk(request)}
      Counting…
    {:then plan}
      {const passedOver = $derived(wordPassedOver(plan))}
      This changes <b>{count(plan.changes, 'item')}</b>{passedOver && `, and passes over ${passedOver}`}.
    {:catch error}
      {error.message}
    {/await}
  </p>
  <p class="quiet">One undo takes it all back.</p>
</Dialog>
