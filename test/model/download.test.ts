import { createHash, randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import { connect } from 'node:net'
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest'
import { CATALOGUE, installedPath, modelsFolder, partialPath } from '../../src/model/files/catalogue.ts'
import { download, downloadedBytes } from '../../src/model/files/download.ts'
import { freshHome, serve } from './support.ts'

const weights = Buffer.concat([Buffer.from('GGUF'), randomBytes(300_000)])
const patience = { silenceMs: 30_000, retryAfterMs: [1, 1], longestWaitMs: 5 }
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
  await download(entry, { patience })
  expect(requests[1]!.range).toBe('bytes=100000-')
  expect(isInstalled()).toBe(true)
})

it('tries again when the hub is busy, but not for ever', async () => {
  const busy: RequestListener = (_, response) => response.writeHead(429, { 'retry-after': '3600' }).end()
  await hub(busy, busy, busy, busy, withRanges)
  await expect(download(entry, { patience })).rejects.toThrow(/answered 429.*Start it again/)
  await download(entry, { patience })
  expect(isInstalled()).toBe(true)
})

it('gives up on a hub that is silent', async () => {
  await hub(() => {})
  await expect(download(entry, { patience: { ...patience, silenceMs: 50 } })).rejects.toThrow(/nothing came for/)
})

it('knows a sign-in page, and keeps what it has', async () => {
  await hub((_, response) => response.end('<html>Sign in</html>'))
  leave(partialPath(entry), weights.subarray(0, 1000))
  await expect(download(entry)).rejects.toThrow(/sign in/)
  expect(downloadedBytes(entry)).toBe(1000)
})

it('goes through the proxy that the environment names', async () => {
  await hub(withRanges)
  const { port } = new URL(process.env.HF_ENDPOINT)
  const proxied = vi.fn()
  const proxy = createServer((request, response) => (proxied(), withRanges(request, response)))
  proxy.on('connect', (_, client) => {
    proxied()
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(connect(Number(port), '127.0.0.1')).pipe(client)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close().closeAllConnections())
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, `http://127.0.0.1:${proxy.address().port}`)
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '')
  await download(entry)
  expect([isInstalled(), proxied.mock.calls.length]).toEqual([true, 1])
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
  await hub((_, response) => response.end(Buffer.concat([weights.subarray(0, 9), weights])))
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
