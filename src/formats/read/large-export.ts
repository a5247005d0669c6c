/**
 * An export is many times the size of the file that it came from, and most of it is results that an import has no use
 * for. So a large one is read as a stream, without those, and may be past the limit on other files.
 */
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { InputError } from '../../core/errors.ts'
import { Memo } from '../../core/memoize.ts'
import { checkTableLimit, EXPORT_BYTES, megabytes, TABLE_LIMITS } from '../limits.ts'
import { isOwnFile, ownColumnsIn, unguardFormula, type OwnColumn } from '../own-columns.ts'
import { gridTable } from './grid.ts'
import { parseAt, tableOf } from './json.ts'
import { isRecord, type Table } from './table.ts'

const UNUSED: readonly string[] = [
  'terms',
  'conclusions',
  'fol',
  'read_by',
  'risk_reasons',
  'merges',
  'explanation',
  'machine_terms',
] satisfies OwnColumn[]

type Parser = (chunks: AsyncIterable<string>) => Promise<Table>

/** `null` for any other file. */
export async function readLargeExport(path: string): Promise<{ table: Table; sha256: string } | null> {
  const parse = parserFor(await startOf(path))
  if (!parse) return null
  if ((await stat(path)).size > EXPORT_BYTES)
    throw new InputError(`it is larger than ${megabytes(EXPORT_BYTES)}. Export it in parts.`)
  const hash = createHash('sha256')
  const decoder = new TextDecoder('utf-8', { fatal: true })
  async function* text() {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      hash.update(chunk)
      yield decoder.decode(chunk, { stream: true })
    }
    yield decoder.decode()
  }
  try {
    return { table: await parse(text()), sha256: hash.digest('hex') }
  } catch (error) {
    // A spreadsheet may have saved it in its own way, which the usual reader can take or explain.
    if (error instanceof InputError) throw error
    return null
  }
}

async function startOf(path: string): Promise<string> {
  const file = await open(path)
  const { buffer } = await file.read(Buffer.alloc(65_536)).finally(() => file.close())
  return new TextDecoder().decode(buffer)
}

function parserFor(start: string): Parser | null {
  if (/^(?:\[\n {2})?\{"id":.*,"risk_reasons":\[/.test(start)) return parseLines
  const separator = /^id([,\t])/.exec(start)?.[1]
  const isTable = separator && isOwnFile(start.split(/[\r\n]/, 1)[0]!.split(separator))
  return isTable ? (chunks) => parseRows(chunks, separator) : null
}

/** Both of our JSON formats have one item a line. */
async function parseLines(chunks: AsyncIterable<string>): Promise<Table> {
  const [records, numbers]: [unknown[], number[]] = [[], []]
  let [rest, number, isOpen] = ['', 0, false]
  const shared = new Memo<string>(1000)
  let unused: string[] | undefined
  async function take(line: string): Promise<void> {
    checkTableLimit('lines', number++)
    const json = line.trim().replace(/,$/, '')
    if (json === '[' || json === ']') isOpen = json === '['
    if (json.length < 2) return
    const record = await parseAt(json, number)
    if (isRecord(record)) {
      unused ??= ownColumnsIn(Object.keys(record)).filter((name) => UNUSED.includes(name))
      for (const name of unused) record[name] = null
      // As text it takes a third of the memory.
      if (isRecord(record.reviewed_reading)) record.reviewed_reading = JSON.stringify(record.reviewed_reading)
      // Most reviews have one of a few records.
      if (isRecord(record.review_record))
        record.review_record = shared.get(JSON.stringify(record.review_record), String)
    }
    records.push(record)
    numbers.push(number)
  }
  for await (const chunk of chunks) {
    const lines = chunk.split('\n')
    lines[0] = rest + lines[0]!
    rest = lines.pop()!
    for (const line of lines) await take(line)
  }
  await take(rest)
  if (isOpen) throw new InputError('it is cut short: its list has no end.')
  return tableOf(records, (index) => `line ${numbers[index]}`)
}

async function parseRows(chunks: AsyncIterable<string>, delimiter: string): Promise<Table> {
  const { parse } = await import('csv-parse')
  const rows: string[][] = []
  const options = { delimiter, record_delimiter: ['\r\n', '\n'], max_record_size: TABLE_LIMITS.bytesInOneCell }
  await pipeline(chunks, parse(options), async (parsed: AsyncIterable<string[]>) => {
    let isUnused: boolean[] | undefined
    for await (const row of parsed) {
      checkTableLimit('rows', rows.push(row.map((cell, column) => (isUnused?.[column] ? '' : unguardFormula(cell)))))
      isUnused ??= row.map((name) => UNUSED.includes(name) && ownColumnsIn(row).includes(name))
    }
  })
  return gridTable(rows, { mapping: {} }, (index) => `row ${index + 1}`)
}
