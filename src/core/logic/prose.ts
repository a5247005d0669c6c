/** Explanations mark each term as `{A}`, so that the window can colour it. */
import { formatExpression, wordProposition } from './canonical.ts'
import type { Expression, Proposition } from './proposition.ts'

const mark = (term: string) => `{${term}}`

export const cite = (expression: Expression): string => formatExpression(expression, mark)

export const citeStatement = (proposition: Proposition): string => wordProposition(proposition, mark)

/** Plain text and term letters in turn, starting with text. */
export const splitProse = (prose: string): string[] => prose.split(/\{([A-Z]\d*)\}/)

export const plainProse = (prose: string): string => splitProse(prose).join('')

export function listOf(words: readonly (string | number)[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} and ${words.at(-1)}`
}

/** People count sentences from 1. */
export const citeSentences = (indices: readonly number[]): string =>
  `sentence${indices.length > 1 ? 's' : ''} ${listOf(indices.map((index) => index + 1))}`
