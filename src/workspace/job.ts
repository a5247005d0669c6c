import type { Progress } from '../contracts/jobs.ts'

export interface JobOptions {
  /** Aborting it makes the job reject with the signal's reason. */
  signal?: AbortSignal
  onProgress?(progress: Progress): void
  onNotice?(message: string): void
  /** Who asked for it, for the history. */
  annotator?: string
}

/** As many items as a job can write while an edit waits unnoticed. */
export const BATCH_SIZE = 250

/** Goes through `values` a batch at a time, with progress and a chance to cancel between batches. */
export function* inBatches<Value>(values: readonly Value[], stage: string, options: JobOptions): Generator<Value[]> {
  for (let start = 0; start < values.length; start += BATCH_SIZE) {
    options.signal?.throwIfAborted()
    const batch = values.slice(start, start + BATCH_SIZE)
    yield batch
    options.onProgress?.({ stage, done: start + batch.length, total: values.length })
  }
}
