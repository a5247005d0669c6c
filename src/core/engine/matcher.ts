/** The parts that patterns compile to, and how they match words. */
import { spend } from './budget.ts'
import type { Token, WordClass } from './tokens.ts'

type Ends = readonly number[]

export interface Matcher {
  number: number
  canBeEmpty: boolean
  /** Whether a match can start with such a word. It lets most attempts fail at once. */
  opensWith(kind: WordClass): boolean
  /** Every position at which a match that starts at `from`, and stays before `to`, can end. */
  ends(tokens: readonly Token[], from: number, to: number): Ends
}

const [YES, NO] = [1, 2]
const NONE: Ends = []
/** Longer than any real clause. It keeps a look along a very long one short. */
const MAX_REPEATS = 64
/** Nearly every result is one position, so those are made once. */
const SINGLES: Ends[] = Array.from({ length: 256 }, (_, position) => [position])
const only = (position: number): Ends => SINGLES[position] ?? [position]

function opens(matcher: Matcher, kind: WordClass): boolean {
  const known = kind.starts[matcher.number]
  if (known) return known === YES
  const answer = matcher.opensWith(kind)
  if (matcher.number >= kind.starts.length) {
    const grown = new Uint8Array(2 * matcher.number + 1)
    grown.set(kind.starts)
    kind.starts = grown
  }
  kind.starts[matcher.number] = answer ? YES : NO
  return answer
}

export function endsOf(matcher: Matcher, tokens: readonly Token[], from: number, to: number): Ends {
  return matcher.canBeEmpty || (from < to && opens(matcher, tokens[from]!.kind)) ? matcher.ends(tokens, from, to) : NONE
}

/** The end of the longest match, or `from` if there is none. */
export function longestEnd(matcher: Matcher, tokens: readonly Token[], from: number, to = tokens.length): number {
  let longest = from
  for (const end of endsOf(matcher, tokens, from, to)) if (end > longest) longest = end
  return longest
}

function union(a: Ends, b: Ends): Ends {
  if (a.length === 0) return b
  if (b.length === 0) return a
  spend(a.length)
  let all = a
  for (const end of b) if (!all.includes(end)) all = [...all, end]
  return all
}

/** Makes matchers, and numbers them. */
export class MatcherKit {
  count = 0

  word(fits: (word: string) => boolean): Matcher {
    return this.#make(
      false,
      ({ example }) => fits(example),
      (_, at) => only(at + 1),
    )
  }

  assertion(holds: (tokens: readonly Token[], at: number, to: number) => boolean): Matcher {
    return this.#make(
      true,
      () => false,
      (tokens, at, to) => (holds(tokens, at, to) ? only(at) : NONE),
    )
  }

  sequence(parts: readonly Matcher[]): Matcher {
    if (parts.length === 1) return parts[0]!
    const firstSolid = parts.findIndex(({ canBeEmpty }) => !canBeEmpty)
    const openers = firstSolid < 0 ? parts : parts.slice(0, firstSolid + 1)
    return this.#make(
      firstSolid < 0,
      (kind) => openers.some((part) => opens(part, kind)),
      (tokens, from, to) => {
        spend(1)
        let positions = only(from)
        for (let index = 0; index < parts.length && positions.length > 0; index++) {
          let next = endsOf(parts[index]!, tokens, positions[0]!, to)
          for (let other = 1; other < positions.length; other++)
            next = union(next, endsOf(parts[index]!, tokens, positions[other]!, to))
          positions = next
        }
        return positions
      },
    )
  }

  choice(options: readonly Matcher[]): Matcher {
    if (options.length === 1) return options[0]!
    const empty = options.filter(({ canBeEmpty }) => canBeEmpty)
    const byKind = new Map<WordClass, Matcher[]>()
    const optionsFor = (kind: WordClass) => {
      let viable = byKind.get(kind)
      if (!viable) byKind.set(kind, (viable = options.filter((option) => option.canBeEmpty || opens(option, kind))))
      return viable
    }
    return this.#make(
      empty.length > 0,
      (kind) => options.some((option) => opens(option, kind)),
      (tokens, from, to) => {
        let ends = NONE
        for (const option of from < to ? optionsFor(tokens[from]!.kind) : empty)
          ends = union(ends, option.ends(tokens, from, to))
        return ends
      },
    )
  }

  optional(inner: Matcher): Matcher {
    return this.#make(
      true,
      (kind) => opens(inner, kind),
      (tokens, from, to) => union(only(from), endsOf(inner, tokens, from, to)),
    )
  }

  repeated(inner: Matcher): Matcher {
    return this.#make(
      inner.canBeEmpty,
      (kind) => opens(inner, kind),
      (tokens, from, to) => {
        const reached = [...inner.ends(tokens, from, to)]
        for (let index = 0; index < reached.length && index < MAX_REPEATS; index++)
          for (const end of endsOf(inner, tokens, reached[index]!, to)) if (!reached.includes(end)) reached.push(end)
        spend(reached.length)
        return reached
      },
    )
  }

  /** Many rules try one named pattern at one place, so its last results are kept. */
  remembering(inner: Matcher): Matcher {
    let [lastTokens, lastTo] = [null as readonly Token[] | null, 0]
    let results: (Ends | undefined)[] = []
    return this.#make(
      inner.canBeEmpty,
      (kind) => opens(inner, kind),
      (tokens, from, to) => {
        if (tokens !== lastTokens || to !== lastTo) {
          lastTokens = tokens
          lastTo = to
          results = []
        }
        return (results[from] ??= inner.ends(tokens, from, to))
      },
    )
  }

  #make(canBeEmpty: boolean, opensWith: Matcher['opensWith'], ends: Matcher['ends']): Matcher {
    return { number: this.count++, canBeEmpty, opensWith, ends }
  }
}
