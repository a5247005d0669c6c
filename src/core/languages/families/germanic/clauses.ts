/** The three places of the finite verb. A subject and a predicate are each written once, and meet in every order. */
import type { PropositionType } from '../../../logic/proposition.ts'
import { rule, type Rule, type Traits } from '../../legacy.ts'

export interface Subject {
  name: string
  /** Holds the slot `S`. */
  pattern: string
  affirmed: PropositionType | null
  denied: PropositionType | null
  /** A quantifier that has drifted behind the finite verb: "among the cats are some black". */
  floated?: string
  /** A test on the whole clause. */
  guard?: string
  traits?: Traits
  deniedTraits?: Traits
}

/** The verb bracket: `finite … middle P tail`. */
export interface Predicate {
  name: string
  finite?: string
  middle?: string
  tail?: string
  /** All its verbs together, as they end a subordinate clause. */
  last?: string
  /** The orders in which it affirms and denies, if not all. */
  affirms?: readonly Order[]
  denies?: readonly Order[]
  guard?: string
  traits?: Traits
}

export type Order = 'second' | 'inverted' | 'final'
export const ORDERS: readonly Order[] = ['second', 'inverted', 'final']

function wording(order: Order, subject: Subject, predicate: Predicate, affirms: boolean): string[] {
  const { pattern, floated = '' } = subject
  const { finite = '', middle = '', tail = '', last = `${tail} ${finite}` } = predicate
  const polarity = affirms ? '[<surely> | <ever>]' : '<denies>'
  switch (order) {
    case 'second':
      // A Dutch subordinate clause can put its verbs before a phrase, and the negation then comes first.
      return affirms || floated
        ? [pattern, finite, floated, polarity, middle, 'P', tail]
        : [pattern, `(${finite} <denies> | <denies> ${finite})`, middle, 'P', tail]
    case 'inverted':
      // A verb that opens the sentence asks a question or sets a condition.
      return ['!^', finite, '[<reflexive>] [<surely>]', pattern, floated, polarity, middle, 'P', tail]
    case 'final':
      return [pattern, floated, polarity, middle, 'P', last]
  }
}

/** One rule for each order, subject, predicate and polarity. */
export function clauses(subjects: readonly Subject[], predicates: readonly Predicate[], orders = ORDERS): Rule[] {
  const rules: Rule[] = []
  for (const order of orders) {
    for (const subject of subjects) {
      for (const predicate of predicates) {
        for (const affirms of [false, true]) {
          const type = affirms ? subject.affirmed : subject.denied
          if (!type || (affirms ? predicate.affirms : predicate.denies)?.includes(order) === false) continue
          const name = `${subject.name}-${predicate.name}${affirms ? '' : '-not'}-${order}`
          const parts = [predicate.guard, subject.guard, ...wording(order, subject, predicate, affirms)]
          const traits = affirms ? subject.traits : (subject.deniedTraits ?? subject.traits)
          rules.push(rule(name, type, parts.filter(Boolean).join(' '), { ...traits, ...predicate.traits }))
        }
      }
    }
  }
  return rules
}

/** A term after `<quantifier>`, first inside a relative clause on a dummy head and then plain. */
export const headed = (quantifier: string, slot = 'S'): [string, string] => [
  `<${quantifier}That> <opens> ${slot} <closes>`,
  `<${quantifier}> ${slot}`,
]

export function subjects(
  name: string,
  patterns: readonly string[],
  affirmed: PropositionType | null,
  denied: PropositionType | null,
  rest: Partial<Subject> = {},
): Subject[] {
  return patterns.map((pattern) => ({ name, pattern, affirmed, denied, ...rest }))
}
