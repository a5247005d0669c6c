import { existsSync } from 'node:fs'
import { judge } from '../core/judging/judge.ts'
import type { Conventions, Method } from '../core/argument/conventions.ts'
import type { Judgement } from '../core/judging/judgement.ts'
import type { Argument } from '../core/argument/argument.ts'
import { Fixes } from '../core/review/fixes.ts'
import type { Item } from '../core/argument/item.ts'
import type { ModelServer } from '../contracts/models.ts'
import type { Fix } from '../core/argument/fix.ts'
import { SERVER_CONCURRENCY } from '../model/engines/engine.ts'
import { findSource, requireSource, type ModelSource } from '../model/files/choice.ts'
import type { ModelStages } from './model-stages.ts'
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
  fixes: readonly Fix[]
  /** The model's stored output. The key covers the model's hash, the prompt and the settings. */
  recall(key: string): string | undefined
  remember(key: string, output: string): void
}

export interface ItemReader {
  read(item: Item): Promise<Argument>
  /** `null` until a model has been needed. */
  readonly model: { name: string; hash: string } | null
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
  let stages: Promise<ModelStages> | undefined
  let opened: ModelStages | undefined
  let hasToldOfNoModel = false
  const openStages = async (source: ModelSource) => {
    const { ModelStages } = await import('./model-stages.ts')
    return (opened = await ModelStages.open(source, fixes, { ...options, notify }))
  }

  async function read(item: Item): Promise<Argument> {
    signal?.throwIfAborted()
    const split = await rules.read(item)
    if (method === 'rules') return fixes.apply(split)
    if (source && method !== 'auto') return (await (stages ??= openStages(source)))[method](split, item.text)

    const argument = fixes.apply(split)
    if (source) {
      if (!options.secondOpinion && !hasDoubts(judge(argument, conventions))) return argument
      return (await (stages ??= openStages(source))).auto(argument)
    }
    if (
      !hasToldOfNoModel &&
      argument.sentences.some(({ read }) => !read) &&
      judge(argument, conventions).verdict === 'unread'
    ) {
      hasToldOfNoModel = true
      notify(NO_MODEL)
    }
    return argument
  }

  return {
    read,
    get model() {
      return opened?.modelInUse ?? null
    },
    concurrency: !source || method === 'rules' ? RulesReader.concurrency : source.server ? SERVER_CONCURRENCY : 1,
    async close() {
      await rules.close()
      await (await stages?.catch(() => undefined))?.close()
    },
  }
}

const NO_MODEL =
  'Some items are unread: the rules are not sure of a sentence, and there is no model. Download one (celarent model pull), choose a GGUF file (celarent model use FILE), or correct them in the window.'

const hasDoubts = ({ questions }: Judgement) => questions.length > 0

function onceEach(notify?: (message: string) => void): (message: string) => void {
  const told = new Set<string>()
  return (message) => {
    if (!told.has(message)) notify?.(message)
    told.add(message)
  }
}
