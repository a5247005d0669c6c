/** English Pivot Normalization as the model writes it: "Some chiens | are not caniches" */
import type { Phrase, Reading } from '../../core/argument/argument.ts'
import type { Token } from '../../core/engine/tokens.ts'
import { asPlainText } from '../engines/engine.ts'

export type Meaning = Pick<Reading, 'type' | 'singular'>

/** The bar sets the copula apart from an "are" inside a term. */
export const FORMS: readonly { meaning: Meaning; quantifier: string; copula: string }[] = [
  { meaning: { type: 'A' }, quantifier: 'All', copula: ' | are' },
  { meaning: { type: 'E' }, quantifier: 'No', copula: ' | are' },
  { meaning: { type: 'O' }, quantifier: 'Some', copula: ' | are not' },
  { meaning: { type: 'I' }, quantifier: 'Some', copula: ' | are' },
  { meaning: { type: 'E', singular: true }, quantifier: 'Individual', copula: ' | is not' },
  { meaning: { type: 'A', singular: true }, quantifier: 'Individual', copula: ' | is' },
]

export const MEANINGS: readonly Meaning[] = FORMS.map(({ meaning }) => meaning)
export const NOT_CATEGORICAL = 'Other'

/** A term is easiest to copy with the very tokens that it has in the sentence, where Chinese has no space before it. */
export const spaced = (term: string): string => (/^\p{sc=Han}/u.test(term) ? term : ` ${term}`)

export function writeForm({ type, singular }: Meaning, subject: string, predicate: string): string {
  const { quantifier, copula } = FORMS.find(({ meaning }) => meaning.type === type && !meaning.singular === !singular)!
  return quantifier + spaced(subject) + copula + spaced(predicate)
}

export function writeReading(reading: Reading | null): string {
  const term = ({ text, negated }: Phrase) => asPlainText(negated ? `non-${text}` : text)
  return reading ? writeForm(reading, term(reading.subject), term(reading.predicate)) : NOT_CATEGORICAL
}

export interface ParsedForm extends Meaning {
  /** Offsets in the sentence. */
  subject: [start: number, end: number]
  predicate: [start: number, end: number]
}

/** `null` if the answer is no form with two separate terms from the sentence. */
export function parseForm(answer: string, text: string, words: readonly Token[]): ParsedForm | null {
  const placesOf = (written: string) => {
    const term = written.trimStart()
    return words
      .filter(
        ({ start }) =>
          written === spaced(term) &&
          text.startsWith(term, start) &&
          words.some(({ end }) => end === start + term.length),
      )
      .map(({ start }): [number, number] => [start, start + term.length])
  }
  for (const { meaning, quantifier, copula } of FORMS) {
    const middle = answer.indexOf(copula)
    if (!answer.startsWith(quantifier) || middle < 0) continue
    const subjects = placesOf(answer.slice(quantifier.length, middle))
    const predicates = placesOf(answer.slice(middle + copula.length)).reverse()
    const pair = subjects
      .flatMap((subject) => predicates.map((predicate) => ({ subject, predicate })))
      .find(({ subject, predicate }) => subject[1] <= predicate[0] || predicate[1] <= subject[0])
    if (pair) return { ...meaning, ...pair }
  }
  return null
}
