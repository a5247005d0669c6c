<script lang="ts">
  import type { Sentence } from '../../core/argument/argument.ts'
  import type { LetterUse } from '../../core/judging/lettering.ts'
  import { colourOf } from '../../core/logic/diagrams/svg.ts'

  interface Props {
    sentence: Sentence
    index: number
    language: string
    uses: LetterUse[]
    /** The word that stopped the rules. */
    stop?: { text: string; start: number }
  }

  type Span = Pick<LetterUse, 'text' | 'start' | 'opposed'> & { letter?: string; isStop?: boolean }

  const { sentence, index, language, uses, stop }: Props = $props()

  const pieces = $derived.by((): Span[] => {
    const spans: Span[] = stop ? [{ ...stop, isStop: true }] : uses.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))
    const found: Span[] = []
    let at = 0
    for (const span of spans) {
      const { text, start } = span
      if (start === undefined || start < at || !sentence.text.startsWith(text, start)) continue
      found.push({ text: sentence.text.slice(at, start) }, span)
      at = start + text.length
    }
    return [...found, { text: sentence.text.slice(at) }]
  })
</script>

<!-- The element's text is exactly the sentence, so a selection gives offsets into it. -->
<p lang={language} dir="auto" data-sentence={index} class={{ aside: sentence.setAside }}>
  {#each pieces as { text, letter, opposed, isStop }, piece (piece)}{#if letter}<mark
        style:--term={colourOf(letter)}
        data-letter={opposed ? `non-${letter}` : letter}
      >
        {text}
      </mark>{:else if isStop}<u>{text}</u>{:else}{text}{/if}{/each}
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
  u {
    text-decoration: underline wavy var(--unread);
    text-underline-offset: 4px;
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
