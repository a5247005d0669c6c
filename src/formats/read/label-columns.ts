/** Which of the user's columns give the gold labels away. A blind export and a packet leave them out. */
import { LABEL_ROLES, type ColumnMapping } from '../../contracts/files.ts'
import type { Item } from '../../core/argument/item.ts'
import { isOwnFile } from '../own-columns.ts'
import { keyOf, ROLE_NAMES } from './column-names.ts'
import { textOf, type Table } from './table.ts'

/** A column with more values is no label, and on fewer items a column may agree with the labels by chance. */
const [MOST_VALUES, FEWEST_ITEMS] = [6, 12]

export function labelColumnsOf({ columns }: Table, mapping: ColumnMapping, items: readonly Item[]): string[] {
  const read = [mapping.validity, mapping.plausibility, mapping.relevantPremises].filter((name) => name !== null)
  const holders = columns.filter((outer) => read.some((name) => name.startsWith(`${outer}.`)))
  // An export has the labels in our columns, and her words for them in hers.
  const own = isOwnFile(columns) ? Object.keys(items[0]!.extra).filter((name) => mirrorsLabel(name, items)) : []
  return [...read, ...holders, ...own]
}

function mirrorsLabel(column: string, items: readonly Item[]): boolean {
  return LABEL_ROLES.some((role) => {
    const meanings = new Map<string, boolean | undefined>()
    for (const { extra, gold } of items) {
      const value = textOf(extra[column])
      if (meanings.has(value) && meanings.get(value) !== gold[role]) return false
      if (meanings.set(value, gold[role]).size > MOST_VALUES) return false
    }
    const labels = new Set(meanings.values())
    if (ROLE_NAMES[role].includes(keyOf(column))) return labels.has(true) || labels.has(false)
    return items.length >= FEWEST_ITEMS && labels.has(true) && labels.has(false)
  })
}
