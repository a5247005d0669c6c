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
  'given_conclusion',
  'given_source',
  'translation',
  'translation_changes',
  'translation_doubts',
  'json_columns',
] as const
export type OwnColumn = (typeof OWN_COLUMNS)[number]

/** Version 0.1 had none of these, and wrote a user's columns of these names as they were, after all of its own. */
const ADDED: readonly string[] = ['relation', 'conclusions', 'fol'] satisfies OwnColumn[]

const between = (first: OwnColumn, next: OwnColumn): readonly string[] =>
  OWN_COLUMNS.slice(OWN_COLUMNS.indexOf(first), OWN_COLUMNS.indexOf(next))

/** What every version of `judge` writes, and what `export` adds. */
const JUDGED = between('id', 'status').filter((name) => !ADDED.includes(name))
const OF_TRANSLATIONS = between('translation', 'json_columns')
const OF_REVIEWS = between('status', 'gold_validity')
/** People delete a few columns that they do not need. Nobody's own table has this many of a set by chance. */
const MOST = 10

const hasMostOf = (set: readonly string[], columns: readonly string[]) =>
  set.filter((name) => columns.includes(name)).length >= MOST

const hasReviewColumns = (columns: readonly string[]) =>
  (columns.includes('reviewed_reading') && columns.includes('reviewed_at')) || hasMostOf(OF_REVIEWS, columns)

const CLASH = new RegExp(`^(?:user_)*(?:${OWN_COLUMNS.join('|')})$`)

export const isOwnColumn = (name: string): boolean => (OWN_COLUMNS as readonly string[]).includes(name)

/** In such a file `validity` is a verdict, never a gold label. */
export const isOwnFile = (columns: readonly string[]): boolean =>
  hasMostOf(JUDGED, columns) || hasReviewColumns(columns)

/** The columns of a file that are not the user's. In doubt a column is the user's, and so is kept. */
export function ownColumnsIn(columns: readonly string[]): string[] {
  if (!isOwnFile(columns)) return []
  const isExport = hasReviewColumns(columns)
  const unwritten = [...(isExport ? [] : OF_REVIEWS), ...(columns.includes('given_source') ? [] : OF_TRANSLATIONS)]
  const own = columns.filter((name) => isOwnColumn(name) && !unwritten.includes(name))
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
