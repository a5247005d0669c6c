/** The places of the finite verb. A subject and a predicate are each written once, and meet in every order. */
import type { Example, Opening, Pairing, Predication, Rule, Traits } from '../../../engine/rules.ts'

/**
 * - `second`: "Alle Wale *sind* Tiere."
 * - `inverted`: "Also *sind* alle Wale Tiere."
 * - `asked`: "*Sind* alle Wale Tiere?"
 * - `final`: "…, dass alle Wale Tiere *sind*."
 */
export type Order = 'second' | 'inverted' | 'asked' | 'final'
export const ORDERS: readonly Order[] = ['second', 'inverted', 'asked', 'final']
export const MAIN: readonly Order[] = ['second', 'inverted', 'asked']

/** The verb bracket: `finite … middle P tail`. */
export interface Predicate extends Traits, Pick<Predication, 'carriesVerb'> {
  name: string
  example: Example
  finite?: string
  middle?: string
  tail?: string
  /** All its verbs together, as they end a subordinate clause. */
  last?: string
  /** Stands before the negation, and belongs to P: "hat *die Prüfung* nicht bestanden". */
  object?: string
  /** The orders in which it affirms and denies, if not all. */
  affirms?: readonly Order[]
  denies?: readonly Order[]
  /** A test on the whole clause. */
  guard?: string
}

const inTurn = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ')

function predications(predicate: Predicate, order: Order, clauseGuard?: string): Predication[] {
  const { finite, middle, tail, last, object, guard, affirms, denies, ...written } = predicate
  const [before, verb, end] = {
    second: [undefined, finite, tail],
    // A verb that opens the sentence asks a question or sets a condition.
    inverted: [
      inTurn('!(^ {capital})', finite, '[<reflexive>]', written.carriesVerb ? '' : '[<surely>]'),
      undefined,
      tail,
    ],
    asked: [finite, undefined, inTurn(tail, '?')],
    final: [undefined, undefined, last ?? inTurn(tail, finite)],
  }[order]
  const said = (polarity: string, more?: Partial<Predication>): Predication => ({
    ...written,
    ...(order === 'asked' && { concludes: true }),
    before: inTurn(clauseGuard, guard, before),
    finite: inTurn(verb, object),
    pattern: inTurn(order === 'second' ? '' : '!~<dangling>', polarity, middle, 'P', end),
    ...more,
  })
  const found: Predication[] = []
  if ((denies ?? ORDERS).includes(order)) {
    found.push(said('<denies>', { denies: true }))
    // A Dutch subordinate clause can put its verbs before a phrase, and the negation then comes first.
    if (verb && !written.carriesVerb) found.push(said(`<denies> ${verb}`, { denies: true, finite: '' }))
  }
  if ((affirms ?? ORDERS).includes(order)) found.push(said('[<surely> | <ever>]'))
  return found
}

/** Each subject with each predicate, affirmed and denied. */
export function clauses(
  name: string,
  openings: readonly Opening[],
  predicates: readonly Predicate[],
  orders = ORDERS,
  guard?: string,
): Pairing[] {
  return orders
    .map((order) => ({ name, openings, predications: predicates.flatMap((one) => predications(one, order, guard)) }))
    .filter(({ predications }) => predications.length > 0)
}

/** One written rule with several patterns. */
export const worded = <T>(written: T, ...patterns: string[]): (T & { pattern: string })[] =>
  patterns.map((pattern) => ({ ...written, pattern }))

const QUANTIFIED = /<(all|no|some|any|many|most|amongst|aKind|kind|noun|set|part|only)> ([SP])(?=\s|$)/

/** A quantified term may also be a relative clause on an empty head: "alles, was ein Wal ist". */
export function withRelatives<T extends Opening | Rule>(written: T): T[] {
  const found = QUANTIFIED.exec(written.pattern)
  if (!found) return [written]
  const [before, after] = [written.pattern.slice(0, found.index), written.pattern.slice(found.index + found[0].length)]
  const [, quantifier, slot] = found
  // "Wer raucht und trinkt" does both, while "Katzen und Hunde" are either.
  const describesOne = (written.lists ?? 'S') === slot && { lists: null }
  return withRelatives({ ...written, pattern: after }).flatMap((rest) => [
    { ...rest, ...describesOne, pattern: `${before}<${quantifier}That> <opens> ${slot} <closes>${rest.pattern}` },
    {
      ...rest,
      ...describesOne,
      pattern: `${before}<${quantifier}That> [<isFirst> | <a> | <objectArticle>] ${slot}${rest.pattern}`,
    },
    { ...rest, pattern: `${before}<${quantifier}> ${slot}${rest.pattern}` },
  ])
}
