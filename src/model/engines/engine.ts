import type { AnswerGraph } from './answer-graph.ts'

export const SEED = 1
/** Requests under way at once. A local model takes one at a time. */
export const SERVER_CONCURRENCY = 8

export interface Turn {
  question: string
  answer: string
}

/** One question to the model, as plain JSON. Its parts run from the most widely shared to the least. */
export interface Prompt {
  instructions: string
  /** Celarent's own examples, which many prompts share. */
  examples: readonly Turn[]
  /** Examples from people's corrections. They hold the user's text, so no engine may keep them on disk. */
  corrections?: readonly Turn[]
  question: string
  answers: AnswerGraph
  /** Likely answers, likeliest first. They only save time: the model still picks every token. */
  drafts?: readonly string[]
}

export interface Engine {
  /** Resolves to `null` if the prompt is too long for the model's context. */
  answer(prompt: Prompt, signal?: AbortSignal): Promise<string | null>
  close(): Promise<void>
}

export const ARROW = '=>'

const linesOf = (turns: readonly Turn[]) =>
  turns.map(({ question, answer }) => ` ${question} ${ARROW} ${answer}\n`).join('')

/**
 * The instructions are the only message. This starts the model's reply: a line for each example, and the question.
 * As turns of a chat, each would cost about ten tokens more. An answer starts with a space, and may end in a line break.
 */
export const replyStart = ({ examples, corrections = [], question }: Prompt) => ({
  shared: linesOf(examples),
  own: `${linesOf(corrections)} ${question} ${ARROW}`,
})

/**
 * Makes the user's text safe to show to any model, and keeps its offsets. Special tokens are spelled with angle or
 * square brackets, and some are recognized even in plain text: Qwen's `<think>`, and all of them by a server.
 * Line breaks, bars and arrows are the prompts' own marks.
 */
export const asPlainText = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\s]/gu, ' ')
    .replaceAll('<', '‹')
    .replaceAll('[', '⟦')
    .replaceAll('|', '¦')
    .replaceAll(ARROW, '=›')

/** Settles as the work does, or as soon as the signal aborts. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal!.reason)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}
