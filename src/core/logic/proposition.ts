/** All S are P, No S are P, Some S are P, Some S are not P. */
export const TYPES = ['A', 'E', 'I', 'O'] as const
export type PropositionType = (typeof TYPES)[number]

export const CONNECTIVES = ['and', 'or'] as const
export type Connective = (typeof CONNECTIVES)[number]

export const VAGUE_QUANTITIES = ['most', 'many', 'several', 'few', 'only-a-few'] as const
/** A number is a count: three of them. */
export type Quantity = (typeof VAGUE_QUANTITIES)[number] | number

export interface Literal {
  term: string
  negated: boolean
}

export interface Compound {
  connective: Connective
  parts: Expression[]
  negated: boolean
  /** A condition makes it, as "unless" does. No one names it as a class, so it has no existential import. */
  isSupposed?: true
}

export type Expression = Literal | Compound

/** An `and` of no parts sets no condition. It is written `things`. */
export const EVERYTHING: Compound = { connective: 'and', parts: [], negated: false }

export interface Proposition {
  type: PropositionType
  subject: Expression
  predicate: Expression
  /** "S is P" (type A) or "S is not P" (type E), said of an individual. */
  singular?: boolean
  /** "S is the same as P" (type A) or "S is not the same as P" (type E). It is singular too. */
  identity?: boolean
  /** "Most S are P" (type I) or "Most S are not P" (type O). */
  quantity?: Quantity
  /** Those of whom the opposite is said: "All S except X are P" (type A) or "No S except X are P" (type E). */
  except?: Expression
}

export const CONTRADICTORY = { A: 'O', E: 'I', I: 'E', O: 'A' } as const
/** The same quantity with the other quality. */
export const OBVERSE = { A: 'E', E: 'A', I: 'O', O: 'I' } as const

export const isUniversal = (type: PropositionType): boolean => type === 'A' || type === 'E'
export const isAffirmative = (type: PropositionType): boolean => type === 'A' || type === 'I'

export const isLiteral = (expression: Expression): expression is Literal => 'term' in expression
export const isEverything = (expression: Expression): boolean =>
  !isLiteral(expression) && expression.parts.length === 0 && (expression.connective === 'and') !== expression.negated

/** A statement of the classical syllogistic: two letters, and nothing more. */
export const isPlain = ({ subject, predicate, identity, quantity, except }: Proposition): boolean =>
  isLiteral(subject) && isLiteral(predicate) && !identity && quantity === undefined && !except

export const complement = <E extends Expression>(expression: E): E => ({ ...expression, negated: !expression.negated })

export function both(...parts: Expression[]): Expression {
  const conditions = parts.filter((part) => !isEverything(part))
  return conditions.length === 1 ? conditions[0]! : { connective: 'and', parts: conditions, negated: false }
}

export const either = (...parts: Expression[]): Compound => ({ connective: 'or', parts, negated: false })

/** What is said of the subject: the predicate or, in a negative statement, its complement. */
export const saidOf = ({ type, predicate }: Proposition): Expression =>
  isAffirmative(type) ? predicate : complement(predicate)

/** Two expressions have one key if they differ only in the order of their parts. */
export function keyOf(expression: Expression): string {
  const key = isLiteral(expression)
    ? expression.term
    : `${expression.connective}(${expression.parts.map(keyOf).sort().join()})`
  return expression.negated ? `-${key}` : key
}

export const sameExpression = (a: Expression, b: Expression): boolean =>
  a.negated === b.negated && (isLiteral(a) && isLiteral(b) ? a.term === b.term : keyOf(a) === keyOf(b))

/** The same, or each other's complement. */
export const sameTerm = (a: Expression, b: Expression): boolean =>
  sameExpression(a, a.negated === b.negated ? b : complement(b))

/** Whether it is true of a thing, given which terms are. */
export function holdsOf(expression: Expression, has: (term: string) => boolean): boolean {
  if (isLiteral(expression)) return has(expression.term) !== expression.negated
  const holds = (part: Expression) => holdsOf(part, has)
  const { connective, parts, negated } = expression
  return (connective === 'and' ? parts.every(holds) : parts.some(holds)) !== negated
}

/** In the order in which they are written. */
export const expressionsOf = ({ subject, except, predicate }: Proposition): Expression[] =>
  except ? [subject, except, predicate] : [subject, predicate]

export const termsIn = (expression: Expression): string[] =>
  isLiteral(expression) ? [expression.term] : expression.parts.flatMap(termsIn)

/** In the order in which they are written, repeats included. */
export function termsOf(proposition: Proposition): string[] {
  const { subject, predicate, except } = proposition
  if (isLiteral(subject) && isLiteral(predicate) && !except) return [subject.term, predicate.term]
  return expressionsOf(proposition).flatMap(termsIn)
}
