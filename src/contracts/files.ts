/** What the window needs to know about files going in and out. */
import type { Conventions } from '../core/argument/conventions.ts'

/** Which columns hold what, by name. `null` means that no column does. */
export interface ColumnMapping {
  /** One column with the whole argument, or the premises in order with the conclusion last. */
  text: string[]
  id: string | null
  language: string | null
  validity: string | null
  plausibility: string | null
  relevantPremises: string | null
}

export interface FilePreview {
  name: string
  columns: string[]
  /** The first few rows as text, with one cell for each column. */
  rows: string[][]
  rowCount: number
  /** What was chosen or found. Its `text` is empty if no column is known to hold the argument. */
  mapping: ColumnMapping
  /** Why the file cannot be imported with that mapping, or `null` if it can. */
  problem: string | null
  notes: string[]
  /** The window then proposes the `semeval` standard. */
  looksLikeSemeval: boolean
  /** Those that a Celarent export carries. */
  conventions: Conventions | null
}

/** For the open dialog. */
export const IMPORT_EXTENSIONS = ['json', 'jsonl', 'ndjson', 'csv', 'tsv', 'xlsx', 'txt'] as const

export const EXPORT_FORMATS = ['jsonl', 'json', 'csv', 'tsv', 'xlsx', 'semeval', 'pairs', 'html', 'smt2'] as const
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
}
