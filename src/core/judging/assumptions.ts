/** All that a verdict takes for granted beyond the text, for a reviewer to see. */
import type { Argument, Reading, TermLink } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { otherReadings } from './disputes.ts'
import type { Judgement, Merge } from './judgement.ts'
import { pivotForm } from './normal-form.ts'
import { wordAnswer } from './questions.ts'

export type Assumption = { text: string; by: Merge['by'] } & (
  | { kind: 'merge'; merge: Merge }
  /** A person's answer, yes or no. */
  | { kind: 'answer'; link: TermLink }
  | { kind: 'convention'; sentence: number; otherwise: Reading }
)

export const GROUNDS: Record<Merge['by'], string> = {
  rules: 'by the rules',
  model: 'by the model',
  person: 'by a person',
  assumed: 'assumed by the best fit',
}

const asSentence = (clause: string) => `${clause[0]!.toUpperCase()}${clause.slice(1)}`

export function assumptionsOf(argument: Argument, { merges }: Judgement, conventions: Conventions): Assumption[] {
  const conventional = otherReadings(argument, conventions).filter(({ kind }) => kind === 'convention')
  return [
    ...merges
      .filter(({ by }) => by !== 'person')
      .map((merge): Assumption => ({ kind: 'merge', merge, by: merge.by, text: asSentence(wordAnswer(merge, true)) })),
    ...argument.links
      .filter(({ by }) => by === 'person')
      .map((link): Assumption => ({
        kind: 'answer',
        link,
        by: 'person',
        text: asSentence(wordAnswer(link, link.same)),
      })),
    ...conventional.map(({ sentence, reading }): Assumption => {
      const text = `Sentence ${sentence + 1} does not mean “${pivotForm(reading).slice(0, -1)}”`
      return { kind: 'convention', sentence, otherwise: reading, by: 'rules', text }
    }),
  ]
}
