import type { Prompt } from '../engines/engine.ts'

/** Raise it whenever a prompt, a grammar, the choice of examples or the check changes: it retires cached checks. */
export const PROMPT_VERSION = 1

/** A prompt, and what its answer means. */
export interface Task<Result> {
  prompt: Prompt
  /** `null` is a prompt that was too long for the model's context. */
  interpret(answer: string | null): Result
}

export const TOO_LONG = "It is too long for the model's context."
