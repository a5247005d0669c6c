/** A user's change of conventions, which is the one thing that has reviewed readings judged again. */
import { setImmediate } from 'node:timers/promises'
import { sameConventions, type Conventions } from '../core/argument/conventions.ts'
import { underConventions } from '../core/review/rejudge.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset, markStale, STALE } from './datasets.ts'
import { reviewOf } from './history.ts'
import { recordReader } from './items.ts'
import { inBatches, type JobOptions } from './job.ts'

export function storeConventions(
  db: Connection,
  dataset: number,
  { standard, existentialImport }: Conventions,
  annotator?: string,
): void {
  db.write(() => {
    const conventions = { standard, existentialImport }
    const before = datasetOf(db, dataset).conventions
    if (sameConventions(before, conventions)) return
    db.run(
      'INSERT INTO convention_changes (dataset, annotator, at, before, after) VALUES (?, ?, ?, ?, ?)',
      [dataset, annotator, new Date().toISOString()],
      [JSON.stringify(before), JSON.stringify(conventions)],
    )
    const last = db.value(
      `SELECT ifnull(max(decisions.key), 0) FROM decisions JOIN items ON items.key = item WHERE ${inDataset(db, dataset)}`,
    )
    db.run(
      'UPDATE datasets SET conventions = ?, rejudge_through = ? WHERE key = ?',
      JSON.stringify(conventions),
      last,
      dataset,
    )
    markStale(db, dataset, STALE.verdicts)
  })
}

/** How many reviewed verdicts these conventions would change. It changes nothing. */
export async function countChanges(db: Connection, dataset: number, conventions: Conventions, options: JobOptions) {
  const now = db.read(() => datasetOf(db, dataset).conventions)
  if (sameConventions(now, conventions)) return 0
  const keys = db.read(() =>
    db.column<number>(`SELECT item FROM states WHERE ${inDataset(db, dataset)} AND has_history`),
  )
  let changes = 0
  for (const batch of inBatches(keys, 'Comparing', options)) {
    for (const { counts } of db.read(() => batch.map(recordReader(db)))) {
      if (counts && underConventions(reviewOf(counts), now, conventions).isChanged) changes++
    }
    await setImmediate()
  }
  return changes
}
