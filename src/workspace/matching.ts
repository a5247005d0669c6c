/** Pairs incoming items with a data set's own: by id and text first, and then by text alone. */
import { setImmediate } from 'node:timers/promises'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset, type DatasetRecord } from './datasets.ts'
import { presentCount, type Delivery } from './delivery.ts'
import type { ItemRow } from './items.ts'
import { inBatches } from './job.ts'

/** How many neighbours may be the earlier wording of an item that has no id. */
const NEIGHBOURS = 20

export interface StoredItem extends ItemRow {
  key: number
  position: number
  /** The key of its first wording. */
  lineage: number
  /** It is in the data set now, and was not removed or reworded. */
  isPresent: number
  hasHistory: number
}

export interface Match {
  dataset: DatasetRecord
  /** The data set's items, in order. */
  present: StoredItem[]
  /** By the index of the incoming item: the stored one with its text. */
  same: Map<number, StoredItem>
  /** Those of `same` that have an id which the data set never had. Only an update takes them for the stored item. */
  strangers: Set<number>
  /** By the index of an incoming item with a text that is not present: the item that it rewords. */
  former: Map<number, StoredItem>
  /** An item that has or had this id. */
  withId: Map<string, StoredItem>
}

/** A CSV file cannot tell the number 7 from the text "7". */
export const idOf = ({ id }: ItemRow): string => String(JSON.parse(id))

/** Spreadsheets change line ends and trim cells. */
export const plain = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim()

export async function matchItems(db: Connection, dataset: number, delivery: Delivery, signal?: AbortSignal) {
  const { items, isNumbered } = delivery
  const rows = await storedItems(db, dataset, signal)
  const byId = grouped(rows, idOf)
  const same = new Map<number, StoredItem>()
  const taken = new Set<StoredItem>()
  const pair = (index: number, row: StoredItem | undefined) => row && same.set(index, row) && taken.add(row)

  for (const [index, { id, text }] of isNumbered ? [] : items.entries()) {
    const isSame = (row: StoredItem) => !taken.has(row) && (row.text === text || plain(row.text) === plain(text))
    pair(index, byId.get(String(id))?.find(isSame))
  }
  const unpaired = [...items.keys()].filter((index) => !same.has(index))
  const left = unpaired.length > 0 ? rows.filter((row) => !taken.has(row)) : []
  const byText = grouped(left.reverse(), ({ text }) => plain(text))
  const earlierIds = new Set(unpaired.length > 0 ? db.read(() => revisedIds(db, dataset)) : [])
  const strangers = new Set<number>()
  for (const index of byText.size > 0 ? unpaired : []) {
    const { id, text } = items[index]!
    const isPaired = pair(index, byText.get(plain(text))?.pop())
    if (isPaired && !isNumbered && !byId.has(String(id)) && !earlierIds.has(String(id))) strangers.add(index)
  }

  const present = rows.filter(({ isPresent }) => isPresent)
  const withId = new Map([...byId].map(([id, [row]]) => [id, row!]))
  const match: Match = {
    dataset: db.read(() => datasetOf(db, dataset)),
    present,
    same,
    strangers,
    former: new Map(),
    withId,
  }
  findRewordings(match, delivery, taken)
  return match
}

function findRewordings({ present, same, former, withId }: Match, delivery: Delivery, taken: Set<StoredItem>): void {
  const places = new Map(delivery.isNumbered ? present.map((row, place) => [row, place]) : [])
  let next = 0
  for (const [index, { id, text }] of delivery.items.slice(0, presentCount(delivery)).entries()) {
    let row = same.get(index)
    if (!row?.isPresent) {
      const near = present.slice(next, next + NEIGHBOURS).filter((each) => !taken.has(each))
      row = delivery.isNumbered ? closest(text, near) : withId.get(String(id))
      if (!row?.isPresent || taken.has(row)) continue
      former.set(index, row)
      taken.add(row)
    }
    next = (places.get(row) ?? 0) + 1
  }
}

/** The one that has the most words in common with the text, if that is over two thirds of them. */
function closest(text: string, rows: readonly StoredItem[]): StoredItem | undefined {
  if (rows.length === 0) return undefined
  // Pairs of characters stand for words, since Chinese has no spaces.
  const piecesOf = (whole: string) => new Set(Array.from(whole, (_, at) => whole.slice(at, at + 2)))
  const pieces = piecesOf(text)
  const shares = rows.map((row) => {
    const others = piecesOf(row.text)
    return [...others].filter((piece) => pieces.has(piece)).length / Math.max(pieces.size, others.size, 1)
  })
  const best = Math.max(...shares)
  return best > 2 / 3 ? rows[shares.indexOf(best)] : undefined
}

/** Those that are present come first, in order. */
async function storedItems(db: Connection, dataset: number, signal?: AbortSignal): Promise<StoredItem[]> {
  const scope = db.read(() => inDataset(db, dataset))
  const keys = db.read(() => db.column<number>(`SELECT key FROM items WHERE ${scope} ORDER BY key`))
  const rows: StoredItem[] = []
  for (const batch of inBatches(keys, 'Comparing', { signal })) {
    const sql = `SELECT items.key, items.id, text, conclusion, items.language, gold, extra, items.position,
        source_text AS sourceText,
        ifnull(lineage, items.key) AS lineage, states.source = items.source AS isPresent, has_history AS hasHistory
      FROM json_each(?) JOIN items ON items.key = value JOIN states ON item = items.key`
    rows.push(...db.read(() => db.all<StoredItem>(sql, JSON.stringify(batch))))
    await setImmediate()
  }
  return rows.sort((a, b) => b.isPresent - a.isPresent || a.position - b.position)
}

const revisedIds = (db: Connection, dataset: number) =>
  db.column<string>(`SELECT CAST(id ->> '$' AS TEXT) FROM revised_items WHERE ${inDataset(db, dataset)}`)

function grouped(rows: readonly StoredItem[], keyOf: (row: StoredItem) => string): Map<string, StoredItem[]> {
  const groups = new Map<string, StoredItem[]>()
  for (const row of rows) {
    const key = keyOf(row)
    if (!groups.get(key)?.push(row)) groups.set(key, [row])
  }
  return groups
}
