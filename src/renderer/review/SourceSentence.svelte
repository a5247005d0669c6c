<script lang="ts">
  import { pivotForm } from '../../core/judging/normal-form.ts'
  import type { Comparison } from '../../core/translation/difference.ts'

  /** `index` is that of the translated sentence. */
  const { comparison, index }: { comparison: Comparison; index: number } = $props()
  const { source, pairs, changes } = $derived(comparison)
  const sentence = $derived(source.sentences[pairs.find((pair) => pair.sentence === index)?.source ?? -1])
  const isChanged = $derived(changes.some(({ sentences }) => sentences.includes(index)))
</script>

{#if sentence}
  <div class={['small', isChanged ? 'changed' : 'quiet']} role="group" aria-label="Source of sentence {index + 1}">
    <span class="mark" role="img" aria-label={isChanged ? 'Changed' : 'Source'}>{isChanged ? '✕' : '↳'}</span>
    <span lang={source.language} dir="auto">{sentence.text}</span>
    <span>{sentence.read?.reading ? pivotForm(sentence.read.reading) : 'No reading'}</span>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-area: 2 / 1 / auto / -1;
    grid-template-columns: subgrid;
    margin-top: -8px;
  }
  .mark {
    text-align: center;
  }
  .changed {
    color: var(--invalid);
  }
</style>
