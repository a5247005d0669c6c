/** Settles a table's mapping, with what the user should be told about it. */
import type { ColumnMapping } from '../../contracts/files.ts'
import { isOwnFile } from '../own-columns.ts'
import { checkUnambiguous, findColumn, findMapping, keyOf, mappedColumns } from './columns.ts'
import { quote, type Table } from './table.ts'
import { parseLabel } from './values.ts'

export function settleMapping(
  table: Table,
  chosen: Partial<ColumnMapping>,
): { mapping: ColumnMapping; notes: string[] } {
  const { columns, records } = table
  const mapping = findMapping(columns, chosen)
  const notes = [...table.notes]
  const namedByUser = Object.values(chosen).flat()
  checkUnambiguous(
    columns,
    mappedColumns(mapping).filter((name) => !namedByUser.includes(name)),
  )

  const { text, validity } = mapping
  if (!chosen.text?.length && text.length === 1 && !isOwnFile(columns)) {
    const others = columns.filter((name) => name !== text[0])
    const rival = findColumn(others, 'syllogism', 'argument', 'text', 'translated_syllogism')
    if (rival !== null) notes.push(`Using ${text[0]} for the text, and not ${rival}.`)
  }
  // `label` is as often a topic or a mood.
  const isVague = chosen.validity === undefined && validity !== null && ['label', 'gold'].includes(keyOf(validity))
  if (isVague && !records.some((record) => typeof parseLabel(record[validity]) === 'boolean')) {
    mapping.validity = null
    notes.push(`${quote(validity)} holds no true or false, so it is kept as a column of your own.`)
  }
  return { mapping, notes }
}
