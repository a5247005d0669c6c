import type { ControlledEvaluateInputItem, LlamaContextSequence, Token } from 'node-llama-cpp'
import { SEED, type Prompt } from './engine.ts'

const GREEDY = { generateNext: { token: true, options: { temperature: 0, seed: SEED } } }
/** A token of a draft costs a fraction of a pass, and is wasted if the model has turned off before it. */
const DRAFT_TOKENS = { whole: 15, part: 7 }
/** On a CPU llama.cpp works on four tokens at once, and takes longer over seven than over eight. */
const TILE = 4

/**
 * Writes one line greedily. A pass over many tokens costs far less than a pass for each, so each pass also takes a
 * draft of how the line goes on, which stands as far as the model agrees with it. Resolves to `null` if the context
 * fills up.
 */
export async function decode(
  sequence: LlamaContextSequence,
  unread: Token[],
  { question, drafts = [], maxTokens }: Pick<Prompt, 'question' | 'drafts' | 'maxTokens'>,
  signal?: AbortSignal,
): Promise<string | null> {
  const { model } = sequence
  // Taking back a wrong draft would make a recurrent model read the whole prompt again.
  const sources = sequence.needsCheckpoints
    ? []
    : [...drafts, question].map((text) => model.tokenize(text).slice(0, -1))
  const answer: Token[] = []
  for (let pending = unread; ; pending = answer.slice(-1)) {
    signal?.throwIfAborted()
    const draft = answer.length > 0 ? continuation(answer, sources) : (sources[0] ?? []).slice(0, DRAFT_TOKENS.whole)
    if (pending.length + draft.length < TILE) draft.length = 0
    while (draft.length > 0 && (pending.length + draft.length) % TILE > 0) draft.push(draft[0]!)
    const read = sequence.nextTokenIndex + pending.length
    if (read + draft.length >= sequence.contextSize - 1) return null
    const asking = [pending.at(-1)!, ...draft].map((token): ControlledEvaluateInputItem => [token, GREEDY])
    const output = await sequence.controlledEvaluate([...pending.slice(0, -1), ...asking])

    for (let agreed = 0; ; agreed++) {
      const token = output[pending.length - 1 + agreed]?.next.token
      if (token == null || model.isEogToken(token)) return model.detokenize(answer)
      answer.push(token)
      const text = model.detokenize(answer)
      if (/\S.*\n/.test(text) || drafts.includes(text) || answer.length >= maxTokens) return text
      if (token === draft[agreed]) continue
      await sequence.eraseContextTokenRanges([{ start: read + agreed, end: sequence.contextSize }])
      break
    }
  }
}

/** What follows the longest end of the answer that one of the sources holds. */
export function continuation<T>(answer: readonly T[], sources: readonly (readonly T[])[]): T[] {
  let best: { length: number; next: T[] } = { length: 0, next: [] }
  for (const source of sources) {
    for (let end = 1; end < source.length; end++) {
      let length = 0
      while (length < end && source[end - 1 - length] === answer.at(-1 - length)) length++
      if (length > best.length)
        best = { length, next: source.slice(end, end + DRAFT_TOKENS[length === end ? 'whole' : 'part']) }
    }
  }
  return best.next
}
