import type { Method } from '../core/argument/conventions.ts'
import type { Argument } from '../core/argument/argument.ts'
import { Fixes } from '../core/review/fixes.ts'
import type { Fix } from '../core/argument/fix.ts'
import { JOB_PATIENCE_MS, type Connection } from './connection.ts'
import { sameConventions } from './conventions.ts'
import { datasetOf, inDataset } from './datasets.ts'
import { outcomeOf, refreshState, storeOutcome } from './states.ts'
import { standingFixes } from './steps.ts'

export interface RunSettings {
  method: Method
  /** All else that decides what is read. An unfinished run is resumed only if this is equal. */
  settings: string
}

export interface ReadItem {
  key: number
  argument: Argument
}

/** One run's way into the workspace. */
export class RunWriter {
  readonly key: number
  /** The items that are still to be read, in file order. */
  readonly pending: number[]
  /** How many items were read before it was resumed. */
  readonly resumedAfter: number
  readonly #db: Connection
  readonly #dataset: number
  #fixes = { json: '', fixes: new Fixes([]) }

  /** Starts a run, or resumes an unfinished one with the same settings. */
  constructor(db: Connection, dataset: number, settings: RunSettings) {
    this.#db = db
    this.#dataset = dataset
    const { key, done } = db.write(() => takeTurn(db, dataset, settings))
    this.key = key
    this.resumedAfter = done
    this.pending = db.read(() =>
      db.column<number>(
        `SELECT item FROM states WHERE ${inDataset(db, dataset)}
           AND NOT EXISTS (SELECT 1 FROM verdicts WHERE verdicts.item = states.item AND run = ?)
         ORDER BY position`,
        key,
      ),
    )
  }

  /** The items are judged before the lock is taken, and again if a fix or the conventions changed meanwhile. */
  async store(items: readonly ReadItem[], model: string | null, signal?: AbortSignal): Promise<void> {
    const db = this.#db
    const { fixes, conventions } = db.read(() => this.#rules())
    const rows = items.map(({ key, argument }) => {
      const fixed = fixes.apply(argument)
      return { item: key, json: JSON.stringify(fixed), outcome: outcomeOf(fixed, conventions) }
    })
    const isStored = await db.writeBatch(() => {
      const now = this.#rules()
      if (now.fixes !== fixes || !sameConventions(now.conventions, conventions)) return false
      let added = 0
      for (const { item, json, outcome } of rows) {
        // Another process may be working on the same run.
        if (!db.run('INSERT OR IGNORE INTO readings (item, run, argument) VALUES (?, ?, ?)', item, this.key, json))
          continue
        storeOutcome(db, item, this.key, outcome)
        refreshState(db, item, conventions)
        added++
      }
      db.run('UPDATE runs SET done = done + ?, model = ifnull(?, model) WHERE key = ?', added, model, this.key)
      return true
    }, signal)
    if (!isStored) await this.store(items, model, signal)
  }

  /** Puts all that was stored on the disk. */
  async close(finished: boolean): Promise<void> {
    if (finished) await this.#db.writeBatch(() => this.#db.run('UPDATE runs SET finished = 1 WHERE key = ?', this.key))
    this.#db.checkpoint()
  }

  #rules() {
    const json = standingFixes(this.#db).join()
    if (json !== this.#fixes.json) this.#fixes = { json, fixes: new Fixes(JSON.parse(`[${json}]`) as Fix[]) }
    return { fixes: this.#fixes.fixes, conventions: datasetOf(this.#db, this.#dataset).conventions }
  }
}

function takeTurn(db: Connection, dataset: number, { method, settings }: RunSettings): { key: number; done: number } {
  datasetOf(db, dataset)
  const latest = db.value<number>('SELECT ifnull(max(turn), 0) FROM runs WHERE dataset = ?', dataset)!
  const unfinished = db.get<{ key: number; turn: number; done: number }>(
    'SELECT key, turn, done FROM runs WHERE dataset = ? AND method = ? AND settings = ? AND NOT finished',
    [dataset, method, settings],
  )
  if (!unfinished) {
    const values = [dataset, latest + 1, method, settings, new Date().toISOString()]
    const key = db.insert(
      'INSERT INTO runs (dataset, turn, method, settings, started_at) VALUES (?, ?, ?, ?, ?)',
      values,
    )
    return { key, done: 0 }
  }
  if (unfinished.turn < latest) {
    db.run('UPDATE runs SET turn = ? WHERE key = ?', latest + 1, unfinished.key)
    // What it read earlier now counts again.
    db.run('UPDATE datasets SET stale_after = 0 WHERE key = ?', dataset)
  }
  return unfinished
}

/** What the reader may reuse from any data set. What it adds is deleted with this one. */
export function memoryOf(db: Connection, dataset: number) {
  return {
    fixes: db.read(() => standingFixes(db)).map((fix) => JSON.parse(fix) as Fix),
    recall: (request: string): string | undefined =>
      db.read(() => db.value<string>('SELECT output FROM model_outputs WHERE request = ?', request)),
    remember(request: string, output: string): void {
      db.writeLightly(() => {
        datasetOf(db, dataset)
        db.run('INSERT OR REPLACE INTO model_outputs VALUES (?, ?, ?)', request, dataset, output)
      }, JOB_PATIENCE_MS)
    },
  }
}
