import type { Prompt } from '../engines/engine.ts'

/** Raise it whenever a prompt, the choice of examples or the check changes: it retires stored checks and answers. */
export const PROMPT_VERSION = 3

/** Puts a prompt to the model. It gives `null` if that is too long for the model's context. */
export type Ask = (prompt: Prompt) => Promise<string | null>

export const TOO_LONG = "It is too long for the model's context."
