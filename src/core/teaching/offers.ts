/** What a correction could teach. */
import type { Argument, Sentence, TermLink } from '../argument/argument.ts'
import { conclusionsOf } from '../argument/argument.ts'
import type { FormsFix, PatternFix } from '../argument/fix.ts'
import { differingWords } from './forms.ts'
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
