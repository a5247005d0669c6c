/** The entry point of a utility process, which does one job. */
import { messageOf } from '../core/errors.ts'
import type { Progress } from '../contracts/jobs.ts'
import type { JobOptions } from '../workspace/job.ts'
import { Workspace } from '../workspace/workspace.ts'
import type { FromJob, ToJob } from './job-messages.ts'
import { jobs, preview } from './jobs.ts'

type Work = (request: unknown, options: JobOptions, open: () => Workspace) => Promise<unknown>

const PROGRESS_EVERY_MS = 100

const cancelling = new AbortController()
const send = (message: FromJob) => process.parentPort.postMessage(message)
const stoppedBy = (error: unknown): FromJob =>
  cancelling.signal.aborted ? { kind: 'cancelled' } : { kind: 'failed', message: messageOf(error) }

async function perform({
  name,
  request,
  workspace: path,
  annotator,
}: Extract<ToJob, { kind: 'start' }>): Promise<FromJob> {
  const work = ({ ...jobs, preview } as unknown as Record<string, Work>)[name]!
  const notices: string[] = []
  let told = { at: 0, stage: '' }
  let workspace: Workspace | undefined
  const onProgress = (progress: Progress) => {
    if (progress.stage === told.stage && Date.now() - told.at < PROGRESS_EVERY_MS) return
    told = { at: Date.now(), stage: progress.stage }
    send({ kind: 'progress', progress })
  }
  try {
    const options = {
      signal: cancelling.signal,
      annotator,
      onProgress,
      onNotice: (notice: string) => notices.push(notice),
    }
    return { kind: 'done', value: await work(request, options, () => (workspace ??= Workspace.open(path!))), notices }
  } catch (error) {
    return stoppedBy(error)
  } finally {
    workspace?.close()
  }
}

// Electron 37 and later only log these, and the window would wait for the job for ever.
process.on('unhandledRejection', (error) => send(stoppedBy(error)))

process.parentPort.on('message', ({ data }: { data: ToJob }) => {
  if (data.kind === 'cancel') cancelling.abort()
  else void perform(data).then(send)
})
