import type { Argument } from '../core/argument/argument.ts'
import { conclusionOf, type Gold, type Item } from '../core/argument/item.ts'
import type { ItemDetail, OtherWording } from '../contracts/queue.ts'
import { basisOf, datasetOfItem, NO_FIXES, type Basis } from './basis.ts'
import type { Connection } from './connection.ts'
import { IS_PRESENT } from './datasets.ts'
import { asOfNow, historyOf, reviewOf, toBit, type StoredEntry } from './history.ts'
import { liveEntries, othersOf, standingOf, type Entry, type Standing } from './standing.ts'
import { machineReadingOf } from './states.ts'

/** All that the workspace holds about one item. Readings are JSON. */
export interface ItemRecord extends Standing {
  key: number
  dataset: number
  basis: Basis
  position: number
  item: Item
  machine: string | null
  proposal: string | null
  /** The fixes that lie between `machine` and `proposal`. */
  fixes: number[]
  history: StoredEntry[]
  /** `counts`, as it holds today. */
  decision: Entry | null
}

/** An item as it is stored. The id, the labels and the columns are JSON. */
export interface ItemRow {
  id: string
  text: string
  conclusion: string | null
  language: string | null
  gold: string
  extra: string
  sourceText: string | null
}

interface Row extends ItemRow {
  source: number
  position: number
  hasHistory: number
  isFixed: number
}

/** Returns the function that reads an item's record. It holds while no fix, run or convention changes. */
export function recordReader(db: Connection): (key: number) => ItemRecord {
  const bySource = new Map<number | undefined, { dataset: number; basis: ReturnType<typeof basisOf> }>()
  return (key) => {
    const row = db.get<Row>(
      `SELECT items.source, items.position, id, text, conclusion, items.language, gold, extra, source_text AS sourceText,
         has_history AS hasHistory, fixes NOTNULL AS isFixed
       FROM items JOIN states ON item = key WHERE key = ?`,
      key,
    )
    if (!bySource.has(row?.source)) {
      const dataset = datasetOfItem(db, key)
      bySource.set(row?.source, { dataset, basis: basisOf(db, dataset) })
    }
    const { dataset, basis } = bySource.get(row?.source)!
    const history = row!.hasHistory ? historyOf(db, key) : []
    const machine = machineReadingOf(db, key, basis.run)
    // The state knows the few items that a fix reaches, unless it is out of date.
    const { proposal, fixes } = (row!.isFixed || basis.staleAfter !== null ? basis.overlay : NO_FIXES).over(machine)
    const { counts, conflict } = standingOf(history)
    const decision = counts && asOfNow(counts, proposal, basis.conventions)
    const [item, position] = [itemOf(row!), row!.position]
    return { key, dataset, basis, position, item, machine, proposal, fixes, history, counts, conflict, decision }
  }
}

export const recordOf = (db: Connection, key: number): ItemRecord => recordReader(db)(key)

/** The item alone, with none of the work on it. */
export function itemAt(db: Connection, key: number): Item {
  const sql = 'SELECT id, text, conclusion, language, gold, extra, source_text AS sourceText FROM items WHERE key = ?'
  return itemOf(db.get<Row>(sql, key)!)
}

function itemOf({ id, text, conclusion, language, gold, extra, sourceText }: ItemRow): Item {
  const item: Item = {
    id: JSON.parse(id) as Item['id'],
    text,
    gold: JSON.parse(gold) as Gold,
    extra: JSON.parse(extra) as Item['extra'],
  }
  if (conclusion !== null) item.conclusionAt = text.length - conclusion.length
  if (language !== null) item.language = language
  if (sourceText !== null) item.source = sourceText
  return item
}

export const rowOfItem = (item: Item): ItemRow => ({
  id: JSON.stringify(item.id),
  text: item.text,
  conclusion: conclusionOf(item) ?? null,
  language: item.language ?? null,
  gold: JSON.stringify(item.gold),
  extra: JSON.stringify(item.extra),
  sourceText: item.source ?? null,
})

/** The item's other wordings that somebody worked on, the latest first. */
export function otherWordings(db: Connection, key: number): OtherWording[] {
  const first = db.value<number>('SELECT ifnull(lineage, key) FROM items WHERE key = ?', key)
  const keys = db.column<number>(
    `SELECT item FROM states WHERE item IN (SELECT ? UNION SELECT key FROM items WHERE lineage = ?)
       AND item != ? AND has_history AND NOT ${IS_PRESENT} ORDER BY item DESC`,
    [first, first, key],
  )
  return keys
    .map((other) => detailOf(recordOf(db, other)))
    .map(({ item, review, conflict, others }) => ({
      text: item.text,
      reviews: [...(review ? [review] : []), ...conflict, ...others],
    }))
    .filter(({ reviews }) => reviews.length > 0)
}

/** Readings that are the same share one object, so that callers can judge it once. */
export function detailOf(record: ItemRecord): ItemDetail {
  const { key, item, history, decision, conflict, basis } = record
  const parsed = new Map<string, Argument>()
  const parse = (json: string) => parsed.get(json) ?? parsed.set(json, JSON.parse(json) as Argument).get(json)!
  const show = (entry: Entry) => {
    const now = asOfNow(entry, record.proposal, basis.conventions)
    return reviewOf(now, parse(now.argument))
  }
  const isMarked = decision?.status === 'flagged' || decision?.status === 'outside'
  const unmarked =
    isMarked &&
    liveEntries(history).findLast(({ status, at, draft }) => !draft && status !== decision.status && at < decision.at)
  return {
    key,
    item,
    machine: record.machine === null ? null : parse(record.machine),
    proposal: record.proposal === null ? null : parse(record.proposal),
    review: decision && show(decision),
    conflict: conflict.map(show),
    others: history.length > 1 ? othersOf(history, record).map(show) : [],
    unmarked: unmarked ? show(unmarked) : null,
  }
}

export function insertItem(db: Connection, source: number, position: number, item: Item, lineage?: number): number {
  const [row, { language, gold }] = [rowOfItem(item), item]
  const key = db.insert(
    `INSERT INTO items (source, position, lineage, id, text, conclusion, language, gold, extra, source_text)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [source, position, lineage, row.id, row.text, row.conclusion, language, row.gold, row.extra, row.sourceText],
  )
  db.run(
    `INSERT INTO states (item, source, position, language, gold_validity, gold_plausibility, gold_premises)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    [key, source, position, language],
    [toBit(gold.validity), toBit(gold.plausibility), JSON.stringify(gold.relevantPremises)],
  )
  return key
}
