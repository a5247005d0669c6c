<script lang="ts">
  import type { Done, Models } from '../../ipc/contract.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { gigabytes } from '../words.ts'
  import Dialog from './Dialog.svelte'
  import ModelChecks from './ModelChecks.svelte'
  import ModelServer from './ModelServer.svelte'

  const app = useApp()
  const { job } = app
  let models = $state.raw<Models | null>(null)
  const isBusy = $derived(job.progress !== null)
  const stage = $derived(job.progress?.stage)

  // Each language's check shows as soon as it is done.
  $effect(() => {
    void [stage, app.model]
    api.models().then((found) => (models = found), app.notices.fail)
  })

  const change = (step: () => Promise<unknown>) =>
    step()
      .catch(app.notices.fail)
      .then(() => app.refreshModel())
  const languages = $derived(app.dataset?.languages.length ? [...app.dataset.languages] : ['en'])
  const check = () => job.follow('Loading the model', () => api.checkModel(languages), true)
  const setUp = (stage: string, start: () => Promise<Done | null>) =>
    change(async () => {
      if (!(await job.follow(stage, start, true))) return
      await app.refreshModel()
      await check()
    })
</script>

<Dialog title="Models" wide>
  <p class="quiet">
    A model answers the questions that the rules leave open. It never sees a verdict. It is trusted only with the tasks
    that it passes in a language, and its other readings are suggestions.
  </p>
  {#if models}
    {const { choice, catalogue, found, usesGpu } = $derived(models.overview)}
    <div class="card row">
      <span class="grow">
        {#if choice.kind === 'none'}<b>No model.</b> The rules work alone.
        {:else if choice.kind === 'file'}<b>{choice.name}</b> runs on this machine. {#if choice.missing}<span
              class="error"
            >
              ⚠ The file is no longer there.
            </span>{/if}
        {:else}<b>{choice.name}</b>. {#if choice.leavesMachine}<b class="error">
              ⚠ Text leaves this machine for {choice.destination}.
            </b>{/if}{/if}
      </span>
      {#if choice.kind !== 'none'}
        <button type="button" disabled={isBusy} onclick={check}>Check it</button>
        <button type="button" disabled={isBusy} onclick={() => change(() => api.useModel(null))}>Use no model</button>
      {/if}
      <button type="button" data-first disabled={isBusy} onclick={() => change(api.useModelFile)}>
        Choose a GGUF file…
      </button>
    </div>
    {#if job.progress}
      <p class="row" role="status">
        <progress aria-label="Progress" value={job.progress.done} max={job.progress.total || 1}></progress>
        <span class="grow">{stage}</span>
        <CommandButton id="stop" label="Pause" />
      </p>
    {/if}

    {#if choice.kind === 'file'}
      <label class="choice">
        <input
          type="checkbox"
          checked={usesGpu}
          onchange={({ currentTarget }) => change(() => api.useGpu(currentTarget.checked))}
        />
        <span>Use the GPU, if there is one<small>Turn it off if the model crashes or gives nonsense.</small></span>
      </label>
    {/if}
    {#if models.checks.length > 0}<ModelChecks checks={models.checks} />{/if}

    {#if found.length > 0}
      <h3>Already on this machine</h3>
      {#each found as { id, name, tool, path, bytes } (id)}
        {const isChosen = $derived(choice.kind === 'file' && choice.path === path)}
        <div class="row">
          <span class="grow"><b>{name}</b> <span class="small quiet">{gigabytes(bytes)} · from {tool}</span></span>
          <button type="button" disabled={isChosen || isBusy} onclick={() => change(() => api.useModel(id))}>
            {isChosen ? 'In use' : 'Use'}
          </button>
        </div>
      {/each}
    {/if}

    <h3>Download</h3>
    {#each catalogue as { id, name, description, bytes, memoryBytes, licence, installed, chosen, downloadedBytes } (id)}
      <div class="row">
        <span class="grow">
          <b>{name}</b>
          <span class="small quiet">{gigabytes(bytes)} · needs {gigabytes(memoryBytes)} of memory · {licence}</span><br
          />{description}
        </span>
        {#if installed}
          <button type="button" disabled={chosen || isBusy} onclick={() => change(() => api.useModel(id))}>
            {chosen ? 'In use' : 'Use'}
          </button>
        {:else}
          <button type="button" disabled={isBusy} onclick={() => setUp('Connecting', () => api.pullModel(id))}>
            {downloadedBytes > 0 ? 'Resume' : 'Download'}
          </button>
        {/if}
      </div>
    {/each}

    <h3>Your own server: Ollama, LM Studio, llama.cpp or vLLM</h3>
    <ModelServer {isBusy} onchoose={(server) => setUp('Connecting', () => api.useServer(server))} />
  {/if}
</Dialog>
