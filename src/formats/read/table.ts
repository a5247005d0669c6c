import { checkTableLimit, TABLE_LIMITS } from '../limits.ts'

/** What every format is parsed into, before any column has a meaning. */
export interface Table {
  columns: string[]
  records: Record<string, unknown>[]
  /** Where a record is in the file, such as "line 12". */
  placeOf(index: number): string
  notes: string[]
  /** It came from JSON, where `"true"` is not `true`. */
  hasTypes?: boolean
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
