/** What follows from premises, and what premise an invalid argument lacks. Both try each statement of two terms. */
import { bounded, Budget } from './budget.ts'
import { entails } from './entailment.ts'
import { isIndividual } from './meaning.ts'
import { EVERYTHING, expressionsOf, isLiteral, keyOf, sameTerm, termsIn, termsOf, TYPES } from './proposition.ts'
import type { Expression, Proposition, Quantity } from './proposition.ts'
import { individualsOf, NO_BACKGROUND, semanticsOf } from './semantics.ts'
import { Theory, type Semantics } from './theory.ts'
import type { LogicOptions } from './validate.ts'

export interface Conclusions {
  /** Nothing is listed if the premises contradict each other, or if the search is past its bound. */
  state: 'settled' | 'inconsistent' | 'too-large'
  conclusions: Proposition[]
}

/** What it costs to try a statement, in steps of the search for each premise. It bounds plain premises too. */
const TRIAL_COST = 10
const NO_CLAIM: Proposition = { type: 'A', subject: EVERYTHING, predicate: EVERYTHING }

/** The strongest conclusions between the end terms or, with `all`, every one, in both directions. */
export function conclude(
  premises: readonly Proposition[],
  existentialImport: boolean,
  { background, all = false }: LogicOptions & { all?: boolean } = {},
): Conclusions {
  const budget = new Budget()
  const search = (): Conclusions => {
    const semantics = semanticsOf([...premises, NO_CLAIM], existentialImport, background, budget)
    if (new Theory(premises, semantics, [], budget).conflict()) return { state: 'inconsistent', conclusions: [] }
    const quantities = [...new Set(premises.flatMap(({ quantity }) => quantity ?? []))]
    const conclusions = endPairs(premises, semantics.individuals, budget).flatMap(([first, second]) => {
      const following = candidatesFor(first, second, semantics.individuals, quantities).filter((candidate) => {
        budget.spend(TRIAL_COST * premises.length)
        return entails(premises, candidate, semantics, budget)
      })
      const implies = implication(semantics, budget)
      return all ? following : withoutThose(following, (candidate, other) => implies(other, candidate))
    })
    return { state: 'settled', conclusions }
  }
  return bounded<Conclusions, Conclusions>(search, { state: 'too-large', conclusions: [] })
}

/**
 * Each weakest A, E, I or O premise that the others allow, and that would make an invalid argument valid. One that
 * gives the conclusion by itself only begs the question. None is offered past the bound of the search.
 */
export function missingPremises(
  premises: readonly Proposition[],
  conclusion: Proposition,
  existentialImport: boolean,
  { background }: LogicOptions = {},
): Proposition[] {
  const budget = new Budget()
  const statements = [...premises, conclusion]
  const individuals = individualsOf(statements)
  const terms = distinct(statements.flatMap(expressionsOf).flatMap(withItsLetters))
  return bounded(() => {
    const given = semanticsOf(statements, existentialImport, background, budget)
    const implies = implication(given, budget)
    const isEnough = (candidate: Proposition) => {
      budget.spend(TRIAL_COST * statements.length)
      const more = [...premises, candidate]
      const semantics = semanticsOf([...more, conclusion], existentialImport, background, budget)
      return entails(more, conclusion, semantics, budget) && !new Theory(more, semantics, [], budget).conflict()
    }
    const enough = pairsOf(terms, budget)
      .flatMap(([first, second]) => candidatesFor(first, second, individuals, []))
      .filter((candidate) => isEnough(candidate) && !implies(candidate, conclusion))
    return withoutThose(enough, implies)
  }, [])
}

/** Whether one statement alone gives another. */
function implication(semantics: Semantics, budget: Budget) {
  const alone = { ...semantics, background: NO_BACKGROUND }
  return (from: Proposition, to: Proposition) => {
    budget.spend(TRIAL_COST)
    return entails([from], to, alone, budget)
  }
}

/** Drops each that yields to another. Of those that yield to each other, the first stays. */
function withoutThose(list: Proposition[], yieldsTo: (one: Proposition, other: Proposition) => boolean): Proposition[] {
  return list.filter(
    (one, at) =>
      !list.some((other, index) => index !== at && yieldsTo(one, other) && (index < at || !yieldsTo(other, one))),
  )
}

const distinct = (expressions: Expression[]) => [...new Map(expressions.map((each) => [keyOf(each), each])).values()]

const withItsLetters = (expression: Expression): Expression[] => {
  const letters = termsIn(expression).map((term) => ({ term, negated: false }))
  return letters.length > 0 ? [...letters, expression] : []
}

function pairsOf(terms: Expression[], budget: Budget): [Expression, Expression][] {
  budget.spend(TRIAL_COST * terms.length ** 2)
  return terms.flatMap((first, index) =>
    terms
      .slice(index + 1)
      .filter((second) => !termsIn(first).some((term) => termsIn(second).includes(term)))
      .map((second): [Expression, Expression] => [first, second]),
  )
}

/**
 * An end term occurs in one premise only, or is an individual. If there are not two, every term is one. Two that one
 * premise relates already make a pair only if no others do.
 */
function endPairs(premises: readonly Proposition[], individuals: ReadonlySet<string>, budget: Budget) {
  const places = new Map<string, Set<number>>()
  premises.forEach((premise, index) => {
    for (const term of termsOf(premise)) places.set(term, (places.get(term) ?? new Set<number>()).add(index))
  })
  const endsIn = (expression: Expression): Expression[] => {
    const terms = termsIn(expression)
    if (isLiteral(expression) && individuals.has(expression.term)) return [{ ...expression, negated: false }]
    if (terms.length > 0 && terms.every((term) => places.get(term)!.size === 1)) return [expression]
    return isLiteral(expression) ? [] : expression.parts.flatMap(endsIn)
  }
  // Subjects come first, so that a conclusion reads in the direction of its premises.
  const written = [...premises.map(({ subject }) => subject), ...premises.flatMap(expressionsOf)]
  const ends = distinct(written.flatMap(endsIn))
  const letters = () => [...places.keys()].map((term) => ({ term, negated: false }))
  const pairs = pairsOf(ends.length > 1 ? ends : letters(), budget)
  const placesOf = (end: Expression) => places.get(termsIn(end)[0]!)!
  const apart = pairs.filter(([first, second]) => ![...placesOf(first)].some((index) => placesOf(second).has(index)))
  return apart.length > 0 ? apart : pairs
}

/** The statements between two terms, in both directions. A complement is kept only as a subject, where it says more. */
function candidatesFor(
  first: Expression,
  second: Expression,
  individuals: ReadonlySet<string>,
  quantities: Quantity[],
): Proposition[] {
  const positive = (expression: Expression) => ({ ...expression, negated: false })
  const [name, other] = isIndividual(positive(first), individuals) ? [first, second] : [second, first]
  if (isIndividual(positive(name), individuals)) {
    const identity = isIndividual(positive(other), individuals) && { identity: true }
    const [subject, predicate] = [positive(name), positive(other)]
    return (['A', 'E'] as const).map((type) => ({ type, subject, predicate, singular: true, ...identity }))
  }
  return distinct([positive(first), positive(second), first, second]).flatMap((subject) => {
    const predicate = positive(sameTerm(subject, first) ? second : first)
    return [
      ...TYPES.map((type) => ({ type, subject, predicate })),
      ...quantities.flatMap((quantity) =>
        (['I', 'O'] as const).map((type) => ({ type, subject, predicate, quantity })),
      ),
    ]
  })
}
