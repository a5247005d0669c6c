import type { ChatWrapper, LlamaContextSequence, Token } from 'node-llama-cpp'
import { hashOf } from '../files/hash.ts'
import { chatWrapperFor, renderChat } from './chat-template.ts'
import { decode } from './decode.ts'
import { replyStart, untilAborted, type Engine, type Prompt } from './engine.ts'
import { loadSequence } from './load.ts'
import { SavedStates } from './saved-states.ts'

/** Small, so that a large model on a CPU soon sees a cancel. */
const BATCH_TOKENS = 64

export interface ModelFile {
  path: string
  hash: string
}

export async function openLocalEngine(file: ModelFile, signal?: AbortSignal): Promise<Engine> {
  return new LocalEngine(await loadSequence(file.path, signal), file.hash, signal)
}

/**
 * llama.cpp's arithmetic depends on how tokens are batched. So a prompt is always read in the same batches (instructions,
 * examples, the rest), and earlier work is reused only in whole batches: an answer depends on its prompt alone.
 */
class LocalEngine implements Engine {
  readonly #sequence: LlamaContextSequence
  readonly #wrapper: ChatWrapper
  readonly #signal: AbortSignal | undefined
  readonly #identity: unknown
  /** A GPU reads a prompt faster than a disk loads its state. */
  readonly #saved: SavedStates | null
  readonly #openings = new Map<string, Token[]>()
  /** The keys of the parts that the sequence now starts with. */
  #held: string[] = []
  #queue: Promise<unknown> = Promise.resolve()

  constructor(sequence: LlamaContextSequence, hash: string, signal?: AbortSignal) {
    const { model, context } = sequence
    this.#sequence = sequence
    this.#signal = signal
    this.#wrapper = chatWrapperFor(model)
    this.#identity = [
      hash,
      model.llama.llamaCppRelease,
      model.llama.systemInfo,
      context.idealThreads,
      context.contextSize,
      BATCH_TOKENS,
    ]
    this.#saved = model.gpuLayers > 0 && !sequence.needsCheckpoints ? null : new SavedStates()
  }

  answer(prompt: Prompt, signal?: AbortSignal): Promise<string | null> {
    const answer = this.#queue.then(() => this.#answer(prompt, signal))
    this.#queue = answer.catch(() => {})
    return untilAborted(answer, signal)
  }

  /** After a cancel it does not wait for the batch that is under way. */
  async close(): Promise<void> {
    const disposed = this.#queue.then(() => this.#sequence.model.dispose())
    await untilAborted(disposed, this.#signal).catch(() => {})
  }

  async #answer(prompt: Prompt, signal?: AbortSignal): Promise<string | null> {
    signal?.throwIfAborted()
    const reply = replyStart(prompt)
    const [opening, shared] = [this.#opening(prompt.instructions), this.#tokenize(reply.shared)]
    const tokens = [...opening, ...shared, ...this.#tokenize(reply.own)]
    if (tokens.length >= this.#sequence.contextSize) return null

    const ends = shared.length > 0 ? [opening.length, opening.length + shared.length] : [opening.length]
    await this.#readShared(tokens, ends, signal)
    // The last batch is left to be read along with the draft.
    const lastBatch = 1 + ((tokens.length - 1 - this.#sequence.nextTokenIndex) % BATCH_TOKENS)
    await this.#readTo(tokens, tokens.length - lastBatch, signal)
    return decode(this.#sequence, tokens.slice(this.#sequence.nextTokenIndex), prompt, signal)
  }

  #tokenize(text: string): Token[] {
    return this.#sequence.model.tokenize(text, false, 'trimLeadingSpace')
  }

  #opening(message: string): Token[] {
    if (!this.#openings.has(message))
      this.#openings.set(message, renderChat(this.#wrapper, message).tokenize(this.#sequence.model.tokenizer))
    return this.#openings.get(message)!
  }

  /** Leaves the sequence holding `tokens` up to the last of `ends`, by the cheapest way. */
  async #readShared(tokens: Token[], ends: number[], signal?: AbortSignal): Promise<void> {
    const sequence = this.#sequence
    const keys = ends.map((end, part) => hashOf([this.#identity, ends.slice(0, part), tokens.slice(0, end)]))
    // A recurrent model cannot be wound back.
    const held = sequence.needsCheckpoints ? [] : this.#held
    this.#held = []

    let parts = keys.length
    for (; parts > 0 && held[parts - 1] !== keys[parts - 1]; parts--)
      if (await this.#saved?.load(keys[parts - 1]!, sequence)) break
    // A load that failed half way has emptied the sequence.
    if (parts > 0 && sequence.nextTokenIndex < ends[parts - 1]!) parts = 0
    await sequence.eraseContextTokenRanges([{ start: ends[parts - 1] ?? 0, end: sequence.contextSize }])

    for (; parts < keys.length; parts++) {
      await this.#readTo(tokens, ends[parts]!, signal)
      await this.#saved?.save(keys[parts]!, sequence)
    }
    this.#held = keys
  }

  async #readTo(tokens: Token[], end: number, signal?: AbortSignal): Promise<void> {
    for (let at = this.#sequence.nextTokenIndex; at < end; at += BATCH_TOKENS) {
      signal?.throwIfAborted()
      await this.#sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(at, Math.min(end, at + BATCH_TOKENS)))
    }
  }
}
