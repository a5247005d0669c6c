/** Tells a first row of data from a header with unknown names. It loads the grammars, so it is imported only then. */
import { readArgument } from '../../core/reading/read-argument.ts'
import type { Row } from './grid.ts'

const LONGEST = 2_000

/** Three words, or as much in Chinese. */
const isWordy = (cell: unknown): cell is string =>
  typeof cell === 'string' && /\S\s+\S+\s+\S|\p{Script=Han}{4}/u.test(cell.slice(0, LONGEST))

const sentencesIn = (cell: string) => readArgument(cell.slice(0, LONGEST)).sentences

/** "All cats are pets" needs no full stop to be data. */
export const holdsStatement = (row: Row, next: Row = row): boolean =>
  row
    .slice(0, 20)
    .some((cell, column) => isWordy(cell) && isWordy(next[column]) && sentencesIn(cell).some(({ read }) => read))

/** The one column with sentences, or several that hold one sentence each. Otherwise the user must choose. */
export function argumentColumns(rows: readonly Row[]): number[] {
  const wordy = [...(rows[0] ?? []).keys()].filter((column) => rows.some((row) => isWordy(row[column])))
  const isPart = (cell: unknown) => !isWordy(cell) || sentencesIn(cell).length === 1
  return wordy.length === 1 || (wordy.length < 20 && wordy.every((column) => rows.every((row) => isPart(row[column]))))
    ? wordy
    : []
}
