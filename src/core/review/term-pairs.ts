import type { Judgement } from '../judging/judgement.ts'
import { termsAsked } from '../judging/questions.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Argument } from '../argument/argument.ts'
import { compare, longerFirst } from '../terms/compare.ts'
import { similarity } from '../terms/similarity.ts'

export interface OfferedPair {
  a: string
  b: string
  letters: string[]
}

/** A longer argument is corrected term by term. */
const MAX_TERMS = 60

const pairsOf = <T>(values: readonly T[]) =>
  values.flatMap((a, index) => values.slice(index + 1).map((b) => [a, b] as const))

/** Opposites are spelled alike, and to merge them would turn an argument upside down. */
export function areOpposites(a: string, b: string, language: string): boolean {
  const grammar = grammarOf(language)
  const [first, second] = [grammar.term(a), grammar.term(b)]
  const kinship = longerFirst(first, second) ? compare(first, second, grammar) : compare(second, first, grammar)
  return kinship === 'complement' || kinship === 'maybe-opposite'
}

/** Every pair of terms but opposites, the likeliest to be one first: those that turn the verdict, then lone and like ones. */
export function pairsToMerge({ language }: Argument, { terms, uses, questions }: Judgement): OfferedPair[] {
  const grammar = grammarOf(language)
  const used = uses.map(({ letter }) => letter)
  const isAlone = (letter: string) => Number(used.indexOf(letter) === used.lastIndexOf(letter))
  const keyOf = (...texts: string[]) =>
    texts
      .map((text) => grammar.termKey(text))
      .sort()
      .join('\n')
  const decisive = new Set(
    termsAsked(questions)
      .filter(({ question }) => !question)
      .map(({ a, b }) => keyOf(a, b)),
  )
  return pairsOf(Object.entries(terms).slice(0, MAX_TERMS))
    .filter(([[, a], [, b]]) => !areOpposites(a, b, language))
    .map(([[first, a], [second, b]]) => {
      const likeness = similarity(grammar.term(a), grammar.term(b))
      const rank = (decisive.has(keyOf(a, b)) ? 2 : 0) + likeness + (isAlone(first) + isAlone(second)) / 4
      return { a, b, letters: [first, second], rank }
    })
    .sort((x, y) => y.rank - x.rank)
}

/** Every two wordings that have one letter. */
export function pairsToSplit(_: Argument, { uses }: Judgement): OfferedPair[] {
  const wordings = new Map<string, Set<string>>()
  for (const { letter, text } of uses) wordings.set(letter, (wordings.get(letter) ?? new Set<string>()).add(text))
  return [...wordings].flatMap(([letter, texts]) => pairsOf([...texts]).map(([a, b]) => ({ a, b, letters: [letter] })))
}
