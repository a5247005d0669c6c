import { statSync } from 'node:fs'
import type { Conventions } from '../core/argument/conventions.ts'
import type { RunSummary } from '../contracts/results.ts'
import { count } from '../core/wording.ts'
import { findSource } from '../model/files/choice.ts'
import { PROMPT_VERSION } from '../model/tasks/task.ts'
import { BATCH_SIZE, inBatches, type JobOptions } from '../workspace/job.ts'
import { RULES_ALONE, type ReadItem, type RunWriter } from '../workspace/runs.ts'
import type { Workspace } from '../workspace/workspace.ts'
import { openItemReader, type ItemReader, type ReaderOptions } from './item-reader.ts'

/** The longest that a finished item waits to be stored. */
const STORE_AFTER_MS = 25

export interface RunRequest extends Pick<
  ReaderOptions,
  'method' | 'model' | 'server' | 'pivot' | 'secondOpinion' | 'isolate'
> {
  dataset: number
}

/** Reads every item. What is read before a cancel or a crash is kept, and the same request carries on from there. */
export async function runDataset(
  workspace: Workspace,
  request: RunRequest,
  options: JobOptions = {},
): Promise<RunSummary> {
  const { dataset, ...readerOptions } = request
  const { signal, onNotice } = options
  const { conventions, items: total } = workspace.dataset(dataset)
  let done = 0
  const report = (stage: string) => options.onProgress?.({ stage, done, total })
  const memory = workspace.memory(dataset)
  const reader = await openItemReader({ ...readerOptions, conventions, memory, signal, onNotice, onStage: report })
  try {
    const settings = await settingsOf(request, conventions, reader)
    const run = workspace.startRun(dataset, { method: request.method, settings })
    done = run.resumedAfter
    if (done > 0) onNotice?.(`Already read with these settings: ${count(done, 'item')}.`)
    if (!run.renewsStates) await workspace.catchUp(dataset, options)
    report('Reading')
    const finished = await readPending(workspace, run, reader, signal, (stored) => {
      done += stored
      report('Reading')
    })
    await workspace.catchUp(dataset, options)
    return workspace.runs(dataset).find(({ key }) => key === finished)!
  } finally {
    await reader.close()
  }
}

/** Returns the key of the finished run. */
async function readPending(
  workspace: Workspace,
  run: RunWriter,
  reader: ItemReader,
  signal: AbortSignal | undefined,
  onStored: (items: number) => void,
): Promise<number> {
  const unstored: ReadItem[] = []
  let storedAt = performance.now()
  let storing = Promise.resolve()
  // One store follows another, and none follows a failed one.
  const store = () =>
    (storing = storing.then(async () => {
      const items = unstored.splice(0)
      if (items.length > 0) await run.store(items, reader.model?.name ?? null)
      if (items.length > 0) onStored(items.length)
      storedAt = performance.now()
    }))

  // The workers share one iterator, so the first to fail ends it for all.
  const items = (function* () {
    for (const batch of inBatches(run.pending, 'Reading', {})) yield* workspace.items(batch)
  })()
  async function work(): Promise<void> {
    for (const { key, item } of items) {
      signal?.throwIfAborted()
      // A check is stored only with a reading that counts.
      const reading = run.isWorking ? await reader.readAndCheck(item) : { argument: await reader.read(item) }
      unstored.push({ key, ...reading })
      if (unstored.length >= BATCH_SIZE || performance.now() - storedAt > STORE_AFTER_MS) await store()
    }
  }

  // Items that the rules read must not wait for one that the model is reading. A failure shows at the next store.
  const timer = setInterval(() => store().catch(() => {}), STORE_AFTER_MS)
  const workers = await Promise.allSettled(Array.from({ length: reader.concurrency }, work))
  clearInterval(timer)
  await store()
  const failure = workers.find((worker) => worker.status === 'rejected')
  const key = await run.close(!failure)
  if (failure) throw failure.reason
  return key
}

/**
 * A run is resumed only with the same model. A file goes by its size and time, since to hash it would delay a run that
 * never needs it.
 */
async function settingsOf(request: RunRequest, conventions: Conventions, reader: ItemReader): Promise<string> {
  const source = request.method === 'rules' ? null : findSource(request)
  const stats = source?.path ? statSync(source.path, { throwIfNoEntry: false }) : undefined
  const model = stats ? [stats.size, stats.mtimeMs] : await reader.serverHash()
  const { pivot = true, secondOpinion = false } = request
  return model ? JSON.stringify({ model, prompt: PROMPT_VERSION, pivot, secondOpinion, conventions }) : RULES_ALONE
}
