/** Looks for evidence that two terms with different keys have to do with each other. Unrelated words give none. */
import type { Lexicon } from '../engine/lexicon.ts'
import { similarity } from './similarity.ts'
import type { Term, TermSource } from './term.ts'

/**
 * Of the first term to the second. `spelling` and `complement` are sure enough to assume, and the rest are questions.
 * `narrower` may fall under the other, and `longer` may also be only a longer wording of it.
 */
export type Kinship = 'spelling' | 'complement' | 'maybe-same' | 'maybe-opposite' | 'narrower' | 'longer'

const HAN = /\p{sc=Han}/u
/** Shorter words that differ in one letter are mostly two words: cat and bat. */
const LEAST_SLIP_LETTERS = 5
const LEAST_ROOT_LETTERS = 4

/** The first term must not have fewer words than the second. */
export function compare(a: Term, b: Term, source: TermSource): Kinship | undefined {
  const [first, second] = [a.key.split(' '), b.key.split(' ')]
  if (first.join('') === second.join(''))
    return [...a.words, ...b.words].some((word) => word.includes('-')) ? 'spelling' : 'maybe-same'
  const [onlyA, onlyB] = [without(first, second), without(second, first)]
  if (onlyA.length === 0) return 'maybe-same'
  if (onlyB.length === 0) return compareNested(a, b, onlyA, source)

  const { lexicon } = source.language
  const isHan = HAN.test(a.key)
  const wordsOf = ({ words, inflected }: Term, stems: string[]) => {
    const aligned = inflected.split(' ')
    return stems.map((stem) => (aligned.length === words.length && words[aligned.indexOf(stem)]) || stem)
  }
  const [wordsA, wordsB] = [wordsOf(a, onlyA), wordsOf(b, onlyB)]
  const kinship = compareWords(wordsA.join(isHan ? '' : ' '), wordsB.join(isHan ? '' : ' '), lexicon)
  // "Unfit to eat" is the complement of "fit to eat", but "work unhappily" is not that of "work happily".
  if (kinship === 'complement' && first[0] === second[0]) return 'maybe-opposite'
  if (kinship) return kinship
  if (isHan)
    return second.length > 3 && !(isNumber(wordsA) && isNumber(wordsB)) && similarity(a, b) >= 0.5
      ? 'maybe-same'
      : undefined

  const isShared = onlyB.length < second.length
  // "Made of wood" and "made from wood".
  if (isShared && [...wordsA, ...wordsB].every((word) => word.length < 6 && source.isRuleWord(word)))
    return 'maybe-same'
  if (wordsA.length + wordsB.length === 2) return undefined
  // "Smokers" and "smoke cigars": each word of one is found again in the other.
  if (wordsA.length - wordsB.length > 2) return undefined
  const isEchoed = wordsB.every((word) => wordsA.some((other) => compareWords(other, word, lexicon) === 'maybe-same'))
  if (isEchoed) return 'maybe-same'
  // "Hornless" and "have horns".
  const rest = wordsB.length === 1 && wordsA.filter((word) => lexicon.relate?.(word, wordsB[0]!) !== 'opposite')
  return rest && rest.length < wordsA.length && rest.every((word) => source.isRuleWord(word))
    ? 'maybe-opposite'
    : undefined
}

/**
 * Weaker evidence, for two terms that each stand in one sentence only: the share of the shorter one's telling words
 * that the other has too, or has kin of. Two terms that each have a name of their own have none.
 */
export function overlap(a: Worded, b: Worded, source: TermSource): number {
  if (a.term.words.length + b.term.words.length < 3 || HAN.test(a.term.key)) return 0
  const { lexicon } = source.language
  const tellingIn = ({ term }: Worded) => term.words.filter((word) => word.length > 2 && !source.isRuleWord(word))
  const [first, second] = [tellingIn(a), tellingIn(b)]
  const unmatched = (some: string[], others: string[]) =>
    some.filter((word) => !others.some((other) => word === other || lexicon.relate?.(word, other) === 'derived'))
  const [onlyA, onlyB] = [unmatched(first, second), unmatched(second, first)]
  if (onlyA.length === first.length) return 0
  const hasName = ({ text }: Worded, words: string[]) =>
    text.match(/(?<= )[\p{Lu}\d][^ ]*/gu)?.some((name) => words.includes(name.toLowerCase()))
  if (hasName(a, onlyA) && hasName(b, onlyB)) return 0
  return 1 - Math.min(onlyA.length / first.length, onlyB.length / second.length)
}

interface Worded {
  text: string
  term: Term
}

const isNumber = (words: readonly string[]) => /^[\d一二两三四五六七八九十]+$/.test(words.join(''))

