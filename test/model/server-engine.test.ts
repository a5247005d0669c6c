import type { RequestListener } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it, vi } from 'vitest'
import { toGbnf } from '../../src/model/engines/answer-graph.ts'
import { SERVER_CONCURRENCY } from '../../src/model/engines/engine.ts'
import { ServerEngine } from '../../src/model/engines/server-engine.ts'
import { englishTasks, freshHome, serve } from './support.ts'

const { prompt } = englishTasks.task('Every dog is a pet.', 'every')
const says =
  (content: string): RequestListener =>
  (_, response) =>
    response.end(JSON.stringify({ choices: [{ message: { content } }] }))
const fails =
  (status: number, text = ''): RequestListener =>
  (_, response) =>
    response.writeHead(status).end(text)
const hangs: RequestListener = () => {}

/** The last listener answers all further requests. */
async function engineWith(listeners: RequestListener[], { timeoutMs = 30_000, model = undefined } = {}) {
  const url = await serve((request, response) => {
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: [{ id: 'first' }, { id: 'second' }] }))
    ;(listeners.length > 1 ? listeners.shift()! : listeners[0]!)(request, response)
  })
  const engine = new ServerEngine({ url, model }, { timeoutMs, retryAfterMs: [1, 1] })
  await engine.connect()
  return engine
}

it('sends the grammar and fixed settings, with the key', async () => {
  freshHome()
  vi.stubEnv('CELARENT_SERVER_KEY', 'test-key')
  const seen = vi.fn()
  const record: RequestListener = async (request, response) => (
    seen(request.headers.authorization, await json(request)),
    says('Other')(request, response)
  )
  await (await engineWith([record], { model: 'second' })).answer(prompt)
  const grammar = toGbnf(prompt.answers)
  expect(seen).toHaveBeenCalledWith(
    'Bearer test-key',
    expect.objectContaining({ model: 'second', temperature: 0, seed: 1, grammar, structured_outputs: { grammar } }),
  )
})

it('takes the answer alone where the start of the reply comes back with it', async () => {
  expect(await (await engineWith([says('a => b\nEvery dog is a pet => All dog | are pet\n')])).answer(prompt)).toBe(
    ' All dog | are pet\n',
  )
})

it('tries again after an overload and a time-out', async () => {
  expect(await (await engineWith([fails(503), hangs, says('Other')], { timeoutMs: 1000 })).answer(prompt)).toBe('Other')
})

it.each([
  [fails(500, 'broken'), /failed 3 times \(it answered 500: broken\)/],
  [fails(401), /CELARENT_SERVER_KEY/],
  [fails(200, '<html>'), /does not answer as a llama.cpp or vLLM server does/],
  [(_, response) => response.writeHead(307, { location: '/elsewhere' }).end(), /answered 307/],
])('names the cause of failure %#', async (listener, message) => {
  await expect((await engineWith([listener])).answer(prompt)).rejects.toThrow(message)
})

it('lists the models when the wanted one is not among them', async () => {
  await expect(engineWith([], { model: 'third' })).rejects.toThrow(/no model third. It lists: first, second/)
})

it('knows a prompt that is too long', async () => {
  expect(
    await (await engineWith([fails(400, "This model's maximum context length is 512 tokens")])).answer(prompt),
  ).toBeNull()
})

it('keeps a bounded number of requests under way', async () => {
  const held: (() => void)[] = []
  const engine = await engineWith([(...call) => held.push(() => says('Other')(...call))])
  const answers = Promise.all(Array.from({ length: 2 * SERVER_CONCURRENCY }, () => engine.answer(prompt)))
  for (let round = 0; round < 2; round++) {
    await vi.waitUntil(() => held.length >= SERVER_CONCURRENCY, 10_000)
    await sleep(50)
    expect(held).toHaveLength(SERVER_CONCURRENCY)
    for (const answer of held.splice(0)) answer()
  }
  expect(new Set(await answers)).toEqual(new Set(['Other']))
})

it('can be cancelled', async () => {
  const cancel = new AbortController()
  await expect((await engineWith([() => cancel.abort()])).answer(prompt, cancel.signal)).rejects.toMatchObject({
    name: 'AbortError',
  })
})
