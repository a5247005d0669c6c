/** Finds which columns hold the argument, the id and the labels. */
import { InputError } from '../../core/errors.ts'
import type { ColumnMapping, ColumnRole } from '../../contracts/files.ts'
import { isOwnFile, OWN_COLUMNS, type OwnColumn } from '../own-columns.ts'
import {
  ARGUMENT_NAMES,
  CONCLUSION_NAMES,
  CONTEXT_NAMES,
  keyOf,
  PREMISE,
  ROLE_NAMES,
  splitName,
  SURE_CONCLUSION_NAMES,
} from './column-names.ts'
import { quote } from './table.ts'

type Parts = Pick<ColumnMapping, 'text' | 'conclusion'>

const OWN_NAMES: Record<ColumnRole, OwnColumn> = {
  id: 'id',
  language: 'given_language',
  source: 'given_source',
  validity: 'gold_validity',
  plausibility: 'gold_plausibility',
  relevantPremises: 'gold_relevant_premises',
}

export function findColumn(columns: readonly string[], ...names: string[]): string | null {
  for (const name of names) {
    const found = columns.find((column) => column === name) ?? columns.find((column) => keyOf(column) === keyOf(name))
    if (found !== undefined) return found
  }
  return null
}

/** Gives our columns their names back where someone tidied the header, as `read_by` into "Read by". */
export function withOwnNames(header: readonly string[]): readonly string[] {
  if (isOwnFile(header)) return header
  const ownNames = new Map(OWN_COLUMNS.map((name) => [findColumn(header, name), name]))
  const restored = header.map((cell) => ownNames.get(cell) ?? cell)
  return isOwnFile(restored) ? restored : header
}

/** How surely a row is the header: 0 if it names no known column, and over 100 if it names the argument's. */
export function headerScore(cells: readonly string[], chosen: Partial<ColumnMapping>): number {
  const bareKey = (cell: string) => (cell.length > 200 ? '' : keyOf(splitName(cell).name))
  const keys = cells.map(bareKey)
  const textNames = [
    ...ARGUMENT_NAMES,
    ...CONCLUSION_NAMES,
    ...[...(chosen.text ?? []), chosen.conclusion ?? ''].map(bareKey),
  ]
  const known = [...textNames, ...Object.values(ROLE_NAMES).flat()]
  const named = keys.filter((key) => key !== '' && (known.includes(key) || PREMISE.test(key)))
  return named.length + (named.some((key) => textNames.includes(key)) ? 100 : 0)
}

export const namesArgument = (score: number): boolean => score > 100

export function findMapping(columns: readonly string[], chosen: Partial<ColumnMapping>): ColumnMapping {
  const existing = (name: string) => {
    const column = findColumn(columns, name)
    if (column === null) throw new InputError(`it has no column ${quote(name)}. ${listColumns(columns)}`)
    return column
  }
  const isOwn = isOwnFile(columns)
  const named = chosen.conclusion && existing(chosen.conclusion)
  const source = chosen.source && existing(chosen.source)
  const others = columns.filter((column) => column !== source)
  const usual = isOwn && others.includes('text') ? { text: ['text'], conclusion: null } : findParts(others, named)
  const text = chosen.text?.map(existing) ?? usual.text
  // Of several columns that the user lists, the last is the conclusion unless she says otherwise.
  const implied = () => (!chosen.text ? usual.conclusion : text.length > 1 ? text.pop()! : null)
  const conclusion = named === undefined ? implied() : named
  if (source && [...text, conclusion].includes(source))
    throw new InputError(`${quote(source)} cannot be both the argument and its source.`)
  // `lang` speaks of the usual column, and not of a source or a translation beside it.
  const isOtherText = usual.text.length === 1 && text.length === 1 && !conclusion && text[0] !== usual.text[0]
  const { prefix } = splitName(text[0] ?? '')

  const columnFor = (role: ColumnRole): string | null => {
    const name = chosen[role]
    if (name !== undefined) return name === null ? null : existing(name)
    if (role === 'language' && isOtherText) return null
    if (isOwn) return columns.find((column) => column === OWN_NAMES[role]) ?? null
    const free = columns.filter((column) => !text.includes(column) && column !== conclusion)
    return findColumn(free, ...ROLE_NAMES[role], ...ROLE_NAMES[role].map((usualName) => prefix + usualName))
  }
  return {
    text: text.filter((column) => column !== conclusion),
    conclusion,
    id: columnFor('id'),
    language: columnFor('language'),
    source: columnFor('source'),
    validity: columnFor('validity'),
    plausibility: columnFor('plausibility'),
    relevantPremises: columnFor('relevantPremises'),
    labels: chosen.labels ?? [],
  }
}

