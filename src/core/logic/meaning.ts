/** What exceptions, identity and quantities mean, in basic statements: All, No and Some, or "X is". */
import { both, complement, CONTRADICTORY, either, EVERYTHING, isAffirmative, isLiteral } from './proposition.ts'
import { OBVERSE, saidOf, type Expression, type Proposition } from './proposition.ts'

const all = (subject: Expression, predicate: Expression): Proposition => ({ type: 'A', subject, predicate })
const some = (subject: Expression, predicate: Expression): Proposition => ({ type: 'I', subject, predicate })

export const isIndividual = (expression: Expression, individuals: ReadonlySet<string>): boolean =>
  isLiteral(expression) && !expression.negated && individuals.has(expression.term)

/** The least that a statement says. Only a quantity may say more. */
export function weakest(proposition: Proposition, individuals: ReadonlySet<string>): Proposition[] {
  const { type, subject, predicate, except, identity, quantity } = proposition
  if (except) {
    return [
      { type, subject: both(subject, complement(except)), predicate },
      { type: OBVERSE[type], subject: except, predicate },
    ]
  }
  if (identity) {
    const forward = { type, subject, predicate, singular: true }
    if (isAffirmative(type)) return [forward, { ...forward, subject: predicate, predicate: subject }]
    if (isIndividual(subject, individuals)) return [forward]
    return [some(either(subject, predicate), complement(both(subject, predicate)))]
  }
  if (quantity === undefined) return [proposition]
  const asWorded = { type, subject, predicate }
  const notAll = { ...asWorded, type: OBVERSE[type] }
  return quantity === 'few' ? [notAll] : quantity === 'only-a-few' ? [asWorded, notAll] : [asWorded]
}

const isFew = ({ quantity }: Proposition) => quantity === 'few' || quantity === 'only-a-few'

/** The most that a statement may say: "most", "many" and "three" may be all. */
export function strongest(proposition: Proposition, individuals: ReadonlySet<string>): Proposition[] {
  const least = weakest(proposition, individuals)
  if (proposition.quantity === undefined || isFew(proposition)) return least
  return [...least, all(proposition.subject, saidOf(proposition))]
}

/** The basic statement that is true exactly when the given one is false. */
export function denialOf(basic: Proposition, individuals: ReadonlySet<string>): Proposition {
  const { type, subject, predicate, singular } = basic
  if (singular && isIndividual(subject, individuals)) return { ...basic, type: OBVERSE[type] }
  return { type: CONTRADICTORY[type], subject, predicate }
}

/** One way to prove a conclusion. */
export interface Way {
  /** Basic statements, all of which must follow. */
  goals: Proposition[]
  /** The index of the premise whose quantity then carries over to the conclusion. */
  carries?: number
}

export function waysToProve(
  conclusion: Proposition,
  premises: readonly Proposition[],
  individuals: ReadonlySet<string>,
): Way[] {
  if (conclusion.quantity === undefined) return [{ goals: weakest(conclusion, individuals) }]
  const carried = premises.flatMap((premise, carries) => {
    const goals = conditionsToCarry(premise, conclusion)
    return goals ? [{ goals, carries }] : []
  })
  return [...carried, { goals: beyondAnyQuantity(conclusion) }]
}

/** "All" proves "most", and "no" proves "few". Only a contradiction proves a number, "many" or "several". */
function beyondAnyQuantity(conclusion: Proposition): Proposition[] {
  const { subject, quantity } = conclusion
  if (quantity !== 'most' && quantity !== 'few') return [all(EVERYTHING, complement(EVERYTHING))]
  const said = quantity === 'most' ? saidOf(conclusion) : complement(saidOf(conclusion))
  return [all(subject, said), some(subject, said)]
}

/** What must hold for the premise's quantity to be true of the conclusion's terms, or `null` if it cannot carry. */
function conditionsToCarry(premise: Proposition, conclusion: Proposition): Proposition[] | null {
  const [from, to] = [premise.quantity, conclusion.quantity]
  const isEnough = typeof from === 'number' && typeof to === 'number' ? from >= to : from === to
  if (!isEnough) return null
  const counted = both(premise.subject, saidOf(premise))
  const claimed = both(conclusion.subject, saidOf(conclusion))
  if (typeof to === 'number' || to === 'several') return [all(counted, claimed)]

  // A share is a share of one subject. "Most" carries to a wider predicate, and "few" to a narrower one.
  const sameSubject = [all(premise.subject, conclusion.subject), all(conclusion.subject, premise.subject)]
  if (!isFew(conclusion)) return [...sameSubject, all(counted, saidOf(conclusion))]
  const narrower = [...sameSubject, all(claimed, saidOf(premise))]
  return to === 'few' ? narrower : [...narrower, some(conclusion.subject, saidOf(conclusion))]
}
