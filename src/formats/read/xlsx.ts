import readSheets from 'read-excel-file/universal'
import { InputError } from '../../core/errors.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import { namesArgument } from './columns.ts'
import { findHeader, gridTable } from './grid.ts'
import { quote, type Table } from './table.ts'
import { refuseZipBomb } from './zip-bomb.ts'

export async function parseXlsxTable(bytes: Buffer, chosen: Partial<ColumnMapping>, named?: string): Promise<Table> {
  const sheets = (await readWorkbook(bytes)).filter(({ data }) => data.length > 0)
  const scores = sheets.map(({ data }) => findHeader(data, chosen).score)
  const withArguments = sheets.filter((_, index) => namesArgument(scores[index]!))
  const found =
    named === undefined
      ? (withArguments[0] ?? sheets[scores.indexOf(Math.max(...scores))])
      : sheets.find(({ sheet }) => sheet.toLowerCase() === named.toLowerCase())
  const names = (some: typeof sheets) => some.map(({ sheet }) => quote(sheet)).join(', ')
  if (sheets.length === 0) throw new InputError('it is empty.')
  if (!found) throw new InputError(`it has no sheet ${quote(named)} with data. Its sheets are ${names(sheets)}.`)

  const rows = found.data.map((row) => row.map((cell) => (cell instanceof Date ? dateText(cell) : cell)))
  const table = gridTable(
    rows,
    chosen,
    (index) => `${sheets.length > 1 ? `sheet ${quote(found.sheet)}, ` : ''}row ${index + 1}`,
  )
  if (named === undefined && withArguments.length > 1) {
    table.notes.push(`Only the sheet ${quote(found.sheet)} was read, and not ${names(withArguments.slice(1))}.`)
  }
  return table
}

const dateText = (date: Date) => (date.toJSON() ?? '').replace('T00:00:00.000Z', '').replace(/(?:\.000)?Z$/, '')

async function readWorkbook(bytes: Buffer) {
  try {
    await refuseZipBomb(bytes)
    return await readSheets(bytes as unknown as ArrayBuffer, { trim: false })
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('it is not an Excel workbook, or it is damaged.', { cause: error })
  }
}
