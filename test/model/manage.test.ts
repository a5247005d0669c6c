import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { InsufficientMemoryError } from 'node-llama-cpp'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { addModelCommand } from '../../src/cli/commands/model.ts'
import { InputError } from '../../src/core/errors.ts'
import { explainLoadFailure } from '../../src/model/engines/load.ts'
import { leavesMachine, serverSource } from '../../src/model/files/choice.ts'
import { checkModel, chooseModel, chooseServer, modelOverview, pullModel } from '../../src/model/manage.ts'
import { fakeServer, freshHome, knowingAll, serve } from './support.ts'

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
  expect(await command('check', '--language', 'en')).toMatch(/^en +passed +100% +sentences 40 of 40/)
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

it('knows which addresses are off this machine', () => {
  const leaves = (url: string) => leavesMachine(serverSource({ url }).server)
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
