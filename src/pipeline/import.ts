import { extname } from 'node:path'
import { InputError } from '../core/errors.ts'
import { DEFAULT_CONVENTIONS, type Conventions } from '../core/argument/conventions.ts'
import type { Intent } from '../contracts/revisions.ts'
import { readDataset, type Dataset, type ReadOptions, type Source } from '../formats/read-dataset.ts'
import type { Delivery } from '../workspace/delivery.ts'
import { entryOf } from '../workspace/history.ts'
import type { Handling, Receipt } from '../workspace/intake.ts'
import type { JobOptions } from '../workspace/job.ts'
import { WORKSPACE_EXTENSION, type Workspace } from '../workspace/workspace.ts'

export interface ImportRequest extends ReadOptions, Pick<Handling, 'mayDefer'> {
  source: Source
  /** What the source holds, if the caller has read it already. */
  read?: Dataset
  /** For a new data set. The default is the file's name. */
  name?: string
  /** For a new data set. One that is already there keeps its own, and so does an export. */
  conventions?: Conventions
  /** The default is `add`, which refuses a file that changes known items. */
  intent?: Intent
  /** The default is the one that the file belongs to. */
  dataset?: number
}

/** Imports all of a file or none. Items that a data set already has are not added again, and their reviews are merged. */
export async function importFile(
  workspace: Workspace,
  request: ImportRequest,
  options: JobOptions = {},
): Promise<Receipt> {
  const { source, intent, dataset, mayDefer } = request
  const path = 'path' in source && source.path !== '-' ? source.path : null
  if (path !== null && (extname(path).toLowerCase() === `.${WORKSPACE_EXTENSION}` || workspace.owns(path))) {
    throw new InputError(`${path} is a workspace. Open it, or merge it into this one.`)
  }
  options.onProgress?.({ stage: 'Reading the file', done: 0, total: 0 })
  const file = request.read ?? (await readDataset(source, { mapping: request.mapping }))
  for (const note of file.notes) options.onNotice?.(note)
  return workspace.receive(deliveryOfFile(file, request), { intent, dataset, mayDefer }, options)
}

export function deliveryOfFile(file: Dataset, request: Pick<ImportRequest, 'name' | 'conventions'> = {}): Delivery {
  const { entries, looksLikeSemeval, isNumbered, labelColumns } = file
  return {
    from: file.name,
    name: request.name?.trim() || file.name,
    conventions: file.conventions ?? request.conventions ?? DEFAULT_CONVENTIONS,
    looksLikeSemeval,
    isNumbered,
    labelColumns,
    sha256: file.sha256,
    items: entries.map(({ item }) => item),
    historyOf: (index) => entries[index]!.reviews.map(entryOf),
  }
}
