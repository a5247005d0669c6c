import { bounded, Budget } from './budget.ts'
import { entailmentOf, entails, mayFollow, minimalConflict, minimalSupport } from './entailment.ts'
import { asSyllogism, formName, type Syllogism } from './forms.ts'
import { isPlain, termsIn, termsOf, type Expression, type Proposition } from './proposition.ts'
import { NO_BACKGROUND, semanticsOf } from './semantics.ts'
import { Theory, type Semantics } from './theory.ts'

export interface PlacedSyllogism {
  syllogism: Syllogism
  /** The indices of its major and minor premise. */
  premises: [number, number]
}

export interface Validation {
  verdict: 'trivial' | 'syllogism' | 'inconsistent' | 'chain' | 'invalid' | 'open'
  /** Why the verdict is `open`: the bounds of a quantity do not settle it, or the search is past its bound. */
  reason?: 'quantity' | 'too-large'
  /** Indices of premises, ascending. */
  relevant: number[]
  /** The indices of the background that the proof needs, ascending. */
  assumed: number[]
  /** A minimal set of premises that contradict each other, or none. */
  contradiction: number[]
  /** The valid syllogism or, in an argument that is not valid, the first that the premises form. */
  placed: PlacedSyllogism | null
}

export interface LogicOptions {
  /** What is assumed and not stated, such as "All surgeons are people". What the premises contradict is left out. */
  background?: readonly Proposition[]
}

export function validate(
  premises: readonly Proposition[],
  conclusion: Proposition,
  existentialImport: boolean,
  { background }: LogicOptions = {},
): Validation {
  const budget = new Budget()
  const judged = bounded(() => {
    const semantics = semanticsOf([...premises, conclusion], existentialImport, background, budget)
    return judge(premises, conclusion, semantics, budget)
  }, null)
  return judged ?? validation('open', { reason: 'too-large' })
}

function judge(
  premises: readonly Proposition[],
  conclusion: Proposition,
  given: Semantics,
  budget: Budget,
): Validation {
  // The background is used only if there is no proof without it.
  const stated = given.background.size > 0 ? { ...given, background: NO_BACKGROUND } : given
  const unaided = entailmentOf(premises, conclusion, stated, budget)
  const semantics = unaided ? stated : given
  const entailment = unaided ?? (given === stated ? null : entailmentOf(premises, conclusion, given, budget))
  if (!entailment) {
    const placed = syllogismsIn(premises, conclusion).next().value ?? null
    const isOpen = mayFollow(premises, conclusion, semantics, budget)
    return isOpen ? validation('open', { reason: 'quantity', placed }) : validation('invalid', { placed })
  }
  // It is valid, even if what kind of proof it has is past the bound.
  const simple = bounded(() => simpleProof(premises, conclusion, semantics, stated, budget), null)
  return simple ?? validation('chain', minimalSupport(entailment, premises, semantics))
}

const validation = (verdict: Validation['verdict'], found: Partial<Validation>): Validation => ({
  verdict,
  relevant: [],
  assumed: [],
  contradiction: [],
  placed: null,
  ...found,
})

/** The verdict on a valid argument, unless it is a chain. */
function simpleProof(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
  stated: Semantics,
  budget: Budget,
): Validation | null {
  const contradiction = minimalConflict(premises, stated, budget) ?? []
  const relevant = trivialSupport(premises, conclusion, semantics, budget)
  if (relevant) {
    if (semantics === stated) return validation('trivial', { relevant, contradiction })
    const used = relevant.map((index) => premises[index]!)
    const { assumed } = minimalSupport(entailmentOf(used, conclusion, semantics, budget)!, used, semantics)
    return validation('trivial', { relevant, assumed })
  }
  for (const placed of syllogismsIn(premises, conclusion)) {
    if (!isValid(placed.syllogism, stated, budget)) continue
    return validation('syllogism', { relevant: ascending(placed.premises), contradiction, placed })
  }
  return contradiction.length > 0 ? validation('inconsistent', { relevant: contradiction, contradiction }) : null
}

