import { createHash, randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import type { RequestListener } from 'node:http'
import { beforeEach, expect, it, vi } from 'vitest'
import { CATALOGUE, installedPath, modelsFolder, partialPath } from '../../src/model/files/catalogue.ts'
import { download, downloadedBytes } from '../../src/model/files/download.ts'
import { freshHome, serve } from './support.ts'

const weights = randomBytes(300_000)
const entry = { ...CATALOGUE[0]!, bytes: weights.length, sha256: createHash('sha256').update(weights).digest('hex') }

const withRanges: RequestListener = ({ headers }, response) => {
  const from = Number(/\d+/.exec(headers.range ?? '0'))
  response.writeHead(headers.range ? 206 : 200).end(weights.subarray(from))
}

/** Answers each request with the next listener, and returns what was asked for. */
async function hub(...listeners: RequestListener[]) {
  const requests: { url?: string; range?: string }[] = []
  const url = await serve((request, response) =>
    listeners[requests.push({ url: request.url, range: request.headers.range }) - 1]!(request, response),
  )
  vi.stubEnv('HF_ENDPOINT', url)
  return requests
}

const isInstalled = () => existsSync(installedPath(entry)) && readFileSync(installedPath(entry)).equals(weights)

function leave(path: string, content: Buffer) {
  mkdirSync(modelsFolder(), { recursive: true })
  writeFileSync(path, content)
}

beforeEach(() => void freshHome())

it('fetches the pinned revision once, with progress', async () => {
  const requests = await hub(withRanges)
  const onProgress = vi.fn()
  await download(entry, { onProgress })
  await download(entry)
  expect(isInstalled()).toBe(true)
  expect(requests).toEqual([{ url: `/${entry.repository}/resolve/${entry.revision}/${entry.file}` }])
  for (const stage of ['Downloading', 'Verifying'])
    expect(onProgress).toHaveBeenCalledWith({ stage, done: entry.bytes, total: entry.bytes })
})

it('goes on after a broken connection', async () => {
  const requests = await hub(async (_, response) => {
    response.writeHead(200, { 'content-length': weights.length }).write(weights.subarray(0, 100_000))
    await vi.waitUntil(() => downloadedBytes(entry) === 100_000)
    response.destroy()
  }, withRanges)
  await expect(download(entry)).rejects.toThrow(/stopped: .*Start it again/)
  expect(existsSync(installedPath(entry))).toBe(false)
  await download(entry)
  expect(requests[1]!.range).toBe('bytes=100000-')
  expect(isInstalled()).toBe(true)
})

it('can be cancelled, and keeps what it has', async () => {
  await hub((_, response) => response.write(weights.subarray(0, 1000)), withRanges)
  const cancel = new AbortController()
  const pulling = download(entry, { signal: cancel.signal })
  await vi.waitUntil(() => downloadedBytes(entry) === 1000)
  cancel.abort()
  await expect(pulling).rejects.toMatchObject({ name: 'AbortError' })
  expect(downloadedBytes(entry)).toBe(1000)
  await download(entry)
  expect(isInstalled()).toBe(true)
})

it('starts again where the server ignores a range', async () => {
  await hub((_, response) => response.end(weights))
  leave(partialPath(entry), weights.subarray(0, 1000))
  await download(entry)
  expect(isInstalled()).toBe(true)
})

it('deletes a download with the wrong checksum', async () => {
  await hub((_, response) => response.end(randomBytes(weights.length + 5)))
  await expect(download(entry)).rejects.toThrow(/wrong checksum/)
  expect([installedPath(entry), partialPath(entry)].filter(existsSync)).toEqual([])
})

it('replaces a file that was damaged on disk', async () => {
  await hub(withRanges)
  leave(installedPath(entry), weights.subarray(1))
  await download(entry)
  expect(isInstalled()).toBe(true)
})

it('names a refusal', async () => {
  await hub((_, response) => response.writeHead(403).end())
  await expect(download(entry)).rejects.toThrow(/answered 403.*choose it from disk/)
})

it('asks for nothing that the disk cannot hold', async () => {
  const requests = await hub()
  await expect(download({ ...entry, bytes: 2 ** 53 })).rejects.toThrow(/needs .* of disk, and .* free/)
  expect(requests).toEqual([])
})
