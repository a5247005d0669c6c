import { setTimeout as sleep } from 'node:timers/promises'
import type { z } from 'zod'
import type { ServerAccess } from '../../contracts/models.ts'
import { messageOf } from '../../core/errors.ts'
import { ModelError } from '../errors.ts'
import { savedKey } from '../files/choice.ts'
import { isPassing, trustSystemCertificates } from '../network.ts'

/** A list of models comes at once. An answer may have to wait for the model to load. */
const PATIENCE = { listMs: 8000, tellAfterMs: 8000, answerMs: 120_000, retryAfterMs: [250, 1000, 4000] }

export interface LinkOptions {
  signal?: AbortSignal
  /** Told when the server has been silent for some seconds, and again when it answers. */
  onSilence?(isSilent: boolean): void
  patience?: Partial<typeof PATIENCE>
}

export interface Reply {
  status: number
  text: string
  /** An earlier try failed, so the server may have been started anew. */
  wasRetried: boolean
}

/** Requests to the user's own server. */
export class ServerLink {
  readonly name: string
  readonly #server: ServerAccess
  readonly #options: LinkOptions
  readonly #patience: typeof PATIENCE
  readonly #closed = new AbortController()
  readonly #signal: AbortSignal
  #underWay = 0
  #timers: NodeJS.Timeout[] = []
  #isSilent = false

  constructor(server: ServerAccess, options: LinkOptions) {
    this.name = `The server at ${server.url}`
    this.#server = server
    this.#options = options
    this.#patience = { ...PATIENCE, ...options.patience }
    this.#signal = AbortSignal.any([this.#closed.signal, ...(options.signal ? [options.signal] : [])])
    if (server.url.startsWith('https:')) trustSystemCertificates()
  }

  /** All the requests of `work` together get a few seconds. */
  async promptly<Result>(work: (get: (path: string) => Promise<Reply>) => Promise<Result>): Promise<Result> {
    const { listMs } = this.#patience
    const timeout = AbortSignal.timeout(listMs)
    try {
      return await work((path) => this.#request(path, undefined, AbortSignal.any([this.#signal, timeout])))
    } catch (error) {
      throw timeout.aborted ? new ModelError(`${this.name} gave no answer in ${listMs / 1000} s.`) : error
    }
  }

  async post(path: string, body: object): Promise<Reply> {
    if (this.#underWay++ === 0) this.#watch()
    try {
      return await this.#request(path, JSON.stringify(body), this.#signal)
    } finally {
      this.#underWay--
      this.#watch()
    }
  }

  /** Ends every request, now and later, with that error. */
  close(error?: Error): void {
    this.#closed.abort(error)
  }

  parse<T>(schema: z.ZodType<T>, { status, text }: Reply): T {
    if (status === 401 || status === 403)
      throw new ModelError(`${this.name} refused the request. Give it the right key (CELARENT_SERVER_KEY).`)
    if (status !== 200) throw new ModelError(`${this.name} answered ${status}: ${text.slice(0, 200)}`)
    try {
      return schema.parse(JSON.parse(text))
    } catch {
      throw new ModelError(`${this.name} does not answer as Ollama, LM Studio, llama.cpp or vLLM does.`)
    }
  }

  /** A request may wait its turn behind others, so it is the silence of the whole server that is timed. */
  #watch(): void {
    const { tellAfterMs, answerMs } = this.#patience
    const tell = (isSilent: boolean) => this.#options.onSilence?.((this.#isSilent = isSilent))
    for (const timer of this.#timers) clearTimeout(timer)
    if (this.#isSilent) tell(false)
    if (this.#underWay === 0) return
    const giveUp = () => this.close(new ModelError(`${this.name} gave no answer in ${answerMs / 1000} s.`))
    this.#timers = [setTimeout(tell, tellAfterMs, true), setTimeout(giveUp, answerMs)]
  }

  async #request(path: string, body: string | undefined, signal: AbortSignal): Promise<Reply> {
    const key = this.#server.key || savedKey(this.#server) || process.env.CELARENT_SERVER_KEY
    for (let tries = 1; ; tries++) {
      let trouble: string
      try {
        const response = await fetch(`${this.#server.url}/${path}`, {
          method: body === undefined ? 'GET' : 'POST',
          body,
          headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
          // The text goes to the address that the user gave, and nowhere else.
          redirect: 'manual',
          signal,
        })
        const { status } = response
        const text = await response.text()
        if (!isPassing(status)) return { status, text, wasRetried: tries > 1 }
        trouble = `it answered ${status}: ${text.slice(0, 200)}`
      } catch (error) {
        signal.throwIfAborted()
        trouble = messageOf((error as Error).cause ?? error)
      }
      const wait = this.#patience.retryAfterMs[tries - 1]
      if (wait === undefined) throw new ModelError(`${this.name} failed ${tries} times (${trouble}).`)
      await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted())
    }
  }
}
