/** What a correction could teach. */
import { conclusionsOf, type Argument, type Sentence, type TermLink } from '../argument/argument.ts'
import type { FormsFix, Lesson, PatternFix } from '../argument/fix.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { listOf } from '../logic/prose.ts'
import { affixesOf, differingWords } from './forms.ts'
import { patternOf } from './pattern.ts'
import { hasRules, lexerOf } from './words.ts'

export function patternFixOf(argument: Argument, sentence: Sentence): PatternFix | undefined {
  const { text, read, setAside } = sentence
  if (setAside || !read?.reading) return undefined
  const concludes = conclusionsOf(argument).includes(argument.sentences.indexOf(sentence))
  const fix: PatternFix = { kind: 'pattern', language: argument.language, text, reading: read.reading, concludes }
  return patternOf(fix) && fix
}

/** Our own languages know their endings. */
export function formsFixOf(
  language: string,
  { question, a, b, same }: Omit<TermLink, 'by' | 'source'>,
): FormsFix | undefined {
  if (question || !same || hasRules(language)) return undefined
  return differingWords({ a, b }, lexerOf(language)).length > 0 ? { kind: 'forms', language, a, b } : undefined
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u

/** Unicode's marks keep S and P in their order among words that run from right to left. */
const isolated = (text: string) =>
  RIGHT_TO_LEFT.test(text) ? `\u2067${text.replace(/[SP]/g, '$&\u200f')}\u2069` : text

/** `“semua S adalah P” means “All S are P.”` */
export function wordLesson(lesson: Lesson): string {
  if (lesson.kind === 'pattern') {
    const { subject, predicate } = lesson.reading
    const slots = { subject: { ...subject, text: 'S' }, predicate: { ...predicate, text: 'P' } }
    return `“${isolated(patternOf(lesson)?.wording ?? lesson.text)}” means “${pivotForm({ ...lesson.reading, ...slots })}”`
  }
  const changes = differingWords(lesson, lexerOf(lesson.language)).map((words) => affixesOf(...words))
  if (changes.includes(undefined))
    return `Words that differ as “${isolated(lesson.a)}” and “${isolated(lesson.b)}” do are one term`
  const affixes = [...new Set(changes.flat())].map((affix) => (affix === '-…' ? 'doubling' : `“${isolated(affix!)}”`))
  return `Words that differ only by ${listOf(affixes)} are one term`
}
