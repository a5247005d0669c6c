import type { Conventions, Method } from '../core/judging/judgement.ts'
import type { Argument } from '../core/reading/argument.ts'
import { readArgument } from '../core/reading/read-argument.ts'
import { Fixes } from '../core/review/fixes.ts'
import type { Item } from '../core/review/item.ts'
import type { ModelServer } from '../core/review/model-views.ts'
import type { Fix } from '../core/review/views.ts'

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
  /** How many calls of `read` are worth having under way at once: 1, except with a server. */
  readonly concurrency: number
  close(): Promise<void>
}

export async function openItemReader(options: ReaderOptions): Promise<ItemReader> {
  const fixes = new Fixes(options.memory?.fixes ?? [])
  return {
    read: async (item) => fixes.apply(readArgument(item.text, item.language)),
    model: null,
    concurrency: 1,
    close: async () => {},
  }
}
