import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Command } from 'commander'
import { InsufficientMemoryError } from 'node-llama-cpp'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { addModelCommand } from '../../src/cli/commands/model.ts'
import { InputError } from '../../src/core/errors.ts'
import { explainLibraryFailure, explainLoadFailure } from '../../src/model/engines/load.ts'
import { remoteHost, savedKey, serverSource } from '../../src/model/files/choice.ts'
import { checkModel, chooseModel, chooseServer, modelOverview, pullModel } from '../../src/model/manage.ts'
import { knowingAll } from './knowing.ts'
import { fakeServer, freshHome, serve } from './support.ts'

let home: string
beforeEach(() => void (home = freshHome()))
afterEach(() => void vi.restoreAllMocks())

async function command(...words: string[]): Promise<string> {
  const log = vi
    .spyOn(console, 'log')
    .mockImplementation(() => {})
    .mockClear()
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const program = new Command().exitOverride()
  addModelCommand(program)
  await program.parseAsync(['model', ...words], { from: 'user' })
  return log.mock.calls.join('\n')
}

it('lists the catalogue, with nothing chosen at first', async () => {
  expect(await command('list')).toMatch(/qwen3-4b[^]*2.5 GB on disk.*Apache-2.0, not downloaded[^]*No model is in use/)
})

it('uses, checks and clears a server from the command line', async () => {
  const { server } = await fakeServer(await knowingAll())
  expect(await command('use', `${server.url}/v1/`)).toBe(`In use: the server ${server.url}`)
  expect(await command('check', '--language', 'en')).toMatch(
    /^en +sentences +passed +\d+ right and 0 wrong of \d+ asked[^]*en +kinds +passed/,
  )
  expect(await command('use', 'none')).toMatch(/No model/)
})

it('refuses what is no model, and keeps the earlier choice', async () => {
  const { server } = await fakeServer(() => 'Other')
  await chooseServer(server)
  writeFileSync(join(home, 'page.gguf'), '<html>')
  writeFileSync(join(home, 'cut.gguf'), 'GGUF\x03\0\0\0')
  const refusals = [
    [() => chooseModel(join(home, 'missing.gguf')), /does not exist/],
    [() => chooseModel(home), /not a GGUF/],
    [() => chooseModel(join(home, 'page.gguf')), /not a GGUF/],
    [() => chooseModel(join(home, 'cut.gguf')), /cut short/],
    [() => chooseModel('qwen3-4b'), /not downloaded.*model pull qwen3-4b/],
    [() => pullModel('gpt'), /catalogue has no model/],
    [() => chooseServer({ url: 'localhost:8080' }), /not a server's address/],
    [() => checkModel({ languages: ['Klingonese'] }), /not a language/],
  ] as const
  for (const [attempt, message] of refusals) {
    await expect(attempt()).rejects.toThrow(InputError)
    await expect(attempt()).rejects.toThrow(message)
  }
  await expect(chooseServer({ url: await serve((_, response) => response.end('hello')) })).rejects.toThrow(
    /does not answer as/,
  )
  expect(modelOverview().choice).toMatchObject({ kind: 'server', server, leavesMachine: false })
})

it("keeps a server's key to itself, and to that server", async () => {
  const { server } = await fakeServer(() => 'Other')
  await chooseServer({ ...server, key: 'test-key' })
  await chooseServer(server)
  expect([savedKey(server), savedKey({ url: 'http://127.0.0.1:1' })]).toEqual(['test-key', undefined])
  expect(JSON.stringify(modelOverview())).not.toContain('test-key')
  if (process.platform !== 'win32') expect(statSync(join(home, 'settings.json')).mode & 0o077).toBe(0)
  await chooseModel(null)
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).not.toContain('test-key')
})

it('offers the chat models that other tools have on the disk', async () => {
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home)
  vi.stubEnv('OLLAMA_MODELS', join(home, 'ollama'))
  vi.stubEnv('HF_HUB_CACHE', join(home, 'hub'))
  const layers = [{ mediaType: 'application/vnd.ollama.image.model', digest: 'sha256:abc' }]
  const files = {
    'ollama/manifests/host/library/tiny/1b': JSON.stringify({ layers }),
    'ollama/manifests/host/library/huge/cloud': JSON.stringify({ layers: null }),
    'ollama/blobs/sha256-abc': 'GGUF',
    '.lmstudio/models/maker/small/Small-Q4.gguf': 'GGUF',
    '.lmstudio/models/maker/small/mmproj-f16.gguf': 'GGUF',
    'hub/models--maker--big/snapshots/1/big-00001-of-00002.gguf': 'GGUF',
    'hub/models--maker--big/snapshots/1/big-00002-of-00002.gguf': 'GGUF',
  }
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), content)
  }
  expect(modelOverview().found.map(({ id }) => id)).toEqual([
    'hugging-face-big-00001-of-00002',
    'lm-studio-small-q4',
    'ollama-tiny-1b',
  ])
  await expect(command('use', 'ollama-tiny-1b')).rejects.toThrow(/sha256-abc could not be loaded/)
})

it('remembers that the GPU is off, whatever model is chosen', async () => {
  await command('gpu', 'off')
  await command('use', 'none')
  expect(await command('list')).toContain('The GPU is not used')
})

it('names the Visual C++ runtime on Windows alone', () => {
  const messages = ['win32', 'linux'].map((platform) => explainLibraryFailure(new Error('no'), platform).message)
  expect(messages.map((message) => message.includes('Visual C++'))).toEqual([true, false])
})

it('knows which addresses are off this machine', () => {
  const leaves = (url: string) => remoteHost(serverSource({ url }).server)
  expect(['http://localhost:1', 'http://127.0.0.1', 'http://[::1]:8'].filter(leaves)).toEqual([])
  expect(['https://gpu.example', 'http://127.0.0.1.example', 'http://localhost.example'].every(leaves)).toBe(true)
})

it('tells too little memory from a damaged file', () => {
  expect(explainLoadFailure('a.gguf', new InsufficientMemoryError(), []).message).toMatch(/too little memory/)
  expect(explainLoadFailure('a.gguf', new Error('Failed'), ['failed to allocate buffer']).message).toMatch(
    /too little memory/,
  )
  expect(explainLoadFailure('a.gguf', new Error('Failed'), ['bad tensor']).message).toMatch(/cut short, damaged/)
})