function without(words: readonly string[], others: readonly string[]): string[] {
  const rest = [...others]
  return words.filter((word) => {
    const at = rest.indexOf(word)
    return at < 0 || !rest.splice(at, 1)
  })
}

/** All the words of `inner` stand in `outer`, with `extra` besides. */
function compareNested(outer: Term, inner: Term, extra: string[], source: TermSource): Kinship | undefined {
  const { opposites = [], negation = [] } = source.language.lexicon
  const added = extra.join('')
  if ([...opposites, ...negation].some((prefix) => prefix.replace(/[-‑ ]$/, '') === added)) return 'maybe-opposite'
  const parts = outer.parts()
  if (parts.some(({ rule }) => rule.kind === 'opaque')) return undefined
  if (outer.core === inner.key) return 'longer'
  const isHead = ({ head }: { head: string }) => ` ${source.term(head).key} `.includes(` ${inner.key} `)
  // Where the rules know how it is built, only its head can be what it is: a dog owner is no dog.
  const endsInIt =
    inner.key.includes(' ') &&
    parts.every(({ rule }) => rule.kind === 'compound') &&
    outer.key.endsWith(` ${inner.key}`)
  if (parts.length > 0 && (endsInIt || parts.some(isHead))) return 'narrower'
  // A long term that stands whole in another, but in none of its parts, has a word beside it that the rules lack.
  const holdsIt = (key: string) => ` ${key} `.includes(` ${inner.key} `)
  const isAcrossParts =
    inner.key.split(' ').length > 2 &&
    holdsIt(outer.key) &&
    !parts.some(({ modifier }) => holdsIt(source.term(modifier).key))
  if (parts.length > 0) return isAcrossParts && !HAN.test(inner.key) ? 'longer' : undefined
  // One Chinese character is mostly only part of a word.
  if (HAN.test(inner.key) && inner.key.length === 1 && !outer.key.endsWith(inner.key) && extra.length > 1)
    return undefined
  if (HAN.test(added)) return compareNestedHan(outer, inner, extra, source.language.lexicon)
  return extra.length < 3 ? 'longer' : 'narrower'
}

/** 哺乳动物 is no other wording of 动物, and the verb phrase 有作案动机 none of the noun 作案者. */
function compareNestedHan(outer: Term, inner: Term, extra: string[], { kindOf, relate }: Lexicon): Kinship | undefined {
  // 没有灭绝 is read as lacking 灭绝, until 灭绝了 shows that it is a verb.
  if (outer.key === `有 ${inner.key}` && /了|.过/.test(inner.words.join('').replace(/[经通难超]过/, '')))
    return 'spelling'
  const [outerKind, innerKind] = [kindOf?.(outer.words), kindOf?.(inner.words)]
  const isNoun = innerKind !== undefined && innerKind !== 'quality'
  const endsInIt = outer.key.endsWith(inner.key)
  if (isNoun && outerKind === 'quality' && !endsInIt) return undefined
  const isKind = isNoun && endsInIt && outerKind === innerKind && !relate?.(outer.words.join(''), inner.words.join(''))
  return extra.length < 6 && !isKind ? 'longer' : 'narrower'
}

function compareWords(a: string, b: string, { relate, isKnown, opposites = [], stem }: Lexicon): Kinship | undefined {
  const relation = relate?.(a, b)
  if (relation) return relation === 'complement' ? relation : relation === 'opposite' ? 'maybe-opposite' : 'maybe-same'
  const [longer, shorter] = a.length >= b.length ? [a, b] : [b, a]
  const isPrefixed = (prefix: string) =>
    longer.startsWith(prefix) && stem(longer.slice(prefix.length)) === stem(shorter)
  if (shorter.length > 2 && opposites.some(isPrefixed)) return 'maybe-opposite'
  if (/[\d ]/.test(a + b) || HAN.test(a) || (isKnown?.(a) && isKnown(b))) return undefined

  let root = 0
  while (root < shorter.length && a[root] === b[root]) root++
  if (shorter.length >= LEAST_SLIP_LETTERS && isSlip(longer.slice(root), shorter.slice(root))) return 'maybe-same'
  // With no dictionary, a long common start is the only sign of a derived word.
  const isDerived = !isKnown && root >= LEAST_ROOT_LETTERS && root >= 0.7 * shorter.length
  return isDerived ? 'maybe-same' : undefined
}

/** Whether two endings differ by one added, changed or swapped letter at their start. */
const isSlip = (longer: string, shorter: string) =>
  longer.slice(1) === shorter ||
  longer.slice(1) === shorter.slice(1) ||
  (longer[0] === shorter[1] && longer[1] === shorter[0] && longer.slice(2) === shorter.slice(2))

export const longerFirst = (a: Term, b: Term): boolean => a.key.split(' ').length >= b.key.split(' ').length
