/** Decides what becomes of each incoming item. It changes nothing. */
import { presentCount, type Delivery } from './delivery.ts'
import { rowOfItem, type ItemRow } from './items.ts'
import { idOf, plain, type Match, type StoredItem } from './matching.ts'
import type { RevisedItem } from './revisions.ts'

export interface Arrival {
  index: number
  id: string | number
  position: number
  /** The key of its first wording, if the data set has another. */
  lineage?: number
  /** It is stored only for its history, which counts if the data set gets this wording. */
  isRetired?: boolean
}

export interface Plan {
  arrivals: Arrival[]
  revised: RevisedItem[]
  /** The stored item that takes the work on each incoming one, by its index. */
  known: Map<number, StoredItem>
}

/** The data set becomes the file. */
export function planUpdate({ present, same, former, withId }: Match, { items, isNumbered }: Delivery): Plan {
  const plan: Plan = { arrivals: [], revised: [], known: same }
  for (const [index, item] of items.entries()) {
    const row = same.get(index)
    if (!row) {
      const earlier = former.get(index) ?? (isNumbered ? undefined : withId.get(String(item.id)))
      plan.arrivals.push({ index, id: item.id, position: index, lineage: earlier?.lineage })
      continue
    }
    const next = { ...rowOfItem(item), key: row.key, position: index, isPresent: 1 }
    // The stored text stays, and may have other spaces than the file's.
    if (next.text !== row.text && next.conclusion !== null) next.conclusion = tailLike(row.text, next.conclusion)
    if (FIELDS.some((field) => next[field] !== row[field])) plan.revised.push(next)
  }
  const staying = new Set(same.values())
  for (const row of present) if (!staying.has(row)) plan.revised.push({ ...row, isPresent: 0 })
  return plan
}

const FIELDS = ['position', 'isPresent', 'id', 'conclusion', 'language', 'gold', 'extra', 'sourceText'] as const

function tailLike(text: string, tail: string): ItemRow['conclusion'] {
  const words = plain(tail).split(' ').length
  return text.slice([...text.matchAll(/\S+/g)].at(-words)?.index ?? 0)
}

/** New items go to the end. Only an import brings back an item that was removed: a colleague may not have heard of that. */
export function planAdditions(match: Match | undefined, delivery: Delivery, isMerge: boolean): Plan {
  const plan: Plan = { arrivals: [], revised: [], known: new Map() }
  const ids = new Set(match?.present.map(idOf))
  let [position, number] = [(match?.present.at(-1)?.position ?? -1) + 1, ids.size]
  const freeId = (id: string | number) => {
    while (ids.has(String(id))) id = ++number
    if (match) ids.add(String(id))
    return id
  }
  for (const [index, item] of delivery.items.entries()) {
    const row = match?.strangers.has(index) ? undefined : match?.same.get(index)
    const namesake = delivery.isNumbered ? undefined : match?.withId.get(String(item.id))
    const earlier = match?.former.get(index) ?? namesake
    if (row) {
      plan.known.set(index, row)
      if (row.isPresent || isMerge) continue
      plan.revised.push({ ...row, id: JSON.stringify(freeId(item.id)), position: position++, isPresent: 1 })
    } else if (index < presentCount(delivery) && !(isMerge && earlier)) {
      const place = delivery.positions?.[index] ?? position++
      plan.arrivals.push({ index, id: freeId(item.id), position: place, lineage: earlier?.lineage })
    } else if (delivery.historyOf(index).length > 0) {
      plan.arrivals.push({ index, id: item.id, position: 0, lineage: earlier?.lineage, isRetired: true })
    }
  }
  return plan
}
