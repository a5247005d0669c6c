import { lazy, Memo, memoize } from '../memoize.ts'
import { TermAnalyser, type Term } from '../terms/term.ts'
import type { Phrase, Reading } from '../argument/argument.ts'
import { ClauseReader, type Parse } from '../engine/clause.ts'
import { Guesser } from './guesser.ts'
import type { Language } from '../engine/language.ts'
import { longestEnd, type Matcher } from '../engine/matcher.ts'
import { PatternCompiler } from '../engine/pattern.ts'
import type { Span } from '../engine/template.ts'
import { compileTermWords, TermGuard, type TermWords } from '../engine/term-guard.ts'
import { patternWords, Tokenizer, type Token } from '../engine/tokens.ts'

/** What the rules make of one sentence. */
export interface Match extends Pick<Parse, 'rule' | 'loose' | 'denied'> {
  /** They differ only in where the terms start and end. */
  readings: Reading[]
  /** No word stands between the terms. */
  isBare: boolean
  /** The subject follows a relative pronoun, as the verb does in "all that flies". */
  isRelative: boolean
}

export type Join = keyof Language['joins']

/** A language, compiled. It is the engine's only door: nothing else knows patterns. */
export class Grammar {
  readonly language: Language
  /** What is known of a term's wording, for comparing it with others. */
  readonly term: (text: string) => Term
  readonly guesser: Guesser | undefined
  readonly #tokenizer: Tokenizer
  readonly #asides: Matcher
  readonly #noAsides: Matcher
  readonly #joins: [Join, Matcher][]
  readonly #termWords: TermWords
  readonly #clauses: ClauseReader
  readonly #parses = new Memo<Parse | null>()
  readonly #ruleWords: () => Set<string>
  readonly #analyser: TermAnalyser

