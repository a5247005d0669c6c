/** Has the rules read many items at once: language by language and, once a job proves large, on other cores. */
import { availableParallelism } from 'node:os'
import { extname, join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { Conventions } from '../core/argument/conventions.ts'
import type { Item } from '../core/argument/item.ts'
import { readAndCheck, type Checkable, type CheckedReading } from '../core/translation/read-and-check.ts'

const BATCH = 500
/** A thread takes about as long to warm up as these take to read. */
const BEFORE_THREADS = 2000
/** Each holds its own compiled languages, and the main thread can judge and write no faster than three read. */
const THREADS = Math.min(3, availableParallelism() - 1)
/** By default a thread's short-lived garbage may take several times this, and it reads no faster for it. */
const LIMITS = { maxYoungGenerationSizeMb: 24 }

interface Waiting {
  item: Checkable
  resolve(reading: CheckedReading): void
  reject(error: unknown): void
}

interface Thread {
  worker: Worker
  /** It answers them in this order. */
  batches: Waiting[][]
}

export class RulesReader {
  /** How many reads are worth having under way. */
  static readonly concurrency = BATCH * (2 * THREADS + 2)
  readonly #threads: Thread[] = []
  #waiting: Waiting[] = []
  #asked = 0
  #isClosed = false

  /** With conventions, it also checks the item against its source, if it has one. */
  read({ text, language, conclusionAt, source }: Item, conventions?: Conventions): Promise<CheckedReading> {
    const against = conventions && source !== undefined ? { source, conventions } : undefined
    const item = { text, language, conclusionAt, against }
    this.#asked++
    return new Promise((resolve, reject) => {
      if (this.#waiting.length === 0) setImmediate(() => this.#work())
      this.#waiting.push({ item, resolve, reject })
    })
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()))
  }

  /** Keeps every thread busy, and reads a batch itself only when they all are. */
  #work(): void {
    if (this.#isClosed) return
    while (this.#asked >= BEFORE_THREADS && this.#threads.length < THREADS) this.#threads.push(this.#start())
    for (const { worker, batches } of this.#threads) {
      while (batches.length < 2 && this.#waiting.length > 0) {
        batches.push(this.#waiting.splice(0, BATCH))
        worker.postMessage(batches.at(-1)!.map(({ item }) => item))
      }
    }
    if (this.#waiting.length > BATCH) setImmediate(() => this.#work())
    const own = this.#waiting.splice(0, BATCH)
    settle(own, () => readAndCheck(own.map(({ item }) => item)))
  }

  #start(): Thread {
    const worker = new Worker(join(import.meta.dirname, `rules-thread${extname(import.meta.filename)}`), {
      resourceLimits: LIMITS,
    })
    const thread: Thread = { worker, batches: [] }
    worker.on('message', (json: string) => settle(thread.batches.shift()!, () => JSON.parse(json) as CheckedReading[]))
    worker.on('error', (error) => {
      this.#threads.splice(this.#threads.indexOf(thread), 1)
      for (const { reject } of thread.batches.flat()) reject(error)
    })
    return thread
  }
}

function settle(batch: readonly Waiting[], read: () => CheckedReading[]): void {
  try {
    read().forEach((reading, index) => batch[index]!.resolve(reading))
  } catch (error) {
    for (const { reject } of batch) reject(error)
  }
}
