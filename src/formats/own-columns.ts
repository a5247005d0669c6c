/** The columns that Celarent writes, and how it keeps them apart from the user's. */

/** In the order in which they are written. */
export const OWN_COLUMNS = [
  'id',
  'text',
  'language',
  'validity',
  'verdict',
  'relation',
  'relevant_premises',
  'form',
  'normal_form',
  'terms',
  'conclusions',
  'fol',
  'read_by',
  'risk',
  'risk_reasons',
  'merges',
  'explanation',
  'status',
  'reviewed',
  'annotator',
  'reviewed_at',
  'note',
  'override',
  'decided_how',
  'second_look',
  'other_reviews',
  'machine_run',
  'machine_validity',
  'machine_verdict',
  'machine_normal_form',
  'machine_terms',
  'standard',
  'existential_import',
  'reviewed_reading',
  'review_record',
  'gold_validity',
  'gold_plausibility',
  'gold_relevant_premises',
  'given_language',
  'json_columns',
] as const
export type OwnColumn = (typeof OWN_COLUMNS)[number]

/** Any two will do, since people delete the columns that they do not need. */
const SIGNATURE: OwnColumn[] = [
  'verdict',
  'normal_form',
  'read_by',
  'risk_reasons',
  'machine_verdict',
  'reviewed_reading',
]
const CLASH = new RegExp(`^(?:user_)*(?:${OWN_COLUMNS.join('|')})$`)

export const isOwnColumn = (name: string): boolean => (OWN_COLUMNS as readonly string[]).includes(name)

/** In such a file `validity` is a verdict, never a gold label. */
export const isOwnFile = (columns: readonly string[]): boolean =>
  SIGNATURE.filter((name) => columns.includes(name)).length > 1

/** Version 0.1 had none of these, and wrote a user's columns of these names as they were, after all of its own. */
const ADDED: readonly string[] = ['relation', 'conclusions', 'fol'] satisfies OwnColumn[]

/** The columns of one of our files that are not the user's. In doubt a column is the user's, and so is kept. */
export function ownColumnsIn(columns: readonly string[]): string[] {
  const own = columns.filter(isOwnColumn)
  const lastOlder = own.findLastIndex((name) => !ADDED.includes(name))
  const hasAdded = ADDED.every((name) => own.slice(0, lastOlder).includes(name))
  return hasAdded ? own : own.filter((name) => !ADDED.includes(name))
}

/** The user's `note` is written as `user_note`, and their `user_note` as `user_user_note`. */
export const exportedName = (name: string): string => (CLASH.test(name) ? `user_${name}` : name)

export const importedName = (name: string): string => (CLASH.test(name) ? name.replace('user_', '') : name)

const FORMULA = /^'*[=+\-@\t\r]/
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/

/** A leading apostrophe keeps a spreadsheet from running a cell of a CSV file as a formula. */
export const guardFormula = (cell: string): string =>
  FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell) ? `'${cell}` : cell

export const unguardFormula = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell)
