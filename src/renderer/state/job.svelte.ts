import type { Progress } from '../../contracts/jobs.ts'
import type { Done } from '../../ipc/contract.ts'
import type { Notices } from './notices.svelte.ts'

/** Less than this says nothing of the speed. */
const LEAST_SECONDS = 0.5

/** The long work in progress, if there is any. */
export class Job {
  progress = $state.raw<Progress | null>(null)
  /** A run or a download carries on where it stopped, so to stop one is to pause it. */
  canResume = $state(false)
  perSecond = $state<number | null>(null)
  readonly #notices: Notices
  /** The main process runs one at a time, and keeps the others waiting. */
  #followed: { stage: string; canResume: boolean }[] = []
  #since = { at: 0, done: 0 }

  constructor(notices: Notices) {
    this.#notices = notices
  }

  /** Shows the work and its outcome. Gives `null` if it was cancelled or failed. */
  async follow(stage: string, start: () => Promise<Done | null>, canResume = false): Promise<Done | null> {
    const work = { stage, canResume }
    this.#followed.push(work)
    // Work that can resume waits its turn, and other work goes first.
    if (!canResume || !this.progress) this.#show(work)
    try {
      const done = await start()
      for (const text of done ? [done.message, ...done.notices] : []) this.#notices.tell(text)
      return done
    } catch (error) {
      this.#notices.fail(error)
      return null
    } finally {
      this.#followed = this.#followed.filter((other) => other !== work)
      this.#show(this.#followed.find((other) => !other.canResume) ?? this.#followed[0])
    }
  }

  #show(work: { stage: string; canResume: boolean } | undefined): void {
    this.progress = work ? { stage: work.stage, done: 0, total: 0 } : null
    this.canResume = work?.canResume ?? false
    this.perSecond = null
  }

  report(progress: Progress): void {
    if (!this.progress) return
    const isNewStage = progress.stage !== this.progress.stage || this.progress.total === 0
    if (isNewStage) this.#since = { at: performance.now(), done: progress.done }
    const seconds = (performance.now() - this.#since.at) / 1000
    this.perSecond = seconds < LEAST_SECONDS ? null : (progress.done - this.#since.done) / seconds || null
    this.progress = progress
  }
}
