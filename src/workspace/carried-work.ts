/** Stores the readings and the decisions that come with an item. */
import type { Argument } from '../core/argument/argument.ts'
import type { Basis } from './basis.ts'
import type { Connection } from './connection.ts'
import { CARRIED_RUN } from './datasets.ts'
import type { Delivery } from './delivery.ts'
import { mergeHistory, type Merged } from './history.ts'
import { outcomeOf, refreshState, showAsRecorded, storeOutcome } from './states.ts'

const NOTHING: Merged = { isNew: false, isAltered: false }

/** Pass `defers` only for a new item, and then mark its data set stale. */
export function storeWork(
  db: Connection,
  item: number,
  delivery: Delivery,
  index: number,
  basis: Basis,
  defers = false,
): Merged {
  const isRead = () => db.value('SELECT 1 FROM readings WHERE item = ? AND run != ?', item, CARRIED_RUN)
  const reading = delivery.readingOf && !isRead() ? delivery.readingOf(index) : null
  const hasNewReading = reading !== null && carryReading(db, item, reading)
  if (hasNewReading) {
    const { conventions } = basis
    const outcome =
      delivery.outcomeOf?.(index, reading, conventions) ?? outcomeOf(JSON.parse(reading) as Argument, conventions)
    storeOutcome(db, item, CARRIED_RUN, outcome)
  }
  const history = delivery.historyOf(index)
  const merged = history.length > 0 ? mergeHistory(db, item, history) : NOTHING
  if (defers && !hasNewReading && showAsRecorded(db, item, history, basis.conventions)) return merged
  if (hasNewReading || merged.isNew) refreshState(db, item, basis)
  return merged
}

/** Between two carried readings, the order of arrival plays no part. */
function carryReading(db: Connection, item: number, argument: string): boolean {
  if (db.value('SELECT 1 FROM readings WHERE item = ? AND argument <= ?', item, argument)) return false
  db.run('INSERT OR REPLACE INTO readings (item, run, argument) VALUES (?, ?, ?)', item, CARRIED_RUN, argument)
  return true
}
