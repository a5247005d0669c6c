/** Taught patterns and endings are fixes that may reach every item of a language, so they are counted on a sample. */
import { isDeepStrictEqual } from 'node:util'
import type { Argument } from '../core/argument/argument.ts'
import { isLesson, type Lesson } from '../core/argument/fix.ts'
import { decide } from '../core/judging/decide.ts'
import { pivotForm } from '../core/judging/normal-form.ts'
import { barredIn, patternOf, spell } from '../core/teaching/pattern.ts'
import { spread, surveyed, SURVEYED_ARGUMENTS } from '../core/teaching/survey.ts'
import type { FixPreview } from '../contracts/queue.ts'
import { basisOf, overlayOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, datasetOf } from './datasets.ts'
import { itemsToTeach } from './fixed-items.ts'
import { rowsOf } from './queue.ts'
import { findItems } from './search.ts'
import { machineReadingOf } from './states.ts'

/** Of the items that have the lesson's words, and again of the others. */
const SAMPLE = 250
const EXAMPLES = 5

const parse = (json: string | null) => JSON.parse(json!) as Argument

/** The lessons with what the workspace's items show of untaught frames. */
export function withSurvey(db: Connection, lessons: readonly Lesson[]): Lesson[] {
  const known = overlayOf(db).list.map(({ fix }) => fix)
  return surveyed(lessons, known.filter(isLesson), (language) => {
    const items = datasetKeys(db).flatMap((dataset) => {
      const { run } = datasetOf(db, dataset)
      return itemsToTeach(db, dataset, language, 'language = $language').map((key) => ({ key, run }))
    })
    return spread(items, SURVEYED_ARGUMENTS).map(({ key, run }) => parse(machineReadingOf(db, key, run)))
  })
}

const overlayWith = (db: Connection, lesson: Lesson) => overlayOf(db).with(withSurvey(db, [lesson])[0]!)

export const readWithLesson = (db: Connection, argument: Argument, lesson: Lesson): Argument =>
  overlayWith(db, lesson).fixes.lessons.apply(argument)

export function previewLesson(db: Connection, lesson: Lesson): FixPreview {
  const withLesson = overlayWith(db, lesson)
  const words = lesson.kind === 'pattern' ? barredIn(patternOf(lesson)?.parts ?? []).map(spell) : [lesson.a, lesson.b]
  const found: (Omit<FixPreview['examples'][number], 'id' | 'preview'> & { weight: number })[] = []
  let isEstimate = false
  for (const dataset of datasetKeys(db)) {
    const { conventions, run, overlay } = basisOf(db, dataset)
    const open = itemsToTeach(db, dataset, lesson.language, 'NOT settled')
    const likely = open.length > SAMPLE && words.length > 0 ? findItems(db, dataset, words) : new Set()
    for (const keys of [open.filter((key) => likely.has(key)), open.filter((key) => !likely.has(key))]) {
      const sample = spread(keys, SAMPLE)
      isEstimate ||= sample.length < keys.length
      for (const key of sample) {
        const machine = parse(machineReadingOf(db, key, run))
        const [was, is] = [overlay.fixes.apply(machine), withLesson.fixes.apply(machine)]
        if (isDeepStrictEqual(was, is)) continue
        const [before, after] = [decide(was, conventions).outcome.verdict, decide(is, conventions).outcome.verdict]
        const read = is.sentences.find((one, at) => one.read && !isDeepStrictEqual(one, was.sentences[at]))?.read
        const reads = read?.reading ? pivotForm(read.reading) : undefined
        found.push({ key, before, after, reads, weight: keys.length / sample.length })
      }
    }
  }
  const total = (some: typeof found) => Math.round(some.reduce((sum, { weight }) => sum + weight, 0))
  // A verdict that is lost or turned matters more than a new one.
  const rank = ({ before, after }: (typeof found)[number]) => (before === after ? 0 : before === 'unread' ? 1 : 2)
  const examples = found
    .toSorted((a, b) => rank(b) - rank(a) || Number(!a.reads) - Number(!b.reads))
    .slice(0, EXAMPLES)
    .map(({ weight, ...example }) => {
      const { id, preview } = rowsOf(db, [example.key])[0]!
      return { ...example, id, preview }
    })
  return { count: total(found), verdicts: total(found.filter(rank)), isEstimate, examples }
}
