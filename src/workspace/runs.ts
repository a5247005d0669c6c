import { sameConventions, type Method } from '../core/argument/conventions.ts'
import type { CheckedReading } from '../core/translation/read-and-check.ts'
import { basisOf, overlayOf } from './basis.ts'
import { JOB_PATIENCE_MS, type Connection } from './connection.ts'
import { CARRIED_RUN, datasetOf, inDataset, markStale, STALE, summaryOf } from './datasets.ts'
import { reviewedAnswers } from './model-reviews.ts'
import { outcomeOf, refreshState, storeOutcome } from './states.ts'
import { refreshTranslation } from './translations.ts'
import { withheldReadingOf } from './withheld.ts'

/** The settings of a run in which no model can take part. It reads the same every time. */
export const RULES_ALONE = '{}'

export interface RunSettings {
  method: Method
  /** All else that decides what is read. An unfinished run is resumed only if this is equal. */
  settings: string
}

export interface ReadItem extends CheckedReading {
  key: number
}

/** One run's way into the workspace. It becomes the working run when it is whole, or at once if it is the first. */
export class RunWriter {
  readonly key: number
  /** The items that are still to be read, in file order. */
  readonly pending: number[]
  /** How many items were read before it was resumed. */
  readonly resumedAfter: number
  /** It is the working run from its start, so what it reads counts at once. */
  readonly isWorking: boolean
  /** It makes every item's state anew as it goes, and nothing else is out of date. */
  readonly renewsStates: boolean
  readonly #db: Connection
  readonly #dataset: number
  readonly #settings: RunSettings

  /** Starts a run, or takes up one with the same settings that is unfinished or would only be repeated. */
  constructor(db: Connection, dataset: number, settings: RunSettings) {
    this.#db = db
    this.#dataset = dataset
    this.#settings = settings
    const { key, done } = db.write(() => takeTurn(db, dataset, settings))
    this.key = key
    this.resumedAfter = done
    const { run, staleDepth } = db.read(() => datasetOf(db, dataset))
    this.isWorking = run === key
    this.renewsStates = this.isWorking && done === 0 && staleDepth <= STALE.states
    this.pending = db.read(() =>
      db.column<number>(
        `SELECT item FROM states WHERE ${inDataset(db, dataset)}
           AND NOT EXISTS (SELECT 1 FROM verdicts WHERE verdicts.item = states.item AND run = ?)
         ORDER BY position`,
        key,
      ),
    )
  }

  /** The items are judged before the lock is taken, and again if the conventions changed meanwhile. */
  async store(items: readonly ReadItem[], model: string | null, signal?: AbortSignal): Promise<void> {
    const db = this.#db
    const { conventions } = db.read(() => datasetOf(db, this.#dataset))
    const withheld = db.read(() => items.map(({ key }) => withheldReadingOf(db, key)))
    const rows = items.map(({ key, argument: read, check }, index) => {
      const argument = withheld[index] ?? read
      const holds = argument === read && check && sameConventions(check.conventions, conventions)
      const outcome = outcomeOf(argument, conventions)
      return { item: key, json: JSON.stringify(argument), outcome, check: holds && check }
    })
    const isStored = await db.writeBatch(() => {
      const basis = basisOf(db, this.#dataset)
      if (!sameConventions(basis.conventions, conventions)) return false
      let added = 0
      for (const { item, json, outcome, check } of rows) {
        // Another process may be working on the same run.
        if (!db.run('INSERT OR IGNORE INTO readings (item, run, argument) VALUES (?, ?, ?)', item, this.key, json))
          continue
        storeOutcome(db, item, this.key, outcome)
        if (basis.run === this.key && check) refreshTranslation(db, item, () => json, conventions, check)
        if (basis.run === this.key) refreshState(db, item, basis)
        added++
      }
      db.run('UPDATE runs SET done = done + ?, model = ifnull(?, model) WHERE key = ?', added, model, this.key)
      return true
    }, signal)
    if (!isStored) await this.store(items, model, signal)
  }

  /** Puts all that was stored on the disk. Returns the run that holds the readings, which may be an earlier one. */
  async close(finished: boolean): Promise<number> {
    const db = this.#db
    const key = (finished && db.read(() => this.#twin())) || this.key
    if (finished) {
      await db.writeBatch(() => {
        db.run(
          'UPDATE runs SET finished = 1, turn = (SELECT turn FROM runs WHERE key = ?) WHERE key = ?',
          this.key,
          key,
        )
        if (this.#settings.method !== 'direct') makeWorking(db, this.#dataset, key)
        if (key === this.key) return
        db.run('DELETE FROM verdicts WHERE run = ?', this.key)
        db.run('DELETE FROM runs WHERE key = ?', this.key)
      })
    }
    db.checkpoint()
    return key
  }

  /** An earlier run with the same settings and the very same readings. */
  #twin(): number | undefined {
    return this.#db.value<number>(
      `SELECT twin.key FROM runs AS own JOIN runs AS twin USING (dataset, method, settings, done)
       WHERE own.key = ? AND twin.key != own.key AND twin.finished AND NOT EXISTS (
         SELECT 1 FROM readings AS mine LEFT JOIN readings AS theirs ON theirs.item = mine.item AND theirs.run = twin.key
         WHERE mine.run = own.key AND theirs.argument IS NOT mine.argument
       )`,
      this.key,
    )
  }
}

function makeWorking(db: Connection, dataset: number, run: number): void {
  if (db.run('UPDATE datasets SET run = ? WHERE key = ? AND run != ?', run, dataset, run))
    markStale(db, dataset, STALE.states)
}

/** Call it when items have left the data set, or come back. */
export function recountRuns(db: Connection, dataset: number): void {
  db.run(
    `UPDATE runs SET done = (
       SELECT count(*) FROM states JOIN readings USING (item) WHERE ${inDataset(db, dataset)} AND run = runs.key
     ) WHERE dataset = ?`,
    dataset,
  )
}

function takeTurn(db: Connection, dataset: number, { method, settings }: RunSettings): { key: number; done: number } {
  const turn = db.value<number>('SELECT ifnull(max(turn), 0) + 1 FROM runs WHERE dataset = ?', dataset)!
  const { items } = summaryOf(db, dataset)
  const run = db.get<{ key: number; done: number }>(
    `SELECT key, done FROM runs WHERE dataset = ? AND method = ? AND settings = ? AND (NOT finished OR settings = ?)
     ORDER BY turn DESC LIMIT 1`,
    [dataset, method, settings, RULES_ALONE],
  ) ?? {
    key: db.insert('INSERT INTO runs (dataset, turn, method, settings, started_at) VALUES (?, 0, ?, ?, ?)', [
      dataset,
      method,
      settings,
      new Date().toISOString(),
    ]),
    done: 0,
  }
  db.run('UPDATE runs SET turn = ?, finished = finished AND done = ? WHERE key = ?', turn, items, run.key)
  const hasReadings =
    datasetOf(db, dataset).run !== CARRIED_RUN ||
    db.value(`SELECT 1 FROM states WHERE ${inDataset(db, dataset)} AND machine_run NOTNULL`)
  if (!hasReadings && method !== 'direct') db.run('UPDATE datasets SET run = ? WHERE key = ?', run.key, dataset)
  return run
}

/** What the reader may reuse from any data set. What it adds is deleted with this one. */
export function memoryOf(db: Connection, dataset: number) {
  return {
    fixes: db.read(() => overlayOf(db)).list.map(({ fix }) => fix),
    reviewed: (source: string) => db.read(() => reviewedAnswers(db, source)),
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
