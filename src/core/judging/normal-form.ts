import { conclusionsOf, type Argument, type Phrase, type Reading } from '../argument/argument.ts'
import { formatProposition, UNREAD_MARK, wordStatement } from '../logic/canonical.ts'
import type { Judgement } from './judgement.ts'

/** The sentence numbers that the normal form lists: the premises that are not set aside, then the conclusions. */
export function normalOrder(argument: Argument): number[] {
  if (argument.sentences.length === 0) return []
  const conclusions = conclusionsOf(argument)
  const premises = argument.sentences.flatMap(({ setAside }, index) =>
    setAside || conclusions.includes(index) ? [] : [index],
  )
  return [...premises, ...conclusions]
}

/** `All A are B. All C are A. All C are B.` */
export function normalForm(argument: Argument, { propositions }: Pick<Judgement, 'propositions'>): string {
  return normalOrder(argument)
    .map((sentence) => (propositions[sentence] ? formatProposition(propositions[sentence]) : UNREAD_MARK))
    .join(' ')
}

export function wordPhrase({ text, negated, joins, whole }: Phrase): string {
  const words = joins?.parts.length && !whole ? `(${joins.parts.map(wordPhrase).join(` ${joins.connective} `)})` : text
  return negated ? `non-${words}` : words
}

/** `All chiens are mammifères.` */
export function pivotForm(reading: Reading): string {
  const { subject, predicate, except } = reading
  return wordStatement(reading, wordPhrase(subject), wordPhrase(predicate), except && wordPhrase(except))
}
