import { formatProposition, UNREAD_MARK, wordStatement } from '../logic/canonical.ts'
import type { Argument, Phrase, Reading } from '../argument/argument.ts'
import type { Judgement } from './judgement.ts'

/** The sentence numbers that the normal form lists: the premises that are not set aside, then the conclusion. */
export function normalOrder({ sentences, conclusion }: Argument): number[] {
  const premises = sentences.flatMap(({ setAside }, index) => (setAside || index === conclusion ? [] : [index]))
  return sentences.length > 0 ? [...premises, conclusion] : []
}

/** `All A are B. All C are A. All C are B.` */
export function normalForm(argument: Argument, { propositions }: Pick<Judgement, 'propositions'>): string {
  return normalOrder(argument)
    .map((sentence) => (propositions[sentence] ? formatProposition(propositions[sentence]) : UNREAD_MARK))
    .join(' ')
}

export const wordPhrase = ({ text, negated }: Phrase): string => (negated ? `non-${text}` : text)

/** `All chiens are mammifères.` */
export function pivotForm(reading: Reading): string {
  return wordStatement(reading, wordPhrase(reading.subject), wordPhrase(reading.predicate))
}
