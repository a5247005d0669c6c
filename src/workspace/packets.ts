/** A packet is a workspace that holds a part of one data set. */
import { basename } from 'node:path'
import type { Connection } from './connection.ts'
import { datasetKeys, datasetOf } from './datasets.ts'
import type { Delivery } from './intake.ts'
import { recordOf } from './items.ts'
import { queueOf } from './queue.ts'

/** These items of a data set, with their readings and history, as another workspace can receive them. */
export function deliveryOf(db: Connection, dataset: number, keys: readonly number[]): Delivery {
  return db.read(() => {
    const { uid, name, conventions, looksLikeSemeval } = datasetOf(db, dataset)
    // Readings are large, so they are fetched again when their turn comes.
    const placed = keys.map((key) => {
      const { item, position } = recordOf(db, key)
      return { item, position }
    })
    return {
      from: basename(db.path),
      uid,
      name,
      conventions,
      looksLikeSemeval,
      items: placed.map(({ item }) => item),
      positions: placed.map(({ position }) => position),
      workOn: (index) => db.read(() => recordOf(db, keys[index]!)),
      isMeantFor: () => true,
    }
  })
}

export function* deliveriesIn(db: Connection): Generator<Delivery> {
  for (const dataset of db.read(() => datasetKeys(db))) {
    const keys = db.read(() => queueOf(db, { dataset, order: 'file' }))
    yield deliveryOf(db, dataset, keys)
  }
}
