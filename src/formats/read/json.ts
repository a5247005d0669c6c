/** JSON and JSON Lines, told apart by their content. */
import { InputError, messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { checkTableLimit } from '../limits.ts'
import { findText } from './columns.ts'
import { isBlank, isRecord, LINE_END, linesOf, occurrences, quote, type Table } from './table.ts'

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

/** `JSON.parse` within our limits. A whole number too long for a double stays text, so that an id keeps its digits. */
export function parseJson(text: string): unknown {
  checkShape(text)
  if (!/[:,[]\s*-?\d{16}/.test(text)) return JSON.parse(text)
  return JSON.parse(text, (_key, value, context?: { source?: string }) =>
    typeof value === 'number' && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? '')
      ? context!.source
      : value,
  )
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

async function parseAt(text: string, firstLine: number): Promise<unknown> {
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
  const isWrapper = lists.length === 1 && (keys.length === 1 || findText(keys).length === 0)
  return isWrapper ? (lists[0] as unknown[]) : [value]
}

function tableOf(values: unknown[], placeOf: Table['placeOf']): Table {
  const columns = new Set<string>()
  const records = values.map((value, index) => {
    const record = typeof value === 'string' ? { text: value } : value
    if (!isRecord(record))
      throw new InputError(`${placeOf(index)}: ${quote(String(value))} is not an object or a text.`)
    for (const key in record) checkTableLimit('columns', columns.add(key).size)
    return record
  })
  checkTableLimit('cells', records.length * columns.size)
  return { columns: [...columns], records, placeOf, notes: [], hasTypes: true }
}
