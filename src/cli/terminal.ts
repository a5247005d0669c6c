import { userInfo } from 'node:os'
import type { Progress } from '../contracts/jobs.ts'
import { toJson } from '../formats/write/json.ts'

const CLEAR_LINE = '\r\x1b[K'
const REDRAW_MILLISECONDS = 100
/** A log is told of a job only once it has run this long, and then this often. */
const LOG_MILLISECONDS = 10_000
const GRACE_MILLISECONDS = 3000

/** A file's text must not be able to send commands to the terminal. */
export const printable = (text: string) => text.replace(/(?!\n)\p{Cc}/gu, ' ')

export const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ')

export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => (error ? reject(error) : resolve()))
  })
}

export const printJson = (value: unknown): Promise<void> => print(toJson(value))

export function warn(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(message)}\n`)
}

export interface Job {
  signal: AbortSignal
  onProgress(progress: Progress): void
  onStage(stage: string): void
  onNotice(message: string): void
  /** The name that the history gives to whoever runs the command. */
  annotator: string
}

/** Runs long work with progress on standard error. Ctrl-C lets it tidy up, and then ends the process. */
export async function runJob<Result>(work: (job: Job) => Promise<Result>, showsProgress = true): Promise<Result> {
  const controller = new AbortController()
  let received: NodeJS.Signals | undefined
  const stopListening = () => process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
  // Dying of the signal itself lets a shell loop around us stop too.
  const die = () => process.kill(process.pid, received)
  function interrupt(signal: NodeJS.Signals) {
    received = signal
    stopListening()
    controller.abort(new Error('Cancelled.'))
    setTimeout(die, GRACE_MILLISECONDS)
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt)

  const show = showsProgress ? statusLine() : () => {}
  try {
    return await work({
      signal: controller.signal,
      onProgress: ({ stage, done, total }) => show(total > 0 ? `${stage}: ${done} of ${total}` : `${stage}…`),
      onStage: (stage) => show(`${stage}…`, true),
      onNotice: warn,
      annotator: process.env.CELARENT_ANNOTATOR?.trim() || loginName(),
    })
  } finally {
    stopListening()
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE)
    if (received) {
      warn('Cancelled.')
      die()
    }
  }
}

function loginName(): string {
  try {
    return userInfo().username
  } catch {
    // A container may run under a number that has no name.
    return `user ${process.getuid?.()}`
  }
}

function statusLine(): (status: string, isUrgent?: boolean) => void {
  const { isTTY } = process.stderr
  let shownAt = performance.now()
  return (status, isUrgent = false) => {
    const wait = !isTTY ? LOG_MILLISECONDS : isUrgent ? 0 : REDRAW_MILLISECONDS
    if (performance.now() - shownAt < wait) return
    shownAt = performance.now()
    process.stderr.write(isTTY ? CLEAR_LINE + oneLine(status) : `${oneLine(status)}\n`)
  }
}
