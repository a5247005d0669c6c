/** The paper's two comparisons, in which the model gets a whole argument. */
import fixed from '../../../models/examples.json' with { type: 'json' }
import { formatExpression, parseCanonical } from '../../core/logic/canonical.ts'
import type { Reading } from '../../core/argument/argument.ts'
import { asPlainText, type Brief } from '../engines/engine.ts'
import { TOO_LONG, type Ask } from './task.ts'

const STATEMENT = /Some [A-Z] are not [A-Z]\b\.?|(?:All|No|Some) [A-Z] are [A-Z]\b\.?/g

const briefOf = (instructions: string, answer: 'form' | 'verdict'): Brief => ({
  instructions,
  examples: fixed.arguments.map((example) => ({ question: example.text, answer: example[answer] })),
  room: 3584,
})

const VERDICT = briefOf(
  'Does the conclusion follow from the premises by logic alone, whatever is true in the world? Answer Valid or Invalid.',
  'verdict',
)
const LETTERED = briefOf(
  'Rewrite each sentence of the argument as All A are B, No A are B, Some A are B or Some A are not B. Give each term a letter, in order of appearance, and keep it throughout.',
  'form',
)

/** `--method direct`: the verdict itself, or why there is none. */
export async function askVerdict(text: string, ask: Ask): Promise<{ validity: boolean; raw: string } | string> {
  const raw = await ask({ brief: VERDICT, question: asPlainText(text), maxTokens: 4 })
  if (raw === null) return TOO_LONG
  const word = /^\W*(valid|invalid)\b/i.exec(raw)?.[1]
  return word ? { validity: word.toLowerCase() === 'valid', raw } : 'The model gave no verdict.'
}

/** `--no-pivot`: the lettered form, straight from the source, or why there is none. Its terms are letters. */
export async function askLettered(
  sentences: readonly string[],
  ask: Ask,
): Promise<{ reading: Reading; raw: string }[] | string> {
  const question = asPlainText(sentences.join(' '))
  const answer = await ask({ brief: LETTERED, question, maxTokens: 8 * sentences.length })
  if (answer === null) return TOO_LONG
  const readings = [...answer.matchAll(STATEMENT)].map(([raw]) => {
    const { type, subject, predicate } = parseCanonical(raw)[0]!
    const terms = { subject: { text: formatExpression(subject) }, predicate: { text: formatExpression(predicate) } }
    return { reading: { type, ...terms }, raw }
  })
  return readings.length === sentences.length ? readings : 'The model did not give one lettered form for each sentence.'
}
