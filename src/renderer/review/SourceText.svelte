<script lang="ts">
  import type { Proposition } from '../../core/logic/proposition.ts'
  import type { Reading, Sentence } from '../../core/argument/argument.ts'
  import { SIDES } from '../../core/review/edits.ts'
  import { letterOf, termColour } from '../parts/term-colour.ts'

  interface Props {
    sentence: Sentence
    index: number
    language: string
    reading: Reading | null | undefined
    proposition: Proposition | null
  }

  const { sentence, index, language, reading, proposition }: Props = $props()

  const pieces = $derived.by(() => {
    const spans =
      reading && proposition ? SIDES.map((side) => ({ ...reading[side], letter: letterOf(proposition[side]) })) : []
    const found: { text: string; letter?: string }[] = []
    let at = 0
    for (const { text, start, letter } of spans.sort((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
      if (start === undefined || start < at || !sentence.text.startsWith(text, start)) continue
      found.push({ text: sentence.text.slice(at, start) }, { text, letter })
      at = start + text.length
    }
    return [...found, { text: sentence.text.slice(at) }]
  })
</script>

<!-- The element's text is exactly the sentence, so a selection gives offsets into it. -->
<p lang={language} dir="auto" data-sentence={index} class={{ aside: sentence.setAside }}>
  {#each pieces as { text, letter }, piece (piece)}{#if letter}<mark class={termColour(letter)} data-letter={letter}>
        {text}
      </mark>{:else}{text}{/if}{/each}
</p>

<style>
  p {
    font-size: 1.07rem;
    line-height: 1.6;
  }
  .aside {
    color: var(--quiet);
    text-decoration: line-through;
  }
  /* No padding and no change of font, either of which would break a script's letter shaping. */
  mark {
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--term) 14%, transparent);
    box-shadow: 0 2px var(--term);
    color: inherit;
  }
  mark::after {
    content: '\2060' attr(data-letter);
    margin-inline: 2px 1px;
    color: var(--term);
    font:
      700 0.68rem/0 system-ui,
      sans-serif;
    vertical-align: super;
  }
</style>
