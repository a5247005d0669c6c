<script lang="ts">
  import { regroupings } from '../../core/review/term-parts.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Picker from './Picker.svelte'

  const { item } = useApp()
  const options = regroupings(item.editor!, item.examined!.judgement, item.sentence, item.begun.words).map(
    ({ label, place, apply }) => ({
      label,
      hint: place === 'except' ? 'exception' : place,
      choose: () => item.correct('Change a term’s parts', apply()),
    }),
  )
</script>

<Picker
  title="The parts of a term in sentence {item.sentence + 1}"
  {options}
  none="Each term is one word. Select words of the sentence first, to add them to a term."
/>
