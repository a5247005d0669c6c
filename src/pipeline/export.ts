import { InputError } from '../core/errors.ts'
import { sameConventions, wordConventions, type Conventions } from '../core/argument/conventions.ts'
import type { Item } from '../core/argument/item.ts'
import { underConventions } from '../core/review/rejudge.ts'
import { count } from '../core/wording.ts'
import type { ExportFormat } from '../contracts/files.ts'
import type { Filter } from '../contracts/queue.ts'
import { runName, type RunSummary } from '../contracts/results.ts'
import { writeDataset, type ExportEntry, type WriteSummary } from '../formats/write-dataset.ts'
import { writeOutput } from '../formats/write/output.ts'
import { CARRIED_RUN } from '../workspace/datasets.ts'
import type { JudgedItem } from '../workspace/exported.ts'
import { inBatches, type JobOptions } from '../workspace/job.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { historyLines, manifestOf } from './records.ts'

export interface ExportRequest {
  dataset: number
  format: ExportFormat
  /** Without it, or if it is `-`, the data goes to standard output. */
  path?: string
  /** The default is `all`. Whatever a filter's order, items are written in input order. */
  scope?: 'all' | 'reviewed' | Partial<Filter>
  /** The default is the data set's own. */
  conventions?: Conventions
  /** The user chose `conventions`, so reviewed readings are judged by them too. */
  rejudgesReviews?: boolean
  /** The number of a run, to write what it alone read, with no fix and no review. */
  run?: number
  /** Leaves out the gold labels, and every figure that rests on them. */
  blind?: boolean
  passphrase?: string
}

export async function exportDataset(
  workspace: Workspace,
  request: ExportRequest,
  options: JobOptions = {},
): Promise<WriteSummary & { run: string | null }> {
  const { dataset, format, path, scope = 'all', blind, passphrase } = request
  if (path !== undefined && workspace.owns(path)) {
    throw new InputError(`${path} is the workspace itself. Choose another name for the export.`)
  }
  await workspace.catchUp(dataset, options)
  const filter = scope === 'all' ? {} : scope === 'reviewed' ? { status: scope } : scope
  const keys = workspace.queue({ ...filter, dataset, order: 'file' })
  const { name: title, conventions: own, conflicts: open, labelColumns } = workspace.dataset(dataset)
  const conventions = request.conventions ?? own
  const runs = workspace.runs(dataset)
  const working = runs.find((run) => run.working)
  const chosen = request.run === undefined ? null : wholeRun(runs, request.run)
  const isAsStored = !chosen && sameConventions(own, conventions)
  if (format === 'history' || format === 'manifest') {
    if (!isAsStored)
      throw new InputError(`A ${format} tells of the data set as it is, with its own run and conventions.`)
    if (format === 'manifest' && scope !== 'all')
      throw new InputError('A manifest is of the whole data set, and takes no filter.')
    const logged = scope === 'all' ? [...keys, ...workspace.retiredWithHistory(dataset)] : keys
    const text =
      format === 'history'
        ? historyLines(workspace, dataset, logged, options)
        : [`${JSON.stringify(manifestOf(workspace, dataset), null, 2)}\n`]
    await writeOutput(text, path, passphrase)
    return { items: keys.length, valid: 0, unread: 0, askingOfTerms: 0, notes: [], run: null }
  }
  const tally = { conflicts: 0, differing: 0 }

  function entryOf({ conflict, others, recorded, ...detail }: JudgedItem): ExportEntry {
    const entry = { ...detail, conflict: conflict.length > 0, others }
    if (entry.conflict) {
      tally.conflicts++
      return { ...entry, others: [...conflict, ...others, ...(detail.review ? [detail.review] : [])] }
    }
    if (!recorded || sameConventions(own, conventions)) return entry
    const { review, isChanged } = underConventions(recorded, own, conventions)
    if (isChanged) tally.differing++
    return { ...entry, review: request.rejudgesReviews ? review : asUnder(recorded, own) }
  }

  function* entries(): Generator<ExportEntry> {
    for (const batch of inBatches(keys, 'Exporting', options)) {
      const items = workspace.judgedItems(dataset, working?.key ?? CARRIED_RUN, batch, conventions)
      const alone = chosen && workspace.readingsBy(chosen.key, batch)
      for (const [index, judged] of items.entries()) {
        const entry = alone
          ? { item: judged.item, machine: alone[index]!, review: null, conflict: false }
          : entryOf(judged)
        yield blind ? { ...entry, item: withoutLabels(entry.item, labelColumns) } : entry
      }
    }
  }
  const source = chosen ?? working
  const run = source ? runName(source) : null
  // An audit says nothing of another run's verdicts, or of those under other conventions.
  const audits = format === 'html' && isAsStored ? workspace.audits(dataset) : []
  const summary = await writeDataset(entries(), {
    format,
    path,
    title,
    conventions,
    run,
    audits,
    passphrase,
    signal: options.signal,
  })

  const { notes } = summary
  if (scope === 'reviewed' && open > 0) notes.push(`Items left out for an open conflict: ${open}.`)
  if (tally.conflicts > 0)
    notes.push(`Items written with the machine's reading for an open conflict: ${tally.conflicts}.`)
  if (tally.differing > 0) {
    const fate = request.rejudgesReviews ? 'changed in this file' : 'kept as reviewed, and would change'
    notes.push(`${count(tally.differing, 'reviewed verdict')} ${fate} under ${wordConventions(conventions)}.`)
  }
  const latest = runs.at(-1)
  if (!chosen && latest && !latest.working) notes.push(`Nothing in the file comes from ${runName(latest)}.`)
  return { ...summary, run }
}

function withoutLabels(item: Item, labelColumns: readonly string[]): Item {
  const others = Object.entries(item.extra).filter(([name]) => !labelColumns.includes(name))
  return { ...item, gold: {}, extra: Object.fromEntries(others) }
}

/** With only the verdict that counts under the data set's own conventions. */
function asUnder(review: NonNullable<ExportEntry['review']>, conventions: Conventions) {
  const counting = review.verdicts.filter((verdict) => sameConventions(verdict.conventions, conventions))
  return { ...review, verdicts: counting.length > 0 ? counting : review.verdicts.slice(0, 1) }
}

function wholeRun(runs: RunSummary[], number: number): RunSummary {
  const run = runs.find((each) => each.number === number)
  if (!run) throw new InputError(`There is no such run. The data set has: ${runs.map(runName).join(', ') || 'none'}.`)
  if (!run.finished) throw new InputError(`Only a whole run can be exported, and this is ${runName(run)}.`)
  return run
}
