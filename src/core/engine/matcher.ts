/** The parts that patterns compile to, and how they match words. */
import { spend } from './budget.ts'
import type { Token, WordClass } from './tokens.ts'

type Ends = readonly number[]

export type Form =
  | 'word'
  | 'sequence'
  | 'choice'
  | 'optional'
  | 'repeated'
  | 'named'
  | 'ahead'
  | 'not-ahead'
  | 'behind'
  | 'break'
  | 'capital'
  | 'start'
  | 'end'

const NONE: Ends = []
/** Longer than any real clause. It keeps a look along a very long one short. */
const MAX_REPEATS = 64
/** How far back `~` looks, in words. */
const MAX_BEHIND = 16
/** Nearly every result is one position, so those are made once. */
const SINGLES: Ends[] = Array.from({ length: 256 }, (_, position) => [position])
const only = (position: number): Ends => SINGLES[position] ?? [position]

export class Matcher {
  /** Its place in each word class's `starts`. */
  readonly number: number
  readonly form: Form
  readonly parts: readonly Matcher[]
  /** It matches only at a word that can start it, which lets most attempts fail at once. */
  readonly isGated: boolean
  /** The matchers that can start with whatever starts this one. */
  readonly opens: Matcher[] = []
  // Many rules try one named pattern at one place, so its last results are kept.
  lastTokens: readonly Token[] | null = null
  lastTo = 0
  results: (Ends | undefined)[] | null = null

  constructor(number: number, form: Form, parts: readonly Matcher[]) {
    this.number = number
    this.form = form
    this.parts = parts
    let isGated = form === 'word' || form === 'choice'
    if (form !== 'not-ahead' && form !== 'behind') {
      for (const part of parts) {
        part.opens.push(this)
        if (form === 'choice') isGated &&= part.isGated
        else if (form !== 'optional' && form !== 'word') isGated = part.isGated
        if (form === 'sequence' && isGated) break
      }
    }
    this.isGated = isGated
  }
}

export const canStart = ({ starts }: WordClass, { number }: Matcher): boolean =>
  (starts[number >> 4]! & (1 << (number & 15))) !== 0

/** Every position at which a match that starts at `from`, and stays before `to`, can end. */
export function endsOf(matcher: Matcher, tokens: readonly Token[], from: number, to: number): Ends {
  if (matcher.isGated && (from >= to || !canStart(tokens[from]!.kind, matcher))) return NONE
  return matcher.form === 'word' ? only(from + 1) : match(matcher, tokens, from, to)
}

/** The end of the longest match, or `from` if there is none. */
export function longestEnd(matcher: Matcher, tokens: readonly Token[], from: number, to = tokens.length): number {
  const ends = endsOf(matcher, tokens, from, to)
  let longest = from
  for (let index = 0; index < ends.length; index++) if (ends[index]! > longest) longest = ends[index]!
  return longest
}

// Loops here count indices: most of a short run is spent before the engine's code is optimised.
function match(matcher: Matcher, tokens: readonly Token[], from: number, to: number): Ends {
  const { parts } = matcher
  switch (matcher.form) {
    case 'sequence': {
      spend(1)
      let positions = only(from)
      for (let index = 0; index < parts.length && positions.length > 0; index++) {
        let next = endsOf(parts[index]!, tokens, positions[0]!, to)
        for (let other = 1; other < positions.length; other++)
          next = union(next, endsOf(parts[index]!, tokens, positions[other]!, to))
        positions = next
      }
      return positions
    }
    case 'choice': {
      const options = from < to ? optionsAt(matcher, tokens[from]!) : parts
      let ends = NONE
      for (let index = 0; index < options.length; index++) ends = union(ends, endsOf(options[index]!, tokens, from, to))
      return ends
    }
    case 'named':
      if (tokens !== matcher.lastTokens || to !== matcher.lastTo) {
        matcher.lastTokens = tokens
        matcher.lastTo = to
        matcher.results = new Array<Ends | undefined>(tokens.length + 1)
      }
      return (matcher.results![from] ??= match(parts[0]!, tokens, from, to))
    case 'optional':
      return union(only(from), endsOf(parts[0]!, tokens, from, to))
    case 'repeated':
      return repeat(parts[0]!, tokens, from, to)
    default:
      return holds(matcher, tokens, from, to) ? only(from) : NONE
  }
}

function optionsAt(choice: Matcher, { kind }: Token): readonly Matcher[] {
  if (choice.parts.length < 6) return choice.parts
  let options = kind.options.get(choice.number) as readonly Matcher[] | undefined
  if (!options) {
    options = choice.parts.filter((part) => !part.isGated || canStart(kind, part))
    kind.options.set(choice.number, options)
  }
  return options
}

function repeat(inner: Matcher, tokens: readonly Token[], from: number, to: number): Ends {
  const reached = endsOf(inner, tokens, from, to).slice()
  for (let index = 0; index < reached.length && index < MAX_REPEATS; index++) {
    const ends = endsOf(inner, tokens, reached[index]!, to)
    for (let at = 0; at < ends.length; at++)
      if (inner.form === 'word' || !reached.includes(ends[at]!)) reached.push(ends[at]!)
  }
  spend(reached.length)
  return reached
}

function holds({ form, parts }: Matcher, tokens: readonly Token[], at: number, to: number): boolean {
  switch (form) {
    case 'ahead':
      return endsOf(parts[0]!, tokens, at, to).length > 0
    case 'not-ahead':
      return endsOf(parts[0]!, tokens, at, to).length === 0
    case 'behind':
      for (let from = at - 1; from >= Math.max(0, at - MAX_BEHIND); from--)
        if (endsOf(parts[0]!, tokens, from, to).includes(at)) return true
      return false
    case 'break':
      return at < tokens.length && tokens[at]!.afterBreak
    case 'capital':
      return at < tokens.length && tokens[at]!.isCapital
    default:
      return at === (form === 'start' ? 0 : to)
  }
}

function union(a: Ends, b: Ends): Ends {
  if (a.length === 0) return b
  if (b.length === 0 || a === b) return a
  spend(a.length)
  const all = a.slice()
  for (let index = 0; index < b.length; index++) if (!a.includes(b[index]!)) all.push(b[index]!)
  return all
}
