<script lang="ts">
  import { wordStatement } from '../../core/logic/canonical.ts'
  import type { Proposition } from '../../core/logic/proposition.ts'
  import type { Reading } from '../../core/argument/argument.ts'
  import type { Side } from '../../core/review/edits.ts'
  import Letter from '../parts/Letter.svelte'
  import { letterOf, termColour } from '../parts/term-colour.ts'

  const { reading, proposition, language }: { reading: Reading; proposition?: Proposition; language: string } = $props()
  const [quantifier, copula] = $derived(wordStatement(reading, '|', '|').split('|'))
</script>

{#snippet term(side: Side)}
  {const letter = $derived(proposition && letterOf(proposition[side]))}
  {#if reading[side].negated}<b>non-</b>{/if}{#if letter}<Letter {letter} />&nbsp;{/if}<bdi
    lang={language}
    class={letter && termColour(letter)}
  >
    {reading[side].text}
  </bdi>
{/snippet}

<span data-testid="reading">
  <b>{quantifier}</b>{@render term('subject')}<b>{copula}</b>{@render term('predicate')}
</span>

<style>
  b {
    font-weight: 600;
  }
  bdi {
    color: var(--term, inherit);
  }
</style>
