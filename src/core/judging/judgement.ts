import type { Verdict } from '../argument/conventions.ts'
import type { Proposition } from '../logic/proposition.ts'
import type { Relation } from '../logic/validate.ts'
import type { Merge } from '../terms/identity.ts'
import type { LetterUse } from './lettering.ts'
import type { Question } from './questions.ts'

export type { Merge }

/** The verdict on one conclusion. */
export interface Finding {
  /** The conclusion's sentence number. Sentences are numbered from 0. */
  sentence: number
  verdict: Verdict
  /** `null` when the verdict is `unread`. */
  validity: boolean | null
  /** As inference data sets label it. `null` if it is open. */
  relation: Relation | null
  relevantPremises: number[]
  /** Mood and figure, such as `AAA-1`, where two premises and the conclusion have them. */
  form: string | null
  /** The two premises that `form` speaks of, major first. */
  formPremises: [number, number] | null
  /** What keeps it `unread`. Any other verdict holds however such questions are answered, and has none. */
  questions: Question[]
}

/**
 * The verdict on a whole argument. With several conclusions it is invalid if any fails, else unread if any is, else
 * valid. `sentence` is then the first conclusion that has that outcome.
 */
export interface Judgement extends Finding {
  conclusions: Finding[]
  /** One for each sentence, with letters for terms; `null` where it is unread or set aside. */
  propositions: (Proposition | null)[]
  /** The wording of each letter. */
  terms: Record<string, string>
  uses: LetterUse[]
  /** What was taken for granted about the terms. Each can be undone. */
  merges: Merge[]
  /** What logic was given besides the premises, where a merge cannot be told by letters alone. */
  background: Proposition[]
  /** Premises that contradict each other, whatever the verdict. */
  contradiction: number[]
  /** From 0 to 1: how likely the verdict is wrong. */
  risk: number
  riskReasons: string[]
}

export const unreadFinding = (sentence: number, questions: Question[]): Finding => ({
  sentence,
  verdict: 'unread',
  validity: null,
  relation: null,
  relevantPremises: [],
  form: null,
  formPremises: null,
  questions,
})
