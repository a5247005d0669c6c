import type { RequestListener } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { beforeEach, expect, it, vi } from 'vitest'
import { SERVER_CONCURRENCY } from '../../src/model/engines/engine.ts'
import { ServerEngine } from '../../src/model/engines/server-engine.ts'
import { chooseServer, modelOverview, serverModels } from '../../src/model/manage.ts'
import { englishTask, freshHome, readerWith, serve } from './support.ts'

const prompt = englishTask.prompt({ text: 'Every dog is a pet.' })
const sends =
  (body: object): RequestListener =>
  (_, response) =>
    response.end(JSON.stringify(body))
const says = (content: string, model = 'first') => sends({ model, choices: [{ message: { content } }] })
const fails =
  (status: number, text = ''): RequestListener =>
  (_, response) =>
    response.writeHead(status).end(text)
const hangs: RequestListener = () => {}

beforeEach(() => void freshHome())

/** The last listener answers all further requests. */
async function engineWith(listeners: RequestListener[], { model = 'first', data = undefined, ...options } = {}) {
  const url = await serve((request, response) => {
    if (request.url === '/v1/models')
      return sends({ data: data ?? [{ id: 'first' }, { id: 'second' }] })(request, response)
    // LM Studio answers a path that it does not know with 200.
    if (request.url === '/api/tags') return sends({ error: 'Unexpected endpoint' })(request, response)
    ;(listeners.length > 1 ? listeners.shift()! : listeners[0]!)(request, response)
  })
  const engine = new ServerEngine(
    { url, model },
    { ...options, patience: { retryAfterMs: [1, 1], ...options.patience } },
  )
  await engine.connect()
  return engine
}

it('sends a plain chat and fixed settings, with the key', async () => {
  vi.stubEnv('CELARENT_SERVER_KEY', 'test-key')
  const seen = vi.fn()
  const record: RequestListener = async (request, response) => {
    seen(request.headers.authorization, await json(request))
    says('Other')(request, response)
  }
  await (await engineWith([record], { model: 'second' })).answer(prompt)
  const [key, body] = seen.mock.calls[0]
  expect([key, body.messages.at(-1)]).toEqual(['Bearer test-key', { role: 'user', content: 'Every dog is a pet.' }])
  expect(body).toMatchObject({ model: 'second', temperature: 0, seed: 1 })
})

it('tries again after an overload, and drops a finished thought', async () => {
  expect(await (await engineWith([fails(503), says('<think>Hm.</think>Other')])).answer(prompt)).toBe('Other')
})

it.each([
  [fails(500, 'broken'), /failed 3 times \(it answered 500: broken\)/],
  [fails(401), /CELARENT_SERVER_KEY/],
  [fails(200, '<html>'), /does not answer as/],
  [says('<think>Let me see'), /thinks before it answers/],
  [(_, response) => response.writeHead(307, { location: '/elsewhere' }).end(), /answered 307/],
])('names the cause of failure %#', async (listener, message) => {
  await expect((await engineWith([listener])).answer(prompt)).rejects.toThrow(message)
})

it('tells of a silent server, and then gives up', async () => {
  const onSilence = vi.fn()
  const engine = await engineWith([hangs], { onSilence, patience: { tellAfterMs: 10, answerMs: 50 } })
  await expect(engine.answer(prompt)).rejects.toThrow(/gave no answer in 0.05 s/)
  expect(onSilence.mock.calls).toEqual([[true], [false]])
  const silent = new ServerEngine({ url: await serve(hangs) }, { patience: { listMs: 50 } })
  await expect(silent.connect()).rejects.toThrow(/gave no answer in 0.05 s/)
})

it.each(['third', ''])('lists the models when "%s" names none of them', async (model) => {
  await expect(engineWith([], { model })).rejects.toThrow(/It lists: first; second/)
})

it('takes no answer from another model', async () => {
  const renamed = await engineWith([says('Yes'), says('No', 'second')])
  await renamed.answer(prompt)
  await expect(renamed.answer(prompt)).rejects.toThrow(/changed its model/)

  const data = [{ id: 'first', meta: { size: 1 } }]
  const restarts: RequestListener = (...call) => (data[0].meta.size++, fails(503)(...call))
  await expect((await engineWith([restarts, says('Yes')], { data })).answer(prompt)).rejects.toThrow(
    /changed its model/,
  )
})

it('warns of a model that Ollama passes on to a cloud, and never picks one by itself', async () => {
  const models = [{ name: 'huge:cloud', digest: '1', remote_host: 'https://cloud.example' }]
  const replies = {
    '/v1/models': { data: [{ id: 'huge:cloud' }] },
    '/api/tags': { models },
    '/api/chat': { model: 'huge:cloud', message: { content: 'Other.' } },
  }
  const url = await serve((request, response) => sends(replies[request.url])(request, response))
  expect(await serverModels({ url })).toEqual([{ id: 'huge:cloud', leavesFor: 'https://cloud.example' }])
  await expect(chooseServer({ url })).rejects.toThrow(/needs the name of a model.*runs at https:..cloud.example/)
  await chooseServer({ url, model: 'huge:cloud' })
  expect(modelOverview().choice).toMatchObject({ leavesMachine: true, destination: 'https://cloud.example' })
  const { read, notices } = await readerWith({ method: 'model' })
  await read('All dogs are pets.')
  expect(notices).toContain('Text leaves this machine: it is sent to https://cloud.example.')
})

it('knows a prompt that is too long', async () => {
  const engine = await engineWith([fails(400, "This model's maximum context length is 512 tokens")])
  expect(await engine.answer(prompt)).toBeNull()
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
  const engine = await engineWith([() => cancel.abort()], { signal: cancel.signal })
  await expect(engine.answer(prompt)).rejects.toMatchObject({ name: 'AbortError' })
})
