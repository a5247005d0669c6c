import { InputError } from '../core/errors.ts'
import type { ColumnMapping, FilePreview } from '../contracts/files.ts'
import type { Item } from '../core/argument/item.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import type { Review } from '../core/argument/decision.ts'
import { isOwnFile } from './own-columns.ts'
import { findMapping, keyOf, missingTextError } from './read/columns.ts'
import { conventionsOf } from './read/conventions.ts'
import { itemMaker } from './read/items.ts'
import { checkedLanguage } from './read/language.ts'
import { settleMapping } from './read/mapping.ts'
import { withTable, type ReadOptions } from './read/parse-source.ts'
import { cellOf, readRows } from './read/rows.ts'
import { nameOf, type Source } from './read/source.ts'
import { isBlank, quote, textOf, type Table } from './read/table.ts'

export type { ReadOptions, Source }

export interface Dataset {
  /** The file's name without its folder. */
  name: string
  /** In file order, with distinct ids. Only a Celarent export has reviews. */
  entries: { item: Item; reviews: Review[] }[]
  /** Those that a Celarent export carries. */
  conventions: Conventions | null
  /** Things to tell the user, such as which column was used. */
  notes: string[]
  looksLikeSemeval: boolean
  /** No column has ids, so each item has its number in the file. */
  isNumbered: boolean
  /** The user's columns that hold the gold labels. */
  labelColumns: string[]
}

const PLACES_NAMED = 10
const PREVIEW_ROWS = 8
const PREVIEW_CHARACTERS = 300

/** Reads all of a data set, or throws an `InputError` with the file, the place and the cause. */
export async function readDataset(source: Source, options: ReadOptions = {}): Promise<Dataset> {
  const language = checkedLanguage(source.language)
  return withTable(source, options, async (table) => {
    const { mapping, notes } = settleMapping(table, options.mapping ?? {})
    const entries = await entriesOf(table, mapping, options.idsMayRepeat)
    notes.push(...emptyItemNotes(table, entries))
    if (language) for (const { item } of entries) item.language = language
    return {
      name: nameOf(source),
      entries,
      notes,
      isNumbered: mapping.id === null,
      labelColumns: [mapping.validity, mapping.plausibility].filter((name) => name !== null),
      conventions: conventionsOf(table),
      looksLikeSemeval: looksLikeSemeval(table, mapping),
    }
  })
}

/** Throws only if the file cannot be parsed. A fault in the mapping or in a row is the preview's `problem`. */
export function previewDataset(source: Source, options: ReadOptions = {}): Promise<FilePreview> {
  return withTable(source, options, async (table) => {
    const { columns, records, notes } = table
    const rows = records
      .slice(0, PREVIEW_ROWS)
      .map((record) => columns.map((column) => textOf(cellOf(record, column)).slice(0, PREVIEW_CHARACTERS)))
    const shape = { name: nameOf(source), columns, rows, rowCount: records.length, conventions: conventionsOf(table) }
    let settled = { mapping: findMapping(columns, {}), notes }
    try {
      settled = settleMapping(table, options.mapping ?? {})
      settled.notes.push(...emptyItemNotes(table, await entriesOf(table, settled.mapping)))
      return { ...shape, ...settled, problem: null, looksLikeSemeval: looksLikeSemeval(table, settled.mapping) }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      return {
        ...shape,
        ...settled,
        problem: error.message.replace(/^./, (first) => first.toUpperCase()),
        looksLikeSemeval: false,
      }
    }
  })
}

async function entriesOf(table: Table, mapping: ColumnMapping, idsMayRepeat = false): Promise<Dataset['entries']> {
  if (table.records.length === 0) throw new InputError('it has no items.')
  if (mapping.text.length === 0) throw missingTextError(table.columns)
  const hasReviews =
    isOwnFile(table.columns) &&
    table.records.some((record) => !isBlank(record.reviewed_reading) || !isBlank(record.other_reviews))
  const reviews = hasReviews ? await import('./read/reviews.ts') : null
  const makeItem = itemMaker(table.columns, mapping)
  const entries = readRows(table, { idColumn: mapping.id, idsMayRepeat }, (record, id) => {
    const item = makeItem(record, id)
    return { item, reviews: reviews?.reviewsIn(record, item.text) ?? [] }
  })
  if (entries.every(({ item }) => item.text === ''))
    throw new InputError(`${quote(mapping.text.at(-1))} is empty throughout.`)
  return entries
}

/** Real data sets have such gaps. The item keeps its place, so that results still line up with the file. */
function emptyItemNotes(table: Table, entries: Dataset['entries']): string[] {
  const empty = entries.flatMap(({ item }, index) => (item.text === '' ? [index] : []))
  const places = empty.slice(0, PLACES_NAMED).map(table.placeOf).join(', ')
  const more = empty.length > PLACES_NAMED ? ` and ${empty.length - PLACES_NAMED} more` : ''
  return empty.length > 0 ? [`An item with no text stays unread: ${places}${more}.`] : []
}

function looksLikeSemeval({ columns, records }: Table, { id, text }: ColumnMapping): boolean {
  if (isOwnFile(columns)) return records[0]!.standard === 'semeval'
  return id !== null && columns.some((name) => keyOf(name) === 'syllogism') && text.length === 1
}
