/** How alike two terms are spelled. It only ranks pairs: likeness alone never merges terms under `entailment`. */
import { memoize } from '../memoize.ts'
import type { Term } from './term.ts'

/** Just short of an outright match. */
export const SAME_CORE = 0.98
/** Two unrelated words share a few letters by chance. */
const CHANCE = 0.2

const HAN = /\p{sc=Han}/u

/** Pairs of letters, with word edges. A Chinese character says about as much as a pair does, so it also counts alone. */
const gramsOf = memoize((key): ReadonlySet<string> => {
  const bare = key.normalize('NFD').replace(/[\u0300-\u036f]/g, '')
  const isHan = HAN.test(bare)
  const letters = isHan ? [...bare.replaceAll(' ', '')] : [...` ${bare} `]
  const pairs = letters.slice(1).map((letter, at) => letters[at]! + letter)
  return new Set(isHan ? [...letters, ...pairs] : pairs)
})

function sharedGrams(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0
  for (const gram of a) if (b.has(gram)) shared++
  return shared
}

const aboveChance = (share: number) => Math.max(share / 10, (share - CHANCE) / (1 - CHANCE))

function keySimilarity(first: string, second: string): number {
  const [a, b] = [gramsOf(first), gramsOf(second)]
  const shared = sharedGrams(a, b)
  const dice = (2 * shared) / (a.size + b.size)
  // One wording often adds words to the other: "birds" and "bird species".
  const overlap = shared / Math.min(a.size, b.size)
  return 0.95 * aboveChance(Math.max(dice, (dice + overlap ** 2) / 2))
}

export function similarity(a: Term, b: Term): number {
  if (a.key === b.key) return 1
  if (a.core === b.key || b.core === a.key) return SAME_CORE
  const whole = keySimilarity(a.key, b.key)
  if (!a.core && !b.core) return whole
  // "Animals that are dogs" is nearer to "hounds" or "dogs" than to "animals".
  return Math.max(0.7 * whole, 0.9 * keySimilarity(a.core ?? a.key, b.core ?? b.key))
}

/** How well the best run of a sentence's stems matches a term. */
export function presence({ core, key, inflected }: Term, stems: readonly string[]): number {
  let best = 0
  for (const wording of new Set([core ?? key, inflected])) {
    const size = wording.split(' ').length
    for (let at = 0; at < stems.length; at++) {
      const run = stems.slice(at, at + size).join(' ')
      if (run === wording) return 1
      best = Math.max(best, keySimilarity(wording, run))
    }
  }
  return best
}
