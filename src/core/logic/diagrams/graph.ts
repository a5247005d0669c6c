/** The terms on a ring, with an arrow from subject to predicate for each statement. A bracket is a term of its own. */
import { wordQuantity } from '../canonical.ts'
import { weakest } from '../meaning.ts'
import { isEverything, isLiteral, isUniversal, keyOf, saidOf, termsIn } from '../proposition.ts'
import type { Expression, Proposition } from '../proposition.ts'
import { cite, plainProse } from '../prose.ts'
import { HEIGHT, WIDTH, type Point, type Scene, type ShownPremise } from './picture.ts'

export interface GraphNode extends Point {
  kind: 'class' | 'individual' | 'compound'
  /** Prose with marked terms. */
  label: string
  width: number
  /** The proof needs its existential import. */
  imported: boolean
}

export interface GraphEdge {
  /** `part` joins two terms that have a letter in common. */
  kind: ShownPremise['role'] | 'claimed' | 'part'
  /** As SVG writes one. */
  path: string
  word: string
  middle: Point
}

export interface TermGraph {
  kind: 'graph'
  letters: string[]
  height: number
  nodes: GraphNode[]
  edges: GraphEdge[]
  /** There are more terms than fit. */
  isCut: boolean
}

export const NODE_HEIGHT = 24
/** A bracket takes the room of two letters. */
const ROOM = 14
const MAX_LABEL = 24
const CHARACTER_WIDTH = 5.8

/** It is `null` if there is nothing to join. */
export function termGraph({ premises, conclusion, individuals, imported }: Scene): TermGraph | null {
  const ranked = premises.toSorted((a, b) => Number(a.role === 'unused') - Number(b.role === 'unused'))
  const links = [...(conclusion ? [{ proposition: conclusion, role: 'claimed' as const }] : []), ...ranked].flatMap(
    ({ proposition, role }) =>
      (proposition.except ? weakest(proposition, individuals) : [proposition]).map((statement) => ({
        statement,
        role,
        ends: [statement.subject, statement.predicate].map((end) => ({ ...end, negated: false })),
      })),
  )
  const terms = ringOrder(links)
  if (terms.length < 2) return null
  // Brackets are wide, so a ring that has them gets its room from its height.
  const height = terms.every(isLiteral) ? HEIGHT : Math.max(HEIGHT, 40 * terms.length)
  const start = height > HEIGHT ? -Math.PI / 2 : Math.PI

  const nodes = new Map(
    terms.map((term, index): [string, GraphNode] => {
      const kind = !isLiteral(term) ? 'compound' : individuals.has(term.term) ? 'individual' : 'class'
      const label = labelOf(term)
      const width = isLiteral(term) ? NODE_HEIGHT : 12 + CHARACTER_WIDTH * plainProse(label).length
      const angle = start + (2 * Math.PI * index) / terms.length
      const reach = Math.min(122, WIDTH / 2 - width / 2 - 5)
      const place = { x: WIDTH / 2 + reach * Math.cos(angle), y: height / 2 + (height / 2 - 19) * Math.sin(angle) }
      return [
        keyOf(term),
        { kind, label, width, ...place, imported: imported !== null && keyOf(imported) === keyOf(term) },
      ]
    }),
  )

  const edges: GraphEdge[] = []
  const lanes = new Map<string, number>()
  const join = (ends: Expression[], kind: GraphEdge['kind'], word: string) => {
    const keys = ends.map(keyOf)
    const [from, to] = keys.map((key) => nodes.get(key))
    if (!from || !to || from === to) return
    const pair = keys.toSorted().join(' ')
    const lane = lanes.get(pair) ?? 0
    if (kind === 'part' && lane > 0) return
    lanes.set(pair, lane + 1)
    const side = (keys[0]! < keys[1]! ? 1 : -1) * (lane % 2 === 0 ? 1 : -1)
    edges.push({ kind, word, ...curve(from, to, kind === 'part' ? 0 : side * (4 + 11 * Math.ceil(lane / 2))) })
  }
  for (const { statement, role, ends } of links) join(ends, role, wordOf(statement))
  for (const whole of terms) {
    for (const other of terms) if (!isLiteral(whole) && overlap(whole, other)) join([whole, other], 'part', '')
  }
  const isCut = links.some(({ ends }) => ends.some((end) => !nodes.has(keyOf(end))))
  return {
    kind: 'graph',
    height,
    letters: [...new Set(terms.flatMap(termsIn))],
    nodes: [...nodes.values()],
    edges,
    isCut,
  }
}

const overlap = (a: Expression, b: Expression) => termsIn(a).some((term) => termsIn(b).includes(term))

/** Depth first from the conclusion's subject, so that a chain runs round the ring without crossing. */
function ringOrder(links: { ends: Expression[]; role: string }[]): Expression[] {
  const seen = new Map<string, Expression>()
  const premises = links.filter(({ role }) => role !== 'claimed')
  let room = ROOM
  const visit = (term: Expression) => {
    const key = keyOf(term)
    if (seen.has(key) || room <= 0) return
    seen.set(key, term)
    room -= isLiteral(term) ? 1 : 2
    for (const { ends } of premises) if (ends.some((end) => keyOf(end) === key)) ends.forEach(visit)
    for (const { ends } of premises) ends.filter((end) => overlap(end, term)).forEach(visit)
  }
  for (const { ends } of links) ends.forEach(visit)
  return [...seen.values()]
}

function labelOf(term: Expression): string {
  if (isLiteral(term) || term.parts.length === 0) return cite(term)
  const fitting = term.parts.map(cite)
  const write = () => [...fitting, ...(fitting.length < term.parts.length ? ['…'] : [])].join(` ${term.connective} `)
  while (plainProse(write()).length > MAX_LABEL) fitting.pop()
  return fitting.length > 0 ? write() : `… ${term.connective} …`
}

/** An arrow ends at the term itself, so "All A are non-B" is written "no". */
function wordOf(statement: Proposition): string {
  const { type, subject, singular, identity, quantity } = statement
  const not = saidOf(statement).negated ? ' not' : ''
  if (identity) return not ? 'not the same' : 'the same'
  if (singular) return `is${not}`
  const others = subject.negated && !isEverything(subject) ? ` non-${isLiteral(subject) ? subject.term : '(…)'}` : ''
  if (isUniversal(type)) return (not ? 'no' : 'all') + others
  return (quantity === undefined ? 'some' : wordQuantity(quantity)) + others + not
}

function curve(from: GraphNode, to: GraphNode, bend: number): Pick<GraphEdge, 'path' | 'middle'> {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length]
  const control = { x: (from.x + to.x) / 2 - 2 * dy * bend, y: (from.y + to.y) / 2 + 2 * dx * bend }
  const [start, end] = [rimOf(from, control), rimOf(to, control)]
  const middle = { x: (start.x + 2 * control.x + end.x) / 4, y: (start.y + 2 * control.y + end.y) / 4 }
  return { path: `M${start.x} ${start.y} Q${control.x} ${control.y} ${end.x} ${end.y}`, middle }
}

/** Where a line from a node toward a point leaves the node. */
function rimOf({ kind, x, y, width, imported }: GraphNode, toward: Point): Point {
  const [dx, dy] = [toward.x - x, toward.y - y]
  const gap = imported ? 5 : 2
  const [across, down] = [Math.abs(dx) / (width / 2 + gap), Math.abs(dy) / (NODE_HEIGHT / 2 + gap)]
  const share = 1 / Math.max(1, kind === 'class' ? Math.hypot(across, down) : Math.max(across, down))
  return { x: x + dx * share, y: y + dy * share }
}
