import { existsSync } from 'node:fs'
import { judge } from '../core/judging/judge.ts'
import type { Conventions, Method } from '../core/argument/conventions.ts'
import type { Argument } from '../core/argument/argument.ts'
import { Fixes } from '../core/review/fixes.ts'
import type { CheckedReading } from '../core/translation/read-and-check.ts'
import type { Item } from '../core/argument/item.ts'
import type { ModelServer } from '../contracts/models.ts'
import type { Fix } from '../core/argument/fix.ts'
import { SERVER_CONCURRENCY } from '../model/engines/engine.ts'
import { ModelError } from '../model/errors.ts'
import { findSource, requireSource, type ModelSource } from '../model/files/choice.ts'
import type { ReviewedItem } from './model-reviews.ts'
import { RulesReader } from './rules-reader.ts'

export interface ReaderOptions {
  method: Method
  conventions: Conventions
  /** A GGUF file or a catalogue id. Otherwise `CELARENT_MODEL` names it, and otherwise `model use` did. */
  model?: string
  /** The user's own server, in place of a file. */
  server?: ModelServer
  /** `false` is the ablation of `--method model`: the lettered form straight from the source. */
  pivot?: boolean
  /** Under `auto`, the model also reads what the rules read. */
  secondOpinion?: boolean
  /** Run the native code in a child process, so that its crash becomes an error with a clear message. */
  isolate?: boolean
  memory?: ReadingMemory
  signal?: AbortSignal
  onStage?(stage: string): void
  onNotice?(message: string): void
}

/** What a workspace knows from earlier work. */
export interface ReadingMemory {
  /** They spare the model questions, and serve it as examples. They are never part of what is read. */
  fixes: readonly Fix[]
  /** The model's stored output. The key covers the model's hash, the prompt and the settings. */
  recall(key: string): string | undefined
  remember(key: string, output: string): void
  /** The items that hold an answer with this origin, and that a person has reviewed. */
  reviewed?(source: string): ReviewedItem[]
}

export interface ItemReader {
  read(item: Item): Promise<Argument>
  /** As `read`. What the rules read alone comes checked against its source, which they can do on other cores. */
  readAndCheck(item: Item): Promise<CheckedReading>
  /** `null` until a model has been needed. */
  readonly model: { name: string; hash: string } | null
  /** Connects to the server, if there is one, and gives its model's hash. `null` if `auto` goes on without it. */
  serverHash(): Promise<string | null>
  /** How many calls of `read` are worth having under way at once. It is 1 with a local model. */
  readonly concurrency: number
  close(): Promise<void>
}

export async function openItemReader(options: ReaderOptions): Promise<ItemReader> {
  const { method, conventions, signal } = options
  const fixes = new Fixes(options.memory?.fixes ?? [])
  const notify = onceEach(options.onNotice)
  // Rules alone ignore the user's usual model, but a `--model` that is wrong is still wrong.
  const chosen = method === 'rules' && !options.model ? null : findSource(options)
  const isGone = method === 'auto' && chosen?.path !== undefined && !existsSync(chosen.path)
  if (isGone) notify(`The chosen model, ${chosen.path}, is no longer there, so the rules read alone.`)
  const source = isGone ? null : chosen
  if (method === 'model' || method === 'direct') requireSource(source, `The method "${method}"`)
  if (options.secondOpinion && method === 'auto') requireSource(source, 'A second opinion')

  const rules = new RulesReader()
  const judged = (argument: Argument) => judge(fixes.apply(argument), conventions)
  let opening: ReturnType<typeof openModel> | undefined
  let opened: Awaited<ReturnType<typeof openModel>> | undefined
  let hasFailed = false
  let hasToldOfNoModel = false

  async function openModel(source: ModelSource) {
    const [{ Model }, { ModelStages }] = await Promise.all([import('../model/model.ts'), import('./model-stages.ts')])
    const own = { ...options, onNotice: notify }
    // A status line may be skipped in a log, and a notice is not.
    const onWait = (cause: string | null) => (options.onStage?.(cause ?? 'Reading'), cause && notify(`${cause}.`))
    const model = await Model.open(source, { ...own, onWait })
    return { model, stages: new ModelStages(model, own, (argument) => judged(argument).questions) }
  }

  /** Under `auto`, a model that fails leaves the rules to read all that they can. */
  async function withModel<Result>(work: (open: NonNullable<typeof opened>) => Result | Promise<Result>) {
    if (!source || hasFailed) return null
    try {
      return await work((opened = await (opening ??= openModel(source))))
    } catch (error) {
      if (method !== 'auto' || !(error instanceof ModelError)) throw error
      if (!hasFailed) notify(`${error.message} The rules read on alone.`)
      hasFailed = true
      return null
    }
  }

  async function read(item: Item, checkedBy?: Conventions): Promise<CheckedReading> {
    signal?.throwIfAborted()
    const byRules = await rules.read(item, checkedBy)
    if (method === 'rules') return byRules
    const { argument } = byRules
    if (source) {
      if (method === 'auto' && !options.secondOpinion && judged(argument).questions.length === 0) return byRules
      const byModel = await withModel(({ stages }) => stages[method](argument, item))
      return byModel ? { argument: byModel } : byRules
    }
    if (!hasToldOfNoModel && argument.sentences.some(({ read }) => !read) && judged(argument).verdict === 'unread') {
      hasToldOfNoModel = true
      notify(NO_MODEL)
    }
    return byRules
  }

  const isOnServer = source?.server !== undefined && method !== 'rules'
  return {
    read: async (item) => (await read(item)).argument,
    readAndCheck: (item) => read(item, conventions),
    get model() {
      return opened?.stages.hasTakenPart ? { name: opened.model.name, hash: opened.model.hash } : null
    },
    serverHash: async () => (isOnServer ? withModel(({ model }) => model.hash) : null),
    concurrency: isOnServer ? SERVER_CONCURRENCY : source && method !== 'rules' ? 1 : RulesReader.concurrency,
    async close() {
      await rules.close()
      await (await opening?.catch(() => undefined))?.model.close()
    },
  }
}

const NO_MODEL =
  'Some items are unread: the rules are not sure of a sentence, and there is no model. Download one (celarent model pull), choose a GGUF file (celarent model use FILE), or correct them in the window.'

function onceEach(notify?: (message: string) => void): (message: string) => void {
  const told = new Set<string>()
  return (message) => {
    if (!told.has(message)) notify?.(message)
    told.add(message)
  }
}
