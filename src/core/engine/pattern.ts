/** Compiles the pattern notation of `docs/languages.md`. */
import { memoize } from '../memoize.ts'
import { endsOf, MatcherKit, type Matcher } from './matcher.ts'
import type { WordClass } from './tokens.ts'

export type Slot = 'S' | 'P' | 'Q' | 'X' | 'Y' | 'H' | 'N' | '_'
/** A pattern with slots: fixed wording and slots in turn. A slot with a matcher takes just those words. */
export type Template = readonly ({ slot?: Slot; matcher: Matcher } | { slot: Slot; matcher?: undefined })[]

const LEXEME = /<[\w-]+>|[()[\]|+!&~,^$]|[^\s()[\]|+!&~,^$<]+/g
const SLOT = /(?<![^\s)\]>+])([SPQXYHN_](?::<[\w-]+>)?)(?![^\s([<!&~])/
/** How far back `~` looks, in words. */
const MAX_BEHIND = 16
const ENDS_SEQUENCE = new Set('|)]SPQXYHN_')

/** "All a are b": a lone letter is a term even where it spells an article, so it is a shape of its own. */
export const isLetter = (word: string): boolean => /^[a-z]$/.test(word)

/** Every pattern of a language must be compiled before its first word is classified. */
export class PatternCompiler {
  readonly #sources: Record<string, string>
  readonly #openClasses: Record<string, (word: string) => boolean>
  readonly #wordsOf: (text: string) => string[]
  readonly #kit = new MatcherKit()
  /** By their source, so that what is written alike is shared. */
  readonly #matchers = new Map<string, Matcher>()
  readonly #atoms = new Map<string, Matcher>([
    [',', this.#kit.assertion((tokens, at) => tokens[at]?.afterBreak ?? false)],
    ['{capital}', this.#kit.assertion((tokens, at) => tokens[at]?.isCapital ?? false)],
    ['^', this.#kit.assertion((_, at) => at === 0)],
    ['$', this.#kit.assertion((_, at, to) => at === to)],
  ])
  readonly #vocabulary = new Set<string>()
  readonly #shapes = [isLetter]
  readonly #classes = new Map<string, WordClass>()

  /** `wordsOf` spells a pattern's text as the tokenizer would. */
  constructor(
    sources: Record<string, string>,
    openClasses: Record<string, (word: string) => boolean>,
    wordsOf: (text: string) => string[],
  ) {
    this.#openClasses = openClasses
    this.#sources = sources
    this.#wordsOf = wordsOf
  }

  /** A word that patterns name is a class of its own. Other words go by the shapes that they fit. */
  readonly classify = memoize((word): WordClass => {
    let name = this.#vocabulary.has(word) ? word : ''
    if (!name) this.#shapes.forEach((fits, index) => fits(word) && (name += ` ${index}`))
    let kind = this.#classes.get(name)
    if (!kind)
      this.#classes.set(
        name,
        (kind = { number: this.#classes.size, example: word, starts: new Uint8Array(this.#kit.count) }),
      )
    return kind
  })

  /** A missing pattern matches nothing. */
  matcher(pattern: string | undefined): Matcher {
    if (!pattern) return this.#kit.choice([])
    let matcher = this.#matchers.get(pattern)
    if (matcher) return matcher
    // Reversed, so that the parser takes from the end.
    const lexemes = (pattern.match(LEXEME) ?? []).reverse()
    matcher = this.#choice(lexemes)
    if (lexemes.length > 0) throw new Error(`Unexpected "${lexemes.at(-1)}" in the pattern: ${pattern}`)
    this.#matchers.set(pattern, matcher)
    return matcher
  }

  readonly template = memoize((pattern): Template =>
    pattern.split(SLOT).flatMap((piece, index): Template => {
      if (index % 2 === 0) return piece.trim() ? [{ matcher: this.matcher(piece.trim()) }] : []
      const [slot, fixed] = piece.split(':') as [Slot, string?]
      return [fixed ? { slot, matcher: this.matcher(fixed) } : { slot }]
    }),
  )

  #choice(lexemes: string[]): Matcher {
    const options = [this.#sequence(lexemes)]
    while (lexemes.at(-1) === '|') {
      lexemes.pop()
      options.push(this.#sequence(lexemes))
    }
    return this.#kit.choice(options)
  }

  #sequence(lexemes: string[]): Matcher {
    const parts: Matcher[] = []
    while (lexemes.length > 0 && !ENDS_SEQUENCE.has(lexemes.at(-1)!)) parts.push(this.#element(lexemes))
    return this.#kit.sequence(parts)
  }

  #element(lexemes: string[]): Matcher {
    const lexeme = lexemes.pop()!
    if (lexeme === '!' || lexeme === '&') {
      const [ahead, isWanted] = [this.#element(lexemes), lexeme === '&']
      return this.#kit.assertion((tokens, at, to) => endsOf(ahead, tokens, at, to).length > 0 === isWanted)
    }
    if (lexeme === '~') {
      const behind = this.#element(lexemes)
      return this.#kit.assertion((tokens, at, to) => {
        for (let from = at - 1; from >= Math.max(0, at - MAX_BEHIND); from--)
          if (endsOf(behind, tokens, from, to).includes(at)) return true
        return false
      })
    }
    const element = lexeme === '(' || lexeme === '[' ? this.#group(lexeme, lexemes) : this.#atom(lexeme)
    if (lexemes.at(-1) !== '+') return element
    lexemes.pop()
    return this.#kit.repeated(element)
  }

  #group(opening: '(' | '[', lexemes: string[]): Matcher {
    const inner = this.#choice(lexemes)
    const closing = lexemes.pop()
    if (closing !== (opening === '(' ? ')' : ']'))
      throw new Error(`"${opening}" is closed by "${closing}" in a pattern`)
    return opening === '(' ? inner : this.#kit.optional(inner)
  }

  #atom(lexeme: string): Matcher {
    let atom = this.#atoms.get(lexeme)
    if (!atom) this.#atoms.set(lexeme, (atom = this.#newAtom(lexeme)))
    return atom
  }

  #newAtom(lexeme: string): Matcher {
    if (lexeme.startsWith('<')) {
      const pattern = this.#sources[lexeme.slice(1, -1)]
      if (!pattern) throw new Error(`No pattern is named ${lexeme}`)
      return this.#kit.remembering(this.matcher(pattern))
    }
    if (lexeme === '#' || lexeme.startsWith('{') || lexeme.includes('*')) {
      const fits = this.#shape(lexeme)
      this.#shapes.push(fits)
      return this.#kit.word(fits)
    }
    const words = this.#wordsOf(lexeme)
    for (const word of words) this.#vocabulary.add(word)
    return this.#kit.sequence(words.map((word) => this.#kit.word((other) => other === word)))
  }

  #shape(lexeme: string): (word: string) => boolean {
    if (lexeme === '#') return (word) => /^\p{N}/u.test(word)
    if (lexeme.startsWith('{')) {
      const fits = this.#openClasses[lexeme.slice(1, -1)]
      if (!fits) throw new Error(`No class of words is named ${lexeme}`)
      return fits
    }
    // The tokenizer would drop a hyphen or an apostrophe at an affix's edge.
    const pieces = lexeme
      .split('*')
      .map((piece) => piece.replace(/[^'-]+/g, (letters) => this.#wordsOf(letters).join('')))
    const [prefix, suffix, shape] = [pieces[0]!, pieces.at(-1)!, new RegExp(`^${pieces.join('.+')}$`)]
    return (word) => word.endsWith(suffix) && word.startsWith(prefix) && shape.test(word)
  }
}
