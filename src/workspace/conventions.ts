import type { Conventions } from '../core/argument/conventions.ts'
import type { Judgement } from '../core/judging/judgement.ts'
import type { Argument } from '../core/argument/argument.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset } from './datasets.ts'
import { inBatches, type JobOptions } from './job.ts'
import { outcomeOf, refreshState, storeOutcome } from './states.ts'

export const sameConventions = (a: Conventions, b: Conventions): boolean =>
  a.standard === b.standard && a.existentialImport === b.existentialImport

export function storeConventions(db: Connection, dataset: number, { standard, existentialImport }: Conventions): void {
  db.write(() => {
    const conventions = { standard, existentialImport }

    if (sameConventions(datasetOf(db, dataset).conventions, conventions)) return
    db.run('UPDATE datasets SET conventions = ?, stale_after = 0 WHERE key = ?', JSON.stringify(conventions), dataset)
  })
}

/** Judges again whatever is out of date. The place is saved with each batch, so a later call finishes the job. */
export async function judgeStaleItems(db: Connection, dataset: number, options: JobOptions): Promise<void> {
  const { conventions, staleAfter } = db.read(() => datasetOf(db, dataset))
  if (staleAfter === null) return
  const keys = db.read(() =>
    db.column<number>(`SELECT key FROM items WHERE ${inDataset(db, dataset)} AND key > ? ORDER BY key`, staleAfter),
  )
  let place = staleAfter
  for (const batch of inBatches(keys, 'Judging', options)) {
    const outcomes = db.read(() => batch.flatMap((item) => judgeReadings(db, item, conventions)))
    const isOvertaken = await db.writeBatch(() => {
      const now = datasetOf(db, dataset)
      if (now.staleAfter !== place || !sameConventions(now.conventions, conventions)) return true
      for (const { item, run, outcome } of outcomes) storeOutcome(db, item, run, outcome)
      for (const item of batch) refreshState(db, item, conventions)
      const next = batch.at(-1) === keys.at(-1) ? null : batch.at(-1)
      db.run('UPDATE datasets SET stale_after = ? WHERE key = ?', next, dataset)
      return false
    }, options.signal)
    if (isOvertaken) return judgeStaleItems(db, dataset, options)
    place = batch.at(-1)!
  }
  db.checkpoint()
}

/** The judgement of each item's machine reading, where one is stored that holds under these conventions. */
export function storedJudgements(db: Connection, dataset: number, keys: readonly number[], conventions: Conventions) {
  const now = datasetOf(db, dataset)
  if (now.staleAfter !== null || !sameConventions(now.conventions, conventions)) return []
  return keys.map((key) => {
    const json = db.value<string>(
      `SELECT judgement FROM states
         JOIN readings ON readings.item = states.item AND run = machine_run JOIN judgements ON reading = readings.key
       WHERE states.item = ?`,
      key,
    )
    return json === undefined ? undefined : (JSON.parse(json) as Judgement)
  })
}

function judgeReadings(db: Connection, item: number, conventions: Conventions) {
  return db
    .all<{ run: number; argument: string }>('SELECT run, argument FROM readings WHERE item = ?', item)
    .map(({ run, argument }) => ({ item, run, outcome: outcomeOf(JSON.parse(argument) as Argument, conventions) }))
}
