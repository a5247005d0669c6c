<script lang="ts">
  import CommandButton from './parts/CommandButton.svelte'
  import { useApp } from './state/app.svelte.ts'

  const { startup } = useApp()
</script>

<section class="empty">
  {#if startup.workspace}
    <h2>Judge arguments by logic, not by how they sound</h2>
    <p>
      Celarent reads syllogisms in twelve languages and shows why each is valid or not. You correct the readings that
      are wrong. It needs no model to start, and your data stays on this machine.
    </p>
    <div class="row">
      <CommandButton id="importSample" label="Try the sample" class="primary" />
      <CommandButton id="importFile" label="Open a file…" showsKey />
      <CommandButton id="pasteText" label="Paste text…" />
    </div>
    <p class="small">Or drop a JSON, JSON Lines, CSV, TSV, Excel or text file here.</p>
  {:else}
    <h2>The workspace could not be opened</h2>
    <p class="error" role="alert">{startup.problem}</p>
    <div class="row">
      <CommandButton id="openWorkspace" label="Open a workspace…" class="primary" />
      <CommandButton id="newWorkspace" label="New workspace…" />
    </div>
  {/if}
</section>

<style>
  section {
    gap: 18px;
  }
  h2 {
    color: var(--text);
    font:
      500 1.9rem/1.2 Georgia,
      'Noto Serif',
      serif;
  }
  p {
    max-width: 560px;
  }
</style>
