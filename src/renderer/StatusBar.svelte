<script lang="ts">
  import CommandButton from './parts/CommandButton.svelte'
  import { useApp } from './state/app.svelte.ts'
  import { count, number } from '../core/wording.ts'
  import { duration, reviewedIn, STANDARD_NAMES } from './words.ts'

  const app = useApp()
  const { job } = app

  const pace = $derived.by(() => {
    if (!job.progress?.total) return ''
    const { stage, done, total } = job.progress
    const [unit, name] = stage === 'Downloading' || stage === 'Verifying' ? [1e6, ' MB'] : [1, '']
    const share = `${number(Math.round(done / unit))} of ${number(Math.round(total / unit))}${name}`
    if (!job.perSecond) return share
    const speed = number(Number((job.perSecond / unit).toPrecision(2)))
    return `${share} · ${speed}${name} a second · ${duration((total - done) / job.perSecond)} left`
  })
  const modelLabel = $derived(app.model.kind === 'none' ? 'No model' : app.model.name)
</script>

<footer class="row small quiet">
  <div class="row grow" role="group" aria-label="Progress">
    {#if job.progress}
      {const { stage, done, total } = $derived(job.progress)}
      {#if total > 0}<progress aria-label={stage} value={done} max={total}></progress>{:else}<progress
          aria-label={stage}
        ></progress>{/if}
      <span class="clip">{stage} {pace}</span>
      <CommandButton id="stop" label={job.canResume ? 'Pause' : 'Cancel'} class="link" />
    {:else if app.dataset}
      {const { key, items, judged, stale, secondLooks, unfinishedRun } = $derived(app.dataset)}
      <span>{number(reviewedIn(app.dataset))} of {number(items)} reviewed</span>
      {#if stale}
        <span>· Some verdicts are out of date</span>
        <button class="link" onclick={() => app.catchUp()}>Resume</button>
      {:else if unfinishedRun || judged < items}
        <span>· {judged < items ? `${count(items - judged, 'item')} not read yet` : 'A run is unfinished'}</span>
        <button
          class="link"
          onclick={() => app.run({ dataset: key, method: 'auto', secondOpinion: false, ...unfinishedRun })}
        >
          Resume
        </button>
      {/if}
      {#if secondLooks > 0}
        <span>·</span><CommandButton id="secondLooks" label="{number(secondLooks)} for a second look" class="link" />
      {/if}
      <span>· {app.item.unsaved > 0 ? 'Saving…' : 'All saved'}</span>
    {/if}
  </div>
  {#if app.model.kind === 'server' && app.model.leavesMachine}
    <strong class="error">⚠ Text leaves this machine for {app.model.server.url}</strong>
  {/if}
  {#if app.startup.isSealed}<CommandButton id="saveEncrypted" label="Send back…" class="link" />{/if}
  {#if app.preferences.blind}<CommandButton id="blind" label="Blind mode" class="plain" aria-pressed="true" />{/if}
  {#if app.dataset && app.view !== 'scratch'}<CommandButton
      id="settings"
      label="{STANDARD_NAMES[app.conventions.standard][0]} standard"
      class="plain"
    />{/if}
  <CommandButton id="models" label={modelLabel} class="plain" />
  <CommandButton id="settings" label={app.preferences.annotator} class="plain" />
  <CommandButton id="shortcuts" label="Keys" class="plain" showsKey />
</footer>

<style>
  footer {
    gap: 2px;
    padding: 0 6px 0 14px;
    border-top: 1px solid var(--line);
    background: var(--panel);
    white-space: nowrap;
  }
  progress {
    width: 120px;
  }
</style>
