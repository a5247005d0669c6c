<script lang="ts">
  import type { ServerAccess, ServerModel } from '../../contracts/models.ts'
  import { messageOf } from '../../core/errors.ts'
  import { api } from '../state/bridge.ts'
  import { isComposing } from '../state/keys.ts'

  const { isBusy, onchoose }: { isBusy: boolean; onchoose: (server: ServerAccess) => unknown } = $props()
  const USUAL = {
    Ollama: 'http://localhost:11434',
    'LM Studio': 'http://localhost:1234',
    'llama.cpp': 'http://localhost:8080',
    vLLM: 'http://localhost:8000',
  }
  let url = $state('')
  let key = $state('')
  let chosen = $state.raw<ServerModel>()
  let isAsking = $state(false)
  /** What one address said. It goes when the address is edited, so that no model is chosen from another's list. */
  let answer = $state.raw<{ url: string; models: ServerModel[]; trouble?: string }>()
  const access = $derived({ url: url.trim(), key: key.trim() || undefined })
  const listed = $derived(answer?.url === access.url ? answer : undefined)

  async function list(): Promise<void> {
    if (isAsking || !access.url) return
    const asked = access
    isAsking = true
    try {
      const models = await api.serverModels(asked)
      answer = { url: asked.url, models, trouble: models.length === 0 ? 'The server has no model yet.' : undefined }
      chosen = models.find(({ leavesFor }) => !leavesFor) ?? models[0]
    } catch (error) {
      answer = { url: asked.url, models: [], trouble: messageOf(error) }
    }
    isAsking = false
  }
  const onkeydown = (event: KeyboardEvent) => event.key === 'Enter' && !isComposing(event) && list()
</script>

<div class="row">
  <input
    class="grow"
    aria-label="Server address"
    placeholder={USUAL.Ollama}
    list="servers"
    bind:value={url}
    {onkeydown}
  />
  <datalist id="servers">
    {#each Object.entries(USUAL) as [label, value] (value)}<option {value} {label}></option>{/each}
  </datalist>
  <input type="password" aria-label="Server key" placeholder="Key, if it needs one" bind:value={key} {onkeydown} />
  <button type="button" disabled={isAsking || !access.url} onclick={list}>
    {isAsking ? 'Connecting…' : 'List its models'}
  </button>
</div>
{#if listed?.trouble}
  <p class="error" role="alert" {@attach (line) => line.scrollIntoView()}>⚠ {listed.trouble}</p>
{:else if listed && chosen}
  <div class="row" {@attach (row) => row.scrollIntoView()}>
    <select class="grow" aria-label="The server’s model" bind:value={chosen}>
      {#each listed.models as model (model.id)}
        <option value={model}>{model.id}{model.leavesFor ? ` (at ${model.leavesFor})` : ''}</option>
      {/each}
    </select>
    <button type="button" disabled={isBusy} onclick={() => onchoose({ ...access, model: chosen!.id })}>
      Send sentences to it
    </button>
  </div>
  {#if chosen.leavesFor}
    <p class="callout" {@attach (line) => line.scrollIntoView()}>
      ⚠ Text will leave this machine for {chosen.leavesFor}.
    </p>
  {/if}
{/if}
