import { SEED, type Engine, type Prompt } from './engines/engine.ts'
import { nameOf, requireGguf, type ModelSource } from './files/choice.ts'
import { hashOf, modelHash, rememberHash } from './files/hash.ts'
import { PROMPT_VERSION, type Task } from './tasks/task.ts'

/** Answers kept in memory. It starts afresh when full. */
const CAPACITY = 50_000

export interface ModelOptions {
  isolate?: boolean
  memory?: { recall(key: string): string | undefined; remember(key: string, output: string): void }
  signal?: AbortSignal
}

/** A model that is known by its hash. It is loaded at the first question that has no stored answer. */
export class Model {
  readonly name: string
  readonly hash: string
  /** What a reading records as its origin. */
  readonly source: string
  readonly #start: () => Promise<Engine>
  readonly #options: ModelOptions
  readonly #answers = new Map<string, Promise<string | null>>()
  #engine: Promise<Engine> | undefined

  constructor(name: string, hash: string, start: () => Promise<Engine>, options: ModelOptions = {}) {
    this.name = name
    this.hash = hash
    this.source = `sha256:${hash.slice(0, 16)} prompt:${PROMPT_VERSION} seed:${SEED}`
    this.#start = start
    this.#options = options
  }

  static async open({ path, server }: ModelSource, options: ModelOptions = {}): Promise<Model> {
    if (server) {
      const { ServerEngine } = await import('./engines/server-engine.ts')
      const engine = new ServerEngine(server)
      const hash = await engine.connect(options.signal)
      await rememberHash({ server }, hash)
      return new Model(nameOf({ server }), hash, async () => engine, options)
    }
    requireGguf(path)
    const file = { path, hash: await modelHash(path, options.signal) }
    const start = async () =>
      options.isolate
        ? (await import('./engines/isolated-engine.ts')).openIsolatedEngine(file)
        : (await import('./engines/local-engine.ts')).openLocalEngine(file, options.signal)
    return new Model(nameOf({ path }), file.hash, start, options)
  }

  /** Asks each distinct prompt once. */
  async ask<Result>({ prompt, interpret }: Task<Result>): Promise<Result> {
    this.#options.signal?.throwIfAborted()
    const key = hashOf([this.hash, PROMPT_VERSION, SEED, prompt])
    let answer = this.#answers.get(key)
    if (!answer) {
      if (this.#answers.size >= CAPACITY) this.#answers.clear()
      this.#answers.set(key, (answer = this.#recallOrAsk(key, prompt)))
      answer.catch(() => this.#answers.delete(key))
    }
    return interpret(await answer)
  }

  /** Asks past the stored answers, and stores nothing. */
  async askAfresh(prompt: Prompt): Promise<string | null> {
    const engine = await (this.#engine ??= this.#start())
    return (await engine.answer(prompt, this.#options.signal))?.trim() ?? null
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
