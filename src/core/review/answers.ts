/** What a person can say to an open question, and how she takes back what was taken for granted. */
import type { Argument, TermLink } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import type { Assumption } from '../judging/assumptions.ts'
import { decide } from '../judging/decide.ts'
import type { Judgement } from '../judging/judgement.ts'
import { termsAsked, type AboutTerms } from '../judging/questions.ts'
import type { Editor } from './edits.ts'

export interface Answer {
  link: TermLink
  argument: Argument
  /** What the item would then be. It is `null` if another question would be left. */
  validity: boolean | null
}

export interface Asked {
  question: AboutTerms
  /** There is none for a relation, which this logic cannot follow. */
  yes?: Answer
  no: Answer
}

/** The first open question about terms. */
export function askedOf(editor: Editor, { questions }: Judgement, conventions: Conventions): Asked | null {
  const [question] = termsAsked(questions)
  if (!question) return null
  const answer = (isYes: boolean): Answer => {
    const argument = editor.link(question.a, question.b, isYes, question.question)
    return { link: argument.links.at(-1)!, argument, validity: decide(argument, conventions).outcome.validity }
  }
  return { question, yes: question.question === 'relation' ? undefined : answer(true), no: answer(false) }
}

export function undone(editor: Editor, assumption: Assumption): Argument {
  if (assumption.kind === 'convention') return editor.setReading(assumption.sentence, assumption.otherwise)
  if (assumption.kind === 'answer') return editor.unlink(assumption.link)
  const { a, b, question } = assumption.merge
  return editor.link(a, b, false, question)
}
