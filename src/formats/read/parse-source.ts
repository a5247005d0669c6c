/** Chooses the parser by the content and the extension, and loads only that one. */
import { hash } from 'node:crypto'
import { access, constants, stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { InputError } from '../../core/errors.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import { decode } from './decode.ts'
import type { GridOptions } from './grid.ts'
import { looksLikeJson, parseJsonTable } from './json.ts'
import { bytesOf, nameOf, type Source } from './source.ts'
import { occurrences, type Table } from './table.ts'

export interface ReadOptions {
  /** A part that is left out is found by its column's name. */
  mapping?: Partial<ColumnMapping>
  /** For work that never looks an item up by its id. */
  idsMayRepeat?: boolean
}

const OTHER_FILES: [start: string, what: string][] = [
  ['\xd0\xcf\x11\xe0', 'an old Excel workbook, or one with a password. Save it as .xlsx without a password'],
  ['age-encryption', 'encrypted. Decrypt it first (celarent decrypt)'],
  ['%PDF-', 'a PDF file. Copy the arguments into a text file'],
  ['{\\rtf', 'rich text. Save it as plain text'],
  ['\x1f\x8b', 'compressed. Unpack it first'],
  ['SQLite format 3', 'a workspace or another database, not a data set'],
]

/** Parses the source and hands its table to `use`. A fault in either is reported under the source's name. */
export async function withTable<T>(
  source: Source,
  options: ReadOptions,
  use: (table: Table, sha256: string) => T,
): Promise<Awaited<T>> {
  const named = (error: unknown) => {
    throw error instanceof InputError
      ? new InputError(`${nameOf(source)}: ${error.message}`, { cause: error.cause })
      : error
  }
  const parse = async (bytes: Buffer) => ({
    table: await parseBytes(bytes, source, options.mapping ?? {}),
    sha256: hash('sha256', bytes),
  })
  const { table, sha256 } =
    (await largeExportIn(source).catch(named)) ?? (await parse(await bytesOf(source)).catch(named))
  return await (async () => use(table, sha256))().catch(named)
}

const LARGE_BYTES = 8 * 2 ** 20

async function largeExportIn(source: Source) {
  if (!('path' in source) || source.encoding !== undefined || source.hasHeader === false) return null
  const isReadable = await access(source.path, constants.R_OK).then(
    () => true,
    () => false,
  )
  if (!isReadable || (await stat(source.path)).size < LARGE_BYTES) return null
  return (await import('./large-export.ts')).readLargeExport(source.path)
}

async function parseBytes(bytes: Buffer, source: Source, mapping: Partial<ColumnMapping>): Promise<Table> {
  const { encoding, sheet, hasHeader } = source
  const options = { mapping, hasHeader }
  const start = bytes.toString('latin1', 0, 16)
  if (start.startsWith('PK\x03\x04')) return (await import('./xlsx.ts')).parseXlsxTable(bytes, options, sheet)
  if (start.startsWith('PAR1\x15')) return (await import('./parquet.ts')).parseParquetTable(bytes)
  const other = OTHER_FILES.find(([signature]) => start.startsWith(signature))
  if (other) throw new InputError(`it is ${other[1]}.`)

  const { text, notes } = await decode(bytes, encoding)
  if (occurrences(text.slice(0, 64), '\0') > 1) throw new InputError('it is not text. Save it as UTF-8.')
  const table = await parseText(withoutFence(text), extname(nameOf(source)).toLowerCase(), options)
  table.notes.unshift(...notes)
  return table
}

/** Text copied from a chat often comes in a code fence. Its lines are emptied, so that line numbers hold. */
const withoutFence = (text: string) => (text.startsWith('```') ? text.replace(/^```\w*[ \t]*$/gm, '') : text)

async function parseText(text: string, extension: string, options: GridOptions): Promise<Table> {
  if (!/\S/.test(text)) throw new InputError('it is empty.')
  if (['.json', '.jsonl', '.ndjson'].includes(extension) || looksLikeJson(text)) return parseJsonTable(text)

  const { findLayout, parseCsvTable } = await import('./csv.ts')
  const { separator, isSurelyTable } = findLayout(text, options.mapping)
  if (isSurelyTable || ['.csv', '.tsv'].includes(extension)) return parseCsvTable(text, separator, options)
  if (extension === '.xlsx') throw new InputError('it is not an Excel workbook, or it is damaged.')
  if (extension === '.parquet') throw new InputError('it is not a Parquet file, or it is damaged.')
  return (await import('./plain-text.ts')).parsePlainText(text)
}
