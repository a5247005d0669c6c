import { checkTableLimit, TABLE_LIMITS } from '../limits.ts'

/** What every format is parsed into, before any column has a meaning. */
export interface Table {
  /** In JSON they include the fields of objects, such as `data.text`. */
  columns: string[]
  records: TableRecord[]
  /** Where a record is in the file, such as "line 12". */
  placeOf(index: number): string
  notes: string[]
  /** Only for CSV and workbooks. */
  hasHeader?: boolean
  /** Where there is no header, the columns that seem to hold the argument. */
  argumentColumns?: string[]
  sheets?: string[]
  sheet?: string
}

export type TableRecord = Record<string, unknown>

/** `undefined` if there is no such column, or a JSON item leaves it out. */
export function cellOf(record: TableRecord, column: string | null): unknown {
  if (column === null) return undefined
  if (Object.hasOwn(record, column)) return record[column]
  const dot = column.indexOf('.')
  const inner = dot > 0 && cellOf(record, column.slice(0, dot))
  return isRecord(inner) ? cellOf(inner, column.slice(dot + 1)) : undefined
}

const PLACES_NAMED = 10

export function placesOf(table: Table, records: readonly number[]): string {
  const more = records.length > PLACES_NAMED ? ` and ${records.length - PLACES_NAMED} more` : ''
  return records.slice(0, PLACES_NAMED).map(table.placeOf).join(', ') + more
}

export const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '')

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value)

/** A value as a message quotes it. */
export function quote(value: unknown): string {
  const text = textOf(value)
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text)
}

/** Stops counting once it is past `most`. */
export function occurrences(text: string, character: string, most = Infinity): number {
  let found = 0
  for (let at = text.indexOf(character); at >= 0 && found <= most; at = text.indexOf(character, at + 1)) found++
  return found
}

export const LINE_END = /\r\n|\n|\r/

export function linesOf(text: string): string[] {
  const lines = text.split(LINE_END, TABLE_LIMITS.lines + 2)
  checkTableLimit('lines', lines.length - 1)
  return lines
}
