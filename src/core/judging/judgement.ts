import type { Verdict } from '../argument/conventions.ts'
import type { Proposition } from '../logic/proposition.ts'
import type { Reader } from '../argument/argument.ts'

/** Two wordings of what may be one term. */
export interface TermPair {
  a: string
  b: string
  /** How alike they are spelled, from 0 to 1. */
  similarity: number
}

/** Two different wordings that were given one letter. `assumed` rests on the `semeval` promise alone. */
export interface Merge extends TermPair {
  by: Reader | 'assumed'
}

export interface Judgement {
  verdict: Verdict
  /** `null` when the verdict is `unread`. */
  validity: boolean | null
  /** Sentence numbers, from 0. */
  relevantPremises: number[]
  /** Mood and figure, such as `AAA-1`, where two premises and the conclusion have them. */
  form: string | null
  /** The two premises that `form` speaks of, major first. */
  formPremises: [number, number] | null
  /** One for each sentence, with letters for terms; `null` where it is unread or set aside. */
  propositions: (Proposition | null)[]
  /** The wording of each letter. */
  terms: Record<string, string>
  merges: Merge[]
  /** Premises that contradict each other, whatever the verdict. */
  contradiction: number[]
  /** Sentences with no sure reading that could change the verdict. Model time is spent on these alone. */
  sentencesInDoubt: number[]
  /** Merges that would each make an invalid or unread argument valid, likeliest first. */
  mergesInDoubt: TermPair[]
  /** From 0 to 1: how likely the verdict is wrong. */
  risk: number
  riskReasons: string[]
}
