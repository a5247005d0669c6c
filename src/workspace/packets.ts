/** A packet is a workspace that holds a part of one data set. */
import { basename } from 'node:path'
import type { Argument } from '../core/argument/argument.ts'
import { sameConventions, type Conventions } from '../core/argument/conventions.ts'
import type { Item } from '../core/argument/item.ts'
import { readItem } from '../core/reading/read-argument.ts'
import { isLesson } from '../core/argument/fix.ts'
import { overlayOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, datasetOf, inDataset, labelColumnsOf, STALE, type DatasetRecord } from './datasets.ts'
import type { Delivery } from './delivery.ts'
import { historyOf } from './history.ts'
import { recordReader } from './items.ts'
import { queueOf } from './queue.ts'
import { readAgain } from './rereading.ts'
import { rulesStamp } from './rules-stamp.ts'
import { machineReadingOf, storedOutcomeOf } from './states.ts'
import { isWithheld, withheld } from './withheld.ts'

/** What a packet does not get. */
export interface HeldBack {
  gold?: boolean
  columns?: readonly string[]
  /** The items that go without the machine's reading, and without the history that holds it. */
  readings?: ReadonlySet<number>
}

/** The user's other columns. `labels` are those that the gold labels were read from, and are not among the `others`. */
export function columnsOf(db: Connection, dataset: number): { labels: string[]; others: string[] } {
  const labels = labelColumnsOf(db, dataset)
  const all = db.column<string>(
    `SELECT DISTINCT cell.key FROM items, json_each(extra) AS cell WHERE ${inDataset(db, dataset)} AND extra != '{}'`,
  )
  return { labels, others: all.filter((name) => !labels.includes(name)) }
}

export function languagesOf(db: Connection, dataset: number): Map<number, string> {
  const sql = `SELECT json_group_array(json_array(item, ifnull(language, 'und'))) FROM states WHERE ${inDataset(db, dataset)}`
  return new Map(JSON.parse(db.value<string>(sql)!) as [number, string][])
}

/** These items of a data set, with their readings, history and fixes, as another workspace can receive them. */
export function deliveryOf(db: Connection, dataset: number, keys: readonly number[], held: HeldBack = {}): Delivery {
  return db.read(() => {
    const { uid, name, conventions, looksLikeSemeval, run, rules, staleDepth } = datasetOf(db, dataset)
    const recordOf = recordReader(db)
    const labelColumns = labelColumnsOf(db, dataset)
    const leftOut = new Set([...(held.columns ?? []), ...(held.gold ? labelColumns : [])])
    const stripped = (item: Item): Item => ({
      ...item,
      gold: held.gold ? {} : item.gold,
      extra: Object.fromEntries(Object.entries(item.extra).filter(([name]) => !leftOut.has(name))),
    })
    const used = new Set<number>()
    // Readings are large, so they are fetched again when their turn comes.
    const placed = keys.map((key) => {
      const { item, position, fixes, history } = recordOf(key)
      const isUnread = held.readings?.has(key)
      if (!isUnread) for (const fix of fixes) used.add(fix)
      return { item: stripped(item), position, hasHistory: history.length > 0 && !isUnread }
    })
    const { list } = overlayOf(db)
    // A pattern that reads none of these items may still keep another from misreading one.
    const languages = new Set(list.flatMap(({ key, fix }) => (used.has(key) && isLesson(fix) ? fix.language : [])))
    const method = db.value<string>('SELECT method FROM runs WHERE key = ?', run)!
    const isOfOtherRules = rules !== rulesStamp() || staleDepth >= STALE.readings
    const readingOf = (index: number) => {
      const machine = machineReadingOf(db, keys[index]!, run)
      if (held.readings?.has(keys[index]!)) return withheld(machine ?? JSON.stringify(readItem(placed[index]!.item)))
      // It is no reading, and must not take the place of one in the workspace that the packet goes back to.
      if (machine === null || isWithheld(machine)) return null
      if (!isOfOtherRules) return machine
      return JSON.stringify(readAgain(JSON.parse(machine) as Argument, placed[index]!.item, method))
    }
    return {
      from: basename(db.path),
      uid,
      name,
      conventions,
      looksLikeSemeval,
      labelColumns,
      items: placed.map(({ item }) => item),
      positions: placed.map(({ position }) => position),
      // Another fix may hold words that are not meant for the receiver.
      fixes: list.filter(({ key, fix }) => used.has(key) || (isLesson(fix) && languages.has(fix.language))),
      readingOf: (index) => db.read(() => readingOf(index)),
      outcomeOf: (index, reading, wanted) =>
        db.read(() =>
          isJudgedBy(datasetOf(db, dataset), wanted) ? storedOutcomeOf(db, keys[index]!, reading) : undefined,
        ),
      historyOf: (index) => (placed[index]!.hasHistory ? db.read(() => historyOf(db, keys[index]!)) : []),
    }
  })
}

const isJudgedBy = ({ rules, staleAfter, conventions }: DatasetRecord, wanted: Conventions) =>
  rules === rulesStamp() && staleAfter === null && sameConventions(conventions, wanted)

/** The items that an update removed or reworded, and that somebody had worked on. */
export const retiredWithHistory = (db: Connection, dataset: number): number[] =>
  db.column(
    'SELECT item FROM sources JOIN states ON source = key WHERE dataset = ? AND is_attic AND has_history ORDER BY item',
    dataset,
  )

export function* deliveriesIn(db: Connection): Generator<Delivery> {
  for (const dataset of db.read(() => datasetKeys(db))) {
    const keys = db.read(() => queueOf(db, { dataset, order: 'file' }))
    const retired = db.read(() => retiredWithHistory(db, dataset))
    // What comes from somebody else's file is judged again.
    const delivery = { ...deliveryOf(db, dataset, [...keys, ...retired]), outcomeOf: undefined }
    yield { ...delivery, ...(retired.length > 0 && { retiredFrom: keys.length }) }
  }
}
