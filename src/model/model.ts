import type { ServerAccess } from '../contracts/models.ts'
import { withCpuRetry } from './engines/cpu-retry.ts'
import { SEED, type Engine, type Prompt } from './engines/engine.ts'
import { nameOf, remoteHost, requireGguf, usesGpu, type ModelSource } from './files/choice.ts'
import { hashOf, modelHash, rememberHash } from './files/hash.ts'
import { PROMPT_VERSION, type Ask } from './tasks/task.ts'

/** Answers kept in memory. It starts afresh when full. */
const CAPACITY = 50_000

export interface ModelOptions {
  isolate?: boolean
  memory?: { recall(key: string): string | undefined; remember(key: string, output: string): void }
  signal?: AbortSignal
  onNotice?(message: string): void
  /** Told why the work is held up, and `null` when it goes on. */
  onWait?(cause: string | null): void
}

/** What a reading records as its origin. */
export const originOf = (hash: string): string => `sha256:${hash.slice(0, 16)} prompt:${PROMPT_VERSION} seed:${SEED}`

/** A model that is known by its hash. It is loaded at the first question that has no stored answer. */
export class Model {
  readonly name: string
  readonly hash: string
  readonly source: string
  readonly #start: () => Promise<Engine>
  readonly #options: ModelOptions
  readonly #answers = new Map<string, Promise<string | null>>()
  #engine: Promise<Engine> | undefined

  constructor(name: string, hash: string, start: () => Promise<Engine>, options: ModelOptions = {}) {
    this.name = name
    this.hash = hash
    this.source = originOf(hash)
    this.#start = start
    this.#options = options
  }

  static async open(source: ModelSource, options: ModelOptions = {}): Promise<Model> {
    const { path, server } = source
    if (server) return Model.#onServer(server, options)
    const { isolate, signal, onNotice } = options
    requireGguf(path)
    const start = async () =>
      withCpuRetry(
        async (load) =>
          isolate
            ? (await import('./engines/isolated-engine.ts')).openIsolatedEngine(path, load)
            : (await import('./engines/local-engine.ts')).openLocalEngine(path, load),
        { cpuOnly: !usesGpu(), signal },
        () =>
          onNotice?.(
            'The model failed on the GPU, so it ran on the CPU. You can turn the GPU off (celarent model gpu off).',
          ),
      )
    return new Model(nameOf(source), await modelHash(path, signal), start, options)
  }

  static async #onServer(server: ServerAccess, options: ModelOptions): Promise<Model> {
    const { signal, onNotice, onWait } = options
    const { ServerEngine } = await import('./engines/server-engine.ts')
    const onSilence = (isSilent: boolean) => onWait?.(isSilent ? `The server at ${server.url} is slow to answer` : null)
    const engine = new ServerEngine(server, { signal, onSilence })
    const { hash, forwardsTo } = await engine.connect()
    await rememberHash({ server }, hash)
    const remote = remoteHost(server, forwardsTo)
    const start = async () => (remote && onNotice?.(`Text leaves this machine: it is sent to ${remote}.`), engine)
    return new Model(nameOf({ server }), hash, start, options)
  }

  /** Asks each distinct prompt once. */
  readonly ask: Ask = async (prompt) => {
    this.#options.signal?.throwIfAborted()
    const key = hashOf([this.hash, PROMPT_VERSION, SEED, { ...prompt, drafts: undefined }])
    let answer = this.#answers.get(key)
    if (!answer) {
      if (this.#answers.size >= CAPACITY) this.#answers.clear()
      this.#answers.set(key, (answer = this.#recallOrAsk(key, prompt)))
      answer.catch(() => this.#answers.delete(key))
    }
    return answer
  }

  /** Asks past the stored answers, and stores nothing. */
  readonly askAfresh: Ask = async (prompt) => {
    const engine = await (this.#engine ??= this.#start())
    return (await engine.answer(prompt))?.trim().split('\n')[0]!.trim() ?? null
  }

  async close(): Promise<void> {
    const engine = await this.#engine?.catch(() => undefined)
    await engine?.close()
  }

  async #recallOrAsk(key: string, prompt: Prompt): Promise<string | null> {
    const { memory } = this.#options
    const stored = memory?.recall(key)
    if (stored !== undefined) return stored
    const answer = await this.askAfresh(prompt)
    if (answer !== null) memory?.remember(key, answer)
    return answer
  }
}
