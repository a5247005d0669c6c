import { isUniversal } from '../logic/proposition.ts'
import type { Argument, Attempt, Reading, Sentence } from '../argument/argument.ts'
import { attemptOf } from '../terms/identity.ts'
import type { Standard } from '../argument/conventions.ts'

export interface OtherReading {
  sentence: number
  reading: Reading
  kind: 'ambiguous' | 'second-opinion' | 'guess'
}

/** Plausible readings that the verdict does not rest on. What a person has read is not in doubt. */
export function otherReadings({ sentences }: Argument, standard: Standard): OtherReading[] {
  const others: OtherReading[] = []
  sentences.forEach((source, sentence) => {
    if (source.setAside || source.read?.by === 'person') return
    const used = attemptOf(source, standard)?.reading
    if (used?.alternative) {
      const { alternative, singular, ...terms } = used
      const reading = { ...terms, type: alternative, ...(singular && isUniversal(alternative) && { singular }) }
      others.push({ sentence, reading, kind: 'ambiguous' })
    }
    const [opinion, guess] = [source.secondOpinion?.reading, source.guess?.reading]
    if (opinion) others.push({ sentence, reading: opinion, kind: 'second-opinion' })
    if (guess && !used) others.push({ sentence, reading: guess, kind: 'guess' })
  })
  return others
}

export function withAttempt(argument: Argument, sentence: number, read: Attempt): Argument {
  const { text, start, guess } = argument.sentences[sentence]!
  const changed: Sentence = { text, start, read, ...(guess && { guess }) }
  return { ...argument, sentences: argument.sentences.with(sentence, changed) }
}
