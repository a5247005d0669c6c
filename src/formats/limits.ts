import { InputError } from '../core/errors.ts'
import { number } from '../core/wording.ts'
import { OWN_COLUMNS, ownColumnsIn } from './own-columns.ts'

/** The shape of a table, beside the limits in `core`. `docs/formats.md` states them. */
export const TABLE_LIMITS = {
  /** As many as a spreadsheet has. */
  rows: 1_048_576,
  lines: 1_048_576,
  columns: 2_000,
  /** Rows times columns. */
  cells: 20_000_000,
  bytesInOneCell: 4_000_000,
} as const

/** For Celarent's own JSON, CSV and TSV. */
export const EXPORT_BYTES = 2 ** 31

/** The limit is on the user's own cells, and an export adds ours to each row. */
export function checkCells(rows: number, columns: readonly string[]): void {
  checkTableLimit('cells', rows * (columns.length - ownColumnsIn(columns).length))
}

export const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`

/** The limit is on the user's own columns, and an export adds ours to them. */
export const checkWidth = (columns: number): void => checkTableLimit('columns', columns - OWN_COLUMNS.length)

export function checkTableLimit(what: keyof typeof TABLE_LIMITS, found: number): void {
  if (!(found > TABLE_LIMITS[what])) return
  const unit = what.replace(/[A-Z]/g, ' $&').toLowerCase()
  throw new InputError(`it has more than ${number(TABLE_LIMITS[what])} ${unit}.`)
}
