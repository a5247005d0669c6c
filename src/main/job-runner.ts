import { utilityProcess } from 'electron'
import type { Progress } from '../contracts/jobs.ts'
import type { Done } from '../ipc/contract.ts'
import type { FromJob, ToJob } from './job-messages.ts'
import { JobQueue, type Running } from './job-queue.ts'
import type { JobName } from './jobs.ts'
import { builtFile } from './window.ts'

/** A job that has not stopped by then is killed. Its writes are transactions, so that loses nothing. */
const GRACE_MS = 800

const CRASHED =
  'The process that runs the model and other long work stopped unexpectedly, perhaps for lack of memory. All that it had finished is saved. Start it again to carry on.'

type Ended = Extract<FromJob, { kind: 'done' }>

/** These carry on from where they were stopped. */
const RESUMABLE: JobName[] = ['run', 'catchUp', 'pullModel', 'checkModel']

function launch(start: ToJob, serviceName: string, onProgress?: (progress: Progress) => void): Running<Ended> {
  // Its output is dropped, so that no log can hold the user's text.
  const child = utilityProcess.fork(builtFile('main/job-process.js'), [], { serviceName, stdio: 'ignore' })
  let isCancelled = false
  const ended = new Promise<Ended | null>((resolve, reject) => {
    child.on('exit', () => (isCancelled ? resolve(null) : reject(new Error(CRASHED))))
    child.on('message', (message: FromJob) => {
      if (message.kind === 'progress') return onProgress?.(message.progress)
      if (message.kind === 'failed') reject(new Error(message.message))
      else resolve(message.kind === 'done' ? message : null)
      child.kill()
    })
  })
  child.postMessage(start)
  const cancel = () => {
    isCancelled = true
    child.postMessage({ kind: 'cancel' } satisfies ToJob)
    setTimeout(() => child.kill(), GRACE_MS)
  }
  return { ended, cancel }
}

/** Runs one job at a time, and any number of questions beside it. */
export class JobRunner {
  readonly #onProgress: (progress: Progress) => void
  readonly #queue = new JobQueue<Ended>()

  constructor(onProgress: (progress: Progress) => void) {
    this.#onProgress = onProgress
  }

  /** Gives `null` if it was cancelled. */
  async run(name: JobName, request: unknown, workspace: string | undefined, annotator: string): Promise<Done | null> {
    const start = () => launch({ kind: 'start', name, request, workspace, annotator }, 'Celarent job', this.#onProgress)
    const ended = await this.#queue.add(start, RESUMABLE.includes(name))
    return ended && { ...(ended.value as Omit<Done, 'notices'>), notices: ended.notices }
  }

  /** For work that changes nothing, but would stall the main process. */
  async ask<Answer>(
    name: 'preview' | 'previewConventions' | 'planSplit' | 'serverModels',
    request: unknown,
    workspace?: string,
  ): Promise<Answer> {
    const ended = await launch({ kind: 'start', name, request, workspace }, 'Celarent preview').ended
    return ended!.value as Answer
  }

  cancel(): Promise<void> {
    return this.#queue.cancel()
  }

  cancelAll(): Promise<void> {
    return this.#queue.cancelAll()
  }
}
