import type { Argument, Attempt, Sentence } from '../argument/argument.ts'
import type { Conventions, Standard } from '../argument/conventions.ts'
import type { Grammar } from '../reading/grammar.ts'
import type { Merge, Statement } from '../terms/identity.ts'
import type { Finding } from './judgement.ts'
import type { Lettered } from './lettering.ts'
import type { AboutTerms } from './questions.ts'

/** An argument as a standard receives it. */
export interface Case {
  argument: Argument
  premises: Statement[]
  /** Those that have a reading. */
  conclusions: Statement[]
  /** Premises with no reading. */
  unread: { sentence: number; text: string }[]
  conventions: Conventions
  grammar: Grammar
}

/** Something that makes a verdict less sure: how much, from 0 to 1, and why. */
export type Doubt = [weight: number, reason: string]

/** What a standard decides. */
export interface Ruling {
  /** One for each conclusion of the case. */
  findings: Finding[]
  /** The premises, then the conclusions. */
  lettered: Lettered
  merges: Merge[]
  /** The sentence numbers of premises that contradict each other. */
  contradiction: number[]
  /** What the standard knows against its own verdict. It is worked out only if it is asked for. */
  doubts: () => Doubt[]
  /** Every open question on its terms, whether or not a verdict turns on it. */
  open: AboutTerms[]
  /** Pairs of wordings that would be one term if another fit were chosen. */
  rivals: () => { a: string; b: string }[]
}

/** The attempt that a verdict rests on. The `semeval` promise makes the fallback's guess good enough. */
export function attemptOf({ read, guess, setAside }: Sentence, standard: Standard): Attempt | undefined {
  if (setAside) return undefined
  // A syllogism of three terms has no room for an exception.
  if (read?.reading) return standard === 'semeval' && read.reading.except ? undefined : read
  return standard === 'semeval' && guess?.by === 'rules' && !guess.taught && read?.by !== 'person' ? guess : undefined
}
