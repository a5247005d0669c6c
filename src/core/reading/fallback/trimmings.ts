/** Ways to leave out what the rules do not know: a lead-in, a tail, or one remark between commas. */
import { longestEnd, type Matcher } from '../../engine/matcher.ts'
import type { PatternCompiler } from '../../engine/pattern.ts'
import type { Hints } from '../../engine/rules.ts'
import type { Token } from '../../engine/tokens.ts'

type Marker = 'that' | 'unquote' | 'doubts' | 'quantifier'

const MAX_TRIMMINGS = 12

export class Trimmer {
  readonly #words: Record<Marker, Matcher>

  constructor({ cues, that, unquote, doubts }: Hints, compiler: PatternCompiler) {
    this.#words = {
      that: compiler.matcher(that),
      unquote: compiler.matcher(unquote),
      doubts: compiler.matcher(`${doubts} | ? | ¿`),
      quantifier: compiler.matcher([cues.all, cues.any, cues.no, cues.some, cues.exists].join(' | ')),
    }
  }

  /** The smallest cut comes first. */
  trimmings(tokens: readonly Token[]): Token[][] {
    const endOf = (kind: Marker, at: number) => longestEnd(this.#words[kind], tokens, at)
    const holds = (kind: Marker, from: number, to: number) =>
      tokens.some((_, at) => at >= from && at < to && endOf(kind, at) > at)
    const { length } = tokens
    const breaks = tokens.flatMap(({ afterBreak }, at) => (afterBreak && at > 0 ? [at] : []))
    const cuts: [from: number, to: number][] = breaks.flatMap((at, index): [number, number][] => [
      [0, at],
      [at, breaks[index + 1] ?? length],
      [at, length],
    ])
    for (let at = 1; at < length; at++) {
      if (endOf('that', at) > at) cuts.push([0, endOf('that', at)])
      if (endOf('unquote', at) > at) cuts.push([at, length])
    }
    // "All who agree that…" may go, but not the sentence's only quantifier.
    const keepsQuantifier = (from: number, to: number) =>
      !holds('quantifier', from, to) || holds('quantifier', 0, from) || holds('quantifier', to, length)
    return cuts
      .filter(([from, to]) => !holds('doubts', from, to) && keepsQuantifier(from, to))
      .sort(([aFrom, aTo], [bFrom, bTo]) => aTo - aFrom - (bTo - bFrom))
      .slice(0, MAX_TRIMMINGS)
      .map(([from, to]) => tokens.toSpliced(from, to - from))
  }
}
