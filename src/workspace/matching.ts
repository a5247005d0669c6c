/** Finds the data set that incoming items already belong to. An item is the same if its id and its text are. */
import { setImmediate } from 'node:timers/promises'
import type { Item } from '../core/argument/item.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset, type DatasetRecord } from './datasets.ts'

const PAGE_SIZE = 2_000

export interface Match {
  dataset: DatasetRecord
  size: number
  /** The key of each incoming item that the data set has, by its index. */
  known: Map<number, number>
  /** Ids that the data set has with another text. */
  clashes: Item['id'][]
  /** How many known items come with other gold labels. */
  relabelled: number
}

export async function matchItems(db: Connection, dataset: number, items: readonly Item[], signal?: AbortSignal) {
  // A CSV file cannot tell the number 7 from the text "7".
  const indexes = new Map(items.map(({ id }, index) => [String(id), index]))
  const record = db.read(() => datasetOf(db, dataset))
  const keys = db.read(() => db.column<number>(`SELECT key FROM items WHERE ${inDataset(db, dataset)} ORDER BY key`))
  const match: Match = { dataset: record, size: keys.length, known: new Map(), clashes: [], relabelled: 0 }
  for (let start = 0; start < keys.length; start += PAGE_SIZE) {
    const page = keys.slice(start, start + PAGE_SIZE)
    const rows = db.read(() =>
      db.all<{ key: number; id: string; text: string; gold: string }>(
        'SELECT items.key, items.id, text, gold FROM json_each(?) JOIN items ON items.key = value',
        JSON.stringify(page),
      ),
    )
    for (const { key, id, text, gold } of rows) {
      const index = indexes.get(String(JSON.parse(id)))
      if (index === undefined) continue
      const item = items[index]!
      if (!isSameText(item.text, text)) match.clashes.push(item.id)
      else {
        match.known.set(index, key)
        if (![gold, '{}'].includes(JSON.stringify(item.gold))) match.relabelled++
      }
    }
    await setImmediate()
    signal?.throwIfAborted()
  }
  return match
}

/** The data set that shares at least half of its items, or half of the incoming ones. */
export function bestMatch(matches: readonly Match[], items: number): Match | undefined {
  return matches
    .filter(({ known, size }) => known.size > 0 && 2 * known.size >= Math.min(size, items))
    .sort((a, b) => b.known.size - a.known.size || a.clashes.length - b.clashes.length)[0]
}

/** Spreadsheets change line ends and trim cells. */
const isSameText = (a: string, b: string) => a === b || plain(a) === plain(b)
const plain = (text: string) => text.normalize().replace(/\s+/g, ' ').trim()
