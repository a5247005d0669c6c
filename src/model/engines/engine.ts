export const SEED = 1
/** Requests under way at once. A local model takes one at a time. */
export const SERVER_CONCURRENCY = 8

export interface Turn {
  question: string
  answer: string
}

/** The start of a chat that all prompts of one task share, so that a model reads it once. */
export interface Brief {
  instructions: string
  examples: readonly Turn[]
  /** How many more tokens a local model keeps free for a question and its answer. */
  room: number
}

/** One question to the model, as plain JSON. The answer is one line. */
export interface Prompt {
  brief: Brief
  /** Examples that were chosen for this question. */
  examples?: readonly Turn[]
  question: string
  maxTokens: number
  /** Likely answers, likeliest first. They only save time: the model still picks every token. */
  drafts?: readonly string[]
}

export interface Engine {
  /** Resolves to `null` if the prompt is too long for the model's context. */
  answer(prompt: Prompt): Promise<string | null>
  close(): Promise<void>
}

export interface Message {
  role: 'system' | 'user' | 'assistant'
  content: string
}

export const messagesOf = ({ brief, examples = [], question }: Omit<Prompt, 'maxTokens'>): Message[] => [
  { role: 'system', content: brief.instructions },
  ...[...brief.examples, ...examples].flatMap((turn): Message[] => [
    { role: 'user', content: turn.question },
    { role: 'assistant', content: turn.answer },
  ]),
  { role: 'user', content: question },
]

/**
 * Makes the user's text safe to show to any model, and keeps its offsets. Special tokens are spelled with angle or
 * square brackets, and some are recognized even in plain text: Qwen's `<think>`, and all of them by a server.
 */
export const asPlainText = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\s]/gu, ' ')
    .replaceAll('<', '‹')
    .replaceAll('[', '⟦')

/** Settles as the work does, or as soon as the signal aborts. */
export function untilAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal!.reason)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort))
  })
}
