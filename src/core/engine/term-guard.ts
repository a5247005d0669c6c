import type { Lexicon } from './lexicon.ts'
import { endsOf, longestEnd, type Matcher } from './matcher.ts'
import type { PatternCompiler, Slot } from './pattern.ts'
import type { SlotGuard, Span } from './template.ts'
import type { Token } from './tokens.ts'
import { isLetter } from './word-classes.ts'

/** Longer than any real term. It bounds the search on a very long sentence. */
const MAX_TERM_WORDS = 32

export type TermWords = Record<'logical' | 'harmless' | 'neverFirst' | 'neverLast' | 'afterComma', Matcher>

export function compileTermWords(terms: Lexicon, compiler: PatternCompiler): TermWords {
  return {
    logical: compiler.matcher(`(${terms.logical}) | ? | ¿ | % | / | = | ≠ | ¬`),
    harmless: compiler.matcher(terms.harmless),
    neverFirst: compiler.matcher(terms.neverFirst),
    neverLast: compiler.matcher(terms.neverLast),
    afterComma: compiler.matcher(terms.afterComma),
  }
}

/** Keeps logical words out of one sentence's terms, so that a rule either accounts for them or declines. */
export class TermGuard implements SlotGuard {
  /** For each word, whether it is part of a logical word that no harmless phrase covers. */
  readonly isLogical: boolean[]
  readonly #reaches: number[] = []
  readonly #tokens: readonly Token[]
  readonly #words: TermWords
  /** For each position, whether it lies inside a harmless phrase, where no term starts or ends. */
  readonly #isInsidePhrase: boolean[]

  constructor(tokens: readonly Token[], words: TermWords, tolerated?: Matcher) {
    this.#tokens = tokens
    this.#words = words
    this.isLogical = new Array<boolean>(tokens.length).fill(false)
    this.#isInsidePhrase = new Array<boolean>(tokens.length + 1).fill(false)
    let harmlessUntil = 0
    for (let at = 0; at < tokens.length; at++) {
      const phraseEnd = longestEnd(words.harmless, tokens, at)
      if (phraseEnd > at + 1) this.#isInsidePhrase.fill(true, at + 1, phraseEnd)
      harmlessUntil = Math.max(harmlessUntil, phraseEnd, tolerated ? longestEnd(tolerated, tokens, at) : 0)
      const logicalEnd = longestEnd(words.logical, tokens, at)
      if (logicalEnd > Math.max(at, harmlessUntil)) this.isLogical.fill(true, at, logicalEnd)
    }
  }

  /** Whether the word is part of a harmless phrase of several. */
  isHarmless(at: number): boolean {
    return this.#isInsidePhrase[at]! || this.#isInsidePhrase[at + 1]!
  }

  isTerm({ from, to }: Span): boolean {
    return this.reach('S', from) >= to && this.mayEnd('S', from, to)
  }

  reach(slot: Slot, from: number): number {
    if (slot === 'X') return this.#tokens.length
    return slot === '_' ? this.#reach(slot, from) : (this.#reaches[from] ??= this.#reach(slot, from))
  }

  #reach(slot: Slot, from: number): number {
    const tokens = this.#tokens
    if (from >= tokens.length) return from
    if (slot !== '_') {
      if (isLetter(this.#tokens[from]!.word) && this.#matches('neverFirst', from)) return from + 1
      if (this.#isInsidePhrase[from] || this.#matches('neverFirst', from)) return from
    }
    const limit = Math.min(tokens.length, from + MAX_TERM_WORDS)
    let end = from
    while (end < limit && !this.isLogical[end]) {
      if (slot !== '_' && end > from && tokens[end]!.afterBreak && !this.#matches('afterComma', end)) break
      end++
    }
    return end
  }

  mayEnd(slot: Slot, from: number, to: number): boolean {
    if (slot === 'X' || slot === '_' || (to === from + 1 && isLetter(this.#tokens[from]!.word))) return true
    return !this.#isInsidePhrase[to] && !endsOf(this.#words.neverLast, this.#tokens, to - 1, to).includes(to)
  }

  #matches(kind: keyof TermWords, at: number): boolean {
    return longestEnd(this.#words[kind], this.#tokens, at) > at
  }
}
