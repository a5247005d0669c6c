<script lang="ts">
  import CommandButton from './parts/CommandButton.svelte'
  import { useApp } from './state/app.svelte.ts'
  import { useCommands } from './state/commands.ts'

  const app = useApp()
  const commands = useCommands()
  const VIEWS = [
    ['review', 'showReview', 'Review'],
    ['results', 'showResults', 'Results'],
    ['scratch', 'showScratch', 'Scratch pad'],
  ] as const

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const dataset = Number(currentTarget.value)
    currentTarget.blur()
    commands.enqueue(() => app.openDataset(dataset))
  }
</script>

<header class="row">
  <h1>Celarent</h1>
  {#if app.dataset}
    <select aria-label="Data set" value={app.dataset.key} onchange={choose}>
      {#each app.overview.datasets as { key, name } (key)}<option value={key}>{name}</option>{/each}
    </select>
  {/if}
  <nav class="row grow" aria-label="Views">
    {#each VIEWS as [view, id, label] (view)}
      <CommandButton {id} {label} class="plain" aria-current={app.view === view ? 'page' : undefined} />
    {/each}
  </nav>
  <CommandButton id="palette" label="Commands" class="plain quiet" showsKey />
  <CommandButton id="importFile" label="Import" />
  <CommandButton id="run" label="Run" />
  <CommandButton id="export" label="Export" />
</header>

<style>
  header {
    padding: 7px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  h1 {
    margin-right: 8px;
    font:
      600 1.25rem/1 Georgia,
      'Noto Serif',
      serif;
  }
  select {
    width: 180px;
  }
  nav {
    gap: 2px;
    margin-left: 10px;
  }
</style>
