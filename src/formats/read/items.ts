import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { LABEL_ROLES, type ColumnMapping } from '../../contracts/files.ts'
import type { Item } from '../../core/argument/item.ts'
import { number } from '../../core/wording.ts'
import { checkTableLimit } from '../limits.ts'
import { importedName, isOwnColumn, isOwnFile, ownColumnsIn } from '../own-columns.ts'
import { keyOf } from './column-names.ts'
import { findColumn, mappedColumns } from './columns.ts'
import { goldReader } from './rows.ts'
import { cellOf, isBlank, quote, textOf, type Table, type TableRecord } from './table.ts'

const ENDS_WITH_STOP = /[.!?。．！？।]["'”’»」)]*$/

/** Returns the function that makes an item of each record of a table. */
export function itemMaker(table: Table, mapping: ColumnMapping) {
  const isOwnText = isOwnFile(table.columns) && mapping.text.join() === 'text'
  const keptNames = keptColumns(table, mapping)
  const goldIn = goldReader(table, mapping)
  // In a mixed SemEval file, an English item has no translation.
  const untranslated = keyOf(mapping.text[0]!) === 'syllogismt' ? findColumn(table.columns, 'syllogism') : null

  return (record: TableRecord, id: Item['id']): Item => {
    const isUntranslated = isBlank(cellOf(record, mapping.text[0]!)) && !isBlank(cellOf(record, untranslated))
    const parts = joined(record, isUntranslated ? [untranslated!] : mapping.text, mapping.conclusion)
    const { text } = parts
    const conclusionAt = parts.conclusionAt ?? (isOwnText ? givenConclusionIn(record, text) : undefined)
    checkLength('argument', text)
    const extra: [string, unknown][] = []
    if (keptNames.size > 0)
      for (const name in record) if (keptNames.has(name)) extra.push([keptNames.get(name)!, record[name]])
    const item: Item = { id, text, gold: goldIn(record), extra: Object.fromEntries(extra) }
    if (conclusionAt !== undefined) item.conclusionAt = conclusionAt
    const language = textOf(cellOf(record, mapping.language)).trim()
    if (language) item.language = language
    const source = mapping.source === null ? '' : sentencesIn(record, mapping.source).join('\n')
    checkLength('source', source)
    if (source) item.source = source
    return item
  }
}

function checkLength(name: string, { length }: string): void {
  if (length > LIMITS.itemCharacters)
    throw new InputError(`the ${name} has ${number(length)} characters. The limit is ${number(LIMITS.itemCharacters)}.`)
}

/** The user's own columns, each with the name that it is stored under. */
function keptColumns({ columns, records }: Table, mapping: ColumnMapping): Map<string, string> {
  // An export could give back neither the parts of a joined text nor her own words for a label.
  const parts = mapping.conclusion !== null || mapping.text.length > 1 ? [...mapping.text, mapping.conclusion] : []
  const worded = LABEL_ROLES.map((role) => mapping[role]).filter((column) =>
    records.some((record) => !isPlainLabel(cellOf(record, column))),
  )
  const used = mappedColumns(mapping).filter((name) => !parts.includes(name) && !worded.includes(name))
  const own = ownColumnsIn(columns)
  const kept = new Set(columns.filter((name) => !used.includes(name) && !own.includes(name)))
  checkTableLimit('columns', kept.size)
  // She may have added a `note` beside the `user_note` that we wrote.
  const storedName = (name: string) =>
    own.length > 0 && !(kept.has(importedName(name)) && isOwnColumn(importedName(name))) ? importedName(name) : name
  return new Map([...kept].map((name) => [name, storedName(name)]))
}

const isPlainLabel = (cell: unknown) => typeof cell === 'boolean' || /^\s*(?:true|false)?\s*$/i.test(textOf(cell))

function joined(
  record: TableRecord,
  columns: readonly string[],
  conclusion: string | null,
): Pick<Item, 'text' | 'conclusionAt'> {
  const last = conclusion ?? columns.at(-1)!
  if (cellOf(record, last) === undefined) throw new InputError(`${quote(last)} is missing.`)
  const sentences = columns.flatMap((column) => sentencesIn(record, column))
  if (conclusion === null) return { text: sentences.length === 1 ? sentences[0]! : sentences.map(withStop).join('\n') }
  const claims = sentencesIn(record, conclusion).map(withStop)
  if (claims.length === 0 && sentences.length === 0) return { text: '' }
  // The last premise would pass for the conclusion.
  if (claims.length === 0) throw new InputError(`${quote(last)} is empty.`)
  const premises = sentences.map((sentence) => `${withStop(sentence)}\n`).join('')
  return { text: premises + claims.join('\n'), conclusionAt: premises.length }
}

function withStop(cell: string): string {
  const sentence = cell.trim()
  return ENDS_WITH_STOP.test(sentence) ? sentence : `${sentence.replace(/[,;]$/, '')}.`
}

/** If somebody mended the conclusion in `text` alone, it is still the last line. */
function givenConclusionIn(record: TableRecord, text: string): number | undefined {
  const given = textOf(record.given_conclusion)
  if (given === '') {
    // Version 0.1 wrote only the user's own column.
    const last = withStop(textOf(record.conclusion))
    return text.endsWith(`\n${last}`) ? text.length - last.length : undefined
  }
  const at = text.endsWith(given) ? text.length - given.length : text.trimEnd().lastIndexOf('\n') + 1
  if (at > 0 || text === given) return at
  throw new InputError('"text" does not end with "given_conclusion". Make them agree, or empty the latter.')
}

/** A cell holds text or, in JSON, a list of sentences. */
function sentencesIn(record: TableRecord, column: string): string[] {
  const cell = cellOf(record, column)
  const sentences = (Array.isArray(cell) ? cell : [cell]).filter((sentence) => !isBlank(sentence))
  if (sentences.every((sentence) => typeof sentence === 'string')) return sentences
  throw new InputError(`${quote(column)} is ${quote(cell)}, which is not text.`)
}