/**
 * The columns of the argument: by their whole names, or else in the first family of names that has them. `text` is
 * empty if none is known. With a `conclusion` that the user chose, or ruled out by `null`, only premises are sought.
 */
export function findParts(columns: readonly string[], conclusion?: string | null): Parts {
  const families = new Map([['', new Map(columns.map((column) => [column, column]))]])
  for (const column of columns) {
    const { name, prefix, suffix } = splitName(column)
    const family = `${prefix} ${suffix}`
    families.set(family, (families.get(family) ?? new Map<string, string>()).set(name, column))
  }
  for (const family of families.values()) {
    const parts = partsAmong(
      [...family.keys()].filter((name) => family.get(name) !== conclusion),
      conclusion !== undefined,
    )
    if (parts.text.length > 0)
      return {
        text: parts.text.map((name) => family.get(name)!),
        conclusion: parts.conclusion && family.get(parts.conclusion)!,
      }
  }
  const isLoneUnknown = columns.length === 1 && headerScore(columns, {}) === 0
  return { text: isLoneUnknown ? [...columns] : [], conclusion: null }
}

function partsAmong(names: readonly string[], seeksPremises: boolean): Parts {
  const whole = findColumn(names, ...ARGUMENT_NAMES)
  const conclusion = findColumn(names, ...CONCLUSION_NAMES, 'c')
  const premises = names.filter((name) => PREMISE.test(keyOf(name))).sort(byPremiseOrder)
  const [context, first, second] = [CONTEXT_NAMES, ['sentence1'], ['sentence2']].map((each) =>
    findColumn(names, ...each),
  )
  if (!seeksPremises && whole !== null && keyOf(whole).startsWith('syllogism'))
    return { text: [whole], conclusion: null }
  if ((seeksPremises || conclusion !== null) && premises.length > 0) return { text: premises, conclusion }
  // Beside a conclusion, `text` may be the premises or the whole argument, and the verdict depends on which.
  const isInDoubt = !seeksPremises && findColumn(names, ...SURE_CONCLUSION_NAMES) !== null
  if (whole !== null) return { text: isInDoubt ? [] : [whole], conclusion: null }
  if (context && (seeksPremises || conclusion !== null)) return { text: [context], conclusion }
  // The names that sets for natural language inference use.
  const isPair = first && second && !findColumn(names, 'sentence3')
  return isPair ? { text: [first], conclusion: second } : { text: [], conclusion: null }
}

/** It happens that "first, second, third" and "major, minor" are in alphabetical order. */
const byPremiseOrder = (a: string, b: string) => keyOf(a).localeCompare(keyOf(b), 'en', { numeric: true })

/** Says why the argument's columns are unknown. */
export function missingTextError(columns: readonly string[]): InputError {
  const [whole, conclusion] = [ARGUMENT_NAMES, SURE_CONCLUSION_NAMES].map((names) => findColumn(columns, ...names))
  const cause =
    whole === null
      ? `no column is known to hold the argument. ${listColumns(columns)} Name one "syllogism" or "text", or choose it`
      : `${quote(whole)} may hold the whole argument, or only the premises of ${quote(conclusion)}. Choose one column or both`
  return new InputError(`${cause} (--text-field, --conclusion-field).`)
}

function listColumns(columns: readonly string[]): string {
  return `Its columns are ${columns.slice(0, 12).map(quote).join(', ')}${columns.length > 12 ? ' and more' : ''}.`
}

export const mappedColumns = (mapping: ColumnMapping): string[] =>
  Object.values(mapping)
    .flat()
    .filter((name) => typeof name === 'string')

/** Two spellings of one name, such as `Text` and `text`, leave it open which is meant. */
export function checkUnambiguous(columns: readonly string[], found: readonly string[]): void {
  if (isOwnFile(columns)) return
  for (const name of found) {
    const twin = columns.find((other) => other !== name && keyOf(other.replace(/ \(\d+\)$/, '')) === keyOf(name))
    if (twin !== undefined) throw new InputError(`two columns have the name ${quote(name)}. Rename one of them.`)
  }
}
