/** Finds the data set that a delivery belongs to. */
import type { Revision } from '../contracts/revisions.ts'
import { compare } from './changes.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, summaryOf } from './datasets.ts'
import type { Delivery } from './delivery.ts'
import { mayShare } from './fingerprints.ts'
import { matchItems, type Match } from './matching.ts'

export interface Target {
  match: Match
  revision: Revision
}

export interface Search {
  /** The user's choice. */
  dataset?: number
  /** Colleagues' shares of one data set may have few items in common. */
  isMerge?: boolean
  fingerprints: readonly number[]
  signal?: AbortSignal
}

const sharedBy = ({ same, strangers }: Match) => same.size - strangers.size

/** One that shares at least half of its items or of the delivery's, and failing that, one of the same name. */
export async function findTarget(db: Connection, delivery: Delivery, search: Search): Promise<Target | undefined> {
  const { items, uid, name } = delivery
  const targetOf = (match: Match, isSure: boolean): Target => ({
    match,
    revision: { dataset: match.dataset.key, name: match.dataset.name, isSure, ...compare(match, delivery) },
  })
  const chosen = search.dataset ?? db.read(() => db.value<number>('SELECT key FROM datasets WHERE uid = ?', uid))
  if (chosen !== undefined) return targetOf(await matchItems(db, chosen, delivery, search.signal), true)

  const isEnough = (shared: number, size: number) => shared > 0 && 2 * shared >= Math.min(size, items.length)
  const fingerprints = new Set(search.fingerprints)
  const datasets = db.read(() => datasetKeys(db).map((key) => summaryOf(db, key)))
  const targets: Target[] = []
  for (const { key, items: size, name: own } of datasets) {
    const most = db.read(() => mayShare(db, key, fingerprints))
    if (own !== name && !(search.isMerge ? most > 0 : isEnough(most, size))) continue
    const match = await matchItems(db, key, delivery, search.signal)
    // A file with no ids is no version of one that had ids of its own.
    const isAlike = !delivery.isNumbered || match.present.every(({ id }) => /^\d+$/.test(id))
    const isShare = !!search.isMerge && sharedBy(match) > match.former.size
    const isSure = isAlike && (isShare || isEnough(sharedBy(match), size))
    if (isSure || own === name) targets.push(targetOf(match, isSure))
  }
  const ranks = ({ match, revision }: Target) => [
    Number(revision.isSure),
    sharedBy(match),
    -Number(revision.contradicts),
    -revision.changes.removed,
    Number(revision.name === name),
  ]
  const order = (a: number[], b: number[]) => b.map((rank, at) => rank - a[at]!).find(Boolean) ?? 0
  return targets.sort((a, b) => order(ranks(a), ranks(b)))[0]
}