  constructor(language: Language) {
    this.language = language
    const compiler = new PatternCompiler(language.words, (text) => patternWords(text, language))
    this.#tokenizer = new Tokenizer(language, compiler.classify)
    this.#asides = compiler.matcher(language.asides)
    this.#noAsides = compiler.matcher(language.noAsides)
    this.#joins = Object.entries(language.joins).map(([join, pattern]) => [join as Join, compiler.matcher(pattern)])
    this.#termWords = compileTermWords(language, compiler)
    this.#clauses = new ClauseReader(language, compiler)
    this.guesser = language.guessing && new Guesser(this, language.guessing, this.#termWords, compiler)
    this.#ruleWords = lazy(() => wordsOfSureRules(language))
    this.#analyser = new TermAnalyser(language, compiler)
    this.term = memoize((text) => this.#analyser.analyse(this.#termTokens(text)))
  }

  tokenize(text: string): Token[] {
    return this.#tokenizer.tokenize(text)
  }

  /** Equal for two wordings that the rules know to be one term. */
  termKey(text: string): string {
    return this.term(text).key
  }

  /** The stem of each word, for finding terms in a sentence that has no reading. */
  stems(text: string): string[] {
    return this.#analyser.stems(this.tokenize(text).map(({ word }) => word))
  }

  match(sentence: string, allTokens = this.tokenize(sentence), allowLoose = true): Match | null {
    const tokens = this.withoutAsides(allTokens)
    // Patterns see only word classes, so sentences that differ in their nouns alone share one parse.
    let shape = allowLoose ? 'L' : 'S'
    for (const { kind, afterBreak } of tokens) shape += String.fromCharCode(2 * kind.number + Number(afterBreak))
    const parse = this.#parses.get(shape, () =>
      this.#clauses.parse(tokens, new TermGuard(tokens, this.#termWords), allowLoose),
    )
    return this.#matchOf(sentence, tokens, parse)
  }

  /** As `match`, for a guess that has chosen its own words and its own guard. */
  matchTokens(sentence: string, tokens: readonly Token[], guard: TermGuard): Match | null {
    return this.#matchOf(sentence, tokens, this.#clauses.parse(tokens, guard, true))
  }

  #matchOf(sentence: string, tokens: readonly Token[], parse: Parse | null): Match | null {
    if (!parse) return null
    const { rule, loose, denied, type, alternative } = parse
    const phraseAt = (span: Span) => this.phraseAt(sentence, tokens, span)
    const readings = parse.splits.map((split) => {
      const reading: Reading = { type, subject: phraseAt(split.subject), predicate: phraseAt(split.predicate) }
      if (rule.lead) reading.predicate = { text: rule.lead + reading.predicate.text }
      if (rule.negatesSubject) reading.subject.negated = !reading.subject.negated
      if (rule.singular && !reading.subject.negated) reading.singular = true
      if (alternative) reading.alternative = alternative
      else if (denied && rule.type === 'A' && type === 'O' && !this.language.tellsAnyFromAll) reading.alternative = 'E'
      return reading
    })
    const isBare = parse.splits.some(({ subject, predicate }) => subject.to === predicate.from)
    const before = parse.splits[0]!.subject.from - 1
    const isRelative = before >= 0 && longestEnd(this.#termWords.afterComma, tokens, before) > before
    return { rule, loose, denied, readings, isBare, isRelative }
  }

  /** What is left when every sure frame is off. */
  barestClause(tokens: readonly Token[], guard: TermGuard): Span & { denials: number } {
    return this.#clauses.barest(tokens, guard)
  }

  /** Whether some sure rule or frame names the word. */
  isRuleWord(word: string): boolean {
    return this.#ruleWords().has(word)
  }

  phraseAt(sentence: string, tokens: readonly Token[], { from, to }: Span): Phrase {
    const [start, end] = [tokens[from]!.start, tokens[to - 1]!.end]
    const closesBracket = sentence[end] === ')' && sentence.lastIndexOf('(', end) > start
    return this.phrase(sentence.slice(start, closesBracket ? end + 1 : end), start)
  }

  /** A span as a term. "Non-metals" is a complement; "non-flying birds" is not that of "flying birds", so it stays whole. */
  phrase(text: string, start?: number): Phrase {
    const prefix = this.language.terms.negation?.find((word) => text.slice(0, word.length).toLowerCase() === word)
    const rest = prefix && text.slice(prefix.length).trimStart()
    const negated =
      rest && (!this.termKey(rest).includes(' ') || /^\p{sc=Han}+$/u.test(rest)) && !this.#isHarmless(text)
    const phrase: Phrase = negated ? { text: rest, negated: true } : { text }
    if (start !== undefined) phrase.start = start + text.length - phrase.text.length
    return phrase
  }

  /** The join that starts at a word, with the position after it. */
  joinAt(tokens: readonly Token[], at: number): { join: Join; end: number } | null {
    let longest: { join: Join; end: number } | null = null
    for (const [join, matcher] of this.#joins) {
      const end = longestEnd(matcher, tokens, at)
      if (end > (longest?.end ?? at)) longest = { join, end }
    }
    return longest
  }

  /** The words of a sentence that the language counts as logical. */
  logicalWords(sentence: string): Token[] {
    const tokens = this.withoutAsides(this.tokenize(sentence))
    const { isLogical } = new TermGuard(tokens, this.#termWords)
    return tokens.filter((_, at) => isLogical[at])
  }

  /** Words that forbid another reader's reading: a logical word inside a term, or one that no rule ever consumes. */
  unaccounted(sentence: string, { subject, predicate }: Reading): string[] {
    const spell = (text: string, tokens: Token[]) =>
      tokens.map(({ start, end }) => text.slice(start, end).toLowerCase())
    const inTerms = [subject, predicate].flatMap(({ text }) => spell(text, this.logicalWords(text)))
    const beyondRules = this.logicalWords(sentence).filter(({ word }) => !this.isRuleWord(word))
    return [...new Set([...inTerms, ...spell(sentence, beyondRules)])]
  }

  #isHarmless(text: string): boolean {
    return longestEnd(this.#termWords.harmless, this.tokenize(text), 0) > 0
  }

  #termTokens(text: string): Token[] {
    const tokens = this.tokenize(text)
    const kept = this.withoutAsides(tokens)
    return kept.length > 0 ? kept : tokens
  }

  withoutAsides(tokens: readonly Token[]): Token[] {
    const kept: Token[] = []
    let skipped: Token | null = null
    let keptUntil = 0
    for (let at = 0; at < tokens.length; at++) {
      const token = tokens[at]!
      keptUntil = Math.max(keptUntil, longestEnd(this.#noAsides, tokens, at))
      const end = at < keptUntil ? at : longestEnd(this.#asides, tokens, at)
      if (end > at) {
        skipped ??= token
        at = end - 1
        continue
      }
      // Commas on both sides belong to the aside. One on either side still divides the sentence.
      kept.push(skipped ? { ...token, afterBreak: skipped.afterBreak !== token.afterBreak } : token)
      skipped = null
    }
    return kept
  }
}

function wordsOfSureRules(language: Language): Set<string> {
  const { rules, frames, words } = language
  const patterns = new Set([...rules, ...frames].filter(({ loose }) => !loose).map(({ pattern }) => pattern))
  for (const pattern of patterns)
    for (const [, name] of pattern.matchAll(/(?<!!)<([\w-]+)>/g)) patterns.add(words[name!]!)
  return new Set(patternWords([...patterns].join(' ').replace(/<[\w-]+>/g, ' '), language))
}
