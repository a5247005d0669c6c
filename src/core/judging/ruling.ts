import type { Grammar } from '../reading/grammar.ts'
import type { Fit } from '../terms/best-fit.ts'
import type { Identities, Statement } from '../terms/identity.ts'
import type { Conventions, Verdict } from '../argument/conventions.ts'
import type { TermPair } from './judgement.ts'
import type { Lettered } from './lettering.ts'

/** An argument whose conclusion has a reading, as a standard receives it. */
export interface Case {
  premises: Statement[]
  conclusion: Statement
  /** Premises with no reading. */
  unread: { sentence: number; text: string }[]
  identities: Identities
  conventions: Conventions
  grammar: Grammar
}

/** What a standard decides. Premises are given by their index in the case. */
export interface Ruling {
  verdict: Verdict
  /** The premises, then the conclusion. */
  lettered: Lettered
  relevant: number[]
  contradiction: number[]
  form: { form: string; premises: [number, number] } | null
  /** The numbers of unread sentences that could change the verdict. */
  blocking: number[]
  /** Terms inside longer terms, where the verdict turns on how they relate. */
  nestings: TermPair[]
  /** The fit that was judged, then its rivals. */
  fits: Fit[]
}