/** The verdict alone, which is cheap: `true` if it is valid, `false` if it is invalid, and `null` if it is open. */
export function follows(
  premises: readonly Proposition[],
  conclusion: Proposition,
  existentialImport: boolean,
  background: readonly Proposition[] = [],
): boolean | null {
  const budget = new Budget()
  return bounded(() => {
    const semantics = semanticsOf([...premises, conclusion], existentialImport, background, budget)
    if (entails(premises, conclusion, semantics, budget)) return true
    return mayFollow(premises, conclusion, semantics, budget) ? null : false
  }, null)
}

export type Relation = 'entailment' | 'contradiction' | 'neutral'

/** Whether the premises make the conclusion true, make it false, or do neither. It is `null` if that is open. */
export function relationOf(
  premises: readonly Proposition[],
  conclusion: Proposition,
  existentialImport: boolean,
  { background }: LogicOptions = {},
): Relation | null {
  const budget = new Budget()
  return bounded((): Relation | null => {
    const statements = [...premises, conclusion]
    const semantics = semanticsOf(statements, existentialImport, background, budget)
    const clashes = (within: Semantics) => new Theory(premises, within, [conclusion], budget).conflict() !== null
    if (entails(premises, conclusion, semantics, budget)) return 'entailment'
    if (clashes(semantics)) return 'contradiction'
    if (statements.every(({ quantity }) => quantity === undefined)) return 'neutral'
    const isOpen = mayFollow(premises, conclusion, semantics, budget) || clashes({ ...semantics, atStrongest: true })
    return isOpen ? null : 'neutral'
  }, null)
}

export const ascending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => a - b)

/** By the table of forms. That is for plain terms that are not empty, so any other syllogism is proved too. */
export function isValid(syllogism: Syllogism, semantics: Semantics, budget?: Budget): boolean {
  const { form, major, minor, conclusion, middle } = syllogism
  if (!formName(form, semantics.existentialImport)) return false
  const hasComplement = middle.negated || conclusion.subject.negated || conclusion.predicate.negated
  const isClassical = !hasComplement && semantics.withoutImport.size === 0 && [major, minor, conclusion].every(isPlain)
  return isClassical || entails([major, minor], conclusion, semantics, budget)
}

/** Every pair of premises that makes a syllogism with the conclusion, valid or not. */
export function* syllogismsIn(
  premises: readonly Proposition[],
  conclusion: Proposition,
): Generator<PlacedSyllogism, undefined> {
  const mentioning = (expression: Expression) => {
    const terms = termsIn(expression)
    return [...premises.keys()].filter((index) => terms.every((term) => termsOf(premises[index]!).includes(term)))
  }
  const minors = mentioning(conclusion.subject)
  for (const major of mentioning(conclusion.predicate)) {
    for (const minor of minors) {
      const syllogism = major === minor ? null : asSyllogism(premises[major]!, premises[minor]!, conclusion)
      if (syllogism) yield { syllogism, premises: [major, minor] }
    }
  }
}

/** The one premise that is enough for the conclusion, or none if it needs none. */
function trivialSupport(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
  budget: Budget,
): number[] | null {
  const terms = termsOf(conclusion)
  // A plain conclusion with two terms is no tautology, and a plain premise must have the same two.
  const isSimple = isPlain(conclusion) && terms[0] !== terms[1] && semantics.background.size === 0
  if (!isSimple && entails([], conclusion, semantics, budget)) return []
  const index = premises.findIndex(
    (premise) =>
      (!isSimple || !isPlain(premise) || termsOf(premise).every((term) => terms.includes(term))) &&
      entails([premise], conclusion, semantics, budget) &&
      !minimalConflict([premise], semantics, budget),
  )
  return index < 0 ? null : [index]
}
