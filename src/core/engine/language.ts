/** What a language gives the rule engine. `docs/languages.md` explains the patterns. */
import type { PropositionType } from '../logic/proposition.ts'
import type { Corpus } from './corpus.ts'

export interface Rule {
  name: string
  /** Covers the whole clause, with the slots `S` and `P` for the terms, and `_` for other words that are not logical. */
  pattern: string
  type: PropositionType
  /** The subject is an individual, or a mass such as gold. */
  singular?: true
  /** The predicate starts with a verb. It is only a guess if the argument has the same word as a noun: fly, flies. */
  verb?: true
  /** The subject is the complement of its words: "anything that is not S". */
  negatesSubject?: true
  /** The start of the predicate, where the wording hides it: "can " in "cannot fly". */
  lead?: string
  /**
   * What the rest of the argument must bear out, or the reading is only a guess.
   * - `subject-is-no-class`: "the dog" is an individual unless the argument also speaks of dogs.
   * - `name-is-no-predicate`: a name holds unless another sentence says that something is it, which logic cannot use.
   * - `subject-keeps-tense`: "Tom was…" holds unless Tom, or the conclusion's predicate, is in another tense too.
   * - `terms-recur`: the wording alone is too weak a sign, so both terms must stand in other sentences.
   */
  provided?: 'subject-is-no-class' | 'name-is-no-predicate' | 'subject-keeps-tense' | 'terms-recur'
  /** The other type that the wording can have. */
  alternative?: PropositionType
  /** The type under "it is false that", if not the contradictory: "false that any S is P" is E. `null` declines. */
  denied?: PropositionType | null
  /** Gives only a guess. */
  loose?: true
}

export type Traits = Omit<Rule, 'name' | 'type' | 'pattern'>

export function rule(name: string, type: PropositionType, pattern: string, traits: Traits = {}): Rule {
  return { name, type, pattern, ...traits }
}

/** Words around a clause, which is the slot `X`. */
export interface Frame {
  name: string
  pattern: string
  /** It says that the clause is false. */
  denies?: true
  /** Gives only a guess. */
  loose?: true
}

/** Words that show a sentence's type wherever they stand. At each place the longest counts. */
export interface Cues {
  all: string
  /** Means all, but some after a negation. Also a negative word that needs a second one, as Russian ни does. */
  any: string
  no: string
  some: string
  /** "There are": some, unless a quantifier follows. */
  exists: string
  not: string
  /** Logical words that leave the type as it is, such as copulas. Any other logical word forbids the guess. */
  inert: string
}

export interface Guessing {
  cues: Cues
  /** Ends a lead-in of any wording, which a guess may skip: "it is hard to escape the view that". */
  that?: string
  /** Starts such words where they follow the clause. */
  unquote?: string
  /** Never skipped, since they deny, doubt or restrict the rest. */
  doubts: string
  /** Logical words that may stand between two words of a term that recurs: "fish and chips", "tea without sugar". */
  inTerm: string
}

export interface Language {
  tag: string
  name: string
  /** Matches a letter of its script. */
  script: RegExp
  /** Evens out a lower-cased word's spelling, in text and patterns alike: accents, ё, traditional characters. */
  fold?: (word: string) => string
  /** Elsewhere "not true that any" is often translated as "not true that all", so that gets E as its alternative. */
  tellsAnyFromAll?: true
  /** An apostrophe ends a word, as in l'eau. */
  elides?: true
  /** Words that end in a full stop without ending the sentence, lower-cased and without their last stop. */
  abbreviations?: readonly string[]

  /** Named patterns, which others use as `<name>`. */
  words: Record<string, string>
  /** Dropped wherever they stand: "in fact", "also". */
  asides?: string
  /** Phrases in which an aside counts after all: "not necessarily". */
  noAsides?: string
  frames: readonly Frame[]
  /** The first that matches reads the clause. Loose ones are tried only if no other does. */
  rules: readonly Rule[]
  /** For a guess at a sentence that no rule fits. */
  guessing?: Guessing
  /** Words that join two clauses or, at the start of a sentence, tell its part in the argument. */
  joins: { therefore: string; because: string; and: string }

  terms: {
    /** Never part of a term: negations, quantifiers, copulas, connectives, hedges, pronouns. */
    logical: string
    /** Phrases that may stand whole inside a term although they hold a logical word: "that are". */
    harmless?: string
    neverFirst?: string
    neverLast?: string
    /** A term holds a comma only before one of these. */
    afterComma?: string
    /** Starts a term's complement. A hyphen ends it where it is written as one word with the term. */
    negation?: readonly string[]
    /** Prefixes that may make a word's opposite, as in "immortal", or may not, as in "inflammable". */
    opposites?: readonly string[]
    /** Rewrites a term's words from left to right before they are compared. The first pattern that matches counts. */
    rewordings?: readonly (readonly [pattern: string, replacement: string | ((words: string[]) => string)])[]
    /** Patterns whose `X` is the class that a longer term comes down to: "animals that are X". */
    cores?: readonly string[]
    /** Gives all inflections of a word one form, and different words different ones. */
    stem: (word: string) => string
  }

  corpus: () => Promise<Corpus>
}
