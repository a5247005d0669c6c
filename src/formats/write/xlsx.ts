import { writeXlsxStream } from 'hucre/xlsx'
import { InputError } from '../../core/errors.ts'
import { number } from '../../core/wording.ts'
import type { Encoder, RowBuilder } from './encoder.ts'
import type { Cell, Sheet } from './sheet.ts'

const CELL_CHARACTERS = 32_767
const WIDE_COLUMNS: Cell[] = ['text', 'normal_form', 'terms', 'explanation']

/** What the library leaves unescaped: text that looks like an escape, and characters that XML forbids. */
const UNSAFE = /_(?=x[\dA-Fa-f]{4})|[\p{Cs}\uFFFE\uFFFF]/gu

export function xlsxEncoder(sheet: Sheet, rowOf: RowBuilder): Encoder {
  return {
    add: (outcome) => (sheet.add(rowOf(outcome)), ''),
    end() {
      const [header = []] = sheet.rows()
      for (const row of sheet.rows()) checkFits(row, header)
      const columns = header.map((name) => ({ width: WIDE_COLUMNS.includes(name) ? 60 : 16 }))
      return writeXlsxStream(escapedRows(sheet), { name: 'Celarent', columns, freezePane: { rows: 1 } })
    },
  }
}

function checkFits(row: Cell[], header: Cell[]): void {
  const column = row.findIndex((cell) => typeof cell === 'string' && cell.length > CELL_CHARACTERS)
  if (column < 0) return
  const limit = `the ${number(CELL_CHARACTERS)} characters that a cell of a workbook holds`
  throw new InputError(`Item ${row[0]}: its "${header[column]}" is longer than ${limit}. Choose JSON Lines or CSV.`)
}

/** A text cell is never a formula, whatever it starts with, so it needs no apostrophe. */
function* escapedRows(sheet: Sheet): Generator<Cell[]> {
  const escape = (unit: string) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`
  for (const row of sheet.rows())
    yield row.map((cell) => (typeof cell === 'string' ? cell.replace(UNSAFE, escape) : cell))
}
