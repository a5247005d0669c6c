import type { LabelledSentence } from '../../core/engine/corpus.ts'
import type { Grammar } from '../../core/reading/grammar.ts'
import type { Token } from '../../core/engine/tokens.ts'
import type { Examples } from './examples.ts'

/** What makes a term well formed, beyond being a run of the sentence's words. */
export interface TermLimits {
  mayHold(word: Token): boolean
  mayStart(word: Token): boolean
  mayEnd(word: Token): boolean
  /** The subject stands before the predicate. */
  subjectFirst: boolean
}

export const NO_LIMITS: TermLimits = {
  mayHold: () => true,
  mayStart: () => true,
  mayEnd: () => true,
  subjectFirst: false,
}

const HAN = /\p{sc=Han}/u

/**
 * A term holds no logical word, has no function word at its edge, and cuts no Chinese word in two. The predicate may
 * come first only if it does in the example. All this goes by single words: no rule reads the sentence.
 */
export function termLimits(
  sentence: string,
  { reading }: LabelledSentence,
  grammar: Grammar,
  corpus: Examples,
): TermLimits {
  const logical = new Set(grammar.logicalWords(sentence).map(({ start }) => start))
  const segments = HAN.test(sentence) ? new Intl.Segmenter('zh', { granularity: 'word' }).segment(sentence) : null
  const isInsideWord = (at: number) => (segments?.containing(at)?.index ?? at) < at
  // The segmenter may join a term's edge to the grammar beside it.
  const words = grammar.tokenize(sentence)
  const grammatical = words.filter(({ word, start }) => logical.has(start) || corpus.isFunctionWord(word))
  const mayCut = (at: number) => !isInsideWord(at) || grammatical.some(({ start, end }) => start === at || end === at)
  // A lone letter may be a term, even where it spells an article.
  const mayBeEdge = ({ word }: Token) => !corpus.isFunctionWord(word) || /^[a-z]$/.test(word)
  return {
    mayHold: ({ start }) => !logical.has(start),
    mayStart: (word) => mayBeEdge(word) && mayCut(word.start),
    mayEnd: (word) => mayBeEdge(word) && mayCut(word.end),
    subjectFirst: reading !== null && reading.subject.start! < reading.predicate.start!,
  }
}
