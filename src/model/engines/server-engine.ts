import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { messageOf } from '../../core/errors.ts'
import type { ModelServer } from '../../contracts/models.ts'
import { ModelError } from '../errors.ts'
import { hashOf } from '../files/hash.ts'
import { toGbnf } from './answer-graph.ts'
import { ARROW, replyStart, SEED, SERVER_CONCURRENCY, type Engine, type Prompt } from './engine.ts'

export interface Patience {
  timeoutMs: number
  /** The wait before each further try. */
  retryAfterMs: readonly number[]
}

const PATIENCE: Patience = { timeoutMs: 120_000, retryAfterMs: [250, 1000, 4000] }

const Models = z.object({
  data: z.array(z.object({ id: z.string(), meta: z.unknown().optional(), root: z.unknown().optional() })),
})
const Completion = z.object({
  choices: z.array(z.object({ message: z.object({ content: z.string().nullable() }) })).min(1),
})

/** The user's own llama.cpp or vLLM server, through the chat API that both have. */
export class ServerEngine implements Engine {
  readonly #server: ModelServer
  readonly #patience: Patience
  readonly #closed = new AbortController()
  readonly #waiting: (() => void)[] = []
  #free = SERVER_CONCURRENCY
  #model = ''

  constructor(server: ModelServer, patience = PATIENCE) {
    this.#server = server
    this.#patience = patience
  }

  /** Finds the model, and returns a hash of all that the server tells about it. Call it before `answer`. */
  async connect(signal?: AbortSignal): Promise<string> {
    const { url, model: wanted } = this.#server
    const { data } = this.#parse(Models, await this.#request('models', undefined, signal))
    const model = data.find(({ id }) => wanted === undefined || id === wanted)
    if (!model)
      throw new ModelError(
        `The server at ${url} has no model ${wanted ?? 'loaded'}. It lists: ${data.map(({ id }) => id).join(', ') || 'none'}.`,
      )
    this.#model = model.id
    return hashOf([url, model])
  }

  async answer(prompt: Prompt, signal?: AbortSignal): Promise<string | null> {
    if (this.#free > 0) this.#free--
    else await new Promise<void>((resolve) => this.#waiting.push(resolve))
    try {
      const response = await this.#request('chat/completions', this.#body(prompt), signal)
      if (response.status === 400 && /context (size|length)/i.test(response.text)) return null
      const reply = this.#parse(Completion, response).choices[0]!.message.content ?? ''
      // Some versions of llama.cpp send the start of the reply back.
      return reply.split(ARROW).at(-1)!
    } finally {
      const next = this.#waiting.shift()
      if (next) next()
      else this.#free++
    }
  }

  async close(): Promise<void> {
    this.#closed.abort()
  }

  #body(prompt: Prompt): string {
    const { shared, own } = replyStart(prompt)
    const grammar = toGbnf(prompt.answers)
    return JSON.stringify({
      model: this.#model,
      messages: [
        { role: 'user', content: prompt.instructions },
        { role: 'assistant', content: shared + own },
      ],
      continue_final_message: true,
      add_generation_prompt: false,
      temperature: 0,
      seed: SEED,
      chat_template_kwargs: { enable_thinking: false },
      // llama.cpp's names. Its prompt cache would make an answer depend on the one before.
      grammar,
      repeat_penalty: 1,
      cache_prompt: false,
      // vLLM's.
      structured_outputs: { grammar },
      repetition_penalty: 1,
      // The grammar ends every answer long before this, unless the server ignores it.
      max_tokens: 32 + 2 * Buffer.byteLength(prompt.question),
    })
  }

  async #request(
    path: string,
    body: string | undefined,
    caller?: AbortSignal,
  ): Promise<{ status: number; text: string }> {
    const { timeoutMs, retryAfterMs } = this.#patience
    const signal = AbortSignal.any(caller ? [caller, this.#closed.signal] : [this.#closed.signal])
    const key = process.env.CELARENT_SERVER_KEY
    for (let tries = 1; ; tries++) {
      let trouble: string
      const timeout = AbortSignal.timeout(timeoutMs)
      try {
        const response = await fetch(`${this.#server.url}/v1/${path}`, {
          method: body === undefined ? 'GET' : 'POST',
          body,
          headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
          // The text goes to the address that the user gave, and nowhere else.
          redirect: 'manual',
          signal: AbortSignal.any([signal, timeout]),
        })
        const { status } = response
        const text = await response.text()
        if (status < 500 && status !== 408 && status !== 429) return { status, text }
        trouble = `it answered ${status}: ${text.slice(0, 200)}`
      } catch (error) {
        signal.throwIfAborted()
        trouble = timeout.aborted ? `no answer in ${timeoutMs / 1000} s` : messageOf((error as Error).cause ?? error)
      }
      const wait = retryAfterMs[tries - 1]
      if (wait === undefined)
        throw new ModelError(`The server at ${this.#server.url} failed ${tries} times (${trouble}).`)
      await sleep(wait, undefined, { signal })
    }
  }

  #parse<T>(schema: z.ZodType<T>, { status, text }: { status: number; text: string }): T {
    const server = `The server at ${this.#server.url}`
    if (status === 401 || status === 403)
      throw new ModelError(`${server} refused the request. Put its key in CELARENT_SERVER_KEY.`)
    if (status !== 200) throw new ModelError(`${server} answered ${status}: ${text.slice(0, 200)}`)
    try {
      return schema.parse(JSON.parse(text))
    } catch {
      throw new ModelError(`${server} does not answer as a llama.cpp or vLLM server does.`)
    }
  }
}
