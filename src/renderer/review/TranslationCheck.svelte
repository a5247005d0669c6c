<script lang="ts">
  import type { Comparison } from '../../core/translation/difference.ts'

  interface Props {
    comparison: Comparison
    onanswer: (a: string, b: string, areOneTerm: boolean) => void
  }

  const HEADINGS = {
    same: 'The translation has the logic of its source.',
    changed: 'The translation has changed the argument.',
    unread: 'Celarent cannot tell whether the translation is faithful.',
  }

  const { comparison, onanswer }: Props = $props()
  const { translation, source, pairs, changes, doubts } = $derived(comparison)
  const unpaired = $derived(pairs.flatMap((pair) => (pair.sentence === null ? [pair.source!] : [])))
</script>

<div class={['stack', translation, { callout: translation !== 'same' }]} role="group" aria-label="Translation">
  <p class={{ 'small quiet': translation === 'same' }}>
    {#if translation === 'same'}{HEADINGS.same}{:else}<b>{HEADINGS[translation]}</b>{/if}
  </p>
  {#each changes as { text } (text)}<p>{text}</p>{/each}
  {#each doubts as { text, wordings } (text)}
    <p class={['row wrap', { quiet: changes.length > 0 }]}>
      {text}
      {#if wordings}
        <button class="small" onclick={() => onanswer(...wordings, true)}>One term</button>
        <button class="small" onclick={() => onanswer(...wordings, false)}>Two terms</button>
      {/if}
    </p>
  {/each}
  {#each unpaired as index (index)}
    <p class="small">
      Source sentence {index + 1}: <span lang={source.language} dir="auto">{source.sentences[index]!.text}</span>
    </p>
  {/each}
</div>

<style>
  .stack {
    gap: 3px;
    overflow-wrap: anywhere;
  }
  .changed {
    box-shadow: inset 3px 0 var(--invalid);
  }
</style>
