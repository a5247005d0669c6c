/** English Pivot Normalization as the model writes it: "Some chiens | are not caniches" */
import type { Phrase, Reading } from '../../core/reading/argument.ts'
import type { Token } from '../../core/reading/tokens.ts'
import { END, GraphBuilder, START, type AnswerGraph } from '../engines/answer-graph.ts'
import { asPlainText } from '../engines/engine.ts'

export type Meaning = Pick<Reading, 'type' | 'singular'>

/** The bar sets the copula apart from an "are" inside a term. */
const FORMS: readonly { meaning: Meaning; quantifier: string; copula: string }[] = [
  { meaning: { type: 'A' }, quantifier: 'All', copula: ' | are' },
  { meaning: { type: 'E' }, quantifier: 'No', copula: ' | are' },
  { meaning: { type: 'O' }, quantifier: 'Some', copula: ' | are not' },
  { meaning: { type: 'I' }, quantifier: 'Some', copula: ' | are' },
  { meaning: { type: 'E', singular: true }, quantifier: 'Individual', copula: ' | is not' },
  { meaning: { type: 'A', singular: true }, quantifier: 'Individual', copula: ' | is' },
]

export const MEANINGS: readonly Meaning[] = FORMS.map(({ meaning }) => meaning)
export const NOT_CATEGORICAL = 'Other'

/** A model's token often holds several Chinese characters, each of which is a word here. */
const LONGEST_UNSPACED_PIECE = 4

export function writeForm({ type, singular }: Meaning, subject: string, predicate: string): string {
  const { quantifier, copula } = FORMS.find(({ meaning }) => meaning.type === type && !meaning.singular === !singular)!
  return `${quantifier} ${subject}${copula} ${predicate}`
}

export function writeReading(reading: Reading | null): string {
  const term = ({ text, negated }: Phrase) => asPlainText(negated ? `non-${text}` : text)
  return reading ? writeForm(reading, term(reading.subject), term(reading.predicate)) : NOT_CATEGORICAL
}

/** An opening "not" would read as part of the copula. */
const mayOpenTerm = ({ word }: Token) => word !== 'not'

/** Every form whose terms are runs of the sentence's own words. `text` is plain text. */
export function formsOf(text: string, words: readonly Token[]): AnswerGraph {
  const builder = new GraphBuilder()
  builder.step(START, ` ${NOT_CATEGORICAL}`, END)
  if (!words.some(mayOpenTerm)) return builder.graph

  const beforePredicate = builder.state()
  for (const end of addRuns(builder, beforePredicate, text, words)) builder.step(end, '\n', END)

  const copulasOf = (quantifier: string) =>
    FORMS.filter((form) => form.quantifier === quantifier).map(({ copula }) => copula)
  const beforeSubject = new Map<string, number>()
  for (const quantifier of new Set(FORMS.map(({ quantifier }) => quantifier))) {
    const copulas = copulasOf(quantifier)
    const known = beforeSubject.get(copulas.join())
    const state = builder.step(START, ` ${quantifier}`, known)
    if (known !== undefined) continue
    beforeSubject.set(copulas.join(), state)
    for (const end of addRuns(builder, state, text, words))
      for (const copula of copulas) builder.step(end, copula, beforePredicate)
  }
  return builder.graph
}

/** Adds every run of words, and returns the state after each word. */
function addRuns(builder: GraphBuilder, start: number, text: string, words: readonly Token[]): number[] {
  const after = words.map(() => builder.state())
  words.forEach((first, at) => {
    for (let last = at; last < Math.min(words.length, at + LONGEST_UNSPACED_PIECE); last++) {
      if (last > at && words[last]!.start > words[last - 1]!.end) break
      const { end } = words[last]!
      if (mayOpenTerm(first)) builder.step(start, ` ${text.slice(first.start, end)}`, after[last])
      if (at > 0) builder.step(after[at - 1]!, text.slice(words[at - 1]!.end, end), after[last])
    }
  })
  return after
}

export interface ParsedForm extends Meaning {
  /** Offsets in the sentence. */
  subject: [start: number, end: number]
  predicate: [start: number, end: number]
}

/** `null` if the answer is no form with terms from the sentence. */
export function parseForm(answer: string, text: string, words: readonly Token[]): ParsedForm | null {
  const placesOf = (term: string) =>
    words
      .filter(({ start }) => text.startsWith(term, start) && words.some(({ end }) => end === start + term.length))
      .map(({ start }): [number, number] => [start, start + term.length])
  for (const { meaning, quantifier, copula } of FORMS) {
    const middle = answer.indexOf(`${copula} `)
    if (!answer.startsWith(`${quantifier} `) || middle < 0) continue
    const subjects = placesOf(answer.slice(quantifier.length + 1, middle))
    const predicates = placesOf(answer.slice(middle + copula.length + 1)).reverse()
    // Where a term occurs twice, the two that do not overlap are meant.
    const pairs = subjects.flatMap((subject) => predicates.map((predicate) => ({ subject, predicate })))
    const pair =
      pairs.find(({ subject, predicate }) => subject[1] <= predicate[0] || predicate[1] <= subject[0]) ?? pairs[0]
    if (pair) return { ...meaning, ...pair }
  }
  return null
}
