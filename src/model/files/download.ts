import { createWriteStream, existsSync, statSync } from 'node:fs'
import { mkdir, rename, rm, statfs } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { messageOf } from '../../core/errors.ts'
import type { CatalogueEntry, DownloadProgress } from '../../contracts/models.ts'
import { errorCode, formatBytes, ModelError } from '../errors.ts'
import { downloadUrl, installedPath, modelsFolder, partialPath } from './catalogue.ts'
import { hashFile, modelHash, rememberHash } from './hash.ts'

export interface DownloadOptions {
  signal?: AbortSignal
  onProgress?(progress: DownloadProgress): void
}

const PROGRESS_INTERVAL_MS = 100

export const downloadedBytes = (entry: CatalogueEntry): number =>
  statSync(partialPath(entry), { throwIfNoEntry: false })?.size ?? 0

/** Goes on from where an earlier try stopped. The file takes its name only once its checksum is right. */
export async function download(entry: CatalogueEntry, options: DownloadOptions = {}): Promise<string> {
  const [path, partial] = [installedPath(entry), partialPath(entry)]
  if (existsSync(path) && (await modelHash(path, options.signal)) === entry.sha256) return path

  await mkdir(modelsFolder(), { recursive: true })
  if (downloadedBytes(entry) < entry.bytes) {
    await requireDiskSpace(entry)
    await fetchRest(entry, options).catch((error: unknown) => {
      options.signal?.throwIfAborted()
      throw explain(error, entry)
    })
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

async function fetchRest(entry: CatalogueEntry, options: DownloadOptions): Promise<void> {
  const { signal } = options
  const url = downloadUrl(entry)
  const held = downloadedBytes(entry)
  const response = await fetch(url, { signal, headers: held > 0 ? { range: `bytes=${held}-` } : {} })
  if (!response.ok || !response.body) {
    await response.body?.cancel()
    throw new ModelError(
      `${entry.name} could not be downloaded: ${url} answered ${response.status}. You can fetch the file elsewhere and choose it from disk.`,
    )
  }
  // A server may ignore the range and send it all.
  const resumed = response.status === 206
  const report = reporter('Downloading', entry, options)
  let done = resumed ? held : 0
  async function* counted(chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) {
      yield chunk
      report((done += chunk.length))
      if (done > entry.bytes) return
    }
  }
  await pipeline(counted(response.body), createWriteStream(partialPath(entry), { flags: resumed ? 'a' : 'w' }), {
    signal,
  })
  if (done < entry.bytes) throw new Error('the file ended early')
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
