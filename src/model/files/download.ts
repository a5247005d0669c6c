import { createWriteStream, existsSync, statSync } from 'node:fs'
import { mkdir, rename, rm, statfs } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../core/errors.ts'
import type { CatalogueEntry, DownloadProgress } from '../../contracts/models.ts'
import { errorCode, formatBytes, ModelError } from '../errors.ts'
import { isPassing, throughProxy, trustSystemCertificates } from '../network.ts'
import { downloadUrl, installedPath, modelsFolder, partialPath } from './catalogue.ts'
import { hashFile, modelHash, rememberHash } from './hash.ts'

export interface DownloadOptions {
  signal?: AbortSignal
  onProgress?(progress: DownloadProgress): void
  patience?: typeof PATIENCE
}

const PROGRESS_INTERVAL_MS = 100
const PATIENCE = { silenceMs: 9000, retryAfterMs: [1000, 3000, 9000], longestWaitMs: 60_000 }

/** Trouble that another try may not meet. */
class Setback extends Error {
  waitMs = 0
}

export const downloadedBytes = (entry: CatalogueEntry): number =>
  statSync(partialPath(entry), { throwIfNoEntry: false })?.size ?? 0

/** Goes on from where an earlier try stopped. The file takes its name only once its checksum is right. */
export async function download(entry: CatalogueEntry, options: DownloadOptions = {}): Promise<string> {
  const [path, partial] = [installedPath(entry), partialPath(entry)]
  if (existsSync(path) && (await modelHash(path, options.signal)) === entry.sha256) return path

  await mkdir(modelsFolder(), { recursive: true })
  if (downloadedBytes(entry) < entry.bytes) {
    await requireDiskSpace(entry)
    trustSystemCertificates()
    await throughProxy(() => fetchWithRetries(entry, options))
  }
  if ((await hashFile(partial, options.signal, reporter('Verifying', entry, options))) !== entry.sha256) {
    await rm(partial)
    throw new ModelError(`The download of ${entry.name} has the wrong checksum, so it was deleted. Try again.`)
  }
  await rename(partial, path)
  await rememberHash({ path }, entry.sha256)
  return path
}

async function requireDiskSpace(entry: CatalogueEntry): Promise<void> {
  const { bavail, bsize } = await statfs(modelsFolder())
  const [needed, free] = [entry.bytes - downloadedBytes(entry), bavail * bsize]
  if (needed <= free) return
  throw new ModelError(
    `${entry.name} needs ${formatBytes(needed)} of disk, and ${modelsFolder()} has ${formatBytes(free)} free.`,
  )
}

/** A try that got further is no failure. A hub that never answers is not tried again, so that the user soon knows. */
async function fetchWithRetries(entry: CatalogueEntry, options: DownloadOptions): Promise<void> {
  const { signal, patience = PATIENCE } = options
  for (let failures = 0, most = downloadedBytes(entry); ;) {
    try {
      return await fetchRest(entry, options)
    } catch (error) {
      signal?.throwIfAborted()
      const gotFurther = downloadedBytes(entry) > most && errorCode(error) !== 'ENOSPC'
      if (gotFurther) [failures, most] = [0, downloadedBytes(entry)]
      const wait = patience.retryAfterMs[failures++]
      if (wait === undefined || !(gotFurther || error instanceof Setback)) throw explain(error, entry)
      const asked = error instanceof Setback ? error.waitMs : 0
      await sleep(Math.min(Math.max(wait, asked), patience.longestWaitMs), undefined, { signal })
    }
  }
}

async function fetchRest(entry: CatalogueEntry, options: DownloadOptions): Promise<void> {
  const { silenceMs } = options.patience ?? PATIENCE
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(new Error(`nothing came for ${silenceMs / 1000} s`)), silenceMs)
  const signal = AbortSignal.any([silence.signal, ...(options.signal ? [options.signal] : [])])
  const url = downloadUrl(entry)
  const held = downloadedBytes(entry)
  const report = reporter('Downloading', entry, options)
  try {
    const response = await fetch(url, { signal, headers: held > 0 ? { range: `bytes=${held}-` } : {} })
    if (!response.ok) throw refusalOf(response, url, entry)
    // A server may ignore the range and send it all.
    const resumed = response.status === 206
    const chunks = (response.body as AsyncIterable<Uint8Array>)[Symbol.asyncIterator]()
    let next = await chunks.next()
    const isModel = resumed || Buffer.from(next.value ?? []).toString('latin1', 0, 4) === 'GGUF'
    if (!isModel || response.headers.get('content-type')?.includes('html'))
      throw new ModelError(`${url} sent a page in place of ${entry.name}. Your network may want you to sign in first.`)

    let done = resumed ? held : 0
    async function* counted() {
      for (; !next.done && done <= entry.bytes; next = await chunks.next()) {
        yield next.value
        timer.refresh()
        report((done += next.value.length))
      }
    }
    await pipeline(counted(), createWriteStream(partialPath(entry), { flags: resumed ? 'a' : 'w' }))
    if (done < entry.bytes) throw new Setback('the file ended early')
  } finally {
    clearTimeout(timer)
    silence.abort()
  }
}

function refusalOf({ status, headers }: Response, url: string, entry: CatalogueEntry): Error {
  const waitMs = 1000 * Number(headers.get('retry-after')) || 0
  if (isPassing(status)) return Object.assign(new Setback(`${url} answered ${status}`), { waitMs })
  return new ModelError(
    `${entry.name} could not be downloaded: ${url} answered ${status}. You can fetch the file elsewhere and choose it from disk.`,
  )
}

function explain(error: unknown, entry: CatalogueEntry): Error {
  if (error instanceof ModelError) return error
  const cause = errorCode(error) === 'ENOSPC' ? 'the disk is full' : messageOf((error as Error).cause ?? error)
  return new ModelError(`The download of ${entry.name} stopped: ${cause}. Start it again to go on from where it was.`)
}

function reporter(stage: DownloadProgress['stage'], { bytes: total }: CatalogueEntry, options: DownloadOptions) {
  let last = -Infinity
  return (done: number) => {
    if (done < total && performance.now() - last < PROGRESS_INTERVAL_MS) return
    last = performance.now()
    options.onProgress?.({ stage, done: Math.min(done, total), total })
  }
}
