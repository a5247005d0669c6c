import type { Phrase } from '../argument/argument.ts'
import type { Language } from '../engine/language.ts'
import { longestEnd, type Matcher } from '../engine/matcher.ts'
import { PatternCompiler } from '../engine/pattern.ts'
import type { Layer } from '../engine/rules.ts'
import type { Span } from '../engine/template.ts'
import { compileTermWords, TermGuard, type TermWords } from '../engine/term-guard.ts'
import { patternWords, Tokenizer, type Token } from '../engine/tokens.ts'
import { lazy, memoize } from '../memoize.ts'
import { TermAnalyser, type Term, type TermSource } from '../terms/term.ts'
import { TopicFinder } from '../terms/topics.ts'

/** A language's words, compiled: all that can be said of a text without reading it as a clause. */
export class Lexer implements TermSource {
  readonly language: Language
  readonly termWords: TermWords
  readonly topics: TopicFinder
  readonly someoneWho: Matcher
  /** What is known of a term's wording, for comparing it with others. */
  readonly term: (text: string) => Term
  protected readonly compiler: PatternCompiler
  readonly #tokenizer: Tokenizer
  readonly #asides: Matcher
  readonly #noAsides: Matcher
  readonly #ruleWords: () => Set<string>
  readonly #analyser: TermAnalyser

  constructor(language: Language) {
    const { lexicon, grammar, rough } = language
    const words = { ...lexicon.words }
    for (const [name, more] of Object.entries(rough.words ?? {}))
      words[name] = words[name] ? `${words[name]} | ${more}` : more
    this.language = language
    this.compiler = new PatternCompiler(words, lexicon.classes ?? {}, (text) => patternWords(text, language))
    this.#tokenizer = new Tokenizer(language, this.compiler.classify)
    this.someoneWho = this.compiler.matcher(language.someoneWho)
    this.#asides = this.compiler.matcher(grammar.asides)
    this.#noAsides = this.compiler.matcher(grammar.noAsides)
    this.termWords = compileTermWords(lexicon, this.compiler)
    this.topics = new TopicFinder(lexicon, this.compiler)
    this.#ruleWords = lazy(() => wordsOfRules(language, words))
    this.#analyser = new TermAnalyser(language, this.compiler, this.topics, this.termWords)
    this.term = memoize((text) => this.#analyser.analyse(text, this.#termTokens(text)))
  }

  tokenize(text: string): Token[] {
    return this.#tokenizer.tokenize(text)
  }

  /** Equal for two wordings that the rules take for one term. */
  termKey(text: string): string {
    return this.term(text).key
  }

  /** The stem of each word, for finding terms in a sentence that has no reading. */
  stems(text: string): string[] {
    return this.#analyser.stems(this.tokenize(text).map(({ word }) => word))
  }

  /** Whether some rule or frame names the word. */
  isRuleWord(word: string): boolean {
    return this.#ruleWords().has(word)
  }

  /** The words of a text that the language counts as logical. */
  logicalWords(text: string): Token[] {
    const tokens = this.withoutAsides(this.tokenize(text))
    const { isLogical } = new TermGuard(tokens, this.termWords)
    return tokens.filter((_, at) => isLogical[at])
  }

  /** The text of some words, and where it starts. */
  textAt(sentence: string, tokens: readonly Token[], { from, to }: Span): { text: string; start: number } {
    const [start, end] = [tokens[from]!.start, tokens[to - 1]!.end]
    const closesBracket = sentence[end] === ')' && sentence.lastIndexOf('(', end) > start
    return { text: sentence.slice(start, closesBracket ? end + 1 : end), start }
  }

  phraseAt(sentence: string, tokens: readonly Token[], span: Span): Phrase {
    const { text, start } = this.textAt(sentence, tokens, span)
    return this.phrase(text, start)
  }

  /** A span as a term. "Non-metals" is a complement; "non-flying birds" is not that of "flying birds", so it stays whole. */
  phrase(text: string, start?: number): Phrase {
    const opposite = this.language.lexicon.complementOf?.(text)
    if (opposite) return { text: opposite, negated: true }
    const prefix = this.language.lexicon.negation?.find((word) => text.slice(0, word.length).toLowerCase() === word)
    const rest = prefix && text.slice(prefix.length).trimStart()
    const negated =
      rest && (!this.termKey(rest).includes(' ') || /^\p{sc=Han}+$/u.test(rest)) && !this.#isHarmless(text)
    const phrase: Phrase = negated ? { text: rest, negated: true } : { text }
    if (start !== undefined) phrase.start = start + text.length - phrase.text.length
    return phrase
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

  #isHarmless(text: string): boolean {
    return longestEnd(this.termWords.harmless, this.tokenize(text), 0) > 0
  }

  #termTokens(text: string): Token[] {
    const tokens = this.tokenize(text)
    const kept = this.withoutAsides(tokens)
    return kept.length > 0 ? kept : tokens
  }
}

function patternsOf({ frames = [], rules = [] }: Partial<Layer>): string[] {
  const written = rules.flatMap((rule) => ('pattern' in rule ? [rule] : [...rule.openings, ...rule.predications]))
  return [...frames, ...written].flatMap(
    (one: { pattern: string; before?: string; finite?: string; floated?: string }) =>
      [one.pattern, one.before, one.finite, one.floated].filter((pattern) => pattern !== undefined),
  )
}

function wordsOfRules(language: Language, words: Record<string, string>): Set<string> {
  const { grammar, rough } = language
  const compounds = (grammar.compounds ?? []).map(({ pattern }) => pattern)
  const patterns = new Set([...patternsOf(grammar), ...patternsOf(rough), ...compounds])
  for (const pattern of patterns)
    for (const [, name] of pattern.matchAll(/(?<!!)<([\w-]+)>/g)) patterns.add(words[name!]!)
  return new Set(patternWords([...patterns].join(' ').replace(/<[\w-]+>|\{\w+\}/g, ' '), language))
}
