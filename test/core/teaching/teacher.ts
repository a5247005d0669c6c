import { DEFAULT_CONVENTIONS } from '../../../src/core/argument/conventions.ts'
import { judge } from '../../../src/core/judging/judge.ts'
import { pivotForm } from '../../../src/core/judging/normal-form.ts'
import { readArgument } from '../../../src/core/reading/read-argument.ts'
import { Fixes } from '../../../src/core/review/fixes.ts'

/** `[…]` marks the subject and `{…}` the predicate. */
export function lesson(language, type, marked, more = {}) {
  const text = marked.replace(/[[\]{}]/g, '')
  const phrase = (pattern) => {
    const { 1: words, index } = pattern.exec(marked)
    return { text: words, start: marked.slice(0, index).replace(/[[\]{}]/g, '').length }
  }
  const reading = { type, subject: phrase(/\[(.*)\]/), predicate: phrase(/\{(.*)\}/) }
  return { kind: 'pattern', language, text, reading, ...more }
}

export const forms = (language, a, b) => ({ kind: 'forms', language, a, b })

export function taught(lessons, text, { language = lessons[0].language, feedback, conventions } = {}) {
  const argument = new Fixes(lessons, feedback).apply(readArgument(text, language ?? undefined))
  const pivots = argument.sentences.map(({ read }) => (read?.reading ? pivotForm(read.reading) : null))
  return { argument, pivots, ...judge(argument, conventions ?? DEFAULT_CONVENTIONS) }
}
