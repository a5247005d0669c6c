import type { Phrase, Reading } from '../argument/argument.ts'

/** A language's labelled sentences: tests for its rules, and examples and checks for the model. */
export interface Corpus {
  /**
   * Wordings under their meaning, with the terms marked: `[subject]` and `{predicate}`. A complement is marked from
   * its prefix, as in `{non-metals}`. `is` and `isNot` are said of an individual.
   */
  wordings: Record<'A' | 'E' | 'I' | 'O' | 'is' | 'isNot', string[]>
  /** Sentences with compound terms, quantities or exceptions, each with its reading in pivot form. */
  richer?: [sentence: string, reading: string][]
  /** Sentences with no categorical reading, which no rule may read. */
  notCategorical: string[]
  /** Pairs of wordings that the rules know to be one term. */
  sameTerm: [string, string][]
  /** Pairs that mean the same, but only a model or a person can tell. */
  synonyms: [string, string][]
  /** Pairs that look alike or are related, and are two terms. */
  differentTerms: [string, string][]
}

export interface LabelledSentence {
  text: string
  /** Its terms are the marked spans as they stand, with any "non-". `null` if it is not categorical. */
  reading: Reading | null
}

const MEANINGS = {
  A: { type: 'A' },
  E: { type: 'E' },
  I: { type: 'I' },
  O: { type: 'O' },
  is: { type: 'A', singular: true },
  isNot: { type: 'E', singular: true },
} as const

const unmarked = (text: string) => text.replace(/[[\]{}]/g, '')

function markedPhrase(wording: string, mark: RegExp): Phrase {
  const match = mark.exec(wording)
  if (!match) throw new Error(`A term is not marked in: ${wording}`)
  return { text: match[1]!, start: unmarked(wording.slice(0, match.index)).length }
}

export function labelledSentences({ wordings, notCategorical }: Corpus): LabelledSentence[] {
  const categorical = (Object.keys(MEANINGS) as (keyof typeof MEANINGS)[]).flatMap((meaning) =>
    wordings[meaning].map((wording) => ({
      text: unmarked(wording),
      reading: {
        ...MEANINGS[meaning],
        subject: markedPhrase(wording, /\[(.+?)\]/),
        predicate: markedPhrase(wording, /\{(.+?)\}/),
      },
    })),
  )
  return [...categorical, ...notCategorical.map((text) => ({ text, reading: null }))]
}
