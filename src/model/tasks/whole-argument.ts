/** The paper's two comparisons, in which the model gets a whole argument. */
import { CanonicalError, formatExpression, letter, parseCanonical } from '../../core/logic/canonical.ts'
import type { Proposition } from '../../core/logic/proposition.ts'
import type { Reading } from '../../core/argument/argument.ts'
import { END, GraphBuilder, oneOf, START, type AnswerGraph } from '../engines/answer-graph.ts'
import { asPlainText } from '../engines/engine.ts'
import type { Task } from './task.ts'

const [VALID, INVALID] = ['Valid', 'Invalid']

export const ARGUMENTS = [
  {
    text: 'Every oak is a tree. There are some oaks that are old. Therefore, a few trees are old.',
    form: 'All A are B. Some A are C. Some B are C.',
    verdict: VALID,
  },
  {
    text: 'No violin is a drum. Not every toy is a drum. It follows that some toys are not violins.',
    form: 'No A are B. Some C are not B. Some C are not A.',
    verdict: INVALID,
  },
  {
    text: 'Tous les marins sont des nageurs. Tous les pilotes sont des nageurs. Donc chaque pilote est un marin.',
    form: 'All A are B. All C are B. All C are A.',
    verdict: INVALID,
  },
  {
    text: 'Nothing that is a cloud is soft. Some kites are red. Anything that is a pillow is a cloud. So pillows are never soft.',
    form: 'No A are B. Some C are D. All E are A. No E are B.',
    verdict: VALID,
  },
] as const

/** `--method direct`: the verdict itself. `null` if the model gave none. */
export function verdictTask(text: string): Task<{ validity: boolean; raw: string } | null> {
  return {
    prompt: {
      instructions: `Does the conclusion follow from the premises by logic alone, whatever is true in the world? Answer ${VALID} or ${INVALID}.`,
      examples: ARGUMENTS.map(({ text, verdict }) => ({ question: text, answer: verdict })),
      question: asPlainText(text),
      answers: oneOf(VALID, INVALID),
    },
    interpret: (raw) => (raw === VALID || raw === INVALID ? { validity: raw === VALID, raw } : null),
  }
}

/** `--no-pivot`: the lettered form, straight from the source. Its terms are letters. `null` if the model gave none. */
export function letteredTask(sentences: readonly string[]): Task<{ reading: Reading; raw: string }[] | null> {
  return {
    prompt: {
      instructions: `Rewrite each sentence of the argument as All A are B, No A are B, Some A are B or Some A are not B. Give each term a letter, in order of appearance, and keep it throughout.`,
      examples: ARGUMENTS.map(({ text, form }) => ({ question: text, answer: form })),
      question: asPlainText(sentences.join(' ')),
      answers: letteredForms(sentences.length),
    },
    interpret(answer) {
      const statements = answer?.split(/(?<=\.) /)
      const readings = statements?.flatMap((raw) =>
        parseStatement(raw).map((parsed) => ({ reading: readingOf(parsed), raw })),
      )
      return readings?.length === sentences.length ? readings : null
    },
  }
}

function parseStatement(statement: string): Proposition[] {
  try {
    return parseCanonical(statement).filter((proposition) => proposition !== null)
  } catch (error) {
    if (error instanceof CanonicalError) return []
    throw error
  }
}

const readingOf = ({ type, subject, predicate }: Proposition): Reading => ({
  type,
  subject: { text: formatExpression(subject) },
  predicate: { text: formatExpression(predicate) },
})

/** One statement for each sentence. */
function letteredForms(sentences: number): AnswerGraph {
  const builder = new GraphBuilder()
  let state = START
  for (let index = 0; index < sentences; index++) {
    const anyLetter = (from: number) => {
      const to = builder.state()
      for (let term = 0; term < Math.min(26, 2 * index + 2); term++) builder.step(from, ` ${letter(term)}`, to)
      return to
    }
    const universal = builder.step(state, ' No', builder.step(state, ' All'))
    const beforePredicate = builder.step(anyLetter(universal), ' are')
    const particular = anyLetter(builder.step(state, ' Some'))
    for (const copula of [' are', ' are not']) builder.step(particular, copula, beforePredicate)
    state = builder.step(anyLetter(beforePredicate), '.', index === sentences - 1 ? END : undefined)
  }
  return builder.graph
}
