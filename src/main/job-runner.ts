import { utilityProcess } from 'electron'
import { InputError } from '../core/errors.ts'
import type { FilePreview } from '../contracts/files.ts'
import type { Progress } from '../contracts/jobs.ts'
import type { Done } from '../ipc/contract.ts'
import type { FromJob, ToJob } from './job-messages.ts'
import type { JobName, PreviewRequest } from './jobs.ts'
import { builtFile } from './window.ts'

/** A job that has not stopped by then is killed. Its writes are transactions, so that loses nothing. */
const GRACE_MS = 800

const CRASHED =
  'The process that runs the model and other long work stopped unexpectedly, perhaps for lack of memory. All that it had finished is saved. Start it again to carry on.'

type Ended = Extract<FromJob, { kind: 'done' }> | null

interface Running {
  ended: Promise<Ended>
  cancel(): void
}

function launch(start: ToJob, serviceName: string, onProgress?: (progress: Progress) => void): Running {
  // Its output is dropped, so that no log can hold the user's text.
  const child = utilityProcess.fork(builtFile('main/job-process.js'), [], { serviceName, stdio: 'ignore' })
  let isCancelled = false
  const ended = new Promise<Ended>((resolve, reject) => {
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

/** Runs one job at a time, and any number of previews beside it. */
export class JobRunner {
  readonly #onProgress: (progress: Progress) => void
  #running: Running | null = null

  constructor(onProgress: (progress: Progress) => void) {
    this.#onProgress = onProgress
  }

  /** Gives `null` if it was cancelled. */
  async run(name: JobName, request: unknown, workspace: string | undefined): Promise<Done | null> {
    if (this.#running) throw new InputError('Other work is in progress. Wait for it, or pause it first.')
    this.#running = launch({ kind: 'start', name, request, workspace }, 'Celarent job', this.#onProgress)
    try {
      const ended = await this.#running.ended
      return ended && { ...(ended.value as Omit<Done, 'notices'>), notices: ended.notices }
    } finally {
      this.#running = null
    }
  }

  async preview(request: PreviewRequest): Promise<FilePreview> {
    const ended = await launch({ kind: 'start', name: 'preview', request, workspace: undefined }, 'Celarent preview')
      .ended
    return ended!.value as FilePreview
  }

  async cancel(): Promise<void> {
    this.#running?.cancel()
    await this.#running?.ended.catch(() => null)
  }
}
