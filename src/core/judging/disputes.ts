/** Readings that some people, or another reader, would prefer. They raise the risk, but are no open questions. */
import { withAttempt, type Argument, type Reading } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { isUniversal } from '../logic/proposition.ts'
import { grammarOf } from '../reading/grammars.ts'
import { decide } from './decide.ts'
import { attemptOf } from './ruling.ts'

export interface Dispute {
  sentence: number
  reading: Reading
  kind: 'convention' | 'second-opinion'
  /** With that reading in place of the one that counts. */
  validity: boolean | null
}

/** Each is a whole new verdict, so a very long argument gets only the first few. */
const MAX_DISPUTES = 8

/** What a person has read is not in dispute. */
export function otherReadings(argument: Argument, conventions: Conventions): Omit<Dispute, 'validity'>[] {
  const grammar = grammarOf(argument.language)
  const signature = ({ type, subject, predicate }: Reading) =>
    [type, ...[subject, predicate].flatMap(({ text, negated }) => [grammar.termKey(text), negated === true])].join()
  const found: Omit<Dispute, 'validity'>[] = []
  argument.sentences.forEach((source, sentence) => {
    if (source.setAside || source.read?.by === 'person') return
    const used = attemptOf(source, conventions.standard)?.reading
    if (used?.alternative) {
      const { alternative, undecided, singular, ...terms } = used
      const reading = { ...terms, type: alternative, ...(singular && isUniversal(alternative) && { singular }) }
      found.push({ sentence, reading, kind: 'convention' })
    }
    const opinion = source.secondOpinion?.reading
    if (opinion && (!used || signature(used) !== signature(opinion)))
      found.push({ sentence, reading: opinion, kind: 'second-opinion' })
  })
  return found
}

export function disputesOf(argument: Argument, conventions: Conventions): Dispute[] {
  return otherReadings(argument, conventions)
    .slice(0, MAX_DISPUTES)
    .map((dispute) => {
      const variant = withAttempt(argument, dispute.sentence, {
        by: 'rules',
        source: dispute.kind,
        reading: dispute.reading,
      })
      return { ...dispute, validity: decide(variant, conventions).outcome.validity }
    })
}
