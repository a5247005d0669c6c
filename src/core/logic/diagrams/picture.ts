import type { Expression, Proposition } from '../proposition.ts'

/** Diagrams are laid out in a box of this size, or a taller one. They are plain data, which a view draws. */
export const WIDTH = 280
export const HEIGHT = 190

export interface Point {
  x: number
  y: number
}

export interface ShownPremise {
  proposition: Proposition
  /** `used` also where no proof picks among the premises. */
  role: 'used' | 'unused' | 'assumed'
}

/** What a diagram is drawn from. */
export interface Scene {
  premises: ShownPremise[]
  conclusion: Proposition | null
  individuals: ReadonlySet<string>
  /** The term whose existential import the proof needs. */
  imported: Expression | null
}
