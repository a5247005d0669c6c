/** A packet is a workspace that holds a part of one data set. */
import { basename } from 'node:path'
import type { Argument } from '../core/argument/argument.ts'
import { overlayOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, datasetOf, STALE } from './datasets.ts'
import type { Delivery } from './delivery.ts'
import { historyOf } from './history.ts'
import { recordReader } from './items.ts'
import { queueOf } from './queue.ts'
import { readAgain } from './rereading.ts'
import { rulesStamp } from './rules-stamp.ts'
import { machineReadingOf } from './states.ts'

/** These items of a data set, with their readings, history and fixes, as another workspace can receive them. */
export function deliveryOf(db: Connection, dataset: number, keys: readonly number[]): Delivery {
  return db.read(() => {
    const { uid, name, conventions, looksLikeSemeval, run, rules, staleDepth } = datasetOf(db, dataset)
    const recordOf = recordReader(db)
    const used = new Set<number>()
    // Readings are large, so they are fetched again when their turn comes.
    const placed = keys.map((key) => {
      const { item, position, fixes, history } = recordOf(key)
      for (const fix of fixes) used.add(fix)
      return { item, position, hasHistory: history.length > 0 }
    })
    const method = db.value<string>('SELECT method FROM runs WHERE key = ?', run)!
    const isOfOtherRules = rules !== rulesStamp() || staleDepth >= STALE.readings
    const readingOf = (index: number) => {
      const machine = machineReadingOf(db, keys[index]!, run)
      if (machine === null || !isOfOtherRules) return machine
      return JSON.stringify(readAgain(JSON.parse(machine) as Argument, placed[index]!.item, method))
    }
    return {
      from: basename(db.path),
      uid,
      name,
      conventions,
      looksLikeSemeval,
      items: placed.map(({ item }) => item),
      positions: placed.map(({ position }) => position),
      // Another fix may hold words that are not meant for the receiver.
      fixes: overlayOf(db).list.filter(({ key }) => used.has(key)),
      readingOf: (index) => db.read(() => readingOf(index)),
      historyOf: (index) => (placed[index]!.hasHistory ? db.read(() => historyOf(db, keys[index]!)) : []),
    }
  })
}

export function* deliveriesIn(db: Connection): Generator<Delivery> {
  for (const dataset of db.read(() => datasetKeys(db))) {
    const keys = db.read(() => queueOf(db, { dataset, order: 'file' }))
    const retired = db.read(() =>
      db.column<number>(
        'SELECT item FROM sources JOIN states ON source = key WHERE dataset = ? AND is_attic AND has_history ORDER BY item',
        dataset,
      ),
    )
    yield { ...deliveryOf(db, dataset, [...keys, ...retired]), ...(retired.length > 0 && { retiredFrom: keys.length }) }
  }
}
