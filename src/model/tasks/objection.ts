import type { Reading } from '../../core/argument/argument.ts'
import type { Grammar } from '../../core/reading/grammar.ts'

/** Why `auto` refuses a reading even from a model that has passed its check, in words for the user. */
export function objectionTo(reading: Reading, sentence: string, grammar: Grammar): string | null {
  const [word] = grammar.unaccounted(sentence, reading)
  return word === undefined ? null : `The model's reading does not account for “${word}”.`
}
