<script lang="ts">
  import { pivotForm } from '../../core/judging/normal-form.ts'
  import { VAGUE_QUANTITIES, type Quantity } from '../../core/logic/proposition.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Picker, { type Option } from './Picker.svelte'

  const { item } = useApp()
  const { sentence } = item
  const editor = item.editor!

  function optionFor(quantity: Quantity | undefined): Option {
    const argument = editor.setQuantity(sentence, quantity)
    return {
      label: pivotForm(editor.of(argument).readingOf(sentence)!),
      choose: () => item.correct('Set the quantity', argument),
    }
  }
  const typed = (query: string) => (/^[1-9]\d{0,8}$/.test(query) ? optionFor(Number(query)) : undefined)
</script>

<Picker
  title="How many, in sentence {sentence + 1}?"
  options={[...VAGUE_QUANTITIES, undefined].map(optionFor)}
  placeholder="Type a word, or a number"
  {typed}
  none=""
/>
