export interface Running<Result> {
  /** Gives `null` if it was cancelled. */
  ended: Promise<Result | null>
  cancel(): void
}

interface Waiting<Result> {
  start(): Running<Result>
  canResume: boolean
  resolve(result: Result | null): void
  reject(error: unknown): void
}

/** Runs one job at a time and refuses none. A job that can resume, and so may be long, gives way to one that cannot. */
export class JobQueue<Result> {
  readonly #waiting: Waiting<Result>[] = []
  #current: { job: Waiting<Result>; running: Running<Result>; givesWay: boolean } | null = null
  #working: Promise<void> = Promise.resolve()

  add(start: () => Running<Result>, canResume: boolean): Promise<Result | null> {
    return new Promise((resolve, reject) => {
      this.#insert({ start, canResume, resolve, reject }, canResume ? this.#waiting.length : this.#firstLong())
      if (!this.#current) this.#working = this.#work()
      else if (!canResume && this.#current.job.canResume && !this.#current.givesWay) {
        this.#current.givesWay = true
        this.#current.running.cancel()
      }
    })
  }

  /** Stops the job in progress. The next one then starts. */
  async cancel(): Promise<void> {
    if (!this.#current) return
    this.#current.givesWay = false
    this.#current.running.cancel()
    await this.#current.running.ended.catch(() => null)
  }

  async cancelAll(): Promise<void> {
    for (const { resolve } of this.#waiting.splice(0)) resolve(null)
    await this.cancel()
    await this.#working
  }

  async #work(): Promise<void> {
    for (let job; (job = this.#waiting.shift()); this.#current = null) {
      try {
        const current = (this.#current = { job, running: job.start(), givesWay: false as boolean })
        const result = await current.running.ended
        if (result === null && current.givesWay) this.#insert(job, this.#firstLong())
        else job.resolve(result)
      } catch (error) {
        job.reject(error)
      }
    }
  }

  #firstLong(): number {
    return this.#waiting.findLastIndex(({ canResume }) => !canResume) + 1
  }

  #insert(job: Waiting<Result>, at: number): void {
    this.#waiting.splice(at, 0, job)
  }
}
