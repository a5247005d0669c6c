import { buffer } from 'node:stream/consumers'
import readSheets from 'read-excel-file/universal'
import { fromBufferPromise } from 'yauzl'
import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { ColumnMapping } from '../../core/review/files.ts'
import { checkTableLimit, megabytes } from '../limits.ts'
import { namesArgument } from './columns.ts'
import { findHeader, gridTable } from './grid.ts'
import { quote, type Table } from './table.ts'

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
    await checkUnpackedSize(bytes)
    return await readSheets(bytes as unknown as ArrayBuffer, { trim: false })
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('it is not an Excel workbook, or it is damaged.', { cause: error })
  }
}

/** A few kilobytes can unpack to gigabytes. yauzl stops at an entry that is larger than it claims to be. */
async function checkUnpackedSize(bytes: Buffer): Promise<void> {
  const zip = await fromBufferPromise(bytes)
  let [size, cells] = [0, 0]
  for await (const entry of zip.eachEntry()) {
    if (!/\.(?:xml|rels)$/.test(entry.fileName)) continue
    size += entry.uncompressedSize
    if (size > LIMITS.fileBytes) throw new InputError(`it unpacks to more than ${megabytes(LIMITS.fileBytes)}.`)
    cells += areaOf((await buffer(await zip.openReadStreamPromise(entry))).toString('latin1'))
    checkTableLimit('cells', cells)
  }
}

/** The reader fills in every cell up to the farthest one that has a value. */
function areaOf(xml: string): number {
  let [rows, lastFilledRow, columns] = [0, 0, 0]
  for (const [, letters, row, end] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)([^"'<>]*)["'][^<>/]{0,200}(\/?)/g)) {
    rows = Math.max(rows, Number(row) || 0)
    if (!letters || end) continue
    lastFilledRow = Math.max(lastFilledRow, Number(row) || 0)
    columns = Math.max(columns, columnNumber(letters))
  }
  checkTableLimit('rows', rows)
  checkTableLimit('columns', columns)
  return lastFilledRow * columns
}

function columnNumber(letters: string): number {
  let number = 0
  for (let at = 0; at < letters.length; at++) number = number * 26 + letters.charCodeAt(at) - 64
  return number
}
