import type { Argument } from '../argument/argument.ts'

/** `unread` is our own doubt. Only `changed` blames the translation. */
export const TRANSLATIONS = ['same', 'changed', 'unread'] as const
export type Translation = (typeof TRANSLATIONS)[number]

/** `split` is one term as two words, and `joined` is two terms as one. */
export type ChangeKind = 'type' | 'swapped' | 'split' | 'joined' | 'lost' | 'added' | 'verdict'

/** A source sentence and its translation, by their numbers from 0. One that was lost or added has no partner. */
export interface SentencePair {
  source: number | null
  sentence: number | null
}

/** A fault of the translation or, with no `kind`, a doubt of ours. */
export interface Difference {
  kind?: ChangeKind
  /** The sentences of the translation that it is about. */
  sentences: number[]
  text: string
  /** Two wordings in the translation. A person settles it by saying whether they are one term. */
  wordings?: [string, string]
}

export type Change = Difference & { kind: ChangeKind }

export interface TranslationCheck {
  translation: Translation
  changes: Change[]
  doubts: Difference[]
}

export interface Comparison extends TranslationCheck {
  /** The source, as it was read. */
  source: Argument
  pairs: SentencePair[]
}
