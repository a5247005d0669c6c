/** Statements as formulas of first-order logic. A class is a predicate, `A(x)`, and an individual a constant, `a`. */
import { wordQuantity } from './canonical.ts'
import { isIndividual, weakest } from './meaning.ts'
import { isEverything, isLiteral, isUniversal, saidOf } from './proposition.ts'
import type { Connective, Expression, Proposition } from './proposition.ts'
import { individualsOf } from './semantics.ts'

export interface Notation {
  has(term: string, thing: string): string
  equals(thing: string, other: string): string
  not(formula: string): string
  /** Of at least two formulas. */
  join(connective: Connective, formulas: string[]): string
  implies(condition: string, outcome: string): string
  /** These two bind `x`. */
  all(formula: string): string
  some(formula: string): string
  true: string
  false: string
}

/** The variable is `x`, so the individual X is `x1`, which no letter is. */
export const constantOf = (term: string): string => (term === 'X' ? 'x1' : term.toLowerCase())

export class Formulas {
  readonly #notation: Notation
  readonly #individuals: ReadonlySet<string>

  constructor(notation: Notation, individuals: ReadonlySet<string>) {
    this.#notation = notation
    this.#individuals = individuals
  }

  /** Basic statements as premises. "Gold is a metal", said of a class, also says that there is gold. */
  stated(basics: Proposition[]): string {
    const existing = basics.filter(({ singular, subject }) => singular && !isIndividual(subject, this.#individuals))
    const formulas = [...this.#each(basics), ...existing.map(({ subject }) => this.exists(subject))]
    return this.join('and', formulas)
  }

  /** Basic statements as a conclusion. */
  claimed(basics: Proposition[]): string {
    return this.join('and', this.#each(basics))
  }

  exists(expression: Expression): string {
    return this.#notation.some(this.of(expression))
  }

  join(connective: Connective, formulas: string[]): string {
    if (formulas.length > 1) return this.#notation.join(connective, formulas)
    return formulas[0] ?? this.#notation[connective === 'and' ? 'true' : 'false']
  }

  of(expression: Expression, thing = 'x'): string {
    const notation = this.#notation
    const formula = !isLiteral(expression)
      ? this.join(
          expression.connective,
          expression.parts.map((part) => this.of(part, thing)),
        )
      : this.#individuals.has(expression.term)
        ? notation.equals(thing, constantOf(expression.term))
        : notation.has(expression.term, thing)
    return expression.negated ? notation.not(formula) : formula
  }

  #each(basics: Proposition[]): string[] {
    return [...new Set(basics.map((basic) => this.#basic(basic)))]
  }

  #basic(basic: Proposition): string {
    const { type, subject } = basic
    const said = saidOf(basic)
    if (!isUniversal(type)) {
      const conditions = [subject, said].filter((expression) => !isEverything(expression))
      return this.exists({ connective: 'and', parts: conditions, negated: false })
    }
    if (isLiteral(subject) && isIndividual(subject, this.#individuals)) return this.of(said, constantOf(subject.term))
    const outcome = this.of(said)
    return this.#notation.all(isEverything(subject) ? outcome : this.#notation.implies(this.of(subject), outcome))
  }
}

const TEXT: Notation = {
  has: (term, thing) => `${term}(${thing})`,
  equals: (...things) =>
    `(${things.sort((a, b) => Number(b === 'x') - Number(a === 'x') || (a < b ? -1 : 1)).join(' = ')})`,
  not: (formula) => `¬${formula}`,
  join: (connective, formulas) => `(${formulas.join(connective === 'and' ? ' ∧ ' : ' ∨ ')})`,
  implies: (condition, outcome) => `(${condition} → ${outcome})`,
  all: (formula) => `∀x ${formula}`,
  some: (formula) => `∃x ${formula}`,
  true: '⊤',
  false: '⊥',
}

/**
 * A formula for each premise, and then for each conclusion. First-order logic has no word for "most", so a quantity
 * stays a quantifier over two formulas: `most x (A(x), B(x))`. A count is `∃≥3 x (A(x) ∧ B(x))`.
 */
export function formulasOf(premises: readonly Proposition[], conclusions: readonly Proposition[]): string[] {
  const statements = [...premises, ...conclusions]
  const individuals = individualsOf(statements)
  const formulas = new Formulas(TEXT, individuals)
  return statements.map((statement, index) => {
    const { subject, quantity } = statement
    if (quantity !== undefined) {
      const parts = [formulas.of(subject), formulas.of(saidOf(statement))]
      if (typeof quantity === 'number') return `∃≥${quantity} x ${formulas.join('and', parts)}`
      return `${wordQuantity(quantity)} x (${parts.join(', ')})`
    }
    const basics = weakest(statement, individuals)
    const formula = index < premises.length ? formulas.stated(basics) : formulas.claimed(basics)
    return formula.startsWith('(') ? formula.slice(1, -1) : formula
  })
}
