/** Finds which columns hold the argument, the id and the labels. */
import { InputError } from '../../core/errors.ts'
import type { ColumnMapping } from '../../contracts/files.ts'
import { isOwnFile, OWN_COLUMNS } from '../own-columns.ts'
import { quote } from './table.ts'

type Role = Exclude<keyof ColumnMapping, 'text'>

/** Names as `keyOf` gives them, best first. */
const ARGUMENT_NAMES = ['syllogismt', 'syllogism', 'argument', 'text', 'syllogismtext', 'argumenttext']
const ROLE_NAMES: Record<Role, string[]> = {
  id: ['id', 'itemid', 'uid', 'uuid'],
  language: ['lang', 'language'],
  validity: ['goldvalidity', 'validity', 'valid', 'isvalid', 'goldlabel', 'gold', 'label'],
  plausibility: ['plausibility', 'plausible', 'goldplausibility'],
  relevantPremises: ['goldrelevantpremises', 'relevantpremises'],
}
const PREMISE = /^(?:(?:(?:major|minor|first|second|third)(?:prem(?:ise|iss))?)|prem(?:ises?|iss)\d*|p\d+)$/
const CONCLUSION = 'conclusion'

const OWN_MAPPING: ColumnMapping = {
  text: ['text'],
  id: 'id',
  language: 'given_language',
  validity: 'gold_validity',
  plausibility: 'gold_plausibility',
  relevantPremises: 'gold_relevant_premises',
}

/** "Relevant premises", `relevantPremises` and `relevant_premises` are one name. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_.#-]+/gu, '')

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
  const keys = cells.map((cell) => (cell.length > 200 ? '' : keyOf(cell)))
  const textNames = [...ARGUMENT_NAMES, CONCLUSION, ...(chosen.text ?? []).map(keyOf)]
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
  const usualText = isOwn && columns.includes('text') ? OWN_MAPPING.text : findText(columns)
  const text = chosen.text?.length ? chosen.text.map(existing) : usualText
  // `lang` speaks of the usual column, and not of a source or a translation beside it.
  const isOtherText = usualText.length === 1 && text.length === 1 && text[0] !== usualText[0]

  const columnFor = (role: Role): string | null => {
    const name = chosen[role]
    if (name !== undefined) return name === null ? null : existing(name)
    if (role === 'language' && isOtherText) return null
    if (isOwn) return columns.find((column) => column === OWN_MAPPING[role]) ?? null
    return findColumn(columns, ...ROLE_NAMES[role])
  }
  return {
    text,
    id: columnFor('id'),
    language: columnFor('language'),
    validity: columnFor('validity'),
    plausibility: columnFor('plausibility'),
    relevantPremises: columnFor('relevantPremises'),
  }
}

/** Empty if no column is known to hold the whole argument. */
export function findText(columns: readonly string[]): string[] {
  const whole = findColumn(columns, ...ARGUMENT_NAMES)
  const conclusion = findColumn(columns, CONCLUSION)
  const premises = columns.filter((column) => PREMISE.test(keyOf(column)))
  if (whole !== null && keyOf(whole).startsWith('syllogism')) return [whole]
  if (conclusion !== null && premises.length > 0) return [...premises.sort(byPremiseOrder), conclusion]
  // Beside a conclusion, `text` may be the premises or the whole argument, and the verdict depends on which.
  if (whole !== null) return conclusion === null ? [whole] : []
  const isLoneUnknown = columns.length === 1 && headerScore(columns, {}) === 0
  return isLoneUnknown ? [...columns] : []
}

/** It happens that "first, second, third" and "major, minor" are in alphabetical order. */
const byPremiseOrder = (a: string, b: string) => keyOf(a).localeCompare(keyOf(b), 'en', { numeric: true })

/** Says why the argument's columns are unknown. */
export function missingTextError(columns: readonly string[]): InputError {
  const whole = findColumn(columns, ...ARGUMENT_NAMES)
  const cause =
    whole === null
      ? `no column is known to hold the argument. ${listColumns(columns)} Name one "syllogism" or "text", or choose it`
      : `${quote(whole)} may hold the whole argument, or only the premises of "conclusion". Choose one column or both`
  return new InputError(`${cause} (--text-field on the command line).`)
}

function listColumns(columns: readonly string[]): string {
  return `Its columns are ${columns.slice(0, 12).map(quote).join(', ')}${columns.length > 12 ? ' and more' : ''}.`
}

export const mappedColumns = ({ text, ...roles }: ColumnMapping): string[] =>
  [...text, ...Object.values(roles)].filter((name) => name !== null)

/** Two spellings of one name, such as `Text` and `text`, leave it open which is meant. */
export function checkUnambiguous(columns: readonly string[], found: readonly string[]): void {
  if (isOwnFile(columns)) return
  for (const name of found) {
    const twin = columns.find((other) => other !== name && keyOf(other.replace(/ \(\d+\)$/, '')) === keyOf(name))
    if (twin !== undefined) throw new InputError(`two columns have the name ${quote(name)}. Rename one of them.`)
  }
}
