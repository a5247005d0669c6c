import { readDataset } from '../../formats/read-dataset.ts'
import { writeDataset, type ExportEntry } from '../../formats/write-dataset.ts'
import { openReaderWith } from '../../pipeline/examples.ts'
import { inOrder } from '../../pipeline/in-order.ts'
import { inputOf, readerOf } from '../flags.ts'
import type { ConventionFlags, InputFlags, ReaderFlags } from '../flags.ts'
import { conventionsFor, outputOf, suggestStandard, type OutputFlags } from '../output.ts'
import { count } from '../../core/wording.ts'
import { runJob, warn } from '../terminal.ts'

export async function judgeCommand(
  file: string,
  flags: ConventionFlags & ReaderFlags & InputFlags & OutputFlags,
): Promise<void> {
  const output = outputOf(flags, file)
  const readerOptions = readerOf(flags)
  const { source, mapping } = inputOf(file, flags)
  const { name, entries, notes } = await readDataset(source, { mapping, idsMayRepeat: true })
  notes.forEach(warn)
  if (new Set(entries.map(({ item }) => String(item.id))).size < entries.length) warn('Some items share an id.')
  if (entries.some(({ reviews }) => reviews.length > 0))
    warn('The file carries reviews, which judge ignores. Use import to keep them.')
  const conventions = conventionsFor(output.format, flags)

  // Results on the terminal are their own progress.
  const showsProgress = output.path !== undefined || !process.stdout.isTTY
  const summary = await runJob(async (job) => {
    const items = entries.map(({ item }) => item)
    const reader = await openReaderWith(flags.examples, items, { ...readerOptions, ...job, conventions })
    const options = { ...output, conventions, title: name, withReviews: false, signal: job.signal }
    async function* results(): AsyncGenerator<ExportEntry> {
      for await (const [item, { argument, check }] of inOrder(items, reader.readAndCheck, reader.concurrency, job))
        yield { item, machine: argument, check, review: null, conflict: false }
    }
    return writeDataset(results(), options).finally(() => reader.close())
  }, showsProgress)

  const { items, valid, unread } = summary
  warn(`Judged ${count(items, 'item')}: ${valid} valid, ${items - valid - unread} invalid, ${unread} unread.`)
  summary.notes.forEach(warn)
  suggestStandard(summary, conventions)
}
