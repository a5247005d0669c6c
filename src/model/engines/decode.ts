import { TokenBias, type ControlledEvaluateInputItem, type LlamaContextSequence, type Token } from 'node-llama-cpp'
import { SEED, type Prompt } from './engine.ts'
import { TokenWalk } from './token-walk.ts'

/** Lifts the allowed tokens above all others, and leaves their own order as it was. */
const ALLOWED = { logit: 500 }

/** A point at which the answer can go more than one way. */
interface Choice {
  walk: TokenWalk<Token>
  allowed: Token[]
  guess: Token | undefined
}

/**
 * Writes the answer greedily, inside the prompt's graph. A pass over many tokens costs far less than a pass for each,
 * so one pass takes the unread tokens, every forced token and the draft, and asks for the model's pick at each choice.
 * The draft stands as far as the model agrees with it. Resolves to `null` if the context fills up.
 */
export async function decode(
  sequence: LlamaContextSequence,
  unread: Token[],
  prompt: Prompt,
  signal?: AbortSignal,
): Promise<string | null> {
  const tokenize = pieceTokenizer(sequence)
  // Taking back a wrong draft would make a recurrent model read the whole prompt again.
  const drafts = sequence.needsCheckpoints ? [] : (prompt.drafts ?? []).map(tokenize)
  const start = sequence.nextTokenIndex
  let walk = TokenWalk.start(prompt.answers, tokenize)
  for (;;) {
    signal?.throwIfAborted()
    const { choices, end } = lookAhead(walk, drafts)
    if (choices.length === 0) return end.answer!
    const tokens = [...unread, ...choices.at(-1)!.walk.tokens]
    if (start + tokens.length >= sequence.contextSize - 1) return null

    const read = sequence.nextTokenIndex - start
    const indexOf = (choice: Choice) => unread.length + choice.walk.tokens.length - 1 - read
    const input: ControlledEvaluateInputItem[] = tokens.slice(read)
    for (const choice of choices) input[indexOf(choice)] = asking(tokens[read + indexOf(choice)]!, choice, sequence)
    const output = await sequence.controlledEvaluate(input)

    const pickAt = (choice: Choice) => output[indexOf(choice)]!.next.token!
    const last = choices.find((choice) => pickAt(choice) !== choice.guess) ?? choices.at(-1)!
    const kept = start + unread.length + last.walk.tokens.length
    if (kept < sequence.nextTokenIndex)
      await sequence.eraseContextTokenRanges([{ start: kept, end: sequence.nextTokenIndex }])
    walk = last.walk.after(pickAt(last))
  }
}

/** Follows forced tokens and the first draft that still fits, to the answer's end or a choice with no guess. */
function lookAhead(from: TokenWalk<Token>, drafts: Token[][]) {
  const draft = drafts.find((tokens) => from.tokens.every((token, index) => tokens[index] === token))
  const choices: Choice[] = []
  let walk = from
  while (walk.answer === undefined) {
    const allowed = walk.allowed()
    const guess = allowed.length === 1 ? allowed[0] : allowed.find((token) => token === draft?.[walk.tokens.length])
    if (allowed.length > 1) choices.push({ walk, allowed, guess })
    if (guess === undefined) break
    walk = walk.after(guess)
  }
  return { choices, end: walk }
}

function asking(token: Token, { allowed }: Choice, { model }: LlamaContextSequence): ControlledEvaluateInputItem {
  const tokenBias = TokenBias.for(model).set(allowed, ALLOWED)
  return [token, { generateNext: { token: true, options: { temperature: 0, seed: SEED, tokenBias } } }]
}

function pieceTokenizer({ model }: LlamaContextSequence): (text: string) => Token[] {
  const known = new Map<string, Token[]>()
  return (text) => {
    if (!known.has(text)) known.set(text, model.tokenize(text, false, 'trimLeadingSpace'))
    return known.get(text)!
  }
}
