/** Statements as the `semeval` standard takes them: one of four types, and two terms that are never split. */
import type { Phrase } from '../argument/argument.ts'
import type { Identities, Statement } from './identity.ts'
import type { Term, TermSource } from './term.ts'

/** One use of a term. Uses with the same `id` are one term. */
export interface Occurrence {
  phrase: Phrase
  term: Term
  id: string
}

export interface WholeStatement extends Statement {
  subject: Occurrence
  predicate: Occurrence
}

export const occurrencesOf = ({ subject, predicate }: WholeStatement): Occurrence[] => [subject, predicate]

export function withWholeTerms(statement: Statement, identities: Identities, source: TermSource): WholeStatement {
  const { sentence, text, reading, by } = statement
  const occurrence = (phrase: Phrase, isInSubject: boolean) => ({
    phrase,
    term: source.term(phrase.text),
    id: identities.idOf(phrase.text, { sentence: text, isInSubject }),
  })
  const [subject, predicate] = [occurrence(reading.subject, true), occurrence(reading.predicate, false)]
  return { sentence, text, reading, by, subject, predicate }
}
