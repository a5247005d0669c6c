import type { Reading } from '../../core/reading/argument.ts'
import type { Grammar } from '../../core/reading/grammar.ts'

/** Why `auto` refuses a reading even from a model that has passed its check, in words for the user. */
export function objectionTo(reading: Reading, sentence: string, grammar: Grammar): string | null {
  const [word] = grammar.unaccounted(sentence, reading)
  if (word !== undefined) return `The model's reading does not account for “${word}”.`
  const { subject, predicate } = reading
  const overlap =
    subject.start! < predicate.start! + predicate.text.length && predicate.start! < subject.start! + subject.text.length
  return overlap ? "The model's reading uses the same words for both terms." : null
}
