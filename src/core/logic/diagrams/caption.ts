import { cite } from '../prose.ts'
import type { Diagram } from './choose.ts'

/** The key to the signs that a diagram uses, as prose with marked terms. */
export function captionOf(diagram: Diagram): string {
  const assumption = diagram.imported && `${cite(diagram.imported)} is taken not to be empty (existential import).`
  if (diagram.kind === 'venn') {
    const { empty, marks } = diagram
    const has = (kind: string) => marks.some((mark) => mark.kind === kind)
    return sentences(
      empty.length > 0 && 'Hatched: empty.',
      has('some') && '● Something is there.',
      has('individual') && 'Square: an individual.',
      assumption && (has('import') ? `○ ${assumption}` : assumption),
      marks.some(({ regions, points }) => regions.length > points.length) && 'On a line: on either side.',
      marks.some(({ points }) => points.length > 1) && 'Joined: in one of these places.',
    )
  }
  const { nodes, edges, isCut } = diagram
  const has = (kind: string) => edges.some((edge) => edge.kind === kind)
  return sentences(
    'From subject to predicate.',
    has('claimed') && 'Dashed: the conclusion.',
    has('part') && 'Dotted: a letter in common.',
    has('assumed') && 'A word in brackets: assumed.',
    nodes.some(({ kind }) => kind === 'individual') && 'Square: an individual.',
    assumption && (nodes.some(({ imported }) => imported) ? `Ringed: ${assumption}` : assumption),
    isCut && `The first ${nodes.length} terms.`,
  )
}

const sentences = (...each: (string | false | null)[]) => each.filter(Boolean).join(' ')
