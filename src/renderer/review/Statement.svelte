<script lang="ts">
  import type { LetterUse } from '../../core/judging/lettering.ts'
  import { colourOf } from '../../core/logic/diagrams/svg.ts'
  import type { Proposition } from '../../core/logic/proposition.ts'
  import { citeStatement, splitProse } from '../../core/logic/prose.ts'
  import Letter from '../parts/Letter.svelte'

  interface Props {
    proposition: Proposition
    /** Those of this sentence, in the order in which they are written. */
    uses: LetterUse[]
    terms: Record<string, string>
    language: string
  }

  const { proposition, uses, terms, language }: Props = $props()
  const pieces = $derived(splitProse(citeStatement(proposition).slice(0, -1)))

  function wordingOf(letter: string, place: number): string | undefined {
    const use = uses[place]?.letter === letter ? uses[place] : uses.find((each) => each.letter === letter)
    return use && !use.opposed ? use.text : terms[letter]
  }
</script>

<span data-testid="reading">
  {#each pieces as piece, index (index)}{#if index % 2 === 0}<b>{piece}</b>{:else}<Letter letter={piece} />&nbsp;<bdi
        lang={language}
        style:color={colourOf(piece)}
      >
        {wordingOf(piece, (index - 1) / 2)}
      </bdi>{/if}{/each}
</span>

<style>
  b {
    font-weight: 600;
  }
</style>
