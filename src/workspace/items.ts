import { InputError } from '../core/errors.ts'
import type { Argument } from '../core/argument/argument.ts'
import type { Gold, Item } from '../core/argument/item.ts'
import type { ItemDetail } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'
import { currentStanding, historyOf, reviewOf, toBit } from './history.ts'
import type { Entry, Standing } from './standing.ts'

/** All that the workspace holds about one item. */
export interface ItemRecord extends Standing {
  key: number
  dataset: number
  position: number
  item: Item
  /** The latest run's reading, as JSON. */
  machine: string | null
  history: Entry[]
}

interface Row {
  dataset: number
  position: number
  id: string
  text: string
  language: string | null
  gold: string
  extra: string
  machine: string | null
  hasHistory: number
}

export function recordOf(db: Connection, key: number): ItemRecord {
  const row = db.get<Row>(
    `SELECT dataset, items.position, id, text, items.language, gold, extra, argument AS machine,
       has_history AS hasHistory
     FROM items
       JOIN sources ON sources.key = items.source
       JOIN states ON states.item = items.key
       LEFT JOIN readings ON readings.item = items.key AND run = machine_run
     WHERE items.key = ? AND dataset NOTNULL`,
    key,
  )
  if (!row) throw new InputError('That item is not in the workspace. Its data set may have been deleted.')
  const { dataset, position, text, language, machine } = row
  const item: Item = {
    id: JSON.parse(row.id) as Item['id'],
    text,
    gold: JSON.parse(row.gold) as Gold,
    extra: JSON.parse(row.extra) as Item['extra'],
  }
  if (language !== null) item.language = language
  const history = row.hasHistory ? historyOf(db, key) : []
  const { counts, conflict } = currentStanding(history, machine)
  return { key, dataset, position, item, machine, history, counts, conflict }
}

/** A review that holds the machine's very reading shares its object, so that callers can judge it once. */
export function detailOf({ key, item, machine: json, counts, conflict }: ItemRecord): ItemDetail {
  const machine = json === null ? null : (JSON.parse(json) as Argument)
  const review = counts && reviewOf(counts, counts.argument === json ? machine! : undefined)
  return { key, item, machine, review, conflict: conflict.map((entry) => reviewOf(entry)) }
}

export function insertItem(db: Connection, source: number, position: number, item: Item): number {
  const { id, text, language, gold, extra } = item
  const key = db.insert(
    'INSERT INTO items (source, position, id, text, language, gold, extra) VALUES (?, ?, ?, ?, ?, ?, ?)',
    [source, position, JSON.stringify(id), text, language, JSON.stringify(gold), JSON.stringify(extra)],
  )
  db.run(
    `INSERT INTO states (item, source, position, language, gold_validity, gold_plausibility, gold_premises)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    [key, source, position, language],
    [toBit(gold.validity), toBit(gold.plausibility), JSON.stringify(gold.relevantPremises)],
  )
  return key
}
