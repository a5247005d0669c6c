import { stringify, type Options } from 'csv-stringify/sync'
import { guardFormula } from '../own-columns.ts'
import type { Encoder, RowBuilder } from './encoder.ts'
import type { Cell, Sheet } from './sheet.ts'

const BATCH = 500
/** Quotes keep the spaces at a cell's ends, and keep a spreadsheet from cutting it at its own locale's separator. */
const NEEDS_QUOTES = /^\s|\s$|[\r\n\t;\u2028\u2029]|,\s*[=+\-@]/

const textOf = (cell: Cell) => (typeof cell === 'string' ? guardFormula(cell) : String(cell ?? ''))

export function csvEncoder(sheet: Sheet, rowOf: RowBuilder, delimiter: string, withByteOrderMark: boolean): Encoder {
  const options: Options = { delimiter, quoted_match: NEEDS_QUOTES }
  return {
    add: (outcome) => (sheet.add(rowOf(outcome)), ''),
    *end() {
      if (withByteOrderMark) yield '\uFEFF'
      const batch: string[][] = []
      for (const row of sheet.rows()) {
        if (batch.push(row.map(textOf)) === BATCH) yield stringify(batch.splice(0), options)
      }
      yield stringify(batch, options)
    },
  }
}
