import { InputError } from '../core/errors.ts'
import type { Conventions, Method } from '../core/argument/conventions.ts'
import { STATUSES, type Status } from '../core/argument/decision.ts'
import type { DatasetSummary } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'

/** Holds the readings that came in a packet. */
export const CARRIED_RUN = 0

/** How much of an item must be made again. Each takes in those before it. */
export const STALE = { states: 1, verdicts: 2, readings: 3 } as const

export interface DatasetRecord {
  key: number
  uid: string
  name: string
  conventions: Conventions
  looksLikeSemeval: boolean
  /** The working run. */
  run: number
  rules: string | null
  staleAfter: number | null
  staleDepth: number
  rejudgeThrough: number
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
  type Row = Omit<DatasetRecord, 'key' | 'conventions' | 'looksLikeSemeval'> & { conventions: string; semeval: number }
  const row = db.get<Row>(
    `SELECT uid, name, conventions, looks_like_semeval AS semeval, run, rules, stale_after AS staleAfter,
       stale_depth AS staleDepth, rejudge_through AS rejudgeThrough
     FROM datasets WHERE key = ?`,
    key,
  )
  if (!row) throw new InputError('That data set is not in the workspace. It may have been deleted.')
  const { conventions, semeval, ...rest } = row
  return { key, ...rest, conventions: JSON.parse(conventions) as Conventions, looksLikeSemeval: semeval === 1 }
}

export function markStale(db: Connection, dataset: number, depth: number): void {
  db.run('UPDATE datasets SET stale_after = 0, stale_depth = max(stale_depth, ?) WHERE key = ?', depth, dataset)
}

export const datasetKeys = (db: Connection) => db.column<number>('SELECT key FROM datasets ORDER BY key')

/** A condition on `source`, which in `states` leaves out retired items. The keys are written out because SQLite then reads a single source in index order. */
export function inDataset(db: Connection, dataset: number): string {
  return `source IN (${db.column<number>('SELECT key FROM sources WHERE dataset = ? AND NOT is_attic', dataset).join()})`
}

export const IS_PRESENT = 'source NOT IN (SELECT key FROM sources WHERE is_attic)'

export const labelColumnsOf = (db: Connection, dataset: number): string[] =>
  db.column<string>('SELECT DISTINCT value FROM sources, json_each(label_columns) WHERE dataset = ?', dataset)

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
    labelColumns: labelColumnsOf(db, key),
    hasTranslations: !!db.value(
      `SELECT 1 FROM states INDEXED BY states_of_translations WHERE ${inDataset(db, key)} AND translation NOTNULL LIMIT 1`,
    ),
    statuses: Object.fromEntries(statuses) as Record<Status, number>,
    conflicts: count(({ conflict }) => conflict),
    secondLooks: db.value(
      `SELECT count(*) FROM states INDEXED BY states_for_second_look WHERE ${inDataset(db, key)} AND second_look`,
    )!,
    languages: [...new Set(tallies.map(({ language }) => language))].filter(Boolean).sort(),
    stale: staleAfter !== null,
    unfinishedRun: unfinishedRunOf(db, key),
  }
}

function unfinishedRunOf(db: Connection, dataset: number): DatasetSummary['unfinishedRun'] {
  const latest = db.get<{ method: Method; secondOpinion: number | null; finished: number }>(
    `SELECT method, finished, iif(json_valid(settings), settings ->> 'secondOpinion', 0) AS secondOpinion
     FROM runs WHERE dataset = ? ORDER BY turn DESC LIMIT 1`,
    dataset,
  )
  return latest && !latest.finished ? { method: latest.method, secondOpinion: latest.secondOpinion === 1 } : null
}
