/** What the window needs to know about files going in and out. */
import type { Conventions } from '../core/argument/conventions.ts'
import type { Item } from '../core/argument/item.ts'
import type { Revision } from './revisions.ts'

/** Which columns hold what, by name. `null` means that no column does. */
export interface ColumnMapping {
  /** Joined in order. They hold the premises if there is a `conclusion`, and otherwise the whole argument. */
  text: string[]
  conclusion: string | null
  id: string | null
  language: string | null
  /** The text that the argument was translated from. */
  source: string | null
  validity: string | null
  plausibility: string | null
  relevantPremises: string | null
  /** What the user says that values in the label columns mean. */
  labels: LabelChoice[]
}

export type ColumnRole = Exclude<keyof ColumnMapping, 'text' | 'conclusion' | 'labels'>

export const LABEL_ROLES = ['validity', 'plausibility'] as const
export type LabelRole = (typeof LABEL_ROLES)[number]

export interface LabelChoice {
  role: LabelRole
  value: string
  /** `null` is no label. */
  meaning: boolean | null
}

/** A value that a label column holds. */
export type LabelValue = LabelChoice & { isKnown: boolean }

/** What the user knows about a file better than we can detect. */
export interface FileFacts {
  /** Such as `windows-1250`. */
  encoding?: string
  /** In place of the workbook's first visible sheet with arguments. */
  sheet?: string
  /** `false` if the table's first row is data. */
  hasHeader?: boolean
}

/** All that the window's preview lets the user choose about reading a file. */
export interface ReadChoices extends FileFacts {
  mapping?: ColumnMapping
}

export interface FilePreview {
  name: string
  columns: string[]
  /** The first few rows as text, with one cell for each column. */
  rows: string[][]
  rowCount: number
  /** What was chosen or found. Its `text` is empty if no column is known to hold the argument. */
  mapping: ColumnMapping
  /** The first few arguments as that mapping joins them. */
  examples: Item[]
  labels: LabelValue[]
  /** A workbook's sheets, and the one that was read. */
  sheets: string[]
  sheet: string | null
  /** `null` for a format that has no header row. */
  hasHeader: boolean | null
  /** Why the file cannot be imported with that mapping, or `null` if it can. */
  problem: string | null
  notes: string[]
  /** The window then proposes the `semeval` standard. */
  looksLikeSemeval: boolean
  /** Those that a Celarent export carries. */
  conventions: Conventions | null
}

export interface ImportPreview {
  preview: FilePreview
  /** What the file would change, if it is a version of a data set. */
  revision: Revision | null
}

/** For the open dialog. */
export const IMPORT_EXTENSIONS = ['json', 'jsonl', 'ndjson', 'csv', 'tsv', 'xlsx', 'parquet', 'txt'] as const

export const ITEM_FORMATS = ['jsonl', 'json', 'csv', 'tsv', 'xlsx', 'semeval', 'pairs', 'html', 'smt2'] as const
export type ItemFormat = (typeof ITEM_FORMATS)[number]

/** The last two tell of the work on a data set, and need a workspace. */
export const EXPORT_FORMATS = [...ITEM_FORMATS, 'history', 'manifest'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

export const EXPORT_FORMAT_INFO: Record<ExportFormat, { label: string; extension: string }> = {
  jsonl: { label: 'JSON Lines', extension: 'jsonl' },
  json: { label: 'JSON', extension: 'json' },
  csv: { label: 'CSV', extension: 'csv' },
  tsv: { label: 'TSV', extension: 'tsv' },
  xlsx: { label: 'Excel workbook', extension: 'xlsx' },
  semeval: { label: 'SemEval submission', extension: 'json' },
  pairs: { label: 'Training pairs', extension: 'jsonl' },
  html: { label: 'HTML report', extension: 'html' },
  smt2: { label: 'SMT-LIB script, for Z3', extension: 'smt2' },
  history: { label: 'History of decisions', extension: 'jsonl' },
  manifest: { label: 'Manifest', extension: 'json' },
}
