import { createHash } from 'node:crypto'
import { createReadStream, statSync } from 'node:fs'
import type { ModelSource } from './choice.ts'
import { cachePath, readRecord, tryWriteRecord } from './folders.ts'

export const hashOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('hex')

export async function hashFile(path: string, signal?: AbortSignal, onBytes?: (done: number) => void): Promise<string> {
  const hash = createHash('sha256')
  let done = 0
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 22, signal }) as AsyncIterable<Buffer>) {
    hash.update(chunk)
    onBytes?.((done += chunk.length))
  }
  return hash.digest('hex')
}

function recordPath({ path, server }: ModelSource): string {
  const stats = server ? undefined : statSync(path, { throwIfNoEntry: false })
  return cachePath('hashes', `${hashOf(server ?? [path, stats?.size, stats?.mtimeMs])}.json`)
}

/** A file's SHA-256, if it was worked out since the file last changed; or a server's hash when it last answered. */
export const knownHash = (source: ModelSource): string | undefined =>
  readRecord<{ hash: string }>(recordPath(source))?.hash

export const rememberHash = (source: ModelSource, hash: string): Promise<void> =>
  tryWriteRecord(recordPath(source), { hash })

export async function modelHash(path: string, signal?: AbortSignal): Promise<string> {
  const known = knownHash({ path })
  if (known) return known
  const hash = await hashFile(path, signal)
  await rememberHash({ path }, hash)
  return hash
}
