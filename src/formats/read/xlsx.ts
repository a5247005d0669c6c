import { formatValue } from 'hucre'
import { readXlsx, type Sheet } from 'hucre/xlsx'
import { InputError, messageOf } from '../../core/errors.ts'
import { namesArgument } from './columns.ts'
import { findHeader, gridTable, type GridOptions, type Row } from './grid.ts'
import { isBlank, quote, type Table } from './table.ts'
import { refuseZipBomb } from './zip-bomb.ts'

/** Excel shows these in the order of the reader's own country, so they are given as ISO dates. */
const LOCAL_DATE = /^(?:m\/d\/yy(?:yy)?|mm-dd-yy)(?: h:mm)?$/

export async function parseXlsxTable(bytes: Buffer, options: GridOptions, named?: string): Promise<Table> {
  const all = (await readSheets(bytes)).filter(({ rows }) => rows.some((row) => !row.every(isBlank)))
  const sheets = all.filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
  const scores = sheets.map(({ rows }) => findHeader(rows, options.mapping).score)
  const withArguments = sheets.filter((_, index) => namesArgument(scores[index]!))
  const found =
    named === undefined
      ? (withArguments[0] ?? sheets[scores.indexOf(Math.max(...scores))] ?? all[0])
      : all.find(({ name }) => name.toLowerCase() === named.toLowerCase())
  const names = (some: Sheet[]) => some.map(({ name }) => quote(name)).join(', ')
  if (all.length === 0) throw new InputError('it is empty.')
  if (!found) throw new InputError(`it has no sheet ${quote(named)} with data. Its sheets are ${names(all)}.`)

  const place = all.length > 1 ? `sheet ${quote(found.name)}, ` : ''
  const table = await gridTable(shownRows(found), options, (index) => `${place}row ${index + 1}`)
  if (named === undefined && withArguments.length > 1) {
    table.notes.push(`Only the sheet ${quote(found.name)} was read, and not ${names(withArguments.slice(1))}.`)
  }
  return { ...table, sheets: all.map(({ name }) => name), sheet: found.name }
}

/** A number that Excel shows in another way, such as 0001 or 09:30, becomes that text. */
function shownRows({ rows, cells }: Sheet): Row[] {
  return rows.map((row, down) =>
    row.map((cell, across) => {
      if (typeof cell !== 'number' && !(cell instanceof Date)) return cell
      const format = cells?.get(`${down},${across}`)?.style?.numFmt
      if (cell instanceof Date && (!format || LOCAL_DATE.test(format))) return dateText(cell)
      const shown = format ? formatValue(cell, format).trim() : String(cell)
      return shown === String(cell) || shown === '' ? cell : shown
    }),
  )
}

const dateText = (date: Date) => (date.toJSON() ?? '').replace('T00:00:00.000Z', '').replace(/(?:\.000)?Z$/, '')

async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    await refuseZipBomb(bytes)
    for (const charts = new Set<string>(); ;) {
      try {
        return (await readXlsx(bytes, { readStyles: true, sheets: ({ name }) => !charts.has(name) })).sheets
      } catch (error) {
        // The library stops at a sheet that holds only a chart, and has no other way to name one.
        const chart = /missing worksheet file for sheet "(.*)"$/s.exec(messageOf(error))?.[1]
        if (chart === undefined || charts.size === 20) throw error
        charts.add(chart)
      }
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('it is not an Excel workbook, or it is damaged.', { cause: error })
  }
}
