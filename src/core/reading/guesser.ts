/** Guesses at a sentence that no rule reads, with the help of the argument around it. */
import { presence, similarity } from '../terms/similarity.ts'
import type { Term } from '../terms/term.ts'
import type { Reading } from '../argument/argument.ts'
import { anchoredPair, CueReader, LEAST_ANCHOR } from './cues.ts'
import type { Grammar } from './grammar.ts'
import type { Guessing } from '../engine/language.ts'
import { longestEnd, type Matcher } from '../engine/matcher.ts'
import type { PatternCompiler } from '../engine/pattern.ts'
import { TermGuard, type TermWords } from '../engine/term-guard.ts'
import type { Token } from '../engine/tokens.ts'

/** The other sentences of the argument. */
export interface Surroundings {
  terms: readonly Term[]
  stems: readonly (readonly string[])[]
}

export interface Guess {
  name: string
  reading: Reading
}

type Marker = 'that' | 'unquote' | 'doubts' | 'quantifier'

const MAX_WORDS = 60
const MAX_TRIMMINGS = 12
/** A term that holds a logical word must stand in another sentence nearly as it is. */
const RECURS = 0.75

export class Guesser {
  readonly #grammar: Grammar
  readonly #cues: CueReader
  readonly #strict: TermWords
  readonly #lenient: TermWords
  readonly #words: Record<Marker, Matcher>

  constructor(grammar: Grammar, guessing: Guessing, strict: TermWords, compiler: PatternCompiler) {
    const { cues, that, unquote, doubts, inTerm } = guessing
    const { harmless } = grammar.language.terms
    this.#grammar = grammar
    this.#cues = new CueReader(cues, compiler)
    this.#strict = strict
    this.#lenient = { ...strict, harmless: compiler.matcher(`* (${inTerm}) *${harmless ? ` | ${harmless}` : ''}`) }
    this.#words = {
      that: compiler.matcher(that),
      unquote: compiler.matcher(unquote),
      doubts: compiler.matcher(`${doubts} | ? | ¿`),
      quantifier: compiler.matcher([cues.all, cues.any, cues.no, cues.some, cues.exists].join(' | ')),
    }
  }

  guess(sentence: string, tokens: readonly Token[], around: Surroundings): Guess | null {
    if (tokens.length > MAX_WORDS) return null
    return this.#byRules(sentence, tokens, around) ?? this.byCues(sentence, tokens, around.terms)
  }

  /** The rules again, without a remark that they do not know, or with a term such as "fish and chips". */
  #byRules(sentence: string, all: readonly Token[], around: Surroundings): Guess | null {
    const grammar = this.#grammar
    const termsOf = ({ subject, predicate }: Reading) =>
      [subject, predicate].map(({ text }) => ({ text, term: grammar.term(text) }))
    const recurrence = (term: Term) =>
      Math.max(
        0,
        ...around.terms.map((other) => similarity(term, other)),
        ...around.stems.map((stems) => 0.9 * presence(term, stems)),
      )

    for (const tokens of [all, ...this.#trimmings(all)]) {
      for (const words of tokens === all ? [this.#lenient] : [this.#strict, this.#lenient]) {
        const match = grammar.matchTokens(sentence, tokens, new TermGuard(tokens, words))
        if (!match || match.rule.provided === 'terms-recur') continue
        const [best] = match.readings
          .filter((reading) =>
            termsOf(reading).every(
              ({ text, term }) =>
                words === this.#strict || grammar.logicalWords(text).length === 0 || recurrence(term) >= RECURS,
            ),
          )
          .map((reading) => ({
            reading,
            support: termsOf(reading).reduce((sum, { term }) => sum + recurrence(term), 0),
          }))
          .sort((a, b) => b.support - a.support)
        if (best && best.support >= LEAST_ANCHOR) return { name: match.rule.name, reading: best.reading }
      }
    }
    return null
  }

  /** The sentence without its lead-in, its tail or one remark between commas, the smallest cut first. */
  #trimmings(tokens: readonly Token[]): Token[][] {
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

  byCues(sentence: string, tokens: readonly Token[], known: readonly Term[]): Guess | null {
    const grammar = this.#grammar
    const guard = new TermGuard(tokens, this.#strict)
    const found = this.#cues.read(tokens, grammar.barestClause(tokens, guard), guard)
    if (!found) return null
    const candidates = found.spans.map((span) => {
      const phrase = grammar.phraseAt(sentence, tokens, span)
      const substance = tokens
        .slice(span.from, span.to)
        .reduce((sum, { word }) => sum + (grammar.isRuleWord(word) ? -1 : 1), 0)
      return { ...span, phrase, term: grammar.term(phrase.text), substance }
    })
    const pair = anchoredPair(candidates, known)
    return pair && { name: 'cues', reading: { type: found.type, subject: pair[0].phrase, predicate: pair[1].phrase } }
  }
}
