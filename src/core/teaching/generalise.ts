/** What several patterns show together, so that she need not teach every combination of their parts. */
import type { PatternFix } from '../argument/fix.ts'
import { groupBy } from '../group-by.ts'
import { memoize } from '../memoize.ts'
import { affixesOf, type Forms } from './forms.ts'
import { partKey, senseKey, shapeOf, type Part, type Pattern } from './pattern.ts'
import { isUnspaced } from './words.ts'

export interface Taught extends Pattern {
  fix: PatternFix
}

/** Words before a clause that change nothing in it, such as "therefore". */
export interface Lead {
  words: string[]
  fix: PatternFix
  /** Whether it stood before conclusions or before premises. `undefined` if before both, or if that is not known. */
  concludes: boolean | undefined
}

const isWord = (part: Part) => 'word' in part

/**
 * "Jadi, semua S adalah P" means what "semua S adalah P" does, so "jadi" is a lead, and comes off every pattern. Words
 * that change the meaning never come off: what a negation does to one frame says nothing sure about another.
 */
export function withoutLeads(all: readonly Taught[], spellings: Spellings): { patterns: Taught[]; leads: Lead[] } {
  const leads = new Map<string, Lead>()
  const keyOf = (pattern: Taught, from: number) =>
    senseKey(pattern) + shapeOf(spellings.even(pattern.parts.slice(from)))
  // Before a bare term, a word is more likely a quantifier.
  const cutsOf = ({ parts }: Taught) =>
    parts.flatMap((part, at) =>
      at > 0 && parts.slice(0, at).every(isWord) && (isWord(part) || part.afterBreak) ? at : [],
    )
  let patterns = [...all]
  for (let isChanged = true; isChanged;) {
    isChanged = false
    const known = new Set(patterns.map((pattern) => keyOf(pattern, 0)))
    patterns = patterns.map((pattern) => {
      const { parts, fix } = pattern
      const cut = cutsOf(pattern).findLast(
        (at) => leads.has(shapeOf(parts.slice(0, at))) || known.has(keyOf(pattern, at)),
      )
      if (!cut) return pattern
      const key = shapeOf(parts.slice(0, cut))
      const lead = leads.get(key) ?? { words: parts.slice(0, cut).map(partKey), fix, concludes: fix.concludes }
      leads.set(key, { ...lead, concludes: lead.concludes === fix.concludes ? fix.concludes : undefined })
      isChanged = true
      return { ...pattern, parts: parts.slice(cut) }
    })
  }
  return { patterns, leads: [...leads.values()] }
}

/**
 * Which words of frames are forms of one. Two patterns that mean the same, and differ only in such forms, show it:
 * żaden, żadna. A word that no pattern has may be a form of one that some has, by the taught endings.
 */
export class Spellings {
  readonly #first = new Map<string, string>()

  readonly #words: Set<string>
  readonly #forms: Forms

  constructor(patterns: readonly Pattern[], forms: Forms) {
    this.#forms = forms
    this.#words = new Set(
      patterns.flatMap(({ parts }) => parts.filter((part) => 'word' in part).map(({ word }) => word)),
    )
    for (const alike of groupBy(patterns, (pattern) => `${senseKey(pattern)} ${pattern.parts.length}`).values()) {
      alike.forEach(({ parts }, index) => {
        for (const other of alike.slice(0, index)) {
          const pairs = parts.flatMap((part, at) =>
            partKey(part) === partKey(other.parts[at]!) ? [] : [[part, other.parts[at]!]],
          )
          const words = pairs.map((pair) => pair.filter((part) => 'word' in part).map(({ word }) => word))
          const areForms = ([a, b]: string[]) => a && b && !isUnspaced(a) && a[0] === b[0] && affixesOf(a, b)
          if (!words.every(areForms)) continue
          for (const [a, b] of words)
            if (this.#root(a!) !== this.#root(b!)) this.#first.set(this.#root(a!), this.#root(b!))
        }
      })
    }
  }

  /** The form that stands for all forms of the word. */
  readonly of = memoize((word): string => {
    if (this.#words.has(word) || isUnspaced(word)) return this.#root(word)
    const isForm = (known: string) => known.slice(0, 3) === word.slice(0, 3) && this.#forms.join([known], [word])
    const [root, other] = new Set([...this.#words].filter(isForm).map((known) => this.#root(known)))
    return root === undefined || other !== undefined ? word : root
  })

  #root(word: string): string {
    const next = this.#first.get(word)
    return next === undefined ? word : this.#root(next)
  }

  even(parts: readonly Part[]): Part[] {
    return parts.map((part) => ('word' in part ? { ...part, word: this.of(part.word) } : part))
  }
}
