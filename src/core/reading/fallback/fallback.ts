/**
 * The one source of guesses, for a sentence that no rule reads. It proposes readings, and the argument around the
 * sentence picks the one whose terms recur.
 */
import type { Reading } from '../../argument/argument.ts'
import { withinBudget } from '../../engine/budget.ts'
import { ClauseReader } from '../../engine/clause.ts'
import type { PatternCompiler } from '../../engine/pattern.ts'
import type { Hints } from '../../engine/rules.ts'
import { TermGuard, type TermWords } from '../../engine/term-guard.ts'
import { TermReader } from '../../engine/term-reader.ts'
import type { Token } from '../../engine/tokens.ts'
import { presence, similarity } from '../../terms/similarity.ts'
import type { Term } from '../../terms/term.ts'
import type { Lexer } from '../lexer.ts'
import { matchOf, type Match } from '../match.ts'
import { anchoredPair, CueReader, LEAST_ANCHOR } from './cues.ts'
import { Trimmer } from './trimmings.ts'

/** The other sentences of the argument: the terms of those that have a reading, and the stems of the rest. */
export interface Surroundings {
  terms: readonly Term[]
  stems: readonly (readonly string[])[]
}

export interface Guess {
  name: string
  reading: Reading
}

const MAX_WORDS = 60
/** A term that holds a logical word must stand in another sentence nearly as it is. */
const RECURS = 0.75

export class Fallback {
  readonly #lexer: Lexer
  readonly #sure: ClauseReader
  readonly #clauses: ClauseReader
  readonly #cues: CueReader
  readonly #trimmer: Trimmer
  readonly #lenient: TermWords

  constructor(lexer: Lexer, sure: ClauseReader, hints: Hints, compiler: PatternCompiler) {
    const { harmless } = lexer.language.lexicon
    this.#lexer = lexer
    this.#sure = sure
    this.#clauses = new ClauseReader(sure.layers, compiler, hints)
    this.#cues = new CueReader(hints.cues, compiler)
    this.#trimmer = new Trimmer(hints, compiler)
    const inTerm = `* (${hints.inTerm}) *${harmless ? ` | ${harmless}` : ''}`
    this.#lenient = { ...lexer.termWords, harmless: compiler.matcher(inTerm) }
  }

  guess(sentence: string, around: Surroundings): Guess | null {
    const tokens = this.#lexer.withoutAsides(this.#lexer.tokenize(sentence))
    if (tokens.length > MAX_WORDS) return null
    return withinBudget(() => this.#byRules(sentence, tokens, around) ?? this.#byCues(sentence, tokens, around)) ?? null
  }

  /** What the rules make of some words, with the fallback's own added. */
  match(sentence: string, tokens: readonly Token[], words = this.#lexer.termWords): Match | null {
    const guard = new TermGuard(tokens, words)
    const parse =
      this.#sure.parse(tokens, this.#sure.framings(tokens, guard), new TermReader(tokens, guard)) ??
      this.#clauses.parse(tokens, this.#clauses.framings(tokens, guard), new TermReader(tokens, guard))
    return parse && matchOf(sentence, tokens, parse, this.#lexer)
  }

  #byRules(sentence: string, all: readonly Token[], around: Surroundings): Guess | null {
    const lexer = this.#lexer
    const recurrence = (text: string) =>
      Math.max(
        0,
        ...around.terms.map((other) => similarity(lexer.term(text), other)),
        ...around.stems.map((stems) => 0.9 * presence(lexer.term(text), stems)),
      )

    for (const tokens of [all, ...this.#trimmer.trimmings(all)]) {
      for (const words of [lexer.termWords, this.#lenient]) {
        const match = this.match(sentence, tokens, words)
        // Where nothing was left out or let in, the wording is evidence enough.
        const isAsWritten = tokens === all && words === lexer.termWords
        if (!match || (match.traits.provided === 'terms-recur' && !isAsWritten)) continue
        const isSound = (text: string) =>
          words === lexer.termWords || lexer.logicalWords(text).length === 0 || recurrence(text) >= RECURS
        const [best] = match.readings
          .filter(({ subject, predicate }) => isSound(subject.text) && isSound(predicate.text))
          .map((reading) => ({
            reading,
            support: recurrence(reading.subject.text) + recurrence(reading.predicate.text),
          }))
          .sort((a, b) => b.support - a.support)
        if (best && (isAsWritten || best.support >= LEAST_ANCHOR)) return { name: match.name, reading: best.reading }
      }
    }
    return null
  }

  #byCues(sentence: string, tokens: readonly Token[], { terms }: Surroundings): Guess | null {
    const lexer = this.#lexer
    const guard = new TermGuard(tokens, lexer.termWords)
    const found = this.#cues.read(tokens, this.#sure.framings(tokens, guard)[0]!, guard)
    if (!found) return null
    const candidates = found.spans.map((span) => {
      const phrase = lexer.phraseAt(sentence, tokens, span)
      const substance = tokens
        .slice(span.from, span.to)
        .reduce((sum, { word }) => sum + (lexer.isRuleWord(word) ? -1 : 1), 0)
      return { ...span, phrase, term: lexer.term(phrase.text), substance }
    })
    const pair = anchoredPair(candidates, terms)
    return pair && { name: 'cues', reading: { type: found.type, subject: pair[0].phrase, predicate: pair[1].phrase } }
  }
}
