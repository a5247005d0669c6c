<script lang="ts">
  import { wordPhrase } from '../../core/judging/normal-form.ts'
  import { draftOf, type Side } from '../../core/review/edits.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Dialog from './Dialog.svelte'

  const app = useApp()
  const { item } = app
  const side = app.dialog as Side
  const { sentences, language } = item.decision!.argument
  const sentence = sentences[item.sentence] ?? { text: '', start: 0 }
  let wording = $state(wordPhrase(draftOf(sentence, language)[side]))
  let selected = $state({ text: '', start: 0 })

  function select({
    currentTarget: { value, selectionStart, selectionEnd },
  }: {
    currentTarget: HTMLTextAreaElement
  }): void {
    selected = { text: value.slice(selectionStart, selectionEnd), start: selectionStart }
    if (selected.text.trim()) wording = selected.text
  }

  const apply = () =>
    item.correct(`Set the ${side}`, item.editor!.setTerm(item.sentence, side, wording, selected.start))
</script>

<Dialog
  title="The {side} of sentence {item.sentence + 1}"
  action="Set"
  disabled={!wording.trim() || !sentence.text}
  onsubmit={apply}
>
  <input
    data-first
    aria-label="Term"
    lang={language}
    dir="auto"
    bind:value={wording}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <label class="stack small quiet">
    Type it, or select it here:
    <textarea readonly lang={language} dir="auto" value={sentence.text} onselect={select}></textarea>
  </label>
</Dialog>

<style>
  textarea {
    color: var(--text);
    font-size: 1.07rem;
    field-sizing: content;
    resize: none;
  }
</style>
