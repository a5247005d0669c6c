/** CSV and TSV, whatever the separator. */
import { CsvError, parse, type Options } from 'csv-parse/sync'
import { InputError } from '../../core/errors.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import { checkTableLimit, TABLE_LIMITS } from '../limits.ts'
import { isOwnFile, unguardFormula } from '../own-columns.ts'
import { namesArgument, withOwnNames } from './columns.ts'
import { findHeader, gridTable, HEADER_ROWS, type GridOptions } from './grid.ts'
import { LINE_END, occurrences, type Table } from './table.ts'

/** The comma loses a tie, as sentences are full of them. */
const SEPARATORS = ['\t', ';', '|', ',']
/** Stands in where the table has one column, so that a comma in a sentence is only a comma. */
const NO_SEPARATOR = '\x1f'
const SAMPLE_CHARACTERS = 65_536

const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  trim: true,
  relax_column_count: true,
  relax_quotes: true,
  max_record_size: TABLE_LIMITS.bytesInOneCell,
}

export interface Layout {
  separator: string
  /** Several columns that name the argument's, or tabs throughout: a table, whatever the file is called. */
  isSurelyTable: boolean
}

/** The right separator is the one under which a row names the most known columns. */
export function findLayout(text: string, chosen: Partial<ColumnMapping>): Layout {
  const sample = text.slice(0, SAMPLE_CHARACTERS)
  const trials = SEPARATORS.map((separator) => {
    const options = { ...OPTIONS, delimiter: separator, to: HEADER_ROWS, skip_records_with_error: true }
    const rows: string[][] = parse(sample, options)
    const { index, score } = findHeader(rows, chosen)
    const filled = rows.filter((row) => row.some(Boolean))
    const rowsOf = (cells: number) => filled.filter((row) => row.length === cells && row.filter(Boolean).length > 1)
    // With no known name, the separator is one that cuts most rows alike.
    const evenWidth = filled.find(({ length }) => rowsOf(length).length >= Math.max(2, filled.length / 2))?.length
    return { separator, score, isEven: evenWidth !== undefined, width: rows[index]?.length ?? evenWidth ?? 1 }
  })
  const best = trials.sort((a, b) => b.score - a.score || Number(b.width > 1) - Number(a.width > 1))[0]!
  if (best.width < 2) return { separator: NO_SEPARATOR, isSurelyTable: false }
  return {
    separator: best.separator,
    isSurelyTable: namesArgument(best.score) || (best.separator === '\t' && best.isEven),
  }
}

export function parseCsvTable(text: string, separator: string, options: GridOptions): Promise<Table> {
  const chosen = options.mapping
  checkTableLimit('cells', occurrences(text, separator, TABLE_LIMITS.cells))
  const lines = Math.max(...[...'\n\r'].map((lineEnd) => occurrences(text, lineEnd, TABLE_LIMITS.lines)))
  checkTableLimit('lines', lines)
  const bytes = Buffer.from(text)
  // A wide header over many short rows has few separators, and would be slow to parse before it is refused.
  const top = parseRows(bytes, { delimiter: separator, to: HEADER_ROWS })
  checkTableLimit('cells', lines * (top[findHeader(top, chosen).index]?.filter(Boolean).length ?? 1))
  const rows = parseRows(bytes, { delimiter: separator })
  // Stray quotes are let through, but one that is never closed runs on into the next row's quote.
  if (rows.some((row) => row.some((cell) => cell[0] === '"' && LINE_END.test(cell)))) {
    parseRows(bytes, { delimiter: separator, relax_quotes: false })
  }
  if (isOwnFile(withOwnNames(rows[findHeader(rows, chosen).index]?.slice(0, TABLE_LIMITS.columns) ?? []))) {
    for (const row of rows) row.forEach((cell, column) => (row[column] = unguardFormula(cell)))
  }
  return gridTable(rows, options, placeFinder(rows))
}

function parseRows(bytes: Buffer, options: Options): string[][] {
  try {
    return parse(bytes, { ...OPTIONS, ...options })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    // A cell may start with a quoted word, which the parser takes only if it is not to trim the cell's end.
    if (error.code === 'CSV_NON_TRIMABLE_CHAR_AFTER_CLOSING_QUOTE' && !options.ltrim) {
      return parseRows(bytes, { ...options, trim: false, ltrim: true })
    }
    // The parser knows where it gave up, but the fault is where that row began.
    const records = Number(error.records)
    const before: string[][] = records > 0 ? parse(bytes, { ...OPTIONS, ...options, to: records }) : []
    const cause =
      error.code === 'CSV_MAX_RECORD_SIZE'
        ? 'the row is too long, or a double quote in it is never closed.'
        : 'a double quote is never closed, or is out of place. Write a quote inside quoted text as "".'
    throw new InputError(`${placeFinder(before)(records)}: ${cause}`)
  }
}

/** A cell can hold line breaks, so lines are counted, and only when a message needs one. */
function placeFinder(rows: readonly string[][]): (index: number) => string {
  return (index) => {
    let line = 1
    for (const row of rows.slice(0, index)) line += row.join(',').split(LINE_END).length
    return `line ${line}`
  }
}
