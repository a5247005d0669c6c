<script lang="ts">
  import type { Done, Models } from '../../ipc/contract.ts'
  import CommandButton from '../parts/CommandButton.svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { api } from '../state/bridge.ts'
  import { figure, gigabytes, languageName } from '../words.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { job } = app
  let models = $state.raw<Models | null>(null)
  let server = $state({ url: '', model: '' })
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
  const check = () => job.follow('Loading the model', api.checkModel, true)
  const setUp = (stage: string, start: () => Promise<Done | null>) =>
    change(async () => {
      if (!(await job.follow(stage, start, true))) return
      await app.refreshModel()
      await check()
    })
  const connect = () =>
    setUp('Connecting', () => api.useServer({ url: server.url.trim(), model: server.model.trim() || undefined }))
</script>

<Dialog title="Models" wide>
  <p class="quiet">
    A model reads the sentences that the rules decline. It never decides a verdict, and it is trusted only in languages
    where it passes its check.
  </p>
  {#if models}
    {const { choice, catalogue } = $derived(models.overview)}
    <div class="card row">
      <span class="grow">
        {#if choice.kind === 'none'}<b>No model.</b> The rules work alone.
        {:else if choice.kind === 'file'}<b>{choice.name}</b> runs on this machine. {#if choice.missing}<span
              class="error"
            >
              ⚠ The file is no longer there.
            </span>{/if}
        {:else}<b>{choice.name}</b> at {choice.server.url}. {#if choice.leavesMachine}<b class="error">
              ⚠ Text leaves this machine.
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

    {#if models.checks.length > 0}
      <table aria-label="The model’s check">
        <thead><tr><th>Language</th><th>Right</th><th>Sentences a second</th><th>Result</th></tr></thead>
        <tbody>
          {#each models.checks as { language, accuracy, sentencesPerSecond, passed, stoppedEarly } (language)}
            <tr>
              <th>{languageName(language)}</th><td>{figure(100 * accuracy, 0)}%</td><td>
                {figure(sentencesPerSecond)}
              </td>
              <td>{passed ? '✓ Passed' : `✕ Suggestions only${stoppedEarly ? ' (stopped early)' : ''}`}</td>
            </tr>
          {/each}
        </tbody>
      </table>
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

    <h3>Your own llama.cpp or vLLM server</h3>
    <div class="row">
      <input class="grow" aria-label="Server address" placeholder="http://localhost:8080" bind:value={server.url} />
      <input aria-label="Model name" placeholder="Model name, if it has several" bind:value={server.model} />
      <button type="button" disabled={isBusy || !server.url.trim()} onclick={connect}>Send sentences to it</button>
    </div>
  {/if}
</Dialog>
