import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises'
import type Database from 'better-sqlite3'
import { explained, isBusy, locked } from './faults.ts'

/** How long a call waits for another program's lock. */
const PATIENCE_MS = 5_000
/** A job outlasts a bulk edit or a deletion. */
export const JOB_PATIENCE_MS = 60_000
/** A job leaves the lock free this long between its writes, and a waiting edit asks for it every millisecond. */
const GAP_MS = 2
const CHECKPOINT_DELAY_MS = 500

/** Before Node-API 10, as in Electron 33, collecting a better-sqlite3 object can abort the process. A few bytes are kept instead. */
const neverCollected: Connection[] | null = Number(process.versions.napi) < 10 ? [] : null

/** One connection to a workspace file, and the rules by which connections share it. */
export class Connection {
  readonly path: string
  readonly sqlite: Database.Database
  readonly #statements = new Map<string, Database.Statement>()
  readonly #transaction: Database.Transaction<(work: () => unknown) => unknown>
  #isAtomic = false
  #lastBatchAt = 0
  #checkpointTimer: NodeJS.Timeout | undefined

  constructor(sqlite: Database.Database, path: string) {
    neverCollected?.push(this)
    this.sqlite = sqlite
    this.path = path
    this.#transaction = sqlite.transaction((work) => work())
    // SQLite's own wait backs off to 100 ms, and would miss the gaps that jobs leave.
    sqlite.exec('PRAGMA busy_timeout = 1')
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[]
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...values: unknown[]): Value | undefined {
    const statement = this.#prepare(sql).pluck()
    return statement.get(...values) as Value | undefined
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    const statement = this.#prepare(sql).pluck()
    return statement.all(...values) as Value[]
  }

  /** Returns the key of the new row. */
  insert(sql: string, ...values: unknown[]): number {
    return Number(this.#prepare(sql).run(...values).lastInsertRowid)
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.#prepare(sql).run(...values).changes
  }

  /** Runs `work` on one snapshot. */
  read<Result>(work: () => Result): Result {
    return this.patiently(() => this.#transaction.deferred(work) as Result)
  }

  /** Runs `work` as one transaction, which is on the disk and in the main file when this returns. */
  write<Result>(work: () => Result): Result {
    const result = this.patiently(() => this.#commit(work, 'FULL'))
    this.checkpoint()
    return result
  }

  /** A write that survives a kill, but not a power cut in the moment before its checkpoint. */
  writeLightly<Result>(work: () => Result, patienceMs?: number): Result {
    return this.patiently(() => this.#commit(work, 'NORMAL'), patienceMs)
  }

  /** One of a job's many short, light writes. It gives way to edits and to the event loop. */
  async writeBatch<Result>(work: () => Result, signal?: AbortSignal): Promise<Result> {
    await (!this.#isAtomic && performance.now() - this.#lastBatchAt < GAP_MS ? sleep(GAP_MS) : nextTurn())
    const deadline = performance.now() + JOB_PATIENCE_MS
    for (;;) {
      try {
        const result = this.#commit(work, 'NORMAL')
        this.#lastBatchAt = performance.now()
        return result
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw explained(error, this.path)
      }
      signal?.throwIfAborted()
      await sleep(GAP_MS)
    }
  }

  /** Makes one transaction of all that `work` writes. It holds the lock throughout, so edits must wait for it. */
  async atomically<Result>(work: () => Promise<Result>): Promise<Result> {
    this.patiently(() => this.sqlite.exec('PRAGMA synchronous = FULL; BEGIN IMMEDIATE'), JOB_PATIENCE_MS)
    this.#isAtomic = true
    try {
      const result = await work()
      this.sqlite.exec('COMMIT')
      return result
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK')
      throw explained(error, this.path)
    } finally {
      this.#isAtomic = false
      this.checkpoint()
    }
  }

  /** Copies the write-ahead log into the main file, so that a copy of that file alone is complete. */
  checkpoint(): void {
    clearTimeout(this.#checkpointTimer)
    this.#checkpointTimer = undefined
    try {
      const state = this.get<{ busy: number; log: number; checkpointed: number }>('PRAGMA wal_checkpoint(PASSIVE)')!
      // Another connection's read can hold a part of the log back.
      if (state.busy || state.checkpointed < state.log) this.#checkpointSoon()
    } catch {
      // The change is saved in the log, so a full disk here must not be reported as its loss.
    }
  }

  /** Leaves no old page in the write-ahead log. */
  emptyLog(): void {
    const deadline = performance.now() + PATIENCE_MS
    while (this.patiently(() => this.value('PRAGMA wal_checkpoint(TRUNCATE)')) !== 0) {
      if (performance.now() > deadline) throw locked(this.path)
    }
  }

  /** Tries `work` again while another connection holds the lock. */
  patiently<Result>(work: () => Result, patienceMs = PATIENCE_MS): Result {
    const deadline = performance.now() + patienceMs
    for (;;) {
      try {
        return work()
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw explained(error, this.path)
      }
    }
  }

  close(): void {
    if (this.#checkpointTimer) this.checkpoint()
    clearTimeout(this.#checkpointTimer)
    this.sqlite.close()
  }

  #checkpointSoon(): void {
    this.#checkpointTimer ??= setTimeout(() => this.checkpoint(), CHECKPOINT_DELAY_MS).unref()
  }

  #commit<Result>(work: () => Result, synchronous: 'FULL' | 'NORMAL'): Result {
    if (this.#isAtomic) {
      // SQLite ends a transaction by itself on a full disk, and what follows must not be written without it.
      if (!this.sqlite.inTransaction) throw new Error('The change was rolled back.')
      return work()
    }
    this.sqlite.exec(`PRAGMA synchronous = ${synchronous}`)
    const result = this.#transaction.immediate(work) as Result
    this.#checkpointSoon()
    return result
  }

  #prepare(sql: string): Database.Statement {
    let statement = this.#statements.get(sql)
    if (!statement) {
      // The planner may look at the value of a bare parameter, and then plans again at every call, which is 7 times slower.
      statement = this.sqlite.prepare(sql.replaceAll('?', '+?'))
      this.#statements.set(sql, statement)
    }
    return statement
  }
}
