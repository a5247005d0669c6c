/** Compares files of predictions with a gold file, with no workspace. */
import { DEFAULT_CONVENTIONS, type Conventions } from '../core/argument/conventions.ts'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { compare, sliced, type Case, type Comparison, type Slice } from '../core/scoring/comparison.ts'
import { SHAPES, shapesOf, type Shape } from '../core/scoring/shapes.ts'
import { number } from '../core/wording.ts'
import { isOwnFile } from '../formats/own-columns.ts'
import { labelsIn } from '../formats/read-answers.ts'
import { readDataset, type Source } from '../formats/read-dataset.ts'
import { named, readSystems, systemsBesideLabels, type SystemChoices } from '../formats/read-systems.ts'
import { findColumn, findMapping } from '../formats/read/columns.ts'
import { conventionsOf } from '../formats/read/conventions.ts'
import { withTable } from '../formats/read/parse-source.ts'
import { bytesOf, nameOf } from '../formats/read/source.ts'
import { cellOf, isBlank, quote, textOf, type Table } from '../formats/read/table.ts'
import type { JobOptions } from '../workspace/job.ts'
import { inOrder } from './in-order.ts'

export interface CompareRequest extends SystemChoices {
  gold: string
  /** With none, the predictions are columns of the gold file. */
  predictions: readonly string[]
  /** A column of the gold file, a shape, or `language`. */
  by?: readonly string[]
  seed?: number
  /** For finding the forms. The default is those that the gold file carries. */
  conventions?: Partial<Conventions>
}

export interface Compared extends Comparison {
  names: string[]
  breakdowns: { by: string; slices: Slice<Case>[] }[]
}

type Cells = (string | null)[]
type Read = { languages: Cells; forms: Cells }

export async function compareFiles(request: CompareRequest, options: JobOptions = {}): Promise<Compared> {
  const { gold: path, predictions, columns, meanings, by = [], seed } = request
  // Standard input can be read only once, and the arguments may be needed after the labels.
  const source = { text: await bytesOf({ path }), name: nameOf({ path }) }
  const gold = await withTable(source, {}, (table) => {
    const { labels, notes } = labelsIn(table, meanings)
    return {
      labels,
      notes,
      own: predictions.length === 0 ? systemsBesideLabels({ table, path, labels, columns, meanings }) : [],
      cells: by.map((name) => cellsFor(table, name)),
      forms: isOwnFile(table.columns) ? cellsIn(table, 'form') : null,
      carried: conventionsOf(table),
    }
  })
  const systems =
    predictions.length === 0
      ? named(gold.own, request)
      : await readSystems(predictions, gold.labels, { columns, meanings })
  if (systems.length === 0) throw new InputError(`${source.name} has no column of predictions. Name a file of them.`)
  for (const note of [...gold.notes, ...systems.flatMap(({ notes }) => notes)]) options.onNotice?.(note)

  const cases = gold.labels
    .map(({ gold }, index) => ({ index, gold, answers: systems.map(({ answers }) => answers[index]!), items: 1 }))
    .filter(({ gold }) => gold.validity !== undefined)
  const conventions = { ...(gold.carried ?? DEFAULT_CONVENTIONS), ...request.conventions }
  let reading: Promise<Read> | undefined
  const read = () => (reading ??= readByRules(source, conventions, options))
  const breakdowns: Compared['breakdowns'] = []
  for (const [place, name] of by.entries()) {
    const cells = gold.cells[place] ?? (name === 'language' ? (await read()).languages : null)
    const forms = cells ? [] : (gold.forms ?? (await read()).forms)
    const slices = sliced(cases, ({ index }) =>
      cells ? [cells[index] ?? []].flat() : shapesOf(forms[index]!, name as Shape, conventions.existentialImport),
    )
    if (slices.length > LIMITS.slices) {
      throw new InputError(`${quote(name)} has ${number(slices.length)} values. The limit is ${number(LIMITS.slices)}.`)
    }
    breakdowns.push({ by: name, slices })
  }
  return { names: systems.map(({ name }) => name), ...compare(cases, seed), breakdowns }
}

function cellsIn({ columns, records }: Table, name: string): Cells | null {
  const column = findColumn(columns, name)
  if (column === null) return null
  return records.map((record) => (isBlank(cellOf(record, column)) ? null : textOf(cellOf(record, column)).trim()))
}

/** The file's own column comes first. `null` means that the arguments must tell. */
function cellsFor(table: Table, name: string): Cells | null {
  const language = name === 'language' && !table.columns.includes(name) && findMapping(table.columns, {}).language
  const cells = cellsIn(table, language || name)
  if (cells || [...SHAPES, 'language'].includes(name)) return cells
  const choices = [...new Set([...SHAPES, 'language', ...table.columns])].map(quote).join(', ')
  throw new InputError(`it has no column ${quote(name)}. Results can be broken down by ${choices}.`)
}

/** The language and the form of each item, by the rules alone. */
async function readByRules(source: Source, conventions: Conventions, options: JobOptions): Promise<Read> {
  const { RulesReader } = await import('./rules-reader.ts')
  const { judge } = await import('../core/judging/judge.ts')
  const mapping = { validity: null, plausibility: null }
  const items = (await readDataset(source, { idsMayRepeat: true, mapping })).entries.map(({ item }) => item)
  const rules = new RulesReader()
  const read: Read = { languages: [], forms: [] }
  try {
    for await (const [, { argument }] of inOrder(items, (item) => rules.read(item), RulesReader.concurrency, options)) {
      read.languages.push(argument.language)
      read.forms.push(judge(argument, conventions).form)
    }
  } finally {
    await rules.close()
  }
  return read
}
