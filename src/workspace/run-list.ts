import type { Method } from '../core/argument/conventions.ts'
import type { RunSummary } from '../contracts/results.ts'
import type { Connection } from './connection.ts'
import { datasetOf, summaryOf } from './datasets.ts'

/** Oldest first, without their scores. */
export function runsOf(db: Connection, dataset: number): RunSummary[] {
  type Row = { key: number; method: Method; model: string | null; startedAt: string; done: number; finished: number }
  const rows = db.all<Row>(
    'SELECT key, method, model, started_at AS startedAt, done, finished FROM runs WHERE dataset = ? ORDER BY key',
    dataset,
  )
  const working = datasetOf(db, dataset).run
  return rows.map((row, index) => ({
    ...row,
    number: index + 1,
    working: row.key === working,
    total: row.finished ? row.done : summaryOf(db, dataset).items,
    finished: !!row.finished,
    scores: null,
  }))
}
