import writeXlsx from 'write-excel-file/node'
import { InputError } from '../../core/errors.ts'
import { count } from '../limits.ts'
import type { Encoder, RowBuilder } from './encoder.ts'
import type { Cell, Sheet } from './sheet.ts'

const CELL_CHARACTERS = 32_767
const WIDE_COLUMNS: Cell[] = ['text', 'normal_form', 'terms', 'explanation']

/** What XML cannot hold or the library would drop, and text that looks like the escape itself. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFFD]|_(?=x[\dA-Fa-f]{4})/gu

export function xlsxEncoder(sheet: Sheet, rowOf: RowBuilder): Encoder {
  return {
    add: (outcome) => (sheet.add(rowOf(outcome)), ''),
    async *end() {
      const [header = [], ...rows] = sheet.rows()
      for (const row of rows) checkFits(row, header)
      const titles = header.map((name) => ({ value: escapeCell(name) as string, fontWeight: 'bold' as const }))
      const columns = header.map((name) => ({ width: WIDE_COLUMNS.includes(name) ? 60 : 16 }))
      const data = [titles, ...rows.map((row) => row.map(escapeCell))]
      yield await writeXlsx(data, { sheet: 'Celarent', columns, stickyRowsCount: 1 }).toBuffer()
    },
  }
}

function checkFits(row: Cell[], header: Cell[]): void {
  const column = row.findIndex((cell) => typeof cell === 'string' && cell.length > CELL_CHARACTERS)
  if (column < 0) return
  const limit = `the ${count(CELL_CHARACTERS)} characters that a cell of a workbook holds`
  throw new InputError(`Item ${row[0]}: its "${header[column]}" is longer than ${limit}. Choose JSON Lines or CSV.`)
}

/** A text cell is never a formula, whatever it starts with. */
function escapeCell(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell
  // The library looks texts up in a plain object, where "constructor" is already taken.
  return cell in Object.prototype ? escapeUnits(cell[0]!) + cell.slice(1) : cell.replace(UNSAFE, escapeUnits)
}

const escapeUnits = (text: string) =>
  text.replace(/[^]/g, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)
