/** JSON and JSON Lines, told apart by their content. */
import { InputError, messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkCells, checkTableLimit, checkWidth, TABLE_LIMITS } from '../limits.ts'
import { isOwnFile } from '../own-columns.ts'
import { findParts } from './columns.ts'
import { isBlank, isRecord, LINE_END, linesOf, occurrences, quote, type Table, type TableRecord } from './table.ts'

/** On a longer text the locating parser can run out of memory, and only the line is given. */
const LONGEST_LOCATED = 25_000_000

export const looksLikeJson = (text: string): boolean => /^\s*(?:\{\s*["'}]|\[\s*[{"[\]])/.test(text.slice(0, 4096))

export async function parseJsonTable(text: string): Promise<Table> {
  const isOnePerLine = /^\s*\{[^\r\n]*(?:\}[ \t]*[\r\n]|[^[\s][ \t]*[\r\n]+\{)/.test(text)
  if (!isOnePerLine) return tableOf(itemsIn(await parseAt(text, 1)), (index) => `item ${index + 1}`)

  const values: unknown[] = []
  const lineNumbers: number[] = []
  for (const [index, line] of linesOf(text).entries()) {
    if (isBlank(line)) continue
    values.push(await parseAt(line, index + 1))
    lineNumbers.push(index + 1)
  }
  return values.length === 1
    ? tableOf(itemsIn(values[0]), (index) => `item ${index + 1}`)
    : tableOf(values, (index) => `line ${lineNumbers[index]}`)
}

const LONG_NUMBER_OR_LONE_SURROGATE = /[:,[]\s*-?\d{16}|\\ud[89ab]..(?!\\ud[c-f])|\\ud[c-f](?<!\\ud[89ab]..\\ud.)/i

/**
 * `JSON.parse` within our limits. A whole number too long for a double stays text, so that an id keeps its digits. Half
 * of a surrogate pair becomes U+FFFD, as it would in any file that we write.
 */
export function parseJson(text: string): unknown {
  checkShape(text)
  if (!LONG_NUMBER_OR_LONE_SURROGATE.test(text)) return JSON.parse(text)
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) => {
    if (typeof value === 'string') return value.replace(/\p{Cs}/gu, '\uFFFD')
    const isTooLong = typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? '')
    return isTooLong ? context!.source : value
  })
}

/** Runs before the parser, which would take many times the memory of a text that is only brackets. */
function checkShape(text: string): void {
  let [depth, rows, cells] = [0, 1, 0]
  for (let at = 0; at < text.length; at++) {
    const character = text[at]
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++
    } else if (character === '[' || character === '{') {
      if (++depth > LIMITS.nesting) throw new InputError(`it nests more than ${LIMITS.nesting} levels deep.`)
    } else if (character === ']' || character === '}') {
      depth--
    } else if (character === ',') {
      checkTableLimit('cells', ++cells)
      if (depth === 1 || (depth === 2 && text[at - 1] === '}')) checkTableLimit('rows', ++rows)
    }
  }
}

export async function parseAt(text: string, firstLine: number): Promise<unknown> {
  try {
    return parseJson(text)
  } catch (error) {
    if (error instanceof SyntaxError) throw await locateFault(text, firstLine, error)
    throw firstLine > 1 ? new InputError(`line ${firstLine}: ${messageOf(error)}`) : error
  }
}

async function locateFault(text: string, firstLine: number, error: SyntaxError): Promise<InputError> {
  const { visit, printParseErrorCode } = await import('jsonc-parser')
  try {
    const onError: Parameters<typeof visit>[1]['onError'] = (code, offset, _length, line, column) => {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
      const found =
        offset < text.length ? `at ${quote(text.slice(offset, offset + 20).split(LINE_END)[0])}` : 'at its end'
      const place = `line ${firstLine + line}, column ${column + 1}`
      // The visitor has no other way to stop at the first fault.
      throw new InputError(`${place}: not valid JSON (${cause.toLowerCase()} ${found}).`)
    }
    if (text.length <= LONGEST_LOCATED) visit(text, { onError }, { disallowComments: true })
  } catch (located) {
    if (located instanceof InputError) return located
  }
  const position = /position (\d+)/.exec(error.message)?.[1]
  if (position === undefined && firstLine === 1) return new InputError(`not valid JSON (${error.message}).`)
  return new InputError(`line ${firstLine + occurrences(text.slice(0, Number(position)), '\n')}: not valid JSON.`)
}

/** The list may stand alone, or in a wrapper such as `{"data": […]}`. */
function itemsIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value
  if (!isRecord(value)) throw new InputError('it holds no list of items.')
  const lists = Object.values(value).filter((member) => Array.isArray(member) && isRecord(member[0]))
  const keys = Object.keys(value)
  const isWrapper = lists.length === 1 && (keys.length === 1 || findParts(keys).text.length === 0)
  return isWrapper ? (lists[0] as unknown[]) : [value]
}

export function tableOf(values: unknown[], placeOf: Table['placeOf']): Table {
  const columns = new Set<string>()
  const records = values.map((value, index) => {
    const record = typeof value === 'string' ? { text: value } : value
    if (!isRecord(record))
      throw new InputError(`${placeOf(index)}: ${quote(String(value))} is not an object or a text.`)
    for (const key in record) checkWidth(columns.add(key).size)
    return record
  })
  checkCells(records.length, [...columns])
  const nested = isOwnFile([...columns])
    ? []
    : records.slice(0, NESTED.records).flatMap((record) => nestedFields(record))
  const room = Math.max(0, Math.min(NESTED.fields, TABLE_LIMITS.columns - columns.size))
  return { columns: [...new Set([...columns, ...[...new Set(nested)].slice(0, room)])], records, placeOf, notes: [] }
}

/** How far fields such as `data.text` are looked for. */
const NESTED = { records: 100, fields: 100, depth: 3 }

function nestedFields(record: TableRecord, path: string[] = []): string[] {
  return Object.entries(record).flatMap(([key, value]) => {
    if (isRecord(value) && path.length < NESTED.depth) return nestedFields(value, [...path, key])
    return path.length > 0 ? [[...path, key].join('.')] : []
  })
}
