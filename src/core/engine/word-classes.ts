/** Sorts words into classes, and works out for each class which matchers it can start. */
import { memoize } from '../memoize.ts'
import { canStart, Matcher, type Form } from './matcher.ts'
import type { WordClass } from './tokens.ts'

/** "All a are b": a lone letter is a term even where it spells an article, so it is a shape of its own. */
export const isLetter = (word: string): boolean => word.length === 1 && word >= 'a' && word <= 'z'

/** Every matcher of a language must be made before its first word is classified. */
export class WordClasses {
  #count = 0
  /** For each word that a pattern names, the matchers that take it. */
  readonly #vocabulary = new Map<string, Matcher[]>()
  /** A shape with a fixed last or first letter is filed under it, as `*x` or `x*`. The rest are under `*`. */
  readonly #shapes = new Map<string, { fits: (word: string) => boolean; matcher: Matcher }[]>()
  readonly #classes = new Map<string, WordClass>()

  constructor() {
    this.shape(isLetter)
  }

  make(form: Form, parts: readonly Matcher[] = []): Matcher {
    return new Matcher(this.#count++, form, parts)
  }

  /** Matches one word: any of these, or any that one of the other matchers of one word takes. */
  anyOf(words: readonly string[], others: readonly Matcher[] = []): Matcher {
    const matcher = this.make('word', others)
    for (const word of words) {
      const takers = this.#vocabulary.get(word)
      if (takers) takers.push(matcher)
      else this.#vocabulary.set(word, [matcher])
    }
    return matcher
  }

  shape(fits: (word: string) => boolean, prefix = '', suffix = ''): Matcher {
    const matcher = this.make('word')
    const file = suffix ? `*${suffix.at(-1)}` : `${prefix.slice(0, 1)}*`
    this.#shapes.set(file, [...(this.#shapes.get(file) ?? []), { fits, matcher }])
    return matcher
  }

  /** Words are one class if the same matchers take them. */
  readonly classify = memoize((word): WordClass => {
    const shapes: Matcher[] = []
    for (const file of ['*', `${word[0]}*`, `*${word.at(-1)}`])
      for (const { fits, matcher } of this.#shapes.get(file) ?? []) if (fits(word)) shapes.push(matcher)
    // Shapes such as "any word" start a great deal, and many named words share them, so that is worked out once.
    const shaped = this.#classOf(shapes)
    const takers = this.#vocabulary.get(word)
    return takers ? this.#classOf(takers, shaped) : shaped
  })

  #classOf(takers: readonly Matcher[], base?: WordClass): WordClass {
    let name = `${base?.number}`
    for (const { number } of takers) name += ` ${number}`
    let kind = this.#classes.get(name)
    if (kind) return kind
    const starts = base?.starts.slice() ?? new Uint16Array((this.#count >> 4) + 1)
    this.#classes.set(name, (kind = { number: this.#classes.size, starts, options: new Map() }))
    const reached = takers.slice()
    for (let matcher = reached.pop(); matcher; matcher = reached.pop()) {
      starts[matcher.number >> 4]! |= 1 << (matcher.number & 15)
      const { opens } = matcher
      for (let index = 0; index < opens.length; index++) if (!canStart(kind, opens[index]!)) reached.push(opens[index]!)
    }
    return kind
  }
}
