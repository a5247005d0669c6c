/** Looks through the data for words of frames that nobody has taught yet. */
import type { Argument } from '../argument/argument.ts'
import type { Lesson, PatternFix } from '../argument/fix.ts'
import { memoize } from '../memoize.ts'
import { Course, MAX_SENTENCES } from './course.ts'
import { NO_FEEDBACK } from './feedback.ts'
import { areAlike } from './forms.ts'
import { spell } from './pattern.ts'
import { holds } from './recurrence.ts'
import { hasRules, isUnspaced } from './words.ts'

/** In fewer arguments, a frame could be there and never show itself. */
const LEAST_ARGUMENTS = 30
/** More add nothing. */
export const SURVEYED_ARGUMENTS = 300
const MAX_STRAYS = 100
const LEAST_STRAY_SHARE = 0.2

/**
 * "Koty nie" is found in no other sentence of its argument, but "koty" is. So "nie" is a stray: it may be no part of a
 * term, even where the same two words recur. Returns `undefined` if there is too little data to tell.
 */
export function straysIn(
  sample: readonly Argument[],
  language: string,
  lessons: readonly Lesson[],
): PatternFix['strays'] {
  if (sample.length < LEAST_ARGUMENTS) return undefined
  const course = new Course(
    language,
    lessons.filter((lesson) => lesson.language === language),
    NO_FEEDBACK,
  )
  const counts = new Map<string, number>()
  const recurring: string[] = []
  for (const { sentences } of sample.slice(0, SURVEYED_ARGUMENTS)) {
    for (const sentence of sentences.length > MAX_SENTENCES ? [] : sentences) {
      const others = sentences
        .filter((other) => other !== sentence)
        .map(({ text }) => course.wordsOf(text).filter((word) => !course.syllabus.frameWords.has(word)))
      const recurs = (term: string) => others.some((words) => holds(words, course.wordsOf(term), areAlike))
      const options = course
        .optionsFor(sentence.text)
        .map(({ reading }) => [reading.subject.text, reading.predicate.text])
      const fits = options.map((terms) => terms.filter(recurs).length)
      const terms = options.filter((_, at) => fits[at] === Math.max(...fits)).flat()
      recurring.push(...terms.filter(recurs).map((text) => course.wordsOf(text).join(' ')))
      for (const term of terms.filter((text) => !recurs(text))) {
        const stray = excessOf(
          course.grammar.tokenize(term).map(({ word }) => word),
          recurs,
        )
        if (stray) counts.set(stray, (counts.get(stray) ?? 0) + 1)
      }
    }
  }
  // A word that is nearly always part of a term that recurs was taken for a stray by chance.
  const isStray = (stray: string) => {
    const edge = isUnspaced(stray) ? '' : ' '
    const within = recurring.filter((term) => term.startsWith(stray + edge) || term.endsWith(edge + stray))
    return counts.get(stray)! >= LEAST_STRAY_SHARE * within.length
  }
  return [...counts.keys()]
    .filter(isStray)
    .sort((a, b) => counts.get(b)! - counts.get(a)!)
    .slice(0, MAX_STRAYS)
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

/** Gives each pattern the strays that it and the `known` lessons find in a sample of its language. */
export function surveyed(
  lessons: readonly Lesson[],
  known: readonly Lesson[],
  sampleOf: (language: string) => readonly Argument[],
): Lesson[] {
  const surveyOf = memoize((language) => ({
    strays: hasRules(language) ? undefined : straysIn(sampleOf(language), language, [...known, ...lessons]),
  }))
  return lessons.map((lesson) => (lesson.kind === 'pattern' ? { ...lesson, ...surveyOf(lesson.language) } : lesson))
}

/** At most so many, at even steps. */
export function spread<Value>(values: readonly Value[], most: number): readonly Value[] {
  if (values.length <= most) return values
  // A step that is no whole number keeps a file that repeats itself from showing only one kind of item.
  const jitter = (at: number) => (at * Math.SQRT2) % 1
  return Array.from({ length: most }, (_, at) => values[Math.floor(((at + jitter(at)) * values.length) / most)]!)
}
