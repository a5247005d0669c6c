<script lang="ts">
  import { normalForm } from '../../core/judging/normal-form.ts'
  import { CanonicalError } from '../../core/logic/canonical.ts'
  import { sameReading } from '../../core/review/compare.ts'
  import type { Editor } from '../../core/review/edits.ts'
  import { withTypedForm } from '../../core/review/typed-form.ts'
  import { useApp } from '../state/app.svelte.ts'
  import type { Examined } from '../state/examined.ts'
  import { isComposing } from '../state/keys.ts'

  const { examined }: { examined: Examined } = $props()
  const { item } = useApp()

  /** While the user types, the letters keep the meaning that they had when typing began. */
  let draft = $state.raw<{ text: string; base: Editor; error: CanonicalError | null } | null>(null)

  function type(text: string): void {
    const base = draft?.base ?? item.editor!
    try {
      const argument = withTypedForm(base, text, examined.conventions)
      if (!sameReading(argument, examined.argument))
        item.correct('Type the canonical form', argument, { isTyping: true })
      draft = { text, base, error: null }
    } catch (error) {
      if (!(error instanceof CanonicalError)) throw error
      draft = { text, base, error }
    }
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Enter' || isComposing(event)) return
    if (draft?.error || !(event.ctrlKey || event.metaKey)) event.preventDefault()
    if (!draft?.error) event.currentTarget.blur()
  }

  function leave(): void {
    item.flush()
    // Switching to another program is not leaving the field.
    if (document.hasFocus()) draft = null
  }
</script>

<div class="stack">
  <label class="caption" for="canonical-form">Canonical form <kbd aria-hidden="true">T</kbd></label>
  <textarea
    id="canonical-form"
    rows="1"
    title="Letters or words, with brackets for “and” and “or”: All (A and honest) are non-B."
    aria-invalid={Boolean(draft?.error)}
    aria-describedby="canonical-error"
    value={draft?.text ?? normalForm(examined.argument, examined.judgement)}
    oninput={({ currentTarget }) => type(currentTarget.value)}
    onkeydown={press}
    onblur={leave}></textarea>
  {#if draft?.error}
    <p id="canonical-error" class="error small" role="alert">⚠ {draft.error.message}</p>
  {/if}
</div>

<style>
  .stack {
    gap: 4px;
  }
  textarea {
    padding: 6px 10px;
    font-family: var(--mono);
    font-size: 0.95rem;
    field-sizing: content;
    resize: none;
  }
  textarea[aria-invalid='true'] {
    outline-color: var(--invalid);
  }
</style>
