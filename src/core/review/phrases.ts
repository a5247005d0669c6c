/** Makes the terms of a reading from what a person selects or types. */
import { leavesOf, partsOf, type Phrase, type Reading } from '../argument/argument.ts'
import { wordPhrase } from '../judging/normal-form.ts'
import { isLetter } from '../logic/canonical.ts'
import type { Connective } from '../logic/proposition.ts'

/** The words are a span of the sentence wherever it holds them, at `near` if it can be. */
export function spanIn(sentence: string, text: string, near = 0): Phrase {
  const start = [sentence.indexOf(text, near), sentence.indexOf(text)].find((index) => index >= 0)
  return start === undefined ? { text } : { text, start }
}

export function negatedIf(isNegated: boolean, { negated, ...phrase }: Phrase): Phrase {
  return isNegated ? { ...phrase, negated: true } : phrase
}

/** Its parts are marked as whole, so that it is judged with just these brackets. */
export function joined(connective: Connective, parts: readonly Phrase[]): Phrase {
  const text = parts.map(wordPhrase).join(` ${connective} `) || 'things'
  return { text, joins: { connective, parts: parts.map((part) => (part.joins ? part : { ...part, whole: true })) } }
}

/** A letter that a person typed for a term with no wording. It means nothing outside its own item. */
const isBareLetter = ({ text, start }: Phrase) => start === undefined && isLetter(text)

export const hasBareLetter = (reading: Reading): boolean => partsOf(reading).flatMap(leavesOf).some(isBareLetter)
