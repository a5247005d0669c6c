/** Compiles the pattern notation of `docs/languages.md`. */
import { memoize } from '../memoize.ts'
import type { Form, Matcher } from './matcher.ts'
import { WordClasses } from './word-classes.ts'

export type Slot = 'S' | 'P' | 'Q' | 'X' | 'Y' | 'H' | 'N' | '_'
/** A pattern with slots: fixed wording and slots in turn. A slot with a matcher takes just those words. */
export type Template = readonly ({ slot: Slot | undefined; matcher: Matcher } | { slot: Slot; matcher: undefined })[]

/** A lone word stays text until it is known to stand alone. Most stand in lists, which become one matcher. */
type Element = Matcher | string

const LEXEME = /<[\w-]+>|[()[\]|+!&~,^$]|[^\s()[\]|+!&~,^$<]+/g
const SLOT = /(?<![^\s)\]>+])([SPQXYHN_](?::<[\w-]+>)?)(?![^\s([<!&~])/
const ENDS_SEQUENCE = new Set('|)]SPQXYHN_')
const LOOKS: Partial<Record<string, Form>> = { '&': 'ahead', '!': 'not-ahead', '~': 'behind' }

export class PatternCompiler {
  readonly #classes = new WordClasses()
  readonly classify = this.#classes.classify
  readonly #sources: Record<string, string>
  readonly #openClasses: Record<string, (word: string) => boolean>
  readonly #wordsOf: (text: string) => string[]
  /** By their source, so that what is written alike is shared. */
  readonly #matchers = new Map<string, Matcher>()
  readonly #words = new Map<string, Matcher>()
  readonly #atoms = new Map<string, Element>([
    [',', this.#classes.make('break')],
    ['{capital}', this.#classes.make('capital')],
    ['^', this.#classes.make('start')],
    ['$', this.#classes.make('end')],
  ])

  /** `wordsOf` spells a pattern's text as the tokenizer would. */
  constructor(
    sources: Record<string, string>,
    openClasses: Record<string, (word: string) => boolean>,
    wordsOf: (text: string) => string[],
  ) {
    this.#sources = sources
    this.#openClasses = openClasses
    this.#wordsOf = wordsOf
  }

  /** A missing pattern matches nothing. */
  matcher(pattern: string | undefined): Matcher {
    if (!pattern) return this.#classes.anyOf([])
    let matcher = this.#matchers.get(pattern)
    if (matcher) return matcher
    // Reversed, so that the parser takes from the end.
    const lexemes = (pattern.match(LEXEME) ?? []).reverse()
    matcher = this.#matcherOf(this.#choice(lexemes))
    if (lexemes.length > 0) throw new Error(`Unexpected "${lexemes.at(-1)}" in the pattern: ${pattern}`)
    this.#matchers.set(pattern, matcher)
    return matcher
  }

  readonly template = memoize((pattern): Template =>
    pattern.split(SLOT).flatMap((piece, index): Template => {
      if (index % 2 === 0) return piece.trim() ? [{ slot: undefined, matcher: this.matcher(piece.trim()) }] : []
      const [slot, fixed] = piece.split(':') as [Slot, string?]
      return [fixed ? { slot, matcher: this.matcher(fixed) } : { slot, matcher: undefined }]
    }),
  )

  #matcherOf(element: Element): Matcher {
    if (typeof element !== 'string') return element
    let matcher = this.#words.get(element)
    if (!matcher) this.#words.set(element, (matcher = this.#classes.anyOf([element])))
    return matcher
  }

  #choice(lexemes: string[]): Element {
    let option = this.#sequence(lexemes)
    if (lexemes[lexemes.length - 1] !== '|') return option
    const words: string[] = []
    const singles: Matcher[] = []
    const longer: Matcher[] = []
    for (;;) {
      if (typeof option === 'string') words.push(option)
      else (option.form === 'word' ? singles : longer).push(option)
      if (lexemes[lexemes.length - 1] !== '|') break
      lexemes.pop()
      option = this.#sequence(lexemes)
    }
    if (words.length + singles.length > 0) longer.push(this.#classes.anyOf(words, singles))
    return longer.length === 1 ? longer[0]! : this.#classes.make('choice', longer)
  }

  #sequence(lexemes: string[]): Element {
    const parts: Element[] = []
    while (lexemes.length > 0 && !ENDS_SEQUENCE.has(lexemes[lexemes.length - 1]!)) parts.push(this.#element(lexemes))
    return this.#inTurn(parts)
  }

  #inTurn(parts: Element[]): Element {
    if (parts.length === 1) return parts[0]!
    return this.#classes.make(
      'sequence',
      parts.map((part) => this.#matcherOf(part)),
    )
  }

  #element(lexemes: string[]): Element {
    const lexeme = lexemes.pop()!
    const look = lexeme.length === 1 && LOOKS[lexeme]
    if (look) return this.#classes.make(look, [this.#matcherOf(this.#element(lexemes))])
    const element = lexeme === '(' || lexeme === '[' ? this.#group(lexeme, lexemes) : this.#atom(lexeme)
    if (lexemes[lexemes.length - 1] !== '+') return element
    lexemes.pop()
    return this.#classes.make('repeated', [this.#matcherOf(element)])
  }

  #group(opening: '(' | '[', lexemes: string[]): Element {
    const inner = this.#choice(lexemes)
    const closing = lexemes.pop()
    if (closing !== (opening === '(' ? ')' : ']'))
      throw new Error(`"${opening}" is closed by "${closing}" in a pattern`)
    return opening === '(' ? inner : this.#classes.make('optional', [this.#matcherOf(inner)])
  }

  #atom(lexeme: string): Element {
    let atom = this.#atoms.get(lexeme)
    if (!atom) this.#atoms.set(lexeme, (atom = this.#newAtom(lexeme)))
    return atom
  }

  #newAtom(lexeme: string): Element {
    if (lexeme[0] === '<') {
      const pattern = this.#sources[lexeme.slice(1, -1)]
      if (!pattern) throw new Error(`No pattern is named ${lexeme}`)
      const matcher = this.matcher(pattern)
      return matcher.form === 'word' ? matcher : this.#classes.make('named', [matcher])
    }
    if (lexeme === '#' || lexeme[0] === '{' || lexeme.includes('*')) return this.#shape(lexeme)
    return this.#inTurn(this.#wordsOf(lexeme))
  }

  #shape(lexeme: string): Matcher {
    if (lexeme === '#') return this.#classes.shape((word) => /^\p{N}/u.test(word))
    if (lexeme[0] === '{') {
      const fits = this.#openClasses[lexeme.slice(1, -1)]
      if (!fits) throw new Error(`No class of words is named ${lexeme}`)
      return this.#classes.shape(fits)
    }
    // The tokenizer would drop a hyphen or an apostrophe at an affix's edge.
    const pieces = lexeme
      .split('*')
      .map((piece) => piece.replace(/[^'-]+/g, (letters) => this.#wordsOf(letters).join('')))
    const [prefix, suffix] = [pieces[0]!, pieces.at(-1)!]
    const least = pieces.join(' ').length
    const shape = pieces.slice(1, -1).some(Boolean) ? new RegExp(`^${pieces.join('.+')}$`) : undefined
    const fits = (word: string) =>
      word.length >= least && word.endsWith(suffix) && word.startsWith(prefix) && (shape?.test(word) ?? true)
    return this.#classes.shape(fits, prefix, suffix)
  }
}
