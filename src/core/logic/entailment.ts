import { CONTRADICTORY, OBVERSE, type Proposition } from './proposition.ts'
import { Theory, type Semantics } from './theory.ts'

/** The statement that is true exactly when the given one is false. */
export function denialOf(proposition: Proposition, { individuals }: Semantics): Proposition {
  const { type, subject, predicate } = proposition
  if (individuals.has(subject.term)) return { ...proposition, type: OBVERSE[type] }
  return { type: CONTRADICTORY[type], subject, predicate }
}

export function entails(premises: readonly Proposition[], conclusion: Proposition, semantics: Semantics): boolean {
  return new Theory([...premises, denialOf(conclusion, semantics)], semantics).conflict() !== null
}

/**
 * The indices of premises that contradict each other, or `given` if there is any, with none to spare. Returns `null`
 * if they are consistent.
 */
export function minimalConflict(
  premises: readonly Proposition[],
  semantics: Semantics,
  given: readonly Proposition[] = [],
): number[] | null {
  const conflictAmong = (indices: readonly number[]) =>
    new Theory([...indices.map((index) => premises[index]!), ...given], semantics).conflict()

  const used = new Theory([...premises, ...given], semantics).conflict()
  if (!used) return null
  let needed = [...new Set(used)].filter((index) => index < premises.length).sort((a, b) => a - b)
  for (const candidate of needed) {
    const rest = needed.filter((index) => index !== candidate)
    if (conflictAmong(rest)) needed = rest
  }
  return needed
}
