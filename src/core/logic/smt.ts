/** Arguments in SMT-LIB, so that a solver such as Z3 can check a verdict: `unsat` means valid. */
import { bounded } from './budget.ts'
import { formatExpression, formatProposition } from './canonical.ts'
import { hasQuantity } from './entailment.ts'
import { constantOf, Formulas, type Notation } from './formulas.ts'
import { strongest, waysToProve, weakest, type Way } from './meaning.ts'
import { keyOf, termsOf, type Expression, type Proposition } from './proposition.ts'
import { semanticsOf } from './semantics.ts'
import { compoundsOf, type Semantics } from './theory.ts'
import { follows, type LogicOptions } from './validate.ts'

/** A script starts with this, and then has any number of blocks. */
export const SMT_HEADER = '(set-logic UF)\n(declare-sort Thing 0)\n'

const SMT: Notation = {
  has: (term, thing) => `(${term} ${thing})`,
  equals: (...things) => `(= ${things.sort().join(' ')})`,
  not: (formula) => `(not ${formula})`,
  join: (connective, formulas) => `(${connective} ${formulas.join(' ')})`,
  implies: (condition, outcome) => `(=> ${condition} ${outcome})`,
  all: (formula) => `(forall ((x Thing)) ${formula})`,
  some: (formula) => `(exists ((x Thing)) ${formula})`,
  true: 'true',
  false: 'false',
}

/** What would have to be true for one conclusion to fail. */
interface Failure {
  declarations: string[]
  /** Each formula, with a comment on where it comes from. */
  formulas: Map<string, string>
}

/**
 * One argument with one `(check-sat)`, which is `unsat` if every conclusion follows. A conclusion that is past the
 * bound of the search may be left out, with a comment that says so.
 *
 * A quantity is not first-order, so the block states the bound that the verdict rests on. For an invalid conclusion
 * that is the strongest premises and the weakest conclusion, and otherwise the other way round.
 */
export function smtBlock(
  premises: readonly Proposition[],
  conclusions: readonly Proposition[],
  existentialImport: boolean,
  { background }: LogicOptions = {},
): string {
  const attempts = conclusions.map((conclusion) =>
    bounded(() => {
      const statements = [...premises, conclusion]
      const atStrongest =
        statements.some(hasQuantity) && follows(premises, conclusion, existentialImport, background) === false
      return failureOf(premises, conclusion, { ...semanticsOf(statements, existentialImport, background), atStrongest })
    }, null),
  )
  const failures = attempts.filter((failure) => failure !== null)
  const leftOut = conclusions.filter((_, index) => !attempts[index])
  const shared = new Map(
    [...(failures[0]?.formulas ?? [])].filter(([formula]) => failures.every(({ formulas }) => formulas.has(formula))),
  )
  const cases = failures.flatMap(({ formulas }) => {
    const own = [...formulas].filter(([formula]) => !shared.has(formula))
    return ['  (and true', ...own.map(([formula, comment]) => `    ${formula} ; ${comment}`), '  )']
  })
  const lines = [
    '(push 1)',
    ...leftOut.map((conclusion) => `; Left out, as it is too large: ${formatProposition(conclusion)}`),
    ...new Set(failures.flatMap(({ declarations }) => declarations)),
    ...[...shared].map(([formula, comment]) => `(assert ${formula}) ; ${comment}`),
    ...(failures.length > 1 ? ['(assert (or ; One of the conclusions fails.', ...cases, '))'] : []),
    '(check-sat)',
    '(pop 1)',
  ]
  return lines.join('\n') + '\n'
}

function failureOf(premises: readonly Proposition[], conclusion: Proposition, semantics: Semantics): Failure {
  const { individuals, atStrongest } = semantics
  const background = [...semantics.background.values()]
  const terms = [...new Set([...premises, conclusion, ...background].flatMap(termsOf))]
  const write = new Formulas(SMT, individuals)
  const formulas = new Map<string, string>()
  const add = (formula: string, comment: string) => formulas.has(formula) || formulas.set(formula, comment)
  const describe = (statement: Proposition, bound: string) =>
    formatProposition(statement) + (hasQuantity(statement) ? ` (at its ${bound})` : '')
  const [meaning, bound] = atStrongest ? [strongest, 'strongest'] : [weakest, 'weakest']

  for (const premise of premises) add(write.stated(meaning(premise, individuals)), describe(premise, bound))
  for (const assumed of background) {
    add(write.stated(meaning(assumed, individuals)), `Assumed: ${describe(assumed, bound)}`)
  }
  for (const term of withImport(premises, terms, semantics)) {
    add(write.exists(term), `Existential import: ${formatExpression(term)}`)
  }
  const ways: Way[] = atStrongest
    ? [{ goals: weakest(conclusion, individuals) }]
    : waysToProve(conclusion, premises, individuals)
  for (const { goals, carries } of ways) {
    const comment =
      carries === undefined
        ? `Denied: ${describe(conclusion, atStrongest ? 'weakest' : 'strongest')}`
        : `Denied: the conditions for “${formatProposition(premises[carries]!)}” to carry over`
    add(SMT.not(write.claimed(goals)), comment)
  }

  const declare = (term: string) =>
    individuals.has(term) ? `(declare-const ${constantOf(term)} Thing)` : `(declare-fun ${term} (Thing) Bool)`
  return { declarations: terms.map(declare), formulas }
}

function withImport(premises: readonly Proposition[], terms: string[], semantics: Semantics): Expression[] {
  if (!semantics.existentialImport) return []
  const simple = terms.filter((term) => !semantics.individuals.has(term) && !semantics.withoutImport.has(term))
  const compounds = premises.flatMap(compoundsOf).filter((compound) => semantics.withImport.has(keyOf(compound)))
  return [...simple.map((term) => ({ term, negated: false })), ...compounds]
}
