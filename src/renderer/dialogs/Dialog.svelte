<script lang="ts">
  import type { Snippet } from 'svelte'
  import { useApp } from '../state/app.svelte.ts'
  import { useCommands } from '../state/commands.ts'
  import { isComposing } from '../state/keys.ts'

  interface Props {
    title: string
    /** The main button. Without one, the dialog only closes. */
    action?: string
    disabled?: boolean
    wide?: boolean
    /** Runs once the dialog has closed. */
    onsubmit?: () => unknown
    /** Runs if the user closes it without that. */
    oncancel?: () => unknown
    children: Snippet
  }

  const { title, action, disabled = false, wide = false, onsubmit, oncancel, children }: Props = $props()
  const app = useApp()
  const commands = useCommands()
  const close = () => (app.dialog = null)

  function cancel(): void {
    oncancel?.()
    close()
  }

  function submit(event: Event): void {
    event.preventDefault()
    if (disabled || !onsubmit) return
    // It starts while the dialog's state still exists, and later keys wait for it.
    close()
    const outcome = (async () => onsubmit())()
    commands.enqueue(() => outcome)
  }

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-first], input:checked, button.primary')?.focus()
  }

  /** The main button may become usable only later, as when a preview has loaded. Enter should then not cancel. */
  function takeFocusFromCancel(button: HTMLButtonElement): void {
    if (!disabled && document.activeElement === button.previousElementSibling) button.focus()
  }

  function press(event: KeyboardEvent): void {
    // The dialog's keys are its own, even the one that closes it.
    event.stopPropagation()
    if (event.key !== 'Enter') return
    if (isComposing(event)) event.preventDefault()
    else if (event.ctrlKey || event.metaKey) submit(event)
  }
</script>

<dialog aria-labelledby="dialog-title" class={{ wide }} oncancel={cancel} onkeydown={press} {@attach open}>
  <form onsubmit={submit}>
    <h2 id="dialog-title">{title}</h2>
    <div class="body stack">{@render children()}</div>
    <div class="buttons row">
      <button type="button" onclick={cancel}>{action ? 'Cancel' : 'Close'}</button>
      {#if action}<button class="primary" {disabled} {@attach takeFocusFromCancel}>{action}</button>{/if}
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: 540px;
    margin-top: 7vh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 18px 60px #0005;
  }
  dialog::backdrop {
    background: #0005;
  }
  .wide {
    width: 900px;
  }
  form {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / 100%;
    max-height: 86vh;
  }
  h2 {
    padding: 16px 20px 8px;
    overflow-wrap: anywhere;
  }
  .body {
    gap: 12px;
    padding: 4px 20px;
    overflow-y: auto;
  }
  .body > :global(*) {
    flex: none;
  }
  .buttons {
    justify-content: end;
    padding: 12px 20px 16px;
  }
</style>
