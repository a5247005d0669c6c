import { isAffirmative, isUniversal, type Literal, type Proposition } from '../../core/logic/proposition.ts'

/** A region is a number whose bits say which of the three circles it lies in. */
const REGIONS = [0, 1, 2, 3, 4, 5, 6, 7]

export const RADIUS = 56
export const CIRCLES = [
  { x: 108, y: 124, labelX: 42, labelY: 170 },
  { x: 172, y: 124, labelX: 238, labelY: 170 },
  { x: 140, y: 69, labelX: 200, labelY: 28 },
]

const CENTRES: [x: number, y: number][] = [
  [30, 30],
  [88, 136],
  [192, 136],
  [140, 144],
  [140, 44],
  [107, 87],
  [173, 87],
  [140, 106],
]

export interface Diagram {
  empty: number[]
  /** Something exists there. On a line, it may be on either side. */
  marks: { x: number; y: number }[]
}

export function vennDiagram(letters: readonly string[], premises: readonly Proposition[]): Diagram {
  const holds = (region: number, { term, negated }: Literal) =>
    Boolean(region & (1 << letters.indexOf(term))) !== negated
  const isInstance = (region: number, { type, subject, predicate }: Proposition, agrees: boolean) =>
    holds(region, subject) && (holds(region, predicate) === isAffirmative(type)) === agrees

  const empty = REGIONS.filter((region) =>
    premises.some((premise) => isUniversal(premise.type) && isInstance(region, premise, false)),
  )
  const marks = premises
    .filter(({ type, singular }) => !isUniversal(type) || singular)
    .map((premise) => REGIONS.filter((region) => !empty.includes(region) && isInstance(region, premise, true)))
    .filter((places) => places.length > 0)
    .map(placeIn)
  return { empty, marks }
}

/** The middle of one region, or a point on the circle that parts two. */
function placeIn([first, second]: number[]): { x: number; y: number } {
  const [a, b] = [CENTRES[first!]!, CENTRES[second ?? first!]!]
  const middle = { x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2 }
  const circle = CIRCLES[Math.log2(first! ^ (second ?? first!))]
  if (!circle) return middle
  const scale = RADIUS / Math.hypot(middle.x - circle.x, middle.y - circle.y)
  return { x: circle.x + (middle.x - circle.x) * scale, y: circle.y + (middle.y - circle.y) * scale }
}
