/**
 * Changes which items a data set has, and what the file said of them. No text ever changes: a new wording is a new row
 * of `items`. A row that leaves keeps its readings and history, and only its state moves to the data set's attic.
 *
 * A revision holds each row that it touches twice, as it is before and after. Undo and redo put one side in place.
 */
import { basisOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { inDataset, markStale, STALE } from './datasets.ts'
import type { ItemRow } from './items.ts'
import { recountRuns } from './runs.ts'
import { renewSearchBlocks } from './search.ts'
import { refreshState } from './states.ts'

export const SIDES = { before: 0, after: 1 } as const
type Side = (typeof SIDES)[keyof typeof SIDES]

export interface RevisedItem extends Omit<ItemRow, 'text'> {
  key: number
  position: number
  isPresent: number
}

/** It changes nothing until the revision is put in place. */
export function stageRevised(db: Connection, source: number, row: RevisedItem): void {
  const { key, isPresent, position, id, conclusion, language, gold, extra, sourceText } = row
  const values = [source, SIDES.after, key, isPresent, position, id, conclusion, language, gold, extra, sourceText]
  db.run('INSERT INTO revised_items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', values)
}

const COPY = (isPresent: string) => `INSERT OR REPLACE INTO revised_items
  SELECT ?, ?, key, ${isPresent}, items.position, id, conclusion, items.language, gold, extra, source_text
  FROM items JOIN states ON item = key`

const ROWS = 'SELECT * FROM revised_items WHERE source = ? AND side = ?'

/** The items that came with a revision were not there before it. */
export function noteArrivals(db: Connection, source: number): void {
  db.run(`${COPY('0')} WHERE items.source = ?`, source, SIDES.before, source)
}

export function putInPlace(db: Connection, dataset: number, source: number, side: Side): void {
  const rows = [source, side]
  const changed = (condition: string) =>
    db.column<number>(
      `SELECT key FROM (${ROWS}) AS new JOIN items ON key = new.item JOIN states ON states.item = key WHERE ${condition}`,
      rows,
    )
  // An import or a merge since the revision may have given an id to another item, which must now make way.
  db.run(
    `${COPY('0')} WHERE states.${inDataset(db, dataset)} AND items.source > ?
       AND CAST(id ->> '$' AS TEXT) IN (SELECT CAST(id ->> '$' AS TEXT) FROM (${ROWS}) WHERE is_present)
       AND key NOT IN (SELECT item FROM (${ROWS}))`,
    [...rows, source, ...rows, ...rows],
  )
  db.run(`${COPY('states.source = items.source')} WHERE key IN (SELECT item FROM (${ROWS}))`, source, 1 - side, rows)
  const returning = changed('is_present AND states.source != items.source')
  const renumbered = changed('new.id != items.id')
  const isReadOtherwise = changed('new.language IS NOT items.language OR new.conclusion IS NOT items.conclusion')
  const hasOtherSource = changed('new.source_text IS NOT items.source_text')

  db.run(
    `UPDATE items SET (position, id, conclusion, language, gold, extra, source_text) =
       (new.position, new.id, new.conclusion, new.language, new.gold, new.extra, new.source_text)
     FROM (${ROWS}) AS new WHERE key = new.item`,
    rows,
  )
  db.run(
    `UPDATE states SET source = iif(is_present, (SELECT source FROM items WHERE key = new.item), ?),
       position = new.position, language = iif(verdict IS NULL, new.language, states.language),
       gold_validity = gold ->> 'validity', gold_plausibility = gold ->> 'plausibility',
       gold_premises = gold -> 'relevantPremises'
     FROM (${ROWS}) AS new WHERE states.item = new.item`,
    atticOf(db, dataset),
    rows,
  )
  renewSearchBlocks(db, dataset, new Set(renumbered))
  if (isReadOtherwise.length > 0) markStale(db, dataset, STALE.readings)
  if (hasOtherSource.length > 0) markStale(db, dataset, STALE.states)
  // A fix may have come or gone while they were away.
  const basis = basisOf(db, dataset)
  for (const item of returning) refreshState(db, item, basis)
  recountRuns(db, dataset)
}

export function retire(db: Connection, dataset: number, items: readonly number[]): void {
  for (const item of items) db.run('UPDATE states SET source = ? WHERE item = ?', atticOf(db, dataset), item)
}

/** A source of no items, which `inDataset` leaves out. */
function atticOf(db: Connection, dataset: number): number {
  return (
    db.value<number>('SELECT key FROM sources WHERE dataset = ? AND is_attic', dataset) ??
    db.insert("INSERT INTO sources (dataset, name, imported_at, process, is_attic) VALUES (?, '', '', 0, 1)", dataset)
  )
}
