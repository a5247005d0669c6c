/** Reads the two files that `score` compares. Neither needs the arguments' text. */
import { InputError } from '../core/errors.ts'
import type { ColumnMapping, LabelChoice } from '../contracts/files.ts'
import type { Item } from '../core/argument/item.ts'
import { matchById, type Labelled, type Matched } from '../core/scoring/matching.ts'
import { count } from '../core/wording.ts'
import { isOwnFile } from './own-columns.ts'
import { findColumn, findMapping } from './read/columns.ts'
import { labelParser } from './read/labels.ts'
import { withTable } from './read/parse-source.ts'
import { goldReader, readRows } from './read/rows.ts'
import type { Source } from './read/source.ts'
import { cellOf, type Table } from './read/table.ts'
import { parsePremiseNumbers } from './read/values.ts'

export interface Prediction {
  id: Item['id']
  /** `null` if it is unread, or no label that is known. */
  validity: boolean | null
  relevantPremises: number[]
}

export interface GoldFile {
  labels: Labelled[]
  mapping: ColumnMapping
  notes: string[]
}

/** Points the mapping at the verdicts, past any copy of the gold labels beside them. */
export function verdictMapping(columns: readonly string[]): ColumnMapping {
  const usual = findMapping(columns, {})
  const validity = findColumn(columns, 'prediction', 'predicted_validity', 'validity', 'valid', 'is_valid', 'label')
  if (!isOwnFile(columns)) return { ...usual, validity, relevantPremises: findColumn(columns, 'relevant_premises') }
  return { ...usual, validity: 'validity', relevantPremises: 'relevant_premises' }
}

export const readPredictions = (
  source: Source,
  labels: readonly Labelled[],
  choices?: LabelChoice[],
): Promise<Matched<Prediction>> =>
  withTable(source, {}, (table) => matchById(labels, predictionsIn(table, undefined, choices)))

export const readGold = (source: Source, choices?: LabelChoice[]): Promise<GoldFile> =>
  withTable(source, {}, (table) => labelsIn(table, choices))

/** `column` holds the verdicts, in place of the usual one. */
export function predictionsIn(table: Table, column?: string, choices: LabelChoice[] = []): Prediction[] {
  const { columns, records } = table
  const mapping = { ...verdictMapping(columns), ...(column !== undefined && { validity: column }) }
  if (mapping.validity === null && records.length > 0) throw new InputError('it has no "validity" column.')
  const parse = labelParser(table, mapping.validity ?? '', 'validity', choices)
  return readRows(table, { idColumn: mapping.id, idsMayRepeat: true }, (record, id) => {
    const validity = parse(cellOf(record, mapping.validity)) ?? null
    return { id, validity, relevantPremises: parsePremiseNumbers(cellOf(record, mapping.relevantPremises)) ?? [] }
  })
}

export function labelsIn(table: Table, choices: LabelChoice[] = []): GoldFile {
  const hasOnlyVerdicts = isOwnFile(table.columns) && !table.columns.includes('gold_validity')
  const mapping = hasOnlyVerdicts ? verdictMapping(table.columns) : findMapping(table.columns, {})
  const goldIn = goldReader(table, { ...mapping, labels: choices })
  const labels = readRows(table, { idColumn: mapping.id, idsMayRepeat: true }, (record, id) => ({
    id,
    gold: goldIn(record),
  }))
  const unlabelled = labels.filter(({ gold }) => gold.validity === undefined).length
  if (unlabelled === labels.length) throw new InputError('it has no validity labels.')
  const notes = hasOnlyVerdicts ? ['The gold file has no gold labels, so its own verdicts stand in.'] : []
  if (unlabelled > 0) notes.push(`${count(unlabelled, 'item')} left out for having no gold label.`)
  return { labels, mapping, notes }
}
