import type { ChatWrapper, LlamaContextSequence, LlamaModel, Token } from 'node-llama-cpp'
import { ModelError } from '../errors.ts'
import { chatWrapperFor, renderChat } from './chat-template.ts'
import { decode } from './decode.ts'
import { messagesOf, untilAborted, type Brief, type Engine, type Prompt } from './engine.ts'
import { loadModel, newSequence, type LoadOptions } from './load.ts'

/** Small, so that a large model on a CPU soon sees a cancel. */
const BATCH_TOKENS = 64

export async function openLocalEngine(path: string, options: LoadOptions): Promise<Engine> {
  const model = await loadModel(path, options)
  if (model.gpuLayers > 0 && !(await canCount(model))) {
    await model.dispose()
    throw new ModelError('The model gives nonsense on this GPU.')
  }
  return new LocalEngine(model, options.signal)
}

/** Some drivers give garbage, and no error. Any language model can count. */
export async function canCount(model: LlamaModel): Promise<boolean> {
  const sequence = await newSequence(model, 256)
  const question = Array.from({ length: 16 }, (_, number) => number + 1).join(', ')
  const start = model.tokens.shouldPrependBosToken ? [model.tokens.bos!] : []
  const next = await decode(sequence, [...start, ...model.tokenize(question)], { question, maxTokens: 6 })
  await sequence.context.dispose()
  return next?.includes('17') ?? false
}

/** A context that keeps one brief. */
interface Briefed {
  sequence: LlamaContextSequence
  tokens: Token[]
}

const sharedLength = (a: readonly Token[], b: readonly Token[]) => {
  const at = a.findIndex((token, index) => token !== b[index])
  return at < 0 ? a.length : at
}

/**
 * llama.cpp's arithmetic depends on how tokens are batched. So a prompt is always read in the same batches, and only its
 * brief is reused: an answer depends on its prompt alone.
 */
class LocalEngine implements Engine {
  readonly #model: LlamaModel
  readonly #wrapper: ChatWrapper
  readonly #signal: AbortSignal | undefined
  readonly #briefed = new Map<string, Briefed>()
  #queue: Promise<unknown> = Promise.resolve()

  constructor(model: LlamaModel, signal?: AbortSignal) {
    this.#model = model
    this.#signal = signal
    this.#wrapper = chatWrapperFor(model)
  }

  answer(prompt: Prompt): Promise<string | null> {
    const answer = this.#queue.then(() => this.#answer(prompt, this.#signal))
    this.#queue = answer.catch(() => {})
    return untilAborted(answer, this.#signal)
  }

  /** After a cancel it does not wait for the batch that is under way. */
  async close(): Promise<void> {
    const disposed = this.#queue.then(() => this.#model.dispose())
    await untilAborted(disposed, this.#signal).catch(() => {})
  }

  async #answer(prompt: Prompt, signal?: AbortSignal): Promise<string | null> {
    signal?.throwIfAborted()
    const { sequence, tokens: brief } = await this.#briefedWith(prompt.brief)
    const tokens = this.#tokenize(prompt)
    if (tokens.length >= sequence.contextSize) return null

    const shared = sharedLength(brief, tokens) === brief.length ? brief.length : 0
    const kept = sharedLength(brief, sequence.contextTokens) >= shared ? shared : 0
    await sequence.eraseContextTokenRanges([{ start: kept, end: sequence.contextSize }])
    await readTo(sequence, tokens, shared, signal)
    // The last batch is left to be read along with the draft.
    await readTo(sequence, tokens, tokens.length - 1 - ((tokens.length - 1 - shared) % BATCH_TOKENS), signal)
    return decode(sequence, tokens.slice(sequence.nextTokenIndex), prompt, signal)
  }

  #tokenize(prompt: Omit<Prompt, 'maxTokens'>): Token[] {
    return renderChat(this.#wrapper, messagesOf(prompt)).tokenize(this.#model.tokenizer)
  }

  async #briefedWith(brief: Brief): Promise<Briefed> {
    const key = JSON.stringify(brief)
    if (!this.#briefed.has(key)) {
      const [one, other] = [this.#tokenize({ brief, question: 'a' }), this.#tokenize({ brief, question: 'b' })]
      const tokens = one.slice(0, sharedLength(one, other))
      this.#briefed.set(key, { tokens, sequence: await newSequence(this.#model, tokens.length + brief.room) })
    }
    return this.#briefed.get(key)!
  }
}

async function readTo(sequence: LlamaContextSequence, tokens: Token[], end: number, signal?: AbortSignal) {
  for (let at = sequence.nextTokenIndex; at < end; at += BATCH_TOKENS) {
    signal?.throwIfAborted()
    await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(at, Math.min(end, at + BATCH_TOKENS)))
  }
}
