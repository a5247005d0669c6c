/** Makes again whatever a change of rules, of conventions or of the working run has put out of date. */
import type { Argument } from '../core/argument/argument.ts'
import { basisOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset, markStale, STALE, type DatasetRecord } from './datasets.ts'
import { itemAt } from './items.ts'
import { inBatches, type JobOptions } from './job.ts'
import { readAgain } from './rereading.ts'
import { rulesStamp } from './rules-stamp.ts'
import { outcomeOf, refreshState, storeOutcome } from './states.ts'

/** Call it on opening. It writes nothing if this version's rules judged every data set. */
export function noticeOtherRules(db: Connection): void {
  const outdated = () => db.column<number>('SELECT key FROM datasets WHERE rules IS NOT ?', rulesStamp())
  if (db.read(outdated).length === 0) return
  db.write(() => {
    for (const dataset of outdated()) markStale(db, dataset, STALE.readings)
    db.run('UPDATE datasets SET rules = ?', rulesStamp())
  })
}

/** The place is saved with each batch, so a later call finishes the job. */
export async function catchUp(db: Connection, dataset: number, options: JobOptions): Promise<void> {
  let expected = db.read(() => datasetOf(db, dataset))
  if (expected.staleAfter === null) return
  const keys = db.read(() =>
    db.column<number>(
      `SELECT key FROM items WHERE ${inDataset(db, dataset)} AND key > ? ORDER BY key`,
      expected.staleAfter,
    ),
  )
  for (const batch of inBatches(keys, 'Judging', options)) {
    const hasStaleVerdicts = expected.staleDepth >= STALE.verdicts
    const judged = hasStaleVerdicts ? db.read(() => batch.flatMap((item) => judgeReadings(db, item, expected))) : []
    const isOvertaken = await db.writeBatch(() => {
      if (JSON.stringify(datasetOf(db, dataset)) !== JSON.stringify(expected)) return true
      for (const { item, run, changed, outcome } of judged) {
        // A run that only repeated another is deleted as it ends.
        if (!db.value('SELECT 1 FROM runs WHERE key = ?', run)) continue
        if (changed) db.run('UPDATE readings SET argument = ? WHERE item = ? AND run = ?', changed, item, run)
        storeOutcome(db, item, run, outcome)
      }
      const basis = basisOf(db, dataset)
      for (const item of batch) refreshState(db, item, basis)
      const isLast = batch.at(-1) === keys.at(-1)
      const place = isLast ? [null, 0] : [batch.at(-1), expected.staleDepth]
      db.run('UPDATE datasets SET stale_after = ?, stale_depth = ? WHERE key = ?', place, dataset)
      expected = datasetOf(db, dataset)
      return false
    }, options.signal)
    if (isOvertaken) return catchUp(db, dataset, options)
  }
  db.checkpoint()
}

function judgeReadings(db: Connection, item: number, { conventions, staleDepth }: DatasetRecord) {
  const readings = db.all<{ run: number; method: string; json: string }>(
    'SELECT run, method, argument AS json FROM readings JOIN runs ON runs.key = run WHERE item = ?',
    item,
  )
  return readings.map(({ run, method, json }) => {
    const stored = JSON.parse(json) as Argument
    const argument = staleDepth >= STALE.readings ? readAgain(stored, itemAt(db, item), method) : stored
    const fresh = argument === stored ? json : JSON.stringify(argument)
    return { item, run, changed: fresh === json ? null : fresh, outcome: outcomeOf(argument, conventions) }
  })
}
