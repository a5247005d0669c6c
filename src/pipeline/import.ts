import { extname } from 'node:path'
import { InputError } from '../core/errors.ts'
import { DEFAULT_CONVENTIONS, type Conventions } from '../core/argument/conventions.ts'
import { readDataset, type ReadOptions, type Source } from '../formats/read-dataset.ts'
import { entryOf } from '../workspace/history.ts'
import type { Receipt } from '../workspace/intake.ts'
import type { JobOptions } from '../workspace/job.ts'
import { WORKSPACE_EXTENSION, type Workspace } from '../workspace/workspace.ts'

export interface ImportRequest extends ReadOptions {
  source: Source
  /** For a new data set. The default is the file's name. */
  name?: string
  /** For a new data set. One that is already there keeps its own, and so does an export. */
  conventions?: Conventions
}

/** Imports all of a file or none. Items that a data set already has are not added again, and their reviews are merged. */
export async function importFile(
  workspace: Workspace,
  request: ImportRequest,
  options: JobOptions = {},
): Promise<Receipt> {
  const { source, mapping } = request
  const path = 'path' in source && source.path !== '-' ? source.path : null
  if (path !== null && (extname(path).toLowerCase() === `.${WORKSPACE_EXTENSION}` || workspace.owns(path))) {
    throw new InputError(`${path} is a workspace. Open it, or merge it into this one.`)
  }
  options.onProgress?.({ stage: 'Reading the file', done: 0, total: 0 })
  const { name: from, entries, notes, looksLikeSemeval, conventions: carried } = await readDataset(source, { mapping })
  const conventions = carried ?? request.conventions ?? DEFAULT_CONVENTIONS
  for (const note of notes) options.onNotice?.(note)
  const name = request.name?.trim() || from
  const hasReviews = entries.some(({ reviews }) => reviews.length > 0)
  const workOn = (index: number) => ({ machine: null, history: entries[index]!.reviews.map(entryOf) })
  const isMeantFor = (dataset: string) => hasReviews || (path !== null && dataset === name)
  const items = entries.map(({ item }) => item)
  return workspace.receive({ from, name, conventions, looksLikeSemeval, items, workOn, isMeantFor }, options)
}
