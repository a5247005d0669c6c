/** Looks through the data for words of frames that nobody has taught yet. */
import type { Argument } from '../argument/argument.ts'
import type { Lesson, PatternFix } from '../argument/fix.ts'
import { Course, MAX_SENTENCES } from './course.ts'
import { NO_FEEDBACK } from './feedback.ts'
import { areAlike } from './forms.ts'
import { spell } from './pattern.ts'
import { holds } from './recurrence.ts'
import { hasRules, isUnspaced } from './words.ts'

/** In fewer arguments, a frame could be there and never show itself. */
const LEAST_ARGUMENTS = 30
/** More add nothing. */
export const SURVEYED_ARGUMENTS = 400
const MAX_STRAYS = 100

/**
 * "Koty nie" is found in no other sentence of its argument, but "koty" is. So "nie" is a stray: it may be no part of a
 * term, even where the same two words recur. Returns `undefined` if there is too little data to tell.
 */
export function straysIn(
  sample: readonly Argument[],
  language: string,
  lessons: readonly Lesson[],
): PatternFix['strays'] {
  if (hasRules(language) || sample.length < LEAST_ARGUMENTS) return undefined
  const course = new Course(
    language,
    lessons.filter((lesson) => lesson.language === language),
    NO_FEEDBACK,
  )
  const counts = new Map<string, number>()
  for (const { sentences } of sample.slice(0, SURVEYED_ARGUMENTS)) {
    for (const sentence of sentences.length > MAX_SENTENCES ? [] : sentences) {
      const others = sentences
        .filter((other) => other !== sentence)
        .map(({ text }) => course.wordsOf(text).filter((word) => !course.frameWords.has(word)))
      const recurs = (term: string) => others.some((words) => holds(words, course.wordsOf(term), areAlike))
      const options = course
        .optionsFor(sentence.text)
        .map(({ reading }) => [reading.subject.text, reading.predicate.text])
      const fits = options.map((terms) => terms.filter(recurs).length)
      const terms = options.filter((_, at) => fits[at] === Math.max(...fits)).flat()
      for (const term of terms.filter((text) => !recurs(text))) {
        const stray = excessOf(
          course.grammar.tokenize(term).map(({ word }) => word),
          recurs,
        )
        if (stray) counts.set(stray, (counts.get(stray) ?? 0) + 1)
      }
    }
  }
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, MAX_STRAYS)
}

/** The fewest words at one end of a term without which it recurs. With spaces, only the outermost is returned. */
function excessOf(words: readonly string[], recurs: (term: string) => boolean): string | undefined {
  for (let size = 1; size < words.length; size++) {
    const [head, tail] = [words.slice(0, size), words.slice(-size)]
    if (recurs(spell(words.slice(size)))) return spell(isUnspaced(head[0]!) ? head : head.slice(0, 1))
    if (recurs(spell(words.slice(0, -size)))) return spell(isUnspaced(tail[0]!) ? tail : tail.slice(-1))
  }
  return undefined
}
