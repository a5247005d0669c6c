/** Finds which sentence translates which, and which term: the way that blames the translator least. */
import type { Difference, SentencePair } from './difference.ts'
import type { Side } from './side.ts'
import { compareStatements, type ClausePair } from './statements.ts'
import { compareTerms, mayBeOpposite } from './terms.ts'

export interface Alignment {
  pairs: SentencePair[]
  /** Within the pairs that are read on both sides. */
  differences: Difference[]
  cost: number
}

/** The most ways to leave sentences out, or to order them, that are tried. */
const MAX_CANDIDATES = 200
const MAX_STEPS = 2_000
/** How many of them are weighed in full. */
const FINALISTS = 4
/** Translators seldom move a sentence, so one fault is likelier than that. Two faults are not. */
const MOVE_COST = 1.5
const DOUBT_COST = 0.6

const costOf = (differences: readonly Difference[]) =>
  differences.reduce((sum, { kind }) => sum + (kind ? 1 : DOUBT_COST), 0)

/** It is `undefined` if there are too many ways to try. */
export function align(source: Side, target: Side): Alignment | undefined {
  const [from, to] = [source.order, target.order]
  const cheapestOf = (candidates: SentencePair[][]): Alignment | undefined =>
    candidates
      .map((pairs) => weighed(pairs, source, target, false))
      .sort(byCost)
      .slice(0, FINALISTS)
      .map(({ pairs }) => weighed(pairs, source, target, true))
      .sort(byCost)[0]

  if (from.length !== to.length) {
    const candidates = take(withGaps(from, to))
    return candidates.length > MAX_CANDIDATES ? undefined : cheapestOf(candidates)
  }
  const paired = (order: number[]) => from.map((sentence, at) => ({ source: sentence, sentence: order[at]! }))
  const inOrder = weighed(paired(to), source, target, true)
  if (inOrder.cost <= MOVE_COST) return inOrder
  // Only an order that leaves no fault is believed.
  const moved = cheapestOf(take(matchingOrders(source, target)).map(paired))
  return moved && moved.cost < inOrder.cost && !moved.differences.some(({ kind }) => kind) ? moved : inOrder
}

const byCost = (a: Alignment, b: Alignment) => a.cost - b.cost

/** One more than the limit, if there are more. */
function take<T>(values: Iterable<T>): T[] {
  const taken: T[] = []
  for (const value of values) if (taken.push(value) > MAX_CANDIDATES) break
  return taken
}

/** Every way to keep the order and leave out the sentences that the longer text has too many. */
function* withGaps(from: readonly number[], to: readonly number[]): Generator<SentencePair[]> {
  if (from.length + to.length === 0) return yield []
  const [source = null, sentence = null] = [from[0], to[0]]
  if (source !== null && sentence !== null)
    for (const rest of withGaps(from.slice(1), to.slice(1))) yield [{ source, sentence }, ...rest]
  if (from.length > to.length)
    for (const rest of withGaps(from.slice(1), to)) yield [{ source, sentence: null }, ...rest]
  if (from.length < to.length)
    for (const rest of withGaps(from, to.slice(1))) yield [{ source: null, sentence }, ...rest]
}

/** Orders of the translation's sentences in which each has the type, the role and the links of the source's. */
function matchingOrders(source: Side, target: Side): Iterable<number[]> {
  const [from, to] = [source.order, target.order]
  const sortOf = (side: Side, sentence: number) =>
    `${side.clauses[sentence]?.reading.type} ${side.conclusions.includes(sentence)}`
  let steps = 0
  function* after(chosen: number[]): Generator<number[]> {
    const next = from[chosen.length]
    if (next === undefined) return yield chosen
    for (const sentence of to) {
      if (chosen.includes(sentence) || sortOf(target, sentence) !== sortOf(source, next)) continue
      if (steps++ > MAX_STEPS) return
      const keepsLinks = chosen.every((earlier, at) => {
        const links = [source.link(from[at]!, next), target.link(earlier, sentence)]
        return !(links.includes('same') && links.includes('different'))
      })
      if (keepsLinks) yield* after([...chosen, sentence])
    }
  }
  return after([])
}

/** With `turns`, it turns one sentence round after another, for as long as that leaves less to explain. */
function weighed(pairs: SentencePair[], source: Side, target: Side, turns: boolean): Alignment {
  const clauses = pairs.flatMap((pair): ClausePair[] => {
    const [was, is] = [source.clauses[pair.source ?? -1], target.clauses[pair.sentence ?? -1]]
    return was && is ? [{ source: was, target: is, isTurned: false }] : []
  })
  const tried = (turned: ClausePair[]) => {
    const differences = [
      ...turned.flatMap((pair) => compareStatements(pair, () => mayBeOpposite(pair, turned, source, target)) ?? []),
      ...compareTerms(turned, source, target),
    ]
    return { turned, differences, cost: costOf(differences) }
  }
  let best = tried(clauses)
  for (let before; turns && best.cost > 0 && before !== best;) {
    const { turned } = (before = best)
    for (const [at, pair] of turned.entries()) {
      const next = tried(turned.with(at, { ...pair, isTurned: !pair.isTurned }))
      if (next.cost < best.cost) best = next
    }
  }
  // A sentence that is read on one side alone is seldom the partner of one that is not.
  const uneven = pairs.filter(
    (pair) =>
      pair.source !== null && pair.sentence !== null && !source.clauses[pair.source] !== !target.clauses[pair.sentence],
  )
  return { pairs, differences: best.differences, cost: best.cost + DOUBT_COST * uneven.length }
}
