import { InputError } from '../core/errors.ts'
import { LABEL_ROLES, type ColumnMapping, type FilePreview } from '../contracts/files.ts'
import type { Item } from '../core/argument/item.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import type { Review } from '../core/argument/decision.ts'
import { isOwnFile } from './own-columns.ts'
import { keyOf } from './read/column-names.ts'
import { findMapping, missingTextError } from './read/columns.ts'
import { conventionsOf } from './read/conventions.ts'
import { itemMaker } from './read/items.ts'
import { labelColumnsOf } from './read/label-columns.ts'
import { labelParser, labelValues } from './read/labels.ts'
import { checkedLanguage } from './read/language.ts'
import { settleMapping } from './read/mapping.ts'
import { withTable, type ReadOptions } from './read/parse-source.ts'
import { readRows } from './read/rows.ts'
import { nameOf, type Source } from './read/source.ts'
import { cellOf, isBlank, placesOf, quote, textOf, type Table } from './read/table.ts'
import { typedCellNotes } from './read/typed-cells.ts'

export type { ReadOptions, Source }

export interface Dataset {
  /** The file's name without its folder. */
  name: string
  /** Of the file's bytes. A preview has none. */
  sha256?: string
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

const PREVIEW_EXAMPLES = 3
const PREVIEW_ROWS = 8
const PREVIEW_CHARACTERS = 300

/** Reads all of a data set, or throws an `InputError` with the file, the place and the cause. */
export async function readDataset(source: Source, options: ReadOptions = {}): Promise<Dataset> {
  const language = checkedLanguage(source.language)
  return withTable(source, options, async (table, sha256) => {
    const dataset = await datasetOf(table, nameOf(source), settleMapping(table, options.mapping ?? {}), options)
    if (language) for (const { item } of dataset.entries) item.language = language
    return { ...dataset, sha256 }
  })
}

/** Throws only if the file cannot be parsed. A fault in the mapping or in a row is the `problem`, and gives no data set. */
export function previewDataset(
  source: Source,
  options: ReadOptions = {},
): Promise<{ preview: FilePreview; dataset?: Dataset }> {
  return withTable(source, options, async (table) => {
    let settled = { mapping: findMapping(table.columns, {}), notes: table.notes }
    try {
      settled = settleMapping(table, options.mapping ?? {})
      const dataset = await datasetOf(table, nameOf(source), settled, options)
      const { notes, looksLikeSemeval } = dataset
      return {
        dataset,
        preview: { ...shapeOf(table, source, settled.mapping), notes, looksLikeSemeval, problem: null },
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      const problem = error.message.replace(/^./, (first) => first.toUpperCase())
      return {
        preview: { ...shapeOf(table, source, settled.mapping), notes: settled.notes, looksLikeSemeval: false, problem },
      }
    }
  })
}

async function datasetOf(
  table: Table,
  name: string,
  { mapping, notes }: ReturnType<typeof settleMapping>,
  options: ReadOptions,
): Promise<Dataset> {
  const entries = await entriesOf(table, mapping, options.idsMayRepeat)
  return {
    name,
    entries,
    notes: [...notes, ...emptyItemNotes(table, entries), ...typedCellNotes(table)],
    isNumbered: mapping.id === null,
    labelColumns: labelColumnsOf(
      table,
      mapping,
      entries.map(({ item }) => item),
    ),
    conventions: conventionsOf(table),
    looksLikeSemeval: looksLikeSemeval(table, mapping),
  }
}

function shapeOf(table: Table, source: Source, mapping: ColumnMapping) {
  const { columns, records, sheets = [], sheet = null, hasHeader = null } = table
  const rows = records
    .slice(0, PREVIEW_ROWS)
    .map((record) => columns.map((column) => textOf(cellOf(record, column)).slice(0, PREVIEW_CHARACTERS)))
  const labels = LABEL_ROLES.flatMap((role) => {
    const column = mapping[role]
    return column === null ? [] : labelValues(table, column, role, labelParser(table, column, role, mapping.labels))
  })
  const file = {
    name: nameOf(source),
    rowCount: records.length,
    conventions: conventionsOf(table),
    sheets,
    sheet,
    hasHeader,
  }
  return { ...file, columns, rows, mapping, labels, examples: examplesOf(table, mapping) }
}

/** They show even while a label or a later row is at fault. */
function examplesOf(table: Table, mapping: ColumnMapping): Item[] {
  if (mapping.text.length === 0) return []
  try {
    const makeItem = itemMaker(table, { ...mapping, validity: null, plausibility: null, relevantPremises: null })
    return table.records
      .slice(0, PREVIEW_EXAMPLES)
      .map((record, index) => ({ ...makeItem(record, index + 1), extra: {} }))
  } catch (error) {
    if (error instanceof InputError) return []
    throw error
  }
}

async function entriesOf(table: Table, mapping: ColumnMapping, idsMayRepeat = false): Promise<Dataset['entries']> {
  if (table.records.length === 0) throw new InputError('it has no items.')
  if (mapping.text.length === 0 && mapping.conclusion !== null)
    throw new InputError('no column is known to hold the premises. Choose one or more (--text-field).')
  if (mapping.text.length === 0) throw missingTextError(table.columns.filter((name) => name !== mapping.source))
  const hasReviews =
    isOwnFile(table.columns) &&
    table.records.some((record) => !isBlank(record.reviewed_reading) || !isBlank(record.other_reviews))
  const reviews = hasReviews ? await import('./read/reviews.ts') : null
  const makeItem = itemMaker(table, mapping)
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
  return empty.length > 0 ? [`An item with no text stays unread: ${placesOf(table, empty)}.`] : []
}

function looksLikeSemeval({ columns, records }: Table, { id, text, conclusion }: ColumnMapping): boolean {
  if (isOwnFile(columns)) return records[0]!.standard === 'semeval'
  return id !== null && columns.some((name) => keyOf(name) === 'syllogism') && text.length === 1 && conclusion === null
}
