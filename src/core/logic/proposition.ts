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

export interface Proposition {
  type: PropositionType
  subject: Literal
  predicate: Literal
  /** "S is P" (type A) or "S is not P" (type E), said of an individual. */
  singular?: boolean
}

export const CONTRADICTORY = { A: 'O', E: 'I', I: 'E', O: 'A' } as const
/** The same quantity with the other quality. */
export const OBVERSE = { A: 'E', E: 'A', I: 'O', O: 'I' } as const

export const isUniversal = (type: PropositionType): boolean => type === 'A' || type === 'E'
export const isAffirmative = (type: PropositionType): boolean => type === 'A' || type === 'I'

export const sameLiteral = (a: Literal, b: Literal): boolean => a.term === b.term && a.negated === b.negated
export const termsOf = ({ subject, predicate }: Proposition): [string, string] => [subject.term, predicate.term]
