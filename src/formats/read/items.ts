import { InputError } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import type { Item } from '../../core/argument/item.ts'
import { number } from '../../core/wording.ts'
import { importedName, isOwnFile, ownColumnsIn } from '../own-columns.ts'
import { findColumn, keyOf, mappedColumns } from './columns.ts'
import { cellOf, goldIn } from './rows.ts'
import { isBlank, quote, textOf } from './table.ts'

const ENDS_WITH_STOP = /[.!?。．！？।]["'”’»」)]*$/

/** Returns the function that makes an item of each record of a table. */
export function itemMaker(columns: readonly string[], mapping: ColumnMapping) {
  const isOwn = isOwnFile(columns)
  // Premise columns are kept, since the joined text could not be cut back into them.
  const used = new Set(mappedColumns(mapping.text.length > 1 ? { ...mapping, text: [] } : mapping))
  const own = isOwn ? ownColumnsIn(columns) : []
  const kept = columns.filter((name) => !used.has(name) && !own.includes(name))
  const keptNames = new Map(kept.map((name) => [name, isOwn ? importedName(name) : name]))
  // In a mixed SemEval file, an English item has no translation.
  const untranslated = keyOf(mapping.text[0]!) === 'syllogismt' ? findColumn(columns, 'syllogism') : null

  return (record: Record<string, unknown>, id: Item['id']): Item => {
    const isUntranslated = isBlank(cellOf(record, mapping.text[0]!)) && !isBlank(cellOf(record, untranslated))
    const text = textIn(record, isUntranslated ? [untranslated!] : mapping.text)
    if (text.length > LIMITS.itemCharacters) {
      const limit = number(LIMITS.itemCharacters)
      throw new InputError(`the argument has ${number(text.length)} characters. The limit is ${limit}.`)
    }
    const extra: [string, unknown][] = []
    if (kept.length > 0)
      for (const name in record) if (keptNames.has(name)) extra.push([keptNames.get(name)!, record[name]])
    const item: Item = { id, text, gold: goldIn(record, mapping), extra: Object.fromEntries(extra) }
    const language = textOf(cellOf(record, mapping.language)).trim()
    if (language) item.language = language
    return item
  }
}

function textIn(record: Record<string, unknown>, columns: readonly string[]): string {
  const parts = columns.map((column) => sentencesIn(record, column))
  const sentences = parts.flat()
  const last = columns.at(-1)!
  if (cellOf(record, last) === undefined) throw new InputError(`${quote(last)} is missing.`)
  // The last premise would pass for the conclusion.
  if (parts.at(-1)!.length === 0 && sentences.length > 0) throw new InputError(`${quote(last)} is empty.`)
  if (sentences.length === 1) return sentences[0]!
  return sentences
    .map((sentence) => sentence.trim())
    .map((sentence) => (ENDS_WITH_STOP.test(sentence) ? sentence : `${sentence.replace(/[,;]$/, '')}.`))
    .join('\n')
}

/** A cell holds text or, in JSON, a list of sentences. */
function sentencesIn(record: Record<string, unknown>, column: string): string[] {
  const cell = cellOf(record, column)
  const sentences = (Array.isArray(cell) ? cell : [cell]).filter((sentence) => !isBlank(sentence))
  if (sentences.every((sentence) => typeof sentence === 'string')) return sentences
  throw new InputError(`${quote(column)} is ${quote(cell)}, which is not text.`)
}
