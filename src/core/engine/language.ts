import type { Corpus } from './corpus.ts'
import type { Lexicon } from './lexicon.ts'
import type { Rough, StrictGrammar } from './rules.ts'

/** What a language gives the engine. Each of the last four fields has its own file in the language's folder. */
export interface Language {
  tag: string
  name: string
  /** Matches a letter of its script. */
  script: RegExp
  /** Evens out a lower-cased word's spelling, in text and patterns alike: accents, ё, traditional characters. */
  fold?: (word: string) => string
  /** Elsewhere "not true that any" is often translated as "not true that all", so that gets E as its alternative. */
  tellsAnyFromAll?: true
  /** A pattern for an opening that says "some", and as often means all: "someone who smokes is unfit". */
  someoneWho?: string
  /** An apostrophe ends a word, as in l'eau. */
  elides?: true
  /** Commas alone join whole statements, even those with no word between their terms. */
  runsOn?: true
  /** A noun follows the clause that describes it, as in 会飞的人. */
  headLast?: true
  /** Words that end in a full stop without ending the sentence, lower-cased and without their last stop. */
  abbreviations?: readonly string[]

  lexicon: Lexicon
  grammar: StrictGrammar
  rough: Rough
  corpus: () => Promise<Corpus>
}
