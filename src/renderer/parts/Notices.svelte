<script lang="ts">
  import { COMMANDS } from '../../ipc/commands.ts'
  import { useApp } from '../state/app.svelte.ts'
  import CommandButton from './CommandButton.svelte'

  const app = useApp()
  const { notices } = app

  /** A popover joins the top layer, where it stays above a dialog that opened before it. */
  function raise(layer: HTMLElement): () => void {
    if (notices.shown.length > 0) layer.showPopover()
    return () => layer.hidePopover()
  }
</script>

<div class="notices" popover="manual" {@attach raise}>
  {#each notices.shown as notice (notice)}
    <div class="row {notice.kind}" role={notice.kind === 'error' ? 'alert' : 'status'}>
      <div class="grow">
        {notice.kind === 'error' ? '⚠ ' : ''}{notice.text}{#if notice.command}
          <div><CommandButton id={notice.command} label={COMMANDS[notice.command].label} class="small" /></div>{/if}
      </div>
      <button class="plain" aria-label="Dismiss" onclick={() => notices.dismiss(notice)}>✕</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    inset: auto 0 30px auto;
    /* As wide as the verdict's column, so that it covers no control of the item. */
    width: clamp(260px, 25%, 420px);
    margin: 0;
    padding: 8px;
    border: 0;
    overflow: visible;
    background: none;
    color: inherit;
    pointer-events: none;
  }
  .row {
    margin-top: 6px;
    padding: 5px 4px 5px 12px;
    border: 1px solid var(--strong-line);
    border-radius: var(--radius);
    background: var(--panel);
    box-shadow: 0 4px 14px #0002;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .error {
    border-color: var(--invalid);
  }
</style>
