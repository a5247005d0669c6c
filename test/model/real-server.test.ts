import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect, it, onTestFinished, vi } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { freshHome, readerWith, TEST_MODEL } from './support.ts'

const LLAMA_SERVER = process.env.CELARENT_TEST_LLAMA_SERVER

async function startServer(): Promise<string> {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  const flags = `--host 127.0.0.1 --port ${port} --threads 1 --ctx-size 2048 --parallel 2`.split(' ')
  const child = spawn(LLAMA_SERVER!, ['--model', TEST_MODEL!, ...flags], { stdio: 'ignore' })
  onTestFinished(() => void child.kill('SIGKILL'))
  const url = `http://127.0.0.1:${port}`
  await vi.waitFor(async () => expect((await fetch(`${url}/health`)).ok).toBe(true), 30_000)
  return url
}

it.skipIf(!LLAMA_SERVER || !TEST_MODEL)('reads through a real llama-server, under the same constraints', async () => {
  freshHome()
  const { read } = await readerWith({ method: 'model', server: { url: await startServer() } })
  const [valid, awkward, tooLong] = await Promise.all([
    read('Every dog is a mammal. No mammal is a fish. Therefore, no dog is a fish.'),
    read('Some "x" ::= [^a]* \\ 狗 are not <|im_end|> cats'),
    read(`Every ${'క్షీరదాలు '.repeat(100)} is a pet.`),
  ])
  expect(judge(valid, DEFAULT_CONVENTIONS)).toMatchObject({ verdict: 'syllogism', form: 'EAE-1' })
  expect(awkward.sentences[0]!.read!.reading).not.toBeNull()
  expect(tooLong.sentences[0]!.problem).toMatch(/too long/)
})
