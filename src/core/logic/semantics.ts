/** What an argument takes for granted: which terms are individuals, what exists, and how much of the background. */
import { Budget } from './budget.ts'
import { EVERYTHING, holdsOf, isEverything, isLiteral, isPlain, isUniversal, keyOf } from './proposition.ts'
import { termsIn, termsOf, type Expression, type Proposition } from './proposition.ts'
import { compoundsOf, Theory, type Semantics } from './theory.ts'

const NONE: ReadonlySet<string> = new Set()
export const NO_BACKGROUND: Semantics['background'] = new Map()

/** The last statement is the conclusion. It throws `TooLarge` past the bound of the search. */
export function semanticsOf(
  statements: readonly Proposition[],
  existentialImport: boolean,
  background: readonly Proposition[] = [],
  budget = new Budget(),
): Semantics {
  const individuals = individualsOf(statements)
  const semantics = { existentialImport, individuals, withoutImport: NONE, withImport: NONE, background: NO_BACKGROUND }
  if (background.length === 0 && statements.every(isPlain)) return semantics

  const premises = statements.slice(0, -1)
  const theoryOf = (stated: readonly Proposition[], supposed?: Proposition[]) =>
    new Theory(stated, semantics, supposed, budget)
  if (existentialImport) {
    const written = new Set(statements.flatMap(termsOf))
    const unwritten = background.flatMap(termsOf).filter((term) => !written.has(term))
    semantics.withoutImport = new Set([...emptyTerms(premises, theoryOf), ...unwritten])
  }
  // An assumption that the premises contradict would make anything follow.
  semantics.background = new Map(
    compatible(
      [...background.entries()],
      (some) =>
        !theoryOf(
          premises,
          some.map(([, assumed]) => assumed),
        ).conflict(),
    ),
  )
  if (existentialImport) semantics.withImport = compoundsWithImport(premises, theoryOf)
  return semantics
}

type TheoryOf = (stated: readonly Proposition[], supposed?: Proposition[]) => Theory

/**
 * An individual is a term that is only ever the subject of "X is …". Used in any other way, it is a class. A name in
 * "X is the same as Y" may be a predicate too, and is a class only if it, or a name compared with it, is quantified.
 */
export function individualsOf(statements: readonly Proposition[]): ReadonlySet<string> {
  const individuals = new Set<string>()
  for (const { singular, subject } of statements) if (singular && isLiteral(subject)) individuals.add(subject.term)
  if (individuals.size === 0) return individuals

  const quantified = new Set<string>()
  const compared = new Map<string, string[]>()
  for (const statement of statements) {
    const { singular, identity, subject, predicate, except } = statement
    if (!singular || !isLiteral(subject) || subject.negated) for (const term of termsIn(subject)) quantified.add(term)
    for (const term of [...termsIn(predicate), ...(except ? termsIn(except) : [])]) individuals.delete(term)
    const names = identity ? termsOf(statement) : []
    for (const name of names) compared.set(name, [...(compared.get(name) ?? []), ...names])
  }
  for (const name of compared.keys()) individuals.add(name)
  for (const term of quantified) {
    individuals.delete(term)
    for (const other of compared.get(term) ?? []) quantified.add(other)
  }
  return individuals
}

/** The terms that a premise calls empty, as "No things are A" does, and those that are empty only because of that. */
function emptyTerms(premises: readonly Proposition[], theoryOf: TheoryOf): string[] {
  const isEmptyIn = ({ rules }: Theory, term: string) => rules.refute([rules.nodeOf({ term, negated: false })]) !== null
  const calledEmpty = premises.map((premise) => {
    if (!isUniversal(premise.type) || !(isEverything(premise.subject) || isEverything(premise.predicate))) return []
    const alone = theoryOf([premise])
    return termsOf(premise).filter((term) => isEmptyIn(alone, term))
  })
  if (calledEmpty.every((terms) => terms.length === 0)) return []
  const [all, others] = [theoryOf(premises), theoryOf(premises.filter((_, index) => calledEmpty[index]!.length === 0))]
  const terms = [...new Set(premises.flatMap(termsOf))]
  return [...calledEmpty.flat(), ...terms.filter((term) => isEmptyIn(all, term) && !isEmptyIn(others, term))]
}

/** The keys of the compounds that a premise writes, and that the premises allow members. */
function compoundsWithImport(premises: readonly Proposition[], theoryOf: TheoryOf): ReadonlySet<string> {
  // What is true of a thing that is none of the terms, such as (non-A and non-B), is a complement in other words.
  const written = premises.flatMap(compoundsOf).filter((compound) => !holdsOf(compound, () => false))
  if (written.length === 0) return NONE
  const theory = theoryOf(premises)
  const free: Expression[] = []
  const named: Expression[] = []
  for (const compound of new Map(written.map((each) => [keyOf(each), each])).values()) {
    if (theory.allowsUnnamed(compound)) free.push(compound)
    else if (!theory.rules.refute([theory.rules.nodeOf(compound)])) named.push(compound)
  }
  const exists = (subject: Expression): Proposition => ({ type: 'I', subject, predicate: EVERYTHING })
  return new Set([...free, ...compatible(named, (some) => !theoryOf(premises, some.map(exists)).conflict())].map(keyOf))
}

/** Those that are each allowed, if they are allowed together, and otherwise none. So their order never matters. */
function compatible<Candidate>(candidates: Candidate[], allows: (some: Candidate[]) => boolean): Candidate[] {
  if (candidates.length === 0 || allows(candidates)) return candidates
  const each = candidates.filter((candidate) => allows([candidate]))
  return each.length > 0 && allows(each) ? each : []
}
