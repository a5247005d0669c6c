import { denialOf, entails, minimalConflict } from './entailment.ts'
import { asSyllogism, formName, type Syllogism } from './forms.ts'
import { termsOf, type Proposition } from './proposition.ts'
import { semanticsOf, type Semantics } from './theory.ts'

export interface PlacedSyllogism {
  syllogism: Syllogism
  /** The indices of its major and minor premise. */
  premises: [number, number]
}

export interface Validation {
  verdict: 'trivial' | 'syllogism' | 'inconsistent' | 'chain' | 'invalid'
  /** Indices of premises, ascending. */
  relevant: number[]
  /** A minimal set of premises that contradict each other, or none. */
  contradiction: number[]
  /** The valid syllogism or, in an invalid argument, the first that the premises form. */
  placed: PlacedSyllogism | null
}

export function validate(
  premises: readonly Proposition[],
  conclusion: Proposition,
  existentialImport: boolean,
): Validation {
  const semantics = semanticsOf([...premises, conclusion], existentialImport)
  const contradiction = minimalConflict(premises, semantics) ?? []
  const syllogisms = syllogismsIn(premises, conclusion)
  if (!entails(premises, conclusion, semantics)) {
    return { verdict: 'invalid', relevant: [], contradiction, placed: syllogisms.next().value ?? null }
  }

  const trivial = trivialSupport(premises, conclusion, semantics)
  if (trivial) return { verdict: 'trivial', relevant: trivial, contradiction, placed: null }
  for (const placed of syllogisms) {
    if (!isValid(placed.syllogism, semantics)) continue
    return { verdict: 'syllogism', relevant: ascending(placed.premises), contradiction, placed }
  }
  if (contradiction.length > 0) return { verdict: 'inconsistent', relevant: contradiction, contradiction, placed: null }
  const relevant = minimalConflict(premises, semantics, [denialOf(conclusion, semantics)])!
  return { verdict: 'chain', relevant, contradiction, placed: null }
}

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b)

/** By the table of forms. That assumes that no term is empty, which a complement may be, so those are proved too. */
export function isValid({ form, major, minor, conclusion, middle }: Syllogism, semantics: Semantics): boolean {
  if (!formName(form, semantics.existentialImport)) return false
  const hasComplement = middle.negated || conclusion.subject.negated || conclusion.predicate.negated
  return !hasComplement || entails([major, minor], conclusion, semantics)
}

/** Every pair of premises that makes a syllogism with the conclusion, valid or not. */
export function* syllogismsIn(
  premises: readonly Proposition[],
  conclusion: Proposition,
): Generator<PlacedSyllogism, undefined> {
  const mentioning = (term: string) =>
    premises.flatMap((premise, index) => (termsOf(premise).includes(term) ? [index] : []))
  const minors = mentioning(conclusion.subject.term)
  for (const major of mentioning(conclusion.predicate.term)) {
    for (const minor of minors) {
      const syllogism = major === minor ? null : asSyllogism(premises[major]!, premises[minor]!, conclusion)
      if (syllogism) yield { syllogism, premises: [major, minor] }
    }
  }
}

function trivialSupport(premises: readonly Proposition[], conclusion: Proposition, semantics: Semantics) {
  const terms = termsOf(conclusion)
  const isReflexive = terms[0] === terms[1]
  if (isReflexive && entails([], conclusion, semantics)) return []
  const index = premises.findIndex(
    (premise) =>
      (isReflexive || termsOf(premise).every((term) => terms.includes(term))) &&
      entails([premise], conclusion, semantics) &&
      !minimalConflict([premise], semantics),
  )
  return index < 0 ? null : [index]
}
