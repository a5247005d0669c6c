/** Finds what a person typed into an exported sheet, where it belongs to no review and so cannot be taken. */
import { ownColumnsIn } from '../own-columns.ts'
import { isBlank, placesOf, quote, textOf, type Table, type TableRecord } from './table.ts'
import { parseLabel } from './values.ts'

const isUnreviewed = (record: TableRecord) => isBlank(record.reviewed_reading)

const IS_TYPED: Record<string, (record: TableRecord) => boolean> = {
  status: (record) => isUnreviewed(record) && !['', 'open', 'conflict'].includes(textOf(record.status)),
  annotator: (record) => isUnreviewed(record) && !isBlank(record.annotator),
  note: (record) => isUnreviewed(record) && !isBlank(record.note),
  override: (record) => isUnreviewed(record) && !isBlank(record.override),
  validity({ validity, verdict, override }) {
    if (isBlank(validity) || isBlank(verdict) || !isBlank(override)) return false
    return verdict === 'unread' || parseLabel(validity) !== (verdict !== 'invalid')
  },
}

export function typedCellNotes(table: Table): string[] {
  const found = ownColumnsIn(table.columns).flatMap((column) => {
    const rows = table.records.flatMap((record, index) => (IS_TYPED[column]?.(record) ? [index] : []))
    return rows.length > 0 ? [`${quote(column)} (${placesOf(table, rows)})`] : []
  })
  const advice = 'Make those decisions in the window, or give the column a name of your own to keep it.'
  return found.length > 0 ? [`Not taken, as it was typed into the file: ${found.join('; ')}. ${advice}`] : []
}
