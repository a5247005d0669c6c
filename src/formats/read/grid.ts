/** Turns rows of cells, from CSV or a sheet, into a table. */
import { InputError } from '../../core/errors.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import { checkCells, checkWidth } from '../limits.ts'
import { isOwnFile } from '../own-columns.ts'
import { headerScore, namesArgument, withOwnNames } from './columns.ts'
import { parseJson } from './json.ts'
import { isBlank, textOf, type Table } from './table.ts'

export type Row = readonly unknown[]

export interface GridOptions {
  mapping: Partial<ColumnMapping>
  /** The default is to tell by the first row. */
  hasHeader?: boolean
}

/** How far down a header may be. */
export const HEADER_ROWS = 50

/** A full stop, or more words than a column's name has. */
const SENTENCE = /\p{L}[.。।](?:\s|$)|^(?:\S+\s+){8}/u

const isSentence = (cell: unknown) => typeof cell === 'string' && cell.length > 20 && SENTENCE.test(cell)

const filledCells = (row: Row) => row.filter((cell) => !isBlank(cell)).length

/** The first row that names the argument's column, or else the first that names any known one. */
export function findHeader(rows: readonly Row[], chosen: Partial<ColumnMapping>): { index: number; score: number } {
  const scores = rows.slice(0, HEADER_ROWS).map((row, index) => {
    const score = headerScore(row.map(textOf), chosen)
    // A row of data can hold the word "valid" or "syllogism" too, but a header can hold a long question.
    const isData = row.some(
      (cell, column) => isSentence(cell) && (!namesArgument(score) || isSentence(rows[index + 1]?.[column] ?? cell)),
    )
    return isData ? 0 : score
  })
  const first = scores.findIndex(namesArgument)
  // A title can be a single known word, such as "Syllogism".
  const isTitle = first >= 0 && filledCells(rows[first]!) === 1
  const below = isTitle ? scores.findIndex((score) => score > scores[first]!) : -1
  const index = below >= 0 ? below : first >= 0 ? first : scores.findIndex((score) => score > 0)
  return { index, score: scores[index] ?? 0 }
}

export async function gridTable(
  rows: readonly Row[],
  { mapping, hasHeader }: GridOptions,
  placeOfRow: (index: number) => string,
): Promise<Table> {
  const { index: known, score } = hasHeader === false ? { index: -1, score: 0 } : findHeader(rows, mapping)
  const first = firstFullRow(rows)
  const reader = namesArgument(score) ? null : await import('./first-row.ts')
  const isData = (at: number) =>
    (known < 0 && !!rows[at]?.some(isSentence)) || !!reader?.holdsStatement(rows[at] ?? [], rows[at + 1])
  const isHeaderless = !(hasHeader ?? !isData(first))
  const top = known >= 0 && !isHeaderless ? known : first
  const header = rows[top] ?? []
  checkWidth(header.length)

  const dataRows: number[] = []
  for (let index = isHeaderless ? top : top + 1; index < rows.length; index++) {
    const row = rows[index]!
    const repeatsHeader = !isHeaderless && header.every((cell, column) => row[column] === cell)
    if (row.every(isBlank) || repeatsHeader) continue
    const cells = row.findLastIndex((cell) => !isBlank(cell)) + 1
    if (cells > header.length) {
      const cause = `it has ${cells} cells, but the first row of the table has ${header.length}`
      throw new InputError(`${placeOfRow(index)}: ${cause}. Put text that holds the separator in double quotes.`)
    }
    dataRows.push(index)
  }

  const columns = nameColumns(isHeaderless ? header.map(() => '') : header, (column) =>
    dataRows.some((index) => !isBlank(rows[index]![column])),
  )
  const names = columns.map(([name]) => name)
  checkCells(dataRows.length, names)
  // Copying a record that has every key is fast, and keeps a column named `__proto__` a column.
  const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, '']))
  const records = dataRows.map((index) => {
    const record = { ...blank }
    for (const [name, column] of columns) record[name] = rows[index]![column] ?? ''
    return record
  })
  if (isOwnFile(names)) records.forEach(restoreTypes)
  const table = { columns: names, records, placeOf: (index: number) => placeOfRow(dataRows[index]!) }
  if (!isHeaderless) return { ...table, notes: [], hasHeader: true }
  const found = reader!.argumentColumns(dataRows.slice(0, HEADER_ROWS).map((index) => rows[index]!))
  const argumentColumns = columns.filter(([, column]) => found.includes(column)).map(([name]) => name)
  return {
    ...table,
    notes: ['The table has no header, so its columns are numbered.'],
    hasHeader: false,
    argumentColumns,
  }
}

/** Titles and export details fill fewer cells than the table does. */
function firstFullRow(rows: readonly Row[]): number {
  const filled = rows.slice(0, HEADER_ROWS).map(filledCells)
  return filled.findIndex((cells) => cells > Math.max(...filled) / 2)
}

/** Gives each column that has a name or any data a name of its own, with its position. */
function nameColumns(header: Row, hasData: (column: number) => boolean): [string, number][] {
  const given = withOwnNames(header.map(textOf))
  const isOwn = isOwnFile(given)
  const positions = new Map<string, number>()
  for (const [column, cell] of given.entries()) {
    if (isBlank(cell) && !hasData(column)) continue
    const base = isOwn ? cell : cell.trim() || `column ${column + 1}`
    let name = base
    for (let copy = 2; positions.has(name); copy++) name = `${base} (${copy})`
    positions.set(name, column)
  }
  return [...positions]
}

/** Our tables list the cells of a row that stand for a number, a boolean, `null`, a list or an object. */
function restoreTypes(record: Record<string, unknown>): void {
  const names = jsonOrText(record.json_columns)
  for (const name of Array.isArray(names) ? names : []) {
    if (typeof name === 'string' && Object.hasOwn(record, name)) record[name] = jsonOrText(record[name])
  }
}

function jsonOrText(cell: unknown): unknown {
  if (typeof cell !== 'string') return cell
  try {
    return cell === '' ? null : parseJson(cell)
  } catch {
    // Someone typed over the cell in a spreadsheet.
    return cell
  }
}
