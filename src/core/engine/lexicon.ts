/** What a language knows of its words. Every word here is lower-cased and folded. */
import type { Example } from './rules.ts'

/** Rewrites some words of a term before terms are compared. */
export interface Rewording {
  pattern: string
  becomes: string | ((words: string[]) => string)
  /** Two wordings that it makes one term. */
  example: Example<[string, string]>
}

/** The slot `X` is the class that a longer term may come down to: "animals that are X". */
export interface Core {
  pattern: string
  /** A term and its core. */
  example: Example<[string, string]>
}

/** A word of a term, where it stands in its sentence. */
export interface WordUse {
  word: string
  /** The word before it, or `''`. */
  after: string
  isInSubject: boolean
}

/** `complement` is a sure opposite by an affix, as "unhappy" is of "happy". */
export type WordRelation = 'synonym' | 'derived' | 'opposite' | 'complement'

/** `quality` is what is no noun. */
export type Kind = 'person' | 'animal' | 'thing' | 'quality'

export interface Lexicon {
  /** Named patterns, which others use as `<name>`. */
  words: Record<string, string>
  /** Open classes of words, which patterns use as `{name}`. */
  classes?: Record<string, (word: string) => boolean>

  /** Never part of a plain term: negations, quantifiers, copulas, connectives, hedges, pronouns. */
  logical: string
  /** Phrases that may stand whole inside a term although they hold a logical word: "that are". */
  harmless?: string
  /** Logical words that a term may hold if it recurs word for word: "should be peeled". */
  tolerated?: string
  neverFirst?: string
  neverLast?: string
  /** A term holds a comma only before one of these. */
  afterComma?: string
  /** Starts a term's complement. A hyphen ends it where it is written as one word with the term. */
  negation?: readonly string[]
  /** The term whose complement it is, where the negation is inside a word: 买得起 for 买不起. */
  complementOf?: (text: string) => string | undefined
  /** Prefixes that may make a word's opposite, as in "immortal", or may not, as in "inflammable". */
  opposites?: readonly string[]
  /** Words that name no class of their own: "things", "creatures", "whoever" or "no one", and the noun "people". */
  topics?: Partial<Record<'things' | 'creatures' | 'anyone' | 'people', string>>
  /** The word ends in "those who", as ఈదేవారు does. */
  endsInAnyone?: (word: string) => boolean

  /** Applied from left to right. At each place the first that matches counts. */
  rewordings?: readonly Rewording[]
  cores?: readonly Core[]
  /** Gives all inflections and spellings of a word one form. */
  stem: (word: string) => string
  /** Whether grammar calls for the difference between two words with one stem. Without it, it always does. */
  areOneWord?: (a: WordUse, b: WordUse) => boolean
  /** How two different words are related in meaning, if they are. In Chinese each is a run of characters. */
  relate?: (a: string, b: string) => WordRelation | undefined
  /** Whether the word is in the dictionary, and so no typing slip. */
  isKnown?: (word: string) => boolean
  /** What a term names, by its words. Pronouns for people are `person`. */
  kindOf?: (words: readonly string[]) => Kind | undefined
  /** Whether what the first words name is surely of the kind that the second name: poodles and animals. */
  fallsUnder?: (words: readonly string[], noun: readonly string[]) => boolean
  /** Whether the text on its two sides shows a term to be a noun. As a modifier, such a term is a possessor. */
  showsNoun?: (before: string, after: string) => boolean
  /** The value of number words. Digits need no help. */
  numberOf?: (words: readonly string[]) => number | undefined
}
