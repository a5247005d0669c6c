import type { Phrase } from '../argument/argument.ts'
import type { Language } from '../engine/language.ts'
import { longestEnd, type Matcher } from '../engine/matcher.ts'
import type { PatternCompiler, Template } from '../engine/pattern.ts'
import type { Division } from '../engine/rules.ts'
import { ANY_WORDS, Search, type Span } from '../engine/template.ts'
import { TermGuard, type TermWords } from '../engine/term-guard.ts'
import type { Token } from '../engine/tokens.ts'
import { lazy, memoize } from '../memoize.ts'
import type { Topic, TopicFinder } from './topics.ts'

/** One way in which a term falls into a head noun and a modifier. */
export interface Parts {
  rule: Division
  head: string
  modifier: string
}

export interface Term {
  /** Its stems after rewording, with spaces between. Equal keys are one term, unless only a suffix rule joins them. */
  key: string
  /** The stems of its words as they stand: equal for two inflections, but not for two rewordings. */
  inflected: string
  /** Its words, lower-cased and folded. */
  words: string[]
  /** The key of the class that it comes down to: "dog" for "animals that are dogs". */
  core: string | null
  /** The topic that it is as a whole, as "creatures" is. */
  names: Topic | undefined
  /** The topic that its key leaves out: "people" in "careful people". */
  among: Topic | undefined
  parts: () => Parts[]
}

/** What comparing terms needs of a language. */
export interface TermSource {
  language: Language
  term(text: string): Term
  phrase(text: string): Phrase
  tokenize(text: string): Token[]
  stems(text: string): string[]
  isRuleWord(word: string): boolean
}

/** Longer than any real term. Looking into a longer one would be slow. */
const MAX_WORDS = 40

/** The shortest core leaves out the most words that the pattern can account for. */
const shortestFirst = (a: Span, b: Span) => a.to - a.from - (b.to - b.from)

export class TermAnalyser {
  readonly #rewordings: [Matcher, (words: string[]) => string][]
  readonly #cores: Template[]
  readonly #divisions: [Division, Template][]
  readonly #topics: TopicFinder
  readonly #termWords: TermWords
  readonly #stem: (word: string) => string
  readonly #endsInAnyone: Language['lexicon']['endsInAnyone']

  constructor({ lexicon, grammar }: Language, compiler: PatternCompiler, topics: TopicFinder, termWords: TermWords) {
    this.#rewordings = (lexicon.rewordings ?? []).map(({ pattern, becomes }) => [
      compiler.matcher(pattern),
      typeof becomes === 'string' ? () => becomes : becomes,
    ])
    this.#cores = (lexicon.cores ?? []).map(({ pattern }) => compiler.template(pattern))
    this.#divisions = (grammar.divisions ?? []).map((rule) => [rule, compiler.template(rule.pattern)])
    this.#topics = topics
    this.#endsInAnyone = lexicon.endsInAnyone
    this.#termWords = termWords
    this.#stem = memoize((word) => lexicon.stem(word) || word)
  }

  analyse(text: string, tokens: readonly Token[]): Term {
    const words = tokens.map(({ word }) => word)
    const inflected = this.stems(words).join(' ')
    if (tokens.length > MAX_WORDS)
      return { key: inflected, inflected, words, core: null, names: undefined, among: undefined, parts: () => [] }

    // A term of nothing but filler, such as "things", stands for itself.
    const key = this.#key(tokens) || this.stems([words.at(-1) ?? '']).join(' ')
    const core = this.#core(tokens)
    let names: Topic | undefined, among: Topic | undefined
    for (const { topic, from, to } of this.#topics.within(tokens, { from: 0, to: tokens.length })) {
      const stems = this.stems(words.slice(from, to)).join(' ')
      if (stems === key || to - from === tokens.length) names = topic
      else if (topic !== 'things' && !` ${key} `.includes(` ${stems} `)) among ??= topic
    }
    if (!names && this.#endsInAnyone?.(words.at(-1) ?? '')) among ??= 'anyone'
    const parts = lazy(() => this.#parts(text, tokens))
    return { key, inflected, words, core: core && core !== key ? core : null, names, among, parts }
  }

  /** "Warm-blooded" and "warm blooded" give the same stems. */
  stems(words: readonly string[]): string[] {
    return words.flatMap((word) => word.toLowerCase().split('-').filter(Boolean).map(this.#stem))
  }

  #core(tokens: readonly Token[]): string | undefined {
    if (tokens.length < 2) return undefined
    const search = new Search(tokens, ANY_WORDS)
    for (const template of this.#cores) {
      const [span] = search
        .covers(template, 0, tokens.length)
        .map(({ filling }) => filling.X!)
        .sort(shortestFirst)
      if (span) return this.#key(tokens.slice(span.from, span.to))
    }
    return undefined
  }

  #parts(text: string, tokens: readonly Token[]): Parts[] {
    if (tokens.length < 2) return []
    const search = new Search(tokens, ANY_WORDS)
    const guard = new TermGuard(tokens, this.#termWords)
    const textOf = ({ from, to }: Span) => text.slice(tokens[from]!.start, tokens[to - 1]!.end)
    const parts: Parts[] = []
    for (const [rule, template] of this.#divisions) {
      const found = search
        .covers(template, 0, tokens.length)
        .filter(({ filling: { H } }) => H!.isFixed || guard.mayEnd('S', H!.from, H!.to))
        .filter(({ filling: { X, H } }) => rule.when?.(textOf(X!).toLowerCase(), textOf(H!).toLowerCase()) ?? true)
      for (const { filling } of found)
        parts.push({ rule, head: textOf(filling.H!), modifier: (rule.lead ?? '') + textOf(filling.X!) })
      if (found.length > 0 && rule.kind === 'opaque') break
    }
    return parts
  }

  #key(tokens: readonly Token[]): string {
    const words: string[] = []
    for (let at = 0; at < tokens.length;) {
      const rewording = this.#rewordings.find(([matcher]) => longestEnd(matcher, tokens, at) > at)
      const end = rewording ? longestEnd(rewording[0], tokens, at) : at + 1
      const found = tokens.slice(at, end).map(({ word }) => word)
      words.push(...(rewording?.[1](found).split(' ') ?? found))
      at = end
    }
    return this.stems(words).join(' ')
  }
}
