import { InputError } from '../core/errors.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import type { ExportFormat } from '../contracts/files.ts'
import type { Filter } from '../contracts/queue.ts'
import { writeDataset, type ExportEntry, type WriteSummary } from '../formats/write-dataset.ts'
import { inBatches, type JobOptions } from '../workspace/job.ts'
import type { Workspace } from '../workspace/workspace.ts'

export interface ExportRequest {
  dataset: number
  format: ExportFormat
  /** Without it, or if it is `-`, the data goes to standard output. */
  path?: string
  /** The default is `all`. Whatever a filter's order, items are written in input order. */
  scope?: 'all' | 'reviewed' | Partial<Filter>
  /** The default is the data set's own. */
  conventions?: Conventions
}

export async function exportDataset(
  workspace: Workspace,
  request: ExportRequest,
  options: JobOptions = {},
): Promise<WriteSummary> {
  const { dataset, format, path, scope = 'all' } = request
  if (path !== undefined && workspace.owns(path)) {
    throw new InputError(`${path} is the workspace itself. Choose another name for the export.`)
  }
  if (typeof scope === 'object') await workspace.catchUp(dataset, options)
  const filter = scope === 'all' ? {} : scope === 'reviewed' ? { status: scope } : scope
  const keys = workspace.queue({ ...filter, dataset, order: 'file' })
  const { name: title, conventions: own, conflicts: open } = workspace.dataset(dataset)
  const conventions = request.conventions ?? own
  let conflicts = 0

  function* entries(): Generator<ExportEntry> {
    for (const batch of inBatches(keys, 'Exporting', options)) {
      for (const { conflict, ...entry } of workspace.judgedItems(dataset, batch, conventions)) {
        if (conflict.length > 0) conflicts++
        yield { ...entry, conflict: conflict.length > 0 }
      }
    }
  }
  const summary = await writeDataset(entries(), { format, path, title, conventions, signal: options.signal })

  if (scope === 'reviewed' && open > 0) summary.notes.push(`Items left out for an open conflict: ${open}.`)
  if (conflicts > 0) summary.notes.push(`Items written with the machine's reading for an open conflict: ${conflicts}.`)
  return summary
}
