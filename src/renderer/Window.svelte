<script lang="ts">
  import { untrack } from 'svelte'
  import { grammarOf } from '../core/reading/grammars.ts'
  import Dialogs from './dialogs/Dialogs.svelte'
  import Notices from './parts/Notices.svelte'
  import ResultsView from './results/ResultsView.svelte'
  import ReviewView from './review/ReviewView.svelte'
  import ScratchPad from './ScratchPad.svelte'
  import { provideApp, type App } from './state/app.svelte.ts'
  import { bridge, unwrap } from './state/bridge.ts'
  import { Commands, provideCommands } from './state/commands.ts'
  import StatusBar from './StatusBar.svelte'
  import TopBar from './TopBar.svelte'
  import Welcome from './Welcome.svelte'

  const props: { app: App } = $props()
  const app = provideApp(untrack(() => props.app))
  const commands = provideCommands(new Commands(app))
  bridge.listen((event) => (event.kind === 'command' ? commands.run(event.command) : app.hear(event)))

  // Compiling a language takes a few frames, which is better spent before its first item comes up.
  $effect(() => {
    for (const language of app.dataset?.languages ?? []) requestIdleCallback(() => grammarOf(language))
  })

  let isDragging = $state(false)

  function drag(event: DragEvent): void {
    isDragging = event.dataTransfer?.types.includes('Files') ?? false
    if (isDragging) event.preventDefault()
  }

  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0]
    isDragging = false
    if (!file) return
    event.preventDefault()
    app.dialog = null
    commands.enqueue(async () => unwrap(await bridge.drop(file)) && app.offerImport())
  }

  /** A click leaves the focus and the text selection alone, so the next key still acts on the item. */
  function keepFocus(event: MouseEvent): void {
    if (app.dialog || !(event.target as Element).closest('button')) return
    event.preventDefault()
    ;(document.activeElement as HTMLElement | null)?.blur()
  }
</script>

<svelte:window
  onkeydown={(event) => commands.press(event)}
  onmousedown={keepFocus}
  ondragover={drag}
  ondragleave={() => (isDragging = false)}
  ondrop={drop}
  onbeforeunload={() => app.item.flush()}
/>

<div class={['window', { isDragging }]}>
  <TopBar />
  <main>
    {#if app.view === 'scratch'}
      <ScratchPad />
    {:else if !app.dataset}
      <Welcome />
    {:else if app.view === 'results'}
      <ResultsView dataset={app.dataset} />
    {:else}
      <ReviewView />
    {/if}
  </main>
  <StatusBar />
</div>
<Notices />
<Dialogs />

<style>
  .window {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100vh;
  }
  .isDragging main {
    outline: 3px dashed var(--accent);
    outline-offset: -10px;
    opacity: 0.6;
  }
</style>
