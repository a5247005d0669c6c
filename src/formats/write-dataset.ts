import type { Conventions } from '../core/judging/judgement.ts'
import type { Argument } from '../core/reading/argument.ts'
import type { ExportFormat } from '../core/review/files.ts'
import type { Item } from '../core/review/item.ts'
import type { Review } from '../core/review/review.ts'

export interface ExportEntry {
  item: Item
  /** The latest run's reading. */
  machine: Argument | null
  review: Review | null
  /** Annotators disagree and nobody has settled it, so `review` does not count. */
  conflict: boolean
}

export interface WriteOptions {
  format: ExportFormat
  conventions: Conventions
  /** Written atomically. Without it, or if it is `-`, the data goes to standard output. */
  path?: string
  /** The heading of the HTML report. */
  title?: string
  /** Aborting leaves the file as it was. */
  signal?: AbortSignal
}

export interface WriteSummary {
  items: number
  /** Items with no validity: unread, or not yet run. */
  unread: number
  /** Things to tell the user, such as how many unread items a submission holds as false. */
  notes: string[]
}

/** Goes through `entries` once, in order, and awaits between them. */
export declare function writeDataset(
  entries: Iterable<ExportEntry> | AsyncIterable<ExportEntry>,
  options: WriteOptions,
): Promise<WriteSummary>
