/** Statements as the `semeval` standard takes them: one of four types, and two terms that are never split. */
import type { Phrase, Reading } from '../argument/argument.ts'
import type { Identities, Statement } from './identity.ts'
import { similarity } from './similarity.ts'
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
  return statements.map((statement) => {
    const { sentence, text, reading, by } = statement
    const occurrence = (phrase: Phrase, isInSubject: boolean) => ({
      phrase,
      term: source.term(phrase.text),
      id: identities.idOf(phrase.text, { sentence: text, isInSubject }),
    })
    const [subject, predicate] = twoTermsOf(statement, statements, source)
    return { sentence, text, reading, by, subject: occurrence(subject, true), predicate: occurrence(predicate, false) }
  })
}

/** A very long argument is not searched further for where a term recurs. */
const MAX_OTHERS = 40

/** The sentence's own two terms or, if they recur better, the two that are left without its noun. */
function twoTermsOf(statement: Statement, all: readonly Statement[], source: TermSource): [Phrase, Phrase] {
  const whole: [Phrase, Phrase] = [statement.reading.subject, statement.reading.predicate]
  const narrowed = withoutNoun(statement.reading)
  if (!narrowed) return whole
  const others = all
    .slice(-MAX_OTHERS)
    .flatMap((other) => (other === statement ? [] : [other.reading.subject, other.reading.predicate]))
  const recurrence = ({ text }: Phrase) =>
    Math.max(0, ...others.map((other) => similarity(source.term(text), source.term(other.text))))
  const [asWhole, asNarrowed] = [whole, narrowed].map(([first, second]) => recurrence(first) + recurrence(second))
  return asNarrowed! > asWhole! ? narrowed : whole
}

/** "Some animals are both mammals and swimmers" and "no people who are not doctors…" name a third term in passing. */
function withoutNoun({ type, subject, predicate }: Reading): [Phrase, Phrase] | undefined {
  const bothOf = ({ joins, negated }: Phrase) =>
    joins?.connective === 'and' && joins.parts.length === 2 && !negated ? (joins.parts as [Phrase, Phrase]) : undefined
  const described = (phrase: Phrase) => {
    const [first, second] = bothOf(phrase) ?? []
    return first?.isHead ? second : second?.isHead ? first : undefined
  }
  const [narrowSubject, narrowPredicate] = [described(subject) ?? bothOf(subject)?.[1], described(predicate)]
  if (narrowSubject || narrowPredicate) return [narrowSubject ?? subject, narrowPredicate ?? predicate]
  return type === 'I' || type === 'E' ? bothOf(predicate) : undefined
}
