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

export function withWholeTerms(
  statements: readonly Statement[],
  identities: Identities,
  source: TermSource,
): WholeStatement[] {
  /** "People who are not doctors" is spelled much like "people who are doctors", but is its complement. */
  const asComplement = (phrase: Phrase): Phrase => {
    const [head, denied, more] = phrase.joins?.connective === 'and' && !phrase.negated ? phrase.joins.parts : []
    if (!head?.isHead || !denied?.negated || more) return phrase
    const { key } = source.term(denied.text)
    const isAffirmed = ({ text, joins }: Phrase) =>
      !joins && [source.term(text).key, source.term(text).core].includes(key)
    const recurs = statements.some(({ reading }) => isAffirmed(reading.subject) || isAffirmed(reading.predicate))
    return recurs ? denied : phrase
  }
  return statements.map(({ sentence, text, reading, by }) => {
    const occurrence = (phrase: Phrase, isInSubject: boolean) => ({
      phrase,
      term: source.term(phrase.text),
      id: identities.idOf(phrase.text, { sentence: text, isInSubject }),
    })
    const subject = occurrence(asComplement(reading.subject), true)
    return { sentence, text, reading, by, subject, predicate: occurrence(asComplement(reading.predicate), false) }
  })
}
