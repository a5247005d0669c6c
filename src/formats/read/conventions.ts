/** The conventions that a Celarent export carries. */
import { STANDARDS, type Conventions } from '../../core/argument/conventions.ts'
import { isOwnFile } from '../own-columns.ts'
import { textOf, type Table } from './table.ts'
import { parseLabel } from './values.ts'

export function conventionsIn(record: Record<string, unknown>): Conventions | null {
  const standard = STANDARDS.find((known) => known === textOf(record.standard).trim().toLowerCase())
  const existentialImport = parseLabel(record.existential_import)
  return standard && typeof existentialImport === 'boolean' ? { standard, existentialImport } : null
}

/** Those of most rows, since a review that was made under others keeps them. */
export function conventionsOf({ columns, records }: Table): Conventions | null {
  if (!isOwnFile(columns)) return null
  const counts = new Map<string, number>()
  for (const record of records) {
    const key = JSON.stringify(conventionsIn(record))
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  counts.delete('null')
  const [commonest = 'null'] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? []
  return JSON.parse(commonest) as Conventions | null
}
