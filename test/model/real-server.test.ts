import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, it, onTestFinished, vi } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { chooseModel, chooseServer, modelOverview, serverModels } from '../../src/model/manage.ts'
import { freshHome, readerWith, TEST_MODEL } from './support.ts'

const { CELARENT_TEST_LLAMA_SERVER: LLAMA_SERVER, CELARENT_TEST_OLLAMA: OLLAMA } = process.env
const VALID = 'Every dog is a mammal. No mammal is a fish. Therefore, no dog is a fish.'

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}

async function start(command: string, args: string[], readyAt: string): Promise<void> {
  const child = spawn(command, args, { stdio: 'ignore' })
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))))
  await vi.waitFor(async () => expect((await fetch(readyAt)).ok).toBe(true), 30_000)
}

it.skipIf(!LLAMA_SERVER || !TEST_MODEL)('reads through a real llama-server, with its key', async () => {
  freshHome()
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const flags = `--host 127.0.0.1 --port ${port} --threads 1 --ctx-size 2048 --parallel 1 --api-key test-key`
  await start(LLAMA_SERVER!, ['--model', TEST_MODEL!, ...flags.split(' ')], `${url}/health`)
  await chooseServer({ url, key: 'test-key' })
  const { read } = await readerWith({ method: 'model' })
  const [valid, tooLong] = await Promise.all([read(VALID), read(`Every ${'క్షీరదాలు '.repeat(100)} is a pet.`)])
  expect(judge(valid, DEFAULT_CONVENTIONS)).toMatchObject({ verdict: 'syllogism', form: 'EAE-1' })
  expect(tooLong.sentences[0]!.problem).toMatch(/too long/)
})

it.skipIf(!OLLAMA || !TEST_MODEL)('reads through a real Ollama, and from the file that Ollama keeps', async () => {
  const home = freshHome()
  const host = `127.0.0.1:${await freePort()}`
  const url = `http://${host}`
  const settings = { HOME: home, OLLAMA_HOST: host, OLLAMA_MODELS: join(home, 'ollama'), OLLAMA_NO_CLOUD: '1' }
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value)
  await start(OLLAMA!, ['serve'], url)
  writeFileSync(join(home, 'Modelfile'), `FROM ${TEST_MODEL}\nPARAMETER num_thread 1\n`)
  await promisify(execFile)(OLLAMA!, ['create', 'tiny', '--file', join(home, 'Modelfile')])

  expect(await serverModels({ url })).toEqual([{ id: 'tiny:latest' }])
  for (const choose of [() => chooseServer({ url, model: 'tiny' }), () => chooseModel('ollama-tiny-latest')]) {
    await choose()
    const { read } = await readerWith({ method: 'model' })
    expect(judge(await read(VALID), DEFAULT_CONVENTIONS)).toMatchObject({ verdict: 'syllogism', form: 'EAE-1' })
  }
  expect(modelOverview().choice).toMatchObject({ kind: 'file', name: 'tiny:latest' })
})
