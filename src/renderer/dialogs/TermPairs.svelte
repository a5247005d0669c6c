<script lang="ts">
  import { pairsToMerge, pairsToSplit } from '../../core/review/term-pairs.ts'
  import { useApp } from '../state/app.svelte.ts'
  import Picker from './Picker.svelte'

  const app = useApp()
  const { item } = app
  const isMerge = app.dialog === 'mergeTerms'
  const { argument, judgement } = item.examined!
  const options = (isMerge ? pairsToMerge : pairsToSplit)(argument, judgement).map(({ a, b, letters }) => ({
    label: `${a}  ${isMerge ? '=' : '≠'}  ${b}`,
    hint: letters.join(' = '),
    choose: () =>
      item.correct(isMerge ? 'Merge two terms' : 'Keep two wordings apart', item.editor!.link(a, b, isMerge)),
  }))
  const none = isMerge
    ? 'This reading has no two terms that could be one.'
    : 'No term has two wordings. To part two uses of one wording, give one of them another (S or P).'
</script>

<Picker title={isMerge ? 'Merge two terms' : 'Keep two wordings apart'} {options} {none} />
