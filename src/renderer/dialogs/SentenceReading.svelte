<script lang="ts">
  import { wordPhrase } from '../../core/judging/normal-form.ts'
  import { wordStatement } from '../../core/logic/canonical.ts'
  import { TYPES } from '../../core/logic/proposition.ts'
  import { SIDES, type Side } from '../../core/review/edits.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Dialog from './Dialog.svelte'

  const { item } = useApp()
  const { sentence, begun } = item
  const editor = item.editor!
  const { sentences, language } = editor.argument
  const { text, guess } = sentences[sentence]!
  const reading = editor.readingOf(sentence)
  const wordsOf = (side: Side, from = reading) => (from ? wordPhrase({ ...from[side], joins: undefined }) : '')

  const near = { subject: 0, predicate: 0, ...(begun.words && { [begun.side!]: begun.words.start }) }
  const wordings = $state({ subject: wordsOf('subject'), predicate: wordsOf('predicate') })
  if (begun.words) wordings[begun.side!] = begun.words.text
  const first: Side = (begun.words ? SIDES.find((side) => !wordings[side]) : begun.side) ?? 'subject'
  let active = $state(first)
  let type = $state(begun.type ?? reading?.type ?? guess?.reading?.type ?? 'A')

  function take({ currentTarget: { selectionStart, selectionEnd } }: { currentTarget: HTMLTextAreaElement }): void {
    const words = text.slice(selectionStart, selectionEnd)
    if (!words.trim()) return
    wordings[active] = words.trim()
    near[active] = selectionStart
  }

  function goToNext(): void {
    const next = SIDES.find((side) => !wordings[side]) ?? active
    if (wordings[active]) document.getElementById(`term-${next}`)?.focus()
  }

  function apply(): void {
    const phraseOf = (side: Side) =>
      reading && wordings[side] === wordsOf(side)
        ? reading[side]
        : editor.phraseIn(sentence, wordings[side], near[side])
    const changed = { ...reading, type, subject: phraseOf('subject'), predicate: phraseOf('predicate') }
    item.correct(reading ? `Set the ${first}` : 'Read a sentence', editor.setReading(sentence, changed))
  }
</script>

<Dialog
  title="The reading of sentence {sentence + 1}"
  action="Set"
  disabled={SIDES.some((side) => !wordings[side].trim())}
  onsubmit={apply}
>
  <label class="stack small quiet">
    Type the {active}, or select it here:
    <textarea
      readonly
      lang={language}
      dir="auto"
      value={text}
      onselect={take}
      onpointerup={(event) => (take(event), goToNext())}></textarea>
  </label>
  {#each SIDES as side (side)}
    <label class="field">
      {side === 'subject' ? 'Subject' : 'Predicate'}
      <input
        id="term-{side}"
        data-first={side === first || undefined}
        lang={language}
        dir="auto"
        bind:value={wordings[side]}
        onfocus={({ currentTarget }) => ((active = side), currentTarget.select())}
      />
    </label>
  {/each}
  <label class="field">
    Type
    <select bind:value={type}>
      {#each TYPES as value (value)}<option {value}>
          {wordStatement({ type: value }, 'S', 'P').slice(0, -1)}
        </option>{/each}
    </select>
  </label>
</Dialog>

<style>
  textarea {
    color: var(--text);
    font-size: 1.07rem;
    field-sizing: content;
    resize: none;
  }
  .field {
    grid-template-columns: 80px 1fr;
  }
</style>
