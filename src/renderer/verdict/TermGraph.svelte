<script lang="ts">
  import { termsOf, type Proposition } from '../../core/logic/proposition.ts'
  import { termColour } from '../parts/term-colour.ts'

  interface Props {
    premises: (Proposition & { sentence: number })[]
    conclusion: Proposition | null | undefined
    relevant: number[]
  }

  const { premises, conclusion, relevant }: Props = $props()
  const MAX_TERMS = 14
  const NODE_RADIUS = 12
  const WORDS = { A: 'all', E: 'no', I: 'some', O: 'some not' }

  /** Depth first from the conclusion's subject, so that a chain runs round the ring without crossing. */
  const order = $derived.by(() => {
    const ranked = premises.toSorted(
      (a, b) => Number(relevant.includes(b.sentence)) - Number(relevant.includes(a.sentence)),
    )
    const seen: string[] = []
    const visit = (letter: string) => {
      if (seen.includes(letter) || seen.length === MAX_TERMS) return
      seen.push(letter)
      for (const terms of ranked.map(termsOf)) if (terms.includes(letter)) terms.forEach(visit)
    }
    for (const statement of conclusion ? [conclusion, ...ranked] : ranked) termsOf(statement).forEach(visit)
    return seen
  })
  const isCut = $derived(premises.flatMap(termsOf).some((letter) => !order.includes(letter)))

  function placeOf(letter: string): { x: number; y: number } {
    const angle = Math.PI + (2 * Math.PI * order.indexOf(letter)) / order.length
    return { x: 140 + 122 * Math.cos(angle), y: 95 + 76 * Math.sin(angle) }
  }

  function edgeOf(statement: Proposition, bend: number) {
    const [from, to] = termsOf(statement).map(placeOf) as [{ x: number; y: number }, { x: number; y: number }]
    const length = Math.hypot(to.x - from.x, to.y - from.y)
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length]
    const [x, y] = [(from.x + to.x) / 2 - dy * bend, (from.y + to.y) / 2 + dx * bend]
    const gap = NODE_RADIUS + 2
    const path = `M${from.x + dx * gap} ${from.y + dy * gap} Q${x - dy * bend} ${y + dx * bend} ${to.x - dx * gap} ${to.y - dy * gap}`
    const { type, subject, predicate } = statement
    return { path, x, y, word: `${WORDS[type]}${subject.negated ? ' non-' : ''}${predicate.negated ? ' →non' : ''}` }
  }

  const isDrawn = (statement: Proposition) =>
    statement.subject.term !== statement.predicate.term && termsOf(statement).every((letter) => order.includes(letter))
  const edges = $derived([
    ...premises.filter(isDrawn).map((premise) => ({
      ...edgeOf(premise, 5),
      kind: relevant.length === 0 || relevant.includes(premise.sentence) ? 'used' : 'unused',
    })),
    ...(conclusion && isDrawn(conclusion) ? [{ ...edgeOf(conclusion, -12), kind: 'claimed' }] : []),
  ])
</script>

<figure>
  <svg viewBox="0 0 280 190" role="img" aria-label="Graph of the terms">
    <marker
      id="arrow"
      viewBox="0 0 8 8"
      refX="7"
      refY="4"
      markerWidth="8"
      markerHeight="8"
      markerUnits="userSpaceOnUse"
      orient="auto"
    >
      <path d="M0 0L8 4L0 8Z" fill="context-stroke" />
    </marker>
    {#each edges as { path, kind }, index (index)}<path class="edge {kind}" d={path} marker-end="url(#arrow)" />{/each}
    {#each edges as { x, y, word, kind }, index (index)}<text class="word" {x} y={y + 3}>
        {kind === 'claimed' ? '∴ ' : ''}{word}
      </text>{/each}
    {#each order as letter (letter)}
      {const { x, y } = $derived(placeOf(letter))}
      <g class="node {termColour(letter)}">
        <circle cx={x} cy={y} r={NODE_RADIUS} /><text {x} y={y + 4.5}>{letter}</text>
      </g>
    {/each}
  </svg>
  <figcaption class="quiet">
    From subject to predicate.{conclusion ? ' Dashed: the conclusion.' : ''}{isCut
      ? ` The first ${MAX_TERMS} terms.`
      : ''}
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 200px;
  }
  .edge {
    fill: none;
    stroke: var(--text);
    stroke-width: 1.6;
  }
  .unused {
    stroke: var(--strong-line);
    stroke-width: 0.7;
  }
  .claimed {
    stroke: var(--accent);
    stroke-dasharray: 4 3;
  }
  text {
    text-anchor: middle;
  }
  .word {
    fill: var(--quiet);
    stroke: var(--panel);
    stroke-width: 4;
    paint-order: stroke;
    font-size: 10.5px;
  }
  .node circle {
    fill: var(--term);
  }
  .node text {
    fill: var(--panel);
    font-size: 12.5px;
    font-weight: 700;
  }
  figcaption {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
