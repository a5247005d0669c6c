import type { ColumnMapping, FilePreview } from '../core/review/files.ts'
import type { Item } from '../core/review/item.ts'
import type { Review } from '../core/review/review.ts'

/** A file, or pasted text. A path of `-` is standard input. */
export type Source = { path: string } | { text: string; name?: string }

export interface ReadOptions {
  /** A part that is left out is found by its column's name. */
  mapping?: Partial<ColumnMapping>
}

export interface Dataset {
  /** The file's name without its folder. */
  name: string
  /** In file order, with distinct ids. `review` is set where a Celarent export carries one. */
  entries: { item: Item; review: Review | null }[]
  /** Things to tell the user, such as which column was used. */
  notes: string[]
  looksLikeSemeval: boolean
}

/** Reads all of a data set, or throws an `InputError` with the file, the place and the cause. */
export declare function readDataset(source: Source, options?: ReadOptions): Promise<Dataset>

/** Throws only if the file cannot be parsed. A fault in the mapping or in a row is the preview's `problem`. */
export declare function previewDataset(source: Source, options?: ReadOptions): Promise<FilePreview>
