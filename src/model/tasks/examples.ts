/** Finds the labelled sentences that are nearest in wording to a new one, whatever they are about. */
import type { LabelledSentence } from '../../core/engine/corpus.ts'
import type { Grammar } from '../../core/reading/grammar.ts'

export class Examples {
  readonly #grammar: Grammar
  readonly #all: { example: LabelledSentence; marks: Set<string> }[]

  constructor(examples: readonly LabelledSentence[], grammar: Grammar) {
    this.#grammar = grammar
    this.#all = examples.map((example) => ({ example, marks: this.#marksOf(example.text) }))
  }

  /** The nearest comes last, to stand next to the question. `least` is the share of marks that each must have. */
  nearest(sentence: string, count: number, least = 0): LabelledSentence[] {
    const own = [...this.#marksOf(sentence)]
    return this.#all
      .filter(({ example }) => example.text !== sentence)
      .map(({ example, marks }) => {
        const shared = own.filter((mark) => marks.has(mark)).length
        return { example, share: shared / (own.length + marks.size - shared) }
      })
      .filter(({ share }) => share >= least)
      .sort((a, b) => b.share - a.share)
      .slice(0, count)
      .map(({ example }) => example)
      .reverse()
  }

  /** Its words and pairs of words, with each run of content words as a blank. A logical word counts twice. */
  #marksOf(text: string): Set<string> {
    const frame = this.#grammar
      .tokenize(text)
      .map(({ word }) => (this.#grammar.isRuleWord(word) || !this.#grammar.fallback ? word : '_'))
      .filter((word, at, words) => word !== words[at - 1])
    const logical = this.#grammar.logicalWords(text).map(({ word }) => `!${word}`)
    return new Set([...frame, ...logical, ...frame.map((word, at) => `${frame[at - 1] ?? '^'} ${word}`)])
  }
}
