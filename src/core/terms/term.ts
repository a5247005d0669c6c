import { memoize } from '../memoize.ts'
import type { Language } from '../engine/language.ts'
import { longestEnd, type Matcher } from '../engine/matcher.ts'
import type { PatternCompiler } from '../engine/pattern.ts'
import { ANY_WORDS, TemplateTree, type Span } from '../engine/template.ts'
import type { Token } from '../engine/tokens.ts'

export interface Term {
  /** Its stems after rewording, with spaces between. Equal keys are one term. */
  key: string
  /** The stems of its words as they stand: equal for two inflections, but not for two rewordings. */
  inflected: string
  /** The key of the class that it comes down to: "dog" for "animals that are dogs". */
  core: string | null
}

/** The shortest core leaves out the most words that the pattern can account for. */
const shortestFirst = (a: Span, b: Span) => a.to - a.from - (b.to - b.from)

export class TermAnalyser {
  readonly #rewordings: [Matcher, (words: string[]) => string][]
  readonly #cores: TemplateTree
  readonly #stem: (word: string) => string

  constructor({ terms }: Language, compiler: PatternCompiler) {
    this.#rewordings = (terms.rewordings ?? []).map(([pattern, replacement]) => [
      compiler.matcher(pattern),
      typeof replacement === 'string' ? () => replacement : replacement,
    ])
    this.#cores = new TemplateTree((terms.cores ?? []).map((pattern) => compiler.template(pattern)))
    this.#stem = memoize((word) => terms.stem(word) || word)
  }

  analyse(tokens: readonly Token[]): Term {
    const inflected = this.stems(tokens.map(({ word }) => word)).join(' ')
    // A term of nothing but filler, such as "things", stands for itself.
    const key = this.#key(tokens) || this.stems([tokens.at(-1)?.word ?? '']).join(' ')
    const whole = { from: 0, to: tokens.length }
    const span = this.#cores
      .first(tokens, whole, ANY_WORDS)
      ?.fillings.map(({ X }) => X!)
      .sort(shortestFirst)[0]
    const core = span && this.#key(tokens.slice(span.from, span.to))
    return { key, inflected, core: core && core !== key ? core : null }
  }

  /** "Warm-blooded" and "warm blooded" give the same stems. */
  stems(words: readonly string[]): string[] {
    return words.flatMap((word) => word.toLowerCase().split('-').filter(Boolean).map(this.#stem))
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
