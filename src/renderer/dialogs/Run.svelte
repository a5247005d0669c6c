<script lang="ts">
  import type { Method } from '../../core/argument/conventions.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { count } from '../../core/wording.ts'
  import Choices from './Choices.svelte'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { key: dataset, items } = app.dataset!
  const METHODS = {
    auto: [
      'Rules, then the model',
      'The rules read what they are sure of. The model answers the open questions that it is trusted with.',
    ],
    rules: ['Rules only', 'Thousands of items a second, with no model.'],
    model: ['Model only', 'The model reads every sentence, whether or not it has passed its check.'],
    direct: [
      'The model’s own verdict',
      'No logic, and biased by what sounds true. It stands beside the other runs in Results, and changes no item.',
    ],
  } as const
  let method = $state<Method>('auto')
  let wantsOpinion = $state(false)
  const secondOpinion = $derived(wantsOpinion && method === 'auto')
  const lacksModel = $derived(app.model.kind === 'none' && (method === 'model' || method === 'direct' || secondOpinion))
  void app.refreshModel()
</script>

<Dialog
  title="Run {count(items, 'item')}"
  action="Run"
  disabled={lacksModel}
  onsubmit={() => void app.run({ dataset, method, secondOpinion })}
>
  <Choices legend="Who reads" options={METHODS} bind:value={method} />
  <label class="choice">
    <input type="checkbox" disabled={method !== 'auto'} bind:checked={wantsOpinion} />
    <span>
      Second opinion<small>The model also reads what the rules read, and disagreements rise in the queue.</small>
    </span>
  </label>
  <p class={['row', { callout: lacksModel }]}>
    <span class="grow">{app.model.kind === 'none' ? 'No model is chosen.' : `Model: ${app.model.name}`}</span>
    <CommandButton id="models" label="Models…" />
  </p>
  {#if app.model.kind === 'server' && app.model.leavesMachine && method !== 'rules'}
    <p class="callout">⚠ Sentences will leave this machine for {app.model.destination}.</p>
  {/if}
  <p class="small quiet">
    You can go on reviewing. The new readings count once the run is whole, and never change an item that you have
    reviewed.
  </p>
</Dialog>
