import { InputError } from '../core/errors.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { STATUSES, type Status } from '../core/argument/decision.ts'
import type { DatasetSummary } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'

export interface DatasetRecord {
  key: number
  uid: string
  name: string
  conventions: Conventions
  looksLikeSemeval: boolean
  staleAfter: number | null
}

interface Tally {
  language: string
  status: Status
  conflict: number
  judged: number
  labelled: number
  items: number
}

export function datasetOf(db: Connection, key: number): DatasetRecord {
  const row = db.get<{ uid: string; name: string; conventions: string; semeval: number; staleAfter: number | null }>(
    `SELECT uid, name, conventions, looks_like_semeval AS semeval, stale_after AS staleAfter
     FROM datasets WHERE key = ?`,
    key,
  )
  if (!row) throw new InputError('That data set is not in the workspace. It may have been deleted.')
  const { conventions, semeval, ...rest } = row
  return { key, ...rest, conventions: JSON.parse(conventions) as Conventions, looksLikeSemeval: semeval === 1 }
}

export const datasetKeys = (db: Connection) => db.column<number>('SELECT key FROM datasets ORDER BY key')

/** A condition on `source`. The keys are written out because SQLite then reads a single source in index order. */
export function inDataset(db: Connection, dataset: number): string {
  return `source IN (${db.column<number>('SELECT key FROM sources WHERE dataset = ?', dataset).join()})`
}

export function summaryOf(db: Connection, key: number): DatasetSummary {
  const { name, conventions, looksLikeSemeval, staleAfter } = datasetOf(db, key)
  const tallies = db.all<Tally>(`SELECT * FROM tallies WHERE ${inDataset(db, key)} AND items > 0`)
  const count = (holds: (tally: Tally) => unknown) => tallies.filter(holds).reduce((sum, { items }) => sum + items, 0)
  const statuses = STATUSES.map((status) => [status, count((tally) => tally.status === status)])
  return {
    key,
    name,
    conventions,
    looksLikeSemeval,
    items: count(() => true),
    judged: count(({ judged }) => judged),
    hasGold: tallies.some(({ labelled }) => labelled),
    statuses: Object.fromEntries(statuses) as Record<Status, number>,
    conflicts: count(({ conflict }) => conflict),
    languages: [...new Set(tallies.map(({ language }) => language))].filter(Boolean).sort(),
    stale: staleAfter !== null,
  }
}
