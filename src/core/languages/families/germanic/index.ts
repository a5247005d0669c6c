/** What German and Dutch share: verb-second, inversion, verb-final clauses and the verb bracket. */
import type { Language } from '../../../engine/language.ts'
import type { Lexicon } from '../../../engine/lexicon.ts'
import type { Cues, Division, Layer } from '../../../engine/rules.ts'
import { lazy } from '../../../memoize.ts'
import { compounds, divisions } from './compounds.ts'
import { sharedCues } from './cues.ts'
import { frames, joins, labels, noAsides } from './frames.ts'
import { meanings, type WordMeanings } from './meanings.ts'
import { guessedFrames, guessedRules, roughFrames, roughRules } from './rough.ts'
import { sharedRules } from './rules.ts'
import { cores, rewordings, type TermWords } from './terms.ts'
import type { FramingWords, Verb, Vocabulary } from './vocabulary.ts'
import { sharedWords } from './words.ts'

export interface MemberLexicon extends Pick<Lexicon, 'negation' | 'opposites' | 'neverFirst'> {
  vocabulary: Vocabulary
  verbs: readonly Verb[]
  termWords: TermWords
  meanings: WordMeanings
}

export interface MemberGrammar {
  framing: FramingWords
  remarks: string
  /** For what only this member has. They are tried first. */
  rules?: () => Layer['rules']
  divisions?: readonly Division[]
}

export interface MemberRough {
  /** More wordings for the vocabulary, and the "do" of "do not". */
  words: Partial<Vocabulary & FramingWords> & { does: string }
  cues: Cues
}

interface Member extends Pick<Language, 'tag' | 'name' | 'fold' | 'someoneWho' | 'abbreviations' | 'corpus'> {
  lexicon: MemberLexicon
  grammar: MemberGrammar
  rough: MemberRough
}

function lexiconOf({ vocabulary, verbs, termWords, ...own }: MemberLexicon, framing: FramingWords): Lexicon {
  const forms = lazy(() => new Set(verbs.flat()))
  const singulars = lazy(() => new Set(verbs.flatMap(([, ...singular]) => singular)))
  return {
    words: sharedWords({ ...vocabulary, ...framing }, verbs),
    classes: { verb: (word) => forms().has(word), singular: (word) => singulars().has(word) },
    logical: '<logical>',
    // A copula that closes a bracket is part of the term.
    harmless: `(<be> | <was>) &($ | , | <rel> | <afterBracket> | [(!(, | <rel> | <and> | <or>) *)+] <be>) | <rel> [<be>] | <able> <be> *
      | <with> [<a>] [*] * <and> [<a>] !(<quantity> | <negation> | <finite>) *`,
    tolerated: '<tolerated> | <and> | <or>',
    neverFirst: ['<rel> | <be> | <was> | <aNominative> | <and> | <or>', own.neverFirst].filter(Boolean).join(' | '),
    neverLast: `<and> | <or> | <rel> | <a> | <the> | <possessive> | <as> | !(${termWords.particles.replaceAll(' ', ' | ')}) <preposition>`,
    afterComma: '<rel> | <afterCommaInTerm>',
    negation: own.negation,
    opposites: own.opposites,
    topics: { things: '<things>', creatures: '<creatures>', anyone: '<anyone>', people: '<persons> | <people>' },
    rewordings: rewordings(termWords, verbs),
    cores,
    ...meanings(own.meanings),
  }
}

export function germanic({ lexicon, grammar, rough, ...own }: Member): Language {
  const rules = lazy(() => [...(grammar.rules?.() ?? []), ...sharedRules()])
  const roughLayer = lazy(() => ({
    words: { ...rough.words, aside: '<does> &(<not> (<belongs> | <overlaps> | <exists>))' },
    frames: roughFrames,
    rules: roughRules(),
    hints: { ...sharedCues(rough.cues), frames: guessedFrames, rules: guessedRules() },
  }))
  return {
    ...own,
    script: /\p{sc=Latin}/u,
    lexicon: lexiconOf(lexicon, grammar.framing),
    grammar: {
      asides: '<aside>',
      noAsides,
      joins,
      labels,
      conditional: { if: '<if>', then: '<then>' },
      remarks: grammar.remarks,
      frames,
      get rules() {
        return rules()
      },
      compounds: compounds(lexicon.verbs[0]![0]),
      divisions: [...divisions, ...(grammar.divisions ?? [])],
    },
    get rough() {
      return roughLayer()
    },
  }
}
