/** Finds the systems in files of predictions: one a file, or one a column. Their cells are read as `score` reads them. */
import { basename, dirname, extname, resolve } from 'node:path'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { matchById, type Labelled } from '../core/scoring/matching.ts'
import type { LabelChoice } from '../contracts/files.ts'
import { isOwnColumn, isOwnFile } from './own-columns.ts'
import { predictionsIn, verdictMapping } from './read-answers.ts'
import { findColumn, findMapping, mappedColumns } from './read/columns.ts'
import { labelParser } from './read/labels.ts'
import { withTable } from './read/parse-source.ts'
import { nameOf } from './read/source.ts'
import { cellOf, isBlank, quote, type Table } from './read/table.ts'

export interface System {
  name: string
  /** Longer names, best first, for where `name` is taken. */
  otherNames: string[]
  /** Its file and column. */
  origin: string
  /** One for each gold item. `null` if it is missing, or neither true nor false. */
  answers: (boolean | null)[]
  notes: string[]
}

/** A system before it is named. It has a `column` if its file's name does not say which it is. */
export interface Found extends Pick<System, 'answers' | 'notes'> {
  path: string
  column?: string
}

export interface SystemChoices {
  /** The columns that hold predictions. A file that has none of them is read as if none were named. */
  columns?: readonly string[]
  meanings?: LabelChoice[]
}

/** As many written cells as tell what a column holds. */
const SAMPLED_CELLS = 1000

export async function readSystems(
  paths: readonly string[],
  labels: readonly Labelled[],
  choices: SystemChoices = {},
): Promise<System[]> {
  const found: Found[] = []
  for (const path of paths) {
    found.push(...(await withTable({ path }, {}, (table) => systemsIn({ table, path, labels, ...choices }))))
  }
  return named(found, choices)
}

interface Sheet extends SystemChoices {
  table: Table
  path: string
  labels: readonly Labelled[]
}

/** The gold file's own columns of predictions. */
export function systemsBesideLabels(sheet: Sheet): Found[] {
  const columns = sheet.columns?.length ? columnsAsked(sheet) : otherVerdictColumns(sheet)
  return columns.map((column) => systemIn(sheet, column))
}

function systemsIn(sheet: Sheet): Found[] {
  const { table, labels } = sheet
  const { id, validity } = verdictMapping(table.columns)
  if (id === null && labels.some((item, index) => String(item.id) !== String(index + 1))) {
    throw new InputError('it has no "id" column, so its rows cannot be matched with the items.')
  }
  const ofColumns = (columns: string[]) => columns.map((column) => systemIn(sheet, column))
  const asked = columnsAsked(sheet)
  if (asked.length > 0) return ofColumns(asked)

  const others = otherVerdictColumns(sheet).filter((column) => column !== validity)
  if (validity === null && others.length > 0) return ofColumns(others)
  const usual = systemIn(sheet)
  if (others.length === 0) return [usual]
  // A table of many systems often has the labels too, under the very name that `score` takes for the prediction.
  const isGold =
    validity === findMapping(table.columns, {}).validity &&
    usual.answers.every((answer, index) => answer === null || answer === (labels[index]!.gold.validity ?? answer))
  if (isGold) return ofColumns(others)
  usual.notes.push(`Using ${quote(validity)}, and not ${others.map(quote).join(', ')} (--column chooses).`)
  return [usual]
}

const columnsAsked = ({ table, columns = [] }: Sheet) => [
  ...new Set(columns.flatMap((name) => findColumn(table.columns, name) ?? [])),
]

/** Columns that have no other meaning, and in which most of what is written is a label. */
function otherVerdictColumns({ table, meanings = [] }: Sheet): string[] {
  const { columns, records } = table
  const known = mappedColumns(findMapping(columns, {}))
  const isOurs = isOwnFile(columns)
  return columns.filter((column) => {
    if (known.includes(column) || (isOurs && isOwnColumn(column))) return false
    const parse = labelParser(table, column, 'validity', meanings)
    const written = records.map((record) => cellOf(record, column)).filter((cell) => !isBlank(cell))
    const read = written.slice(0, SAMPLED_CELLS).map(parse)
    return read.filter((label) => typeof label === 'boolean').length > read.filter((label) => label === null).length
  })
}

function systemIn({ table, path, labels, meanings }: Sheet, column?: string): Found {
  const { predictions, notes } = matchById(labels, predictionsIn(table, column, meanings))
  if (!predictions.some(Boolean)) throw new InputError('none of its ids is that of an item.')
  return { path, column, answers: predictions.map((prediction) => prediction?.validity ?? null), notes }
}

/** Each takes the shortest name that no other could have: its column's or its file's, and then its folder's too. */
export function named(found: readonly Found[], { columns = [] }: SystemChoices): System[] {
  const taken = found.flatMap(({ column }) => column ?? [])
  const absent = columns.find((name) => findColumn(taken, name) === null)
  if (absent !== undefined) throw new InputError(`No file has a column ${quote(absent)}.`)
  if (found.length > LIMITS.systems) {
    throw new InputError(`There are ${found.length} systems. The limit is ${LIMITS.systems}.`)
  }
  const choices = found.map(({ path, column }) => {
    const file = nameOf({ path })
    const [stem, folder] = [basename(file, extname(file)), basename(dirname(resolve(path)))]
    const ofFile = [stem, `${folder}/${stem}`, `${folder}/${file}`, path]
    return column === undefined ? ofFile : [column, ...ofFile.map((name) => `${name}: ${column}`)]
  })
  return found.map(({ path, column, answers, notes }, index) => {
    const name = choices[index]!.find((choice) => !choices.some((other, at) => at !== index && other.includes(choice)))
    if (name === undefined) throw new InputError(`${path} is given twice.`)
    const otherNames = choices[index]!.slice(choices[index]!.indexOf(name) + 1)
    const origin = JSON.stringify([resolve(path), column])
    return { name, otherNames, origin, answers, notes: notes.map((note) => `${name}: ${note}`) }
  })
}
