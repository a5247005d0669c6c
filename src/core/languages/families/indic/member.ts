import type { Language } from '../../../engine/language.ts'
import type { Lexicon } from '../../../engine/lexicon.ts'
import type { Cues, Frame, Hints, Opening, Pairing, Predication, Rule, StrictGrammar } from '../../../engine/rules.ts'

/** What a language adds to the rules that the family shares. */
export interface Member extends Omit<Language, 'lexicon' | 'grammar' | 'rough'> {
  lexicon: MemberLexicon
  grammar: MemberGrammar
  rough: MemberRough
}

/** The family adds the English words that are logical, and names the pattern `<logical>`. */
export type MemberLexicon = Lexicon & Required<Pick<Lexicon, 'neverFirst' | 'harmless'>>

export interface MemberGrammar extends Omit<StrictGrammar, 'rules'> {
  /** Named patterns that are parts of its frames. */
  words: Record<string, string>
  /** Tried before the family's rules. */
  idioms: readonly (Rule | Pairing)[]
  /** Tried after the family's rules for sets and for having, and before plain clauses. */
  laterIdioms: readonly (Rule | Pairing)[]
  /** What stands for "has" before a term. */
  have: string
  /** Subjects that own the predicate. */
  owners: readonly Opening[]
  /** Tried before and after the family's, which start with their quantifier. */
  openings: { first: readonly Opening[]; last: readonly Opening[] }
  /** Tried before the family's. */
  predications: readonly Predication[]
}

export interface MemberRough {
  words: Record<string, string>
  frames: readonly Frame[]
  openings: readonly Opening[]
  predications: readonly Predication[]
  hints: Pick<Hints, 'that' | 'unquote' | 'inTerm'> & {
    /** Its own words for each cue, beyond the word classes that the family has. */
    cues: Pick<Cues, 'all' | 'some' | 'not' | 'inert'>
    frames: readonly Frame[]
    rules: readonly (Rule | Pairing)[]
    openings: readonly Opening[]
  }
}
