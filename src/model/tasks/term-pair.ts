import { oneOf } from '../engines/answer-graph.ts'
import { asPlainText } from '../engines/engine.ts'
import type { Task } from './task.ts'

const [SAME, DIFFERENT] = ['Same', 'Different']

const INSTRUCTIONS = `Do the two terms name exactly the same class of things? Answer ${SAME} for synonyms and rewordings. Answer ${DIFFERENT} if one is wider, opposite or only related, or if in doubt.`

const questionOf = (a: string, b: string) => `${asPlainText(a)} / ${asPlainText(b)}`

const EXAMPLES = [
  { question: questionOf('attorneys', 'lawyer'), answer: SAME },
  { question: questionOf('oaks', 'trees'), answer: DIFFERENT },
  { question: questionOf('able to sing', 'those who can sing'), answer: SAME },
  { question: questionOf('mobile', 'immobile'), answer: DIFFERENT },
  { question: questionOf('bicyclettes', 'vélo'), answer: SAME },
  { question: questionOf('Geigen', 'Gitarren'), answer: DIFFERENT },
  { question: questionOf('boats', 'small boats'), answer: DIFFERENT },
]

/** Whether two wordings are one term. The model sees nothing of the argument, so the verdict cannot sway it. */
export function termPairTask(a: string, b: string): Task<boolean> {
  return {
    prompt: {
      instructions: INSTRUCTIONS,
      examples: EXAMPLES,
      question: a < b ? questionOf(a, b) : questionOf(b, a),
      answers: oneOf(SAME, DIFFERENT),
    },
    interpret: (answer) => answer === SAME,
  }
}

/** Pairs that no model fit to merge terms calls one. The weakest models say "Same" to nearly anything. */
export const CONTROL_PAIRS = [
  ['cats', 'dogs'],
  ['ladders', 'soups'],
  ['birds', 'animals'],
  ['carts', 'cards'],
] as const
