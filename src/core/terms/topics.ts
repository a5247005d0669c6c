/** Finds the words that name no class of their own, but only what the argument is about. */
import type { Lexicon } from '../engine/lexicon.ts'
import { longestEnd, type Matcher } from '../engine/matcher.ts'
import type { PatternCompiler } from '../engine/pattern.ts'
import type { Span } from '../engine/template.ts'
import type { Token } from '../engine/tokens.ts'

export type Topic = keyof NonNullable<Lexicon['topics']>

export class TopicFinder {
  readonly #topics: [Topic, Matcher][]
  readonly #any: Matcher

  constructor({ topics = {} }: Lexicon, compiler: PatternCompiler) {
    this.#topics = Object.entries(topics).map(([topic, pattern]) => [topic as Topic, compiler.matcher(pattern)])
    this.#any = compiler.matcher(Object.values(topics).join(' | '))
  }

  within(tokens: readonly Token[], { from, to }: Span): (Span & { topic: Topic })[] {
    const found = []
    for (let at = from; at < to; at++) {
      const end = longestEnd(this.#any, tokens, at, to)
      if (end === at) continue
      const [topic] = this.#topics.find(([, matcher]) => longestEnd(matcher, tokens, at, to) === end)!
      found.push({ topic, from: at, to: end })
      at = end - 1
    }
    return found
  }
}
