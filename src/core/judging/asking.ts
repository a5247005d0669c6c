/** Open questions in words, with what stopped the rules. */
import type { Argument, Sentence } from '../argument/argument.ts'
import { traceOf } from '../reading/trace.ts'
import { wordQuestion, type Question } from './questions.ts'

/** Why a sentence has no reading. It is empty if a person or a model found none. */
export function whyUnread({ text, read, problem }: Sentence, language: string): string {
  return problem ?? (read ? '' : `${traceOf(text, language).doubt}.`)
}

export function wordQuestionOn({ sentences, language }: Argument, question: Question): string {
  const cause = question.about === 'reading' ? whyUnread(sentences[question.sentence]!, language) : ''
  return `${wordQuestion(question)} ${cause}`.trim()
}
