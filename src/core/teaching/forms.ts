/** Forms of one word, in a language for which we have no stemmer. */
import type { FormsFix } from '../argument/fix.ts'
import { memoize } from '../memoize.ts'
import type { FineLexer } from './words.ts'

const LEAST_ROOT = 3
const MAX_PREFIX = 3
const MAX_ENDING = 7
const MAX_CHANGES = 3
/** Longer than any real word. Comparing two takes the product of their lengths. */
const MAX_LETTERS = 60
const DOUBLED = /^(.+)-\1$/
const HAN_OR_KATAKANA = /[\p{sc=Han}\p{sc=Katakana}]/u

/** Vowel harmony gives one ending several vowels: -dır, -dir, -dur and -dür. Shorter endings would fall together. */
export const affixKey = (affix: string): string => (affix.length < 3 ? affix : affix.replace(/[aeiouyäöüőűəы]/g, '·'))

/** Two letters are a root only before a long ending: at-lar, but not or-ły. */
const isRoot = (root: string, endings: readonly string[]) =>
  root.length >= LEAST_ROOT ||
  HAN_OR_KATAKANA.test(root) ||
  (root.length === 2 && endings.every(({ length }) => length === 0 || length > 2))

/** What is left of two words besides the root that they share, as `ler` in `-ler`, or `ال` in `ال-`. */
export function affixesOf(a: string, b: string): string[] | undefined {
  if (a.length > b.length) return affixesOf(b, a)
  if (DOUBLED.exec(b)?.[1] === a) return ['-…']
  if (b.length > MAX_LETTERS) return undefined
  for (let size = a.length; size >= Math.max(1, a.length / 2); size--) {
    for (const [bare, other] of [
      [a, b],
      [b, a],
    ] as const) {
      const root = bare.slice(0, size)
      const at = other.indexOf(root)
      if (at < 0 || at > MAX_PREFIX) continue
      const [prefix, endings] = [other.slice(0, at), [bare.slice(size), other.slice(at + size)]]
      const isShort = (ending: string) => ending.length <= (HAN_OR_KATAKANA.test(root) ? 2 : MAX_ENDING)
      if (!isRoot(root, endings) || !endings.every(isShort)) continue
      if (HAN_OR_KATAKANA.test(prefix + endings.join('')) || (prefix && HAN_OR_KATAKANA.test(root))) continue
      return [...(prefix ? [`${prefix}-`] : []), ...endings.filter(Boolean).map((ending) => `-${ending}`)]
    }
  }
  return undefined
}

/** Whether two terms differ only in the endings, or the beginnings, of their words. */
export const areAlike = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((word, at) => word === b[at] || affixesOf(word, b[at]!) !== undefined)

/** The letters that two words do not have in the same order. */
function differences(a: string, b: string): string {
  let row = Array.from({ length: b.length + 1 }, (_, size) => b.slice(0, size))
  for (let i = 0; i < a.length; i++) {
    const next = [row[0] + a[i]!]
    for (let j = 0; j < b.length; j++) {
      const [withoutB, withoutA] = [next[j] + b[j]!, row[j + 1] + a[i]!]
      next.push(a[i] === b[j] ? row[j]! : withoutB.length < withoutA.length ? withoutB : withoutA)
    }
    row = next
  }
  return row[b.length]!
}

/** The share of two words' letters that they have in the same order. It finds forms that change inside: lew, lwy. */
export function likeness(a: string, b: string): number {
  return Math.max(a.length, b.length) > MAX_LETTERS ? 0 : 1 - differences(a, b).length / (a.length + b.length)
}

/** The endings that a person has called mere grammar, and the irregular forms that she has joined. */
export class Forms {
  readonly #prefixes = new Map<string, FormsFix>()
  readonly #endings = new Map<string, FormsFix>()
  readonly #irregular: { words: [string, string]; fix: FormsFix }[] = []
  /** Letters that come and go inside a word: the e of lew and lwem, or the long vowels of an Arabic plural. */
  readonly #changing = new Map<string, FormsFix>()

