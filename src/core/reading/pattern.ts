/** Compiles the pattern notation of `docs/languages.md` into matchers over words. */
import type { Token } from './tokens.ts'

export interface Matcher {
  /** Every position at which a match that starts at `from`, and stays before `to`, can end. */
  ends(tokens: readonly Token[], from: number, to: number): readonly number[]
  /** The words that a match can start with, or `null` if that is open. It lets most attempts fail at once. */
  first: ReadonlySet<string> | null
  canBeEmpty: boolean
}

export type Slot = 'S' | 'P' | 'X' | '_'
/** A pattern with slots: fixed wording and slots in turn. */
export type Template = readonly (Matcher | Slot)[]

const NONE: readonly number[] = []
const LEXEME = /<[\w-]+>|[()[\]|+!&,^$]|[^\s()[\]|+!&,^$<]+/g
const SLOT = /(?<![^\s)\]>+])([SPX_])(?![^\s([<!&])/
const isSlot = (lexeme: string): lexeme is Slot => /^[SPX_]$/.test(lexeme)

function canStart({ first, canBeEmpty }: Matcher, tokens: readonly Token[], from: number, to: number): boolean {
  return canBeEmpty || (from < to && (first === null || first.has(tokens[from]!.word)))
}

export function endsOf(matcher: Matcher, tokens: readonly Token[], from: number, to: number): readonly number[] {
  return canStart(matcher, tokens, from, to) ? matcher.ends(tokens, from, to) : NONE
}

/** The end of the longest match, or `from` if there is none. */
export function longestEnd(matcher: Matcher, tokens: readonly Token[], from: number, to = tokens.length): number {
  const ends = endsOf(matcher, tokens, from, to)
  return ends.length === 0 ? from : Math.max(...ends)
}

function union(a: readonly number[], b: readonly number[]): readonly number[] {
  return b.length === 0 ? a : a.length === 0 ? b : [...a, ...b.filter((end) => !a.includes(end))]
}

function firstOf(matchers: readonly Matcher[]): ReadonlySet<string> | null {
  if (matchers.length === 1) return matchers[0]!.first
  const words = new Set<string>()
  for (const { first } of matchers) {
    if (!first) return null
    for (const word of first) words.add(word)
  }
  return words
}

const exactWord = (word: string): Matcher => ({ first: new Set([word]), canBeEmpty: false, ends: (_, at) => [at + 1] })

function wordShape(shape: RegExp): Matcher {
  return { first: null, canBeEmpty: false, ends: (tokens, at) => (shape.test(tokens[at]!.word) ? [at + 1] : NONE) }
}

function assertion(holds: (tokens: readonly Token[], at: number, to: number) => boolean): Matcher {
  return { first: new Set(), canBeEmpty: true, ends: (tokens, at, to) => (holds(tokens, at, to) ? [at] : NONE) }
}

function sequence(parts: readonly Matcher[]): Matcher {
  if (parts.length === 1) return parts[0]!
  const firstSolid = parts.findIndex(({ canBeEmpty }) => !canBeEmpty)
  return {
    first: firstOf(firstSolid < 0 ? parts : parts.slice(0, firstSolid + 1)),
    canBeEmpty: firstSolid < 0,
    ends(tokens, from, to) {
      let positions: readonly number[] = [from]
      for (const part of parts) {
        let next = NONE
        for (const position of positions) next = union(next, endsOf(part, tokens, position, to))
        if (next.length === 0) return NONE
        positions = next
      }
      return positions
    },
  }
}

function choice(options: readonly Matcher[]): Matcher {
  if (options.length === 1) return options[0]!
  const open = options.filter(({ first, canBeEmpty }) => first === null || canBeEmpty)
  const byWord = new Map<string, Matcher[]>()
  for (const option of options) {
    if (open.includes(option)) continue
    for (const word of option.first!) byWord.set(word, [...(byWord.get(word) ?? open), option])
  }
  return {
    first: firstOf(options),
    canBeEmpty: options.some(({ canBeEmpty }) => canBeEmpty),
    ends(tokens, from, to) {
      let ends = NONE
      for (const option of (from < to && byWord.get(tokens[from]!.word)) || open) {
        ends = union(ends, endsOf(option, tokens, from, to))
      }
      return ends
    },
  }
}

function optional(inner: Matcher): Matcher {
  return { ...inner, canBeEmpty: true, ends: (tokens, from, to) => union([from], endsOf(inner, tokens, from, to)) }
}

function repeated(inner: Matcher): Matcher {
  return {
    ...inner,
    ends(tokens, from, to) {
      const reached = new Set(endsOf(inner, tokens, from, to))
      for (const position of reached) for (const end of endsOf(inner, tokens, position, to)) reached.add(end)
      return [...reached]
    },
  }
}

const ASSERTIONS: Record<string, Matcher> = {
  ',': assertion((tokens, at) => tokens[at]?.afterBreak ?? false),
  '^': assertion((_, at) => at === 0),
  $: assertion((_, at, to) => at === to),
}

export class PatternCompiler {
  readonly #sources: Record<string, string>
  readonly #wordsOf: (text: string) => string[]
  readonly #matchers = new Map<string, Matcher>()

  /** `wordsOf` spells a pattern's text as the tokenizer would. */
  constructor(sources: Record<string, string>, wordsOf: (text: string) => string[]) {
    this.#sources = sources
    this.#wordsOf = wordsOf
  }

  /** A missing pattern matches nothing. */
  matcher(pattern: string | undefined): Matcher {
    return pattern ? this.#compiled(pattern) : choice([])
  }

  #compiled(pattern: string): Matcher {
    let matcher = this.#matchers.get(pattern)
    if (matcher) return matcher
    const lexemes = lex(pattern)
    matcher = this.#choice(lexemes)
    if (lexemes.length > 0) throw new Error(`Unexpected "${lexemes.at(-1)}" in the pattern: ${pattern}`)
    this.#matchers.set(pattern, matcher)
    return matcher
  }

  /** Wording that is written alike gives the same matcher, which lets templates share it. */
  template(pattern: string): Template {
    return pattern
      .split(SLOT)
      .map((piece) => piece.trim())
      .filter(Boolean)
      .map((piece) => (isSlot(piece) ? piece : this.#compiled(piece)))
  }

  #choice(lexemes: string[]): Matcher {
    const options = [this.#sequence(lexemes)]
    while (lexemes.at(-1) === '|') {
      lexemes.pop()
      options.push(this.#sequence(lexemes))
    }
    return choice(options)
  }

  #sequence(lexemes: string[]): Matcher {
    const parts: Matcher[] = []
    while (lexemes.length > 0 && !/^[|)\]SPX_]$/.test(lexemes.at(-1)!)) parts.push(this.#element(lexemes))
    return sequence(parts)
  }

  #element(lexemes: string[]): Matcher {
    const lexeme = lexemes.pop()!
    if (lexeme === '!' || lexeme === '&') {
      const ahead = this.#element(lexemes)
      return assertion((tokens, at, to) => endsOf(ahead, tokens, at, to).length > 0 === (lexeme === '&'))
    }
    const element = this.#atom(lexeme, lexemes)
    if (lexemes.at(-1) !== '+') return element
    lexemes.pop()
    return repeated(element)
  }

  #atom(lexeme: string, lexemes: string[]): Matcher {
    if (lexeme === '(' || lexeme === '[') {
      const inner = this.#choice(lexemes)
      const closing = lexemes.pop()
      if (closing !== (lexeme === '(' ? ')' : ']'))
        throw new Error(`"${lexeme}" is closed by "${closing}" in a pattern`)
      return lexeme === '(' ? inner : optional(inner)
    }
    if (lexeme.startsWith('<')) return this.#reference(lexeme.slice(1, -1))
    if (lexeme === '#') return wordShape(/^\p{N}/u)
    if (lexeme.includes('*')) {
      const pieces = lexeme.split('*').map((piece) => (/^[-']?$/.test(piece) ? piece : this.#affix(piece)))
      return wordShape(new RegExp(`^${pieces.join('.+')}$`))
    }
    return ASSERTIONS[lexeme] ?? sequence(this.#wordsOf(lexeme).map(exactWord))
  }

  /** The tokenizer would drop a hyphen or apostrophe at an affix's edge. */
  #affix(piece: string): string {
    return piece.replace(/[^'-]+/g, (letters) => this.#wordsOf(letters).join(''))
  }

  #reference(name: string): Matcher {
    const pattern = this.#sources[name]
    if (!pattern) throw new Error(`No pattern is named <${name}>`)
    return this.#compiled(pattern)
  }
}

/** Reversed, so that the parser takes from the end. */
const lex = (pattern: string): string[] => (pattern.match(LEXEME) ?? []).reverse()
