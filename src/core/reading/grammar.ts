import { BudgetedMemo } from '../engine/budget.ts'
import { ClauseReader, type Parse } from '../engine/clause.ts'
import type { Language } from '../engine/language.ts'
import { endsOf, longestEnd, type Matcher } from '../engine/matcher.ts'
import type { Frame, StrictGrammar } from '../engine/rules.ts'
import { TermGuard } from '../engine/term-guard.ts'
import { TermReader, type CompiledCompound } from '../engine/term-reader.ts'
import type { Token } from '../engine/tokens.ts'
import { Fallback } from './fallback/fallback.ts'
import { Lexer } from './lexer.ts'
import { matchOf, type Match } from './match.ts'

export type Join = keyof StrictGrammar['joins']
export type Role = keyof NonNullable<StrictGrammar['labels']>

/** In words or, in Chinese, characters. No rule covers more. */
export const MAX_CLAUSE_WORDS = 120

/** A language, compiled. It is the engine's only door: nothing else knows patterns. */
export class Grammar extends Lexer {
  readonly fallback: Fallback | undefined
  readonly #joins: [Join, Matcher][]
  readonly #conditional: Record<'if' | 'then', Matcher>
  readonly #labels: [Role, Matcher][]
  readonly #remarks: Matcher
  readonly #tolerated: Matcher
  readonly #compounds: CompiledCompound[]
  readonly #clauses: ClauseReader
  readonly #parses = new BudgetedMemo<{ parse: Parse; isTolerant: boolean } | null>()

  constructor(language: Language) {
    super(language)
    const { compiler } = this
    const { lexicon, grammar, rough } = language
    const { therefore, because, and } = grammar.joins
    const joins = { therefore: `${therefore} | ∴ | ⊢`, because: `${because} | ∵`, and }
    this.#joins = Object.entries(joins).map(([join, pattern]) => [join as Join, compiler.matcher(pattern)])
    this.#labels = (['reasons', 'conclusion', 'start', 'premise'] as const).map((role) => [
      role,
      compiler.matcher(grammar.labels?.[role]),
    ])
    this.#conditional = {
      if: compiler.matcher(grammar.conditional?.if),
      then: compiler.matcher(grammar.conditional?.then),
    }
    this.#remarks = compiler.matcher(grammar.remarks)
    this.#tolerated = compiler.matcher(lexicon.tolerated)
    this.#compounds = (grammar.compounds ?? []).map((compound) => ({
      compound,
      template: compiler.template(compound.pattern),
    }))
    const join: Frame = { name: 'join', pattern: `(${Object.values(joins).join(' | ')}) X`, example: '' }
    this.#clauses = new ClauseReader([{ frames: [join] }, grammar, rough], compiler)
    this.fallback = rough.hints && new Fallback(this, this.#clauses, rough.hints, compiler)
  }

  /** With `plainOnly`, no term may hold a logical word. */
  match(sentence: string, allTokens = this.tokenize(sentence), plainOnly = false): Match | null {
    if (allTokens.length > MAX_CLAUSE_WORDS) return null
    const tokens = this.withoutAsides(allTokens)
    // Patterns see only word classes, so sentences that differ in their nouns alone share one parse.
    let shape = ''
    for (const { kind, afterBreak, isCapital } of tokens)
      shape += String.fromCharCode(4 * kind.number + 2 * Number(isCapital) + Number(afterBreak))
    const found =
      this.#parses.get(`P${shape}`, () => this.#parse(tokens, false)) ??
      (plainOnly ? null : this.#parses.get(`C${shape}`, () => this.#parse(tokens, true)))
    const match = found && matchOf(sentence, tokens, found.parse, this)
    if (match && found.isTolerant) match.isTolerant = true
    return match
  }

  #parse(tokens: readonly Token[], withCompounds: boolean) {
    const guard = new TermGuard(tokens, this.termWords)
    const clauses = this.#clauses.framings(tokens, guard)
    const attempt = (compounds: readonly CompiledCompound[], tolerant?: TermGuard) => {
      const parse = this.#clauses.parse(tokens, clauses, new TermReader(tokens, guard, compounds, tolerant))
      return parse && { parse, isTolerant: tolerant !== undefined }
    }
    if (!withCompounds) return attempt([])
    const found = this.#compounds.length > 0 ? attempt(this.#compounds) : null
    if (found) return found
    const tolerant = new TermGuard(tokens, this.termWords, this.#tolerated)
    const isWider = guard.isLogical.some((isLogical, at) => isLogical && !tolerant.isLogical[at])
    return isWider ? attempt(this.#compounds, tolerant) : null
  }

  /** The frames that come off a sentence, and the first word that no rule gets past, if the words do not run out. */
  stop(sentence: string): { frames: string[]; word: Token | undefined } {
    const tokens = this.withoutAsides(this.tokenize(sentence)).slice(0, MAX_CLAUSE_WORDS)
    const guard = new TermGuard(tokens, this.termWords)
    const clause = this.#clauses.framings(tokens, guard)[0]!
    const unknown = tokens.find(({ word }, at) => at >= clause.from && guard.isLogical[at] && !this.isRuleWord(word))
    const at = this.#clauses.furthest(tokens, clause, guard)
    return { frames: clause.frames.map(({ name }) => name), word: unknown ?? (at < clause.to ? tokens[at] : undefined) }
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

  /** The position after the "if" or the "then" that starts at a word, or that word's own. */
  pastConditional(part: 'if' | 'then', tokens: readonly Token[], at: number): number {
    return longestEnd(this.#conditional[part], tokens, at)
  }

  /** What the words announce, if they are a label such as "Premise 1". */
  labelOf(tokens: readonly Token[]): Role | undefined {
    return this.#labels.find(([, matcher]) => isCovered(tokens, matcher))?.[0]
  }

  isRemark(tokens: readonly Token[]): boolean {
    return isCovered(tokens, this.#remarks)
  }
}

const isCovered = (tokens: readonly Token[], matcher: Matcher) =>
  tokens.length > 0 &&
  tokens.length <= MAX_CLAUSE_WORDS &&
  endsOf(matcher, tokens, 0, tokens.length).includes(tokens.length)
