<script lang="ts">
  import { grammarOf } from '../../core/reading/grammars.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Picker from './Picker.svelte'

  const { item } = useApp()
  const { sentences, language } = item.decision!.argument
  const text = sentences[item.sentence]?.text ?? ''
  const CONTEXT = 30

  // A break at punctuation is the likeliest.
  const options = grammarOf(language)
    .tokenize(text)
    .slice(1)
    .toSorted((a, b) => Number(b.afterBreak) - Number(a.afterBreak))
    .map(({ start }) => ({
      label: `${text.slice(Math.max(0, start - CONTEXT), start)} ┃ ${text.slice(start, start + CONTEXT)}`,
      choose: () => item.correct('Split a sentence', item.editor!.splitSentence(item.sentence, start)),
    }))
</script>

<Picker title="Split sentence {item.sentence + 1}" {options} none="It has only one word." />