  constructor(fixes: readonly FormsFix[], lexer: FineLexer) {
    for (const fix of fixes) {
      for (const words of differingWords(fix, lexer)) {
        const affixes = affixesOf(...words)
        if (!affixes) this.#irregular.push({ words, fix })
        for (const affix of affixes ?? []) {
          if (affix.startsWith('-')) this.#endings.set(affixKey(affix.slice(1)), fix)
          else this.#prefixes.set(affix.slice(0, -1), fix)
        }
      }
    }
    for (const { words, fix } of this.#irregular)
      for (const letter of this.#changeBetween(...words) ?? '') this.#changing.set(letter, fix)
    // An answer on rybak and rybacy shows that k and c change places before the ending -y.
    for (const [ending, fix] of this.#endings)
      if (ending.length === 1 || this.#endings.has(ending.slice(1))) this.#changing.set(ending[0]!, fix)
  }

  /** The answers by which two terms are one, or `undefined` if they are not. */
  join(a: readonly string[], b: readonly string[]): FormsFix[] | undefined {
    return wordForWord(a, b, (x, y) => this.#joinRegular(x, y) ?? this.#joinIrregular(x, y))
  }

  /** Also by letters that change inside. Many different words differ no more, so it needs other evidence too. */
  joinLoosely(a: readonly string[], b: readonly string[]): FormsFix[] | undefined {
    return wordForWord(a, b, (x, y) => {
      const isKnown = (letters: string) => [...letters].every((letter) => this.#changing.has(letter))
      const letters = this.#changeBetween(x, y, isKnown)
      return this.join([x], [y]) ?? (letters ? [...letters].map((letter) => this.#changing.get(letter)!) : undefined)
    })
  }

  /** The fewest letters by which the roots of two words differ, if most of their letters are shared. */
  #changeBetween(a: string, b: string, accepts = (letters: string) => letters !== ''): string | undefined {
    if (Math.max(a.length, b.length) > MAX_LETTERS || HAN_OR_KATAKANA.test(a + b)) return undefined
    let fewest: string | undefined
    for (const x of this.#rootsOf(a).keys()) {
      for (const y of this.#rootsOf(b).keys()) {
        const letters = differences(x, y)
        const shared = (x.length + y.length - letters.length) / 2
        const isClose = letters.length <= MAX_CHANGES && shared >= LEAST_ROOT
        if (isClose && accepts(letters) && letters.length < (fewest?.length ?? Infinity)) fewest = letters
      }
    }
    return fewest
  }

  #joinRegular(a: string, b: string): FormsFix[] | undefined {
    const others = this.#rootsOf(b)
    for (const [root, fixes] of this.#rootsOf(a)) if (others.has(root)) return [...fixes, ...others.get(root)!]
    return undefined
  }

  #joinIrregular(a: string, b: string): FormsFix[] | undefined {
    const others = this.#irregularOf(b)
    const fix = this.#irregularOf(a).find((pair) => others.includes(pair))?.fix
    return fix && [fix]
  }

  readonly #irregularOf = memoize((word) =>
    this.#irregular.filter(({ words }) => words.some((known) => this.#joinRegular(word, known))),
  )

  /** The word itself, and all that is left of it when known affixes come off. */
  readonly #rootsOf = memoize((word): Map<string, FormsFix[]> => {
    const roots = new Map<string, FormsFix[]>([[word, []]])
    const [half, doubling] = [DOUBLED.exec(word)?.[1], this.#endings.get('…')]
    if (half && doubling) roots.set(half, [doubling])
    for (const [prefix, fix] of this.#prefixes)
      if (word.startsWith(prefix) && isRoot(word.slice(prefix.length), [])) roots.set(word.slice(prefix.length), [fix])
    // Long endings follow each other: kedi-ler-dir.
    for (const least of [1, 3]) {
      for (const [form, fixes] of [...roots]) {
        for (let size = least; size <= MAX_ENDING && size < form.length; size++) {
          const [root, ending] = [form.slice(0, -size), form.slice(-size)]
          const fix = this.#endings.get(affixKey(ending))
          if (fix && isRoot(root, [ending]) && !roots.has(root)) roots.set(root, [...fixes, fix])
        }
      }
    }
    return roots
  })
}

function wordForWord(
  a: readonly string[],
  b: readonly string[],
  join: (x: string, y: string) => FormsFix[] | undefined,
) {
  if (a.length !== b.length) return undefined
  const used: FormsFix[] = []
  for (const [at, word] of a.entries()) {
    const fixes = word === b[at] ? [] : join(word, b[at]!)
    if (!fixes) return undefined
    used.push(...fixes)
  }
  return used
}

/** The pairs of words in which two wordings differ. There are none if they have not as many words. */
export function differingWords({ a, b }: { a: string; b: string }, lexer: FineLexer): [string, string][] {
  const [first, second] = [lexer.wordsOf(a), lexer.wordsOf(b)]
  if (first.length !== second.length) return []
  return first.flatMap((word, at): [string, string][] => (word === second[at] ? [] : [[word, second[at]!]]))
}
