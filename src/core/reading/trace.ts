/** How the rules went about a sentence, and what stopped them. */
import { withinBudget } from '../engine/budget.ts'
import { LIMITS } from '../limits.ts'
import { grammarOf } from './grammars.ts'

export interface Trace {
  words: { text: string; start: number; role: 'logical' | 'aside' | 'other' }[]
  /** The frames, rules and compounds that took part, from the outside in. */
  rules: string[]
  /** How many ways there are to cut it into terms. It is 0 if no rule covers it. */
  splits: number
  /** The word that no rule gets past. */
  stoppedAt?: { text: string; start: number }
  /** In plain words, why the rules are not sure of it, supposing that they are not. */
  doubt: string
}

export function traceOf(sentence: string, language: string): Trace {
  const trace = sentence.length > LIMITS.sentenceCharacters ? undefined : withinBudget(() => follow(sentence, language))
  return trace ?? { words: [], rules: [], splits: 0, doubt: 'It is too long or too tangled for the rules' }
}

function follow(sentence: string, language: string): Trace {
  const grammar = grammarOf(language)
  const tokens = grammar.tokenize(sentence)
  const startsOf = (some: readonly { start: number }[]) => new Set(some.map(({ start }) => start))
  const [kept, logical] = [startsOf(grammar.withoutAsides(tokens)), startsOf(grammar.logicalWords(sentence))]
  const words = tokens.map(({ start, end }): Trace['words'][number] => ({
    text: sentence.slice(start, end),
    start,
    role: logical.has(start) ? 'logical' : kept.has(start) ? 'other' : 'aside',
  }))
  if (grammar.language.grammar.rules.length === 0)
    return { words, rules: [], splits: 0, doubt: 'There are no rules for this language' }

  const match = grammar.match(sentence, tokens)
  if (match) {
    const splits = match.readings.length
    const doubt =
      splits > 1 ? 'Nothing shows where its subject ends' : 'The other sentences do not bear out its one reading'
    return { words, rules: match.used.map(({ name }) => name), splits, doubt }
  }
  const { frames, word } = grammar.stop(sentence)
  if (!word) return { words, rules: frames, splits: 0, doubt: 'The rules found no verb between two terms' }
  const stoppedAt = { text: sentence.slice(word.start, word.end), start: word.start }
  return { words, rules: frames, splits: 0, stoppedAt, doubt: `The rules stopped at “${stoppedAt.text}”` }
}
