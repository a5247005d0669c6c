/** Learns from a file of training pairs. */
import { basename } from 'node:path'
import type { Argument } from '../core/argument/argument.ts'
import type { Lesson } from '../core/argument/fix.ts'
import type { Item } from '../core/argument/item.ts'
import { readItem } from '../core/reading/read-argument.ts'
import { lessonsFrom, MAX_PATTERNS } from '../core/teaching/examples.ts'
import { Lessons } from '../core/teaching/lessons.ts'
import { spread, surveyed, SURVEYED_ARGUMENTS } from '../core/teaching/survey.ts'
import { count } from '../core/wording.ts'
import { readExamples } from '../formats/read-examples.ts'
import type { JobOptions } from '../workspace/job.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { openItemReader, type ItemReader, type ReaderOptions } from './item-reader.ts'

export interface ExamplesRequest {
  dataset: number
  path: string
}

/** A reader that lays what the examples teach over each item. With no file it is the usual one. */
export async function openReaderWith(
  path: string | undefined,
  items: readonly Item[],
  options: ReaderOptions,
): Promise<ItemReader> {
  if (path === undefined) return openItemReader(options)
  const fixes = lessonsFor(items, await lessonsInFile(path, options))
  const lessons = new Lessons(fixes)
  const reader = await openItemReader({ ...options, memory: { fixes, recall: () => undefined, remember() {} } })
  const { read } = reader
  const taught = async (item: Item) => lessons.apply(await read(item))
  return Object.assign(reader, { read: taught, readAndCheck: async (item: Item) => ({ argument: await taught(item) }) })
}

/** Adds what the examples teach to the list of fixes, under the file's name. Returns how much of it was new. */
export async function learnExamples(
  workspace: Workspace,
  { dataset, path }: ExamplesRequest,
  options: JobOptions = {},
): Promise<number> {
  const keys = spread(workspace.queue({ dataset, order: 'file' }), SURVEYED_ARGUMENTS)
  const items = workspace.items(keys).map(({ item }) => item)
  const added = workspace.addLessons(dataset, lessonsFor(items, await lessonsInFile(path, options)), basename(path))
  for (const { key } of workspace.datasets()) await workspace.catchUp(key, options)
  return added
}

async function lessonsInFile(path: string, { onNotice = () => {} }: Pick<JobOptions, 'onNotice'>): Promise<Lesson[]> {
  const { lessons, passedOver, disputed } = lessonsFrom(await readExamples({ path }))
  if (passedOver.examples > 0)
    onNotice(
      `No pattern was learned from ${count(passedOver.examples, 'example')}: each term must be a plain part of its sentence.`,
    )
  if (passedOver.patterns > 0)
    onNotice(`Left out: ${count(passedOver.patterns, 'rare pattern')}. The limit is ${MAX_PATTERNS} for a language.`)
  for (const wording of disputed)
    onNotice(`The examples give “${wording}” two meanings, so such sentences stay unread.`)
  if (lessons.length === 0) onNotice('The examples teach nothing new.')
  return lessons
}

/** With what these items show of untaught frames. */
function lessonsFor(items: readonly Item[], lessons: readonly Lesson[]): Lesson[] {
  const taught = new Lessons(lessons)
  const sample = spread(items, SURVEYED_ARGUMENTS).map((item): Argument => taught.apply(readItem(item)))
  return surveyed(lessons, [], (language) => sample.filter((argument) => argument.language === language))
}
