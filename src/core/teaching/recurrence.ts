/**
 * A pattern fits many sentences that it should not read: "some S are P" fits "some cats never are pets". The term then
 * holds a word too many, and is found in no other sentence. So a taught reading counts only if its terms recur.
 */
import type { Reading } from '../argument/argument.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { areAlike, likeness } from './forms.ts'
import type { Option } from './taught-grammar.ts'
import { isUnspaced } from './words.ts'

/** What choosing needs to know of a language's terms. */
export interface Vocabulary {
  wordsOf(text: string): string[]
  areOne(a: readonly string[], b: readonly string[]): boolean
  /** Whether the term may have taken in a word of a frame that nobody taught. */
  isSuspect(text: string): boolean
}

/** A sentence with the reading that it already has, or with the ways in which patterns could read it. */
export interface Candidate {
  text: string
  settled?: Reading
  options: Option[]
}

export interface Choice {
  /** The best option, if there is any. */
  option?: Option
  isSure: boolean
  /** Another option that is as good, and means something else. */
  rival?: Option
  /** It may speak of a term that another sentence has. */
  isLinked: boolean
}

interface Use {
  text: string
  words: string[]
  sentence: number
  isSubject: boolean
  isSettled: boolean
}

/** Below this, two words are not taken for forms of one. */
const LEAST_LIKENESS = 0.5

/** `doubtful` has the pairs of wordings without which some term would not recur. */
export function choose(candidates: readonly Candidate[], vocabulary: Vocabulary) {
  const { wordsOf, areOne, isSuspect } = vocabulary
  const termsOf = ({ subject, predicate }: Reading, sentence: number): Use[] =>
    [subject, predicate].map(({ text }, at) => {
      const isSettled = candidates[sentence]!.settled !== undefined
      return { text, words: wordsOf(text), sentence, isSubject: at === 0, isSettled }
    })
  const usesIn = (options: readonly Option[][]) =>
    candidates.flatMap(({ settled }, sentence) =>
      (settled ? [settled] : options[sentence]!.map(({ reading }) => reading)).flatMap((one) => termsOf(one, sentence)),
    )
  const unmatched = candidates.filter(({ settled, options }) => !settled && options.length === 0)
  const standsInUnmatched = ({ words }: Use) => unmatched.some(({ text }) => holds(wordsOf(text), words, areOne))
  const elsewhere = (use: Use, uses: readonly Use[]) => uses.filter(({ sentence }) => sentence !== use.sentence)

  // What one round settles is evidence in the next.
  let options = candidates.map((candidate) => candidate.options)
  for (let round = 0; round < 2 && options.some(({ length }) => length > 1); round++) {
    const uses = usesIn(options)
    const support = (use: Use) => {
      const others = elsewhere(use, uses)
      if (others.some(({ words }) => areOne(use.words, words)) || standsInUnmatched(use)) return 1
      return others.some(({ words }) => areAlike(use.words, words)) ? 0.75 : 0
    }
    options = options.map((some, sentence) => {
      const scores = some.map(({ reading }) => termsOf(reading, sentence).reduce((sum, use) => sum + support(use), 0))
      return some.filter((_, at) => scores[at] === Math.max(...scores))
    })
  }

  const uses = usesIn(options.map((some) => some.slice(0, 1)))
  const partners = new Map(
    uses.map((use) => [use, elsewhere(use, uses).filter(({ words }) => areOne(use.words, words))]),
  )
  const lone = uses.filter((use) => partners.get(use)!.length === 0 && !standsInUnmatched(use))
  const doubtful = pairUp(lone, uses, unmatched.length === 0)
  for (const [one, other] of doubtful) {
    partners.get(one)!.push(other)
    partners.get(other)!.push(one)
  }
  // An untaught "not" can stand beside the same term twice, but hardly beside a subject and a predicate alike.
  const recurs = (use: Use) =>
    isSuspect(use.text)
      ? partners.get(use)!.some(({ isSubject, isSettled }) => isSettled || isSubject !== use.isSubject)
      : partners.get(use)!.length > 0 || !lone.includes(use)

  const choices = options.map(([option, ...others], sentence): Choice => {
    const rival = others.find(({ reading }) => pivotForm(reading) !== pivotForm(option!.reading))
    const own = uses.filter((use) => use.sentence === sentence)
    const words = wordsOf(candidates[sentence]!.text)
    const isMentioned = (use: Use) => use.sentence !== sentence && holds(words, use.words, areAlike)
    const isSure = option !== undefined && !rival && own.every(recurs)
    const isLinked = !isSure && (own.some((use) => partners.get(use)!.length > 0) || uses.some(isMentioned))
    return { option, isSure, rival, isLinked }
  })
  const isRead = ({ sentence, isSettled }: Use) => isSettled || choices[sentence]!.isSure
  const asked = doubtful.filter((pair) => pair.every(isRead))
  return { choices, doubtful: asked.map(([a, b]): [string, string] => [a.text, b.text]) }
}

/** Gives a term that stands alone the other term that it is most likely a form of. */
function pairUp(lone: readonly Use[], uses: readonly Use[], isWholeArgument: boolean): [Use, Use][] {
  const mayPair = (a: Use, b: Use) =>
    a.sentence !== b.sentence &&
    a.words.length === b.words.length &&
    // With no spaces, what one has more than the other may be a whole word.
    !(isUnspaced(a.text) && (a.text.includes(b.text) || b.text.includes(a.text)) && !areAlike(a.words, b.words))
  const scoreOf = (a: Use, b: Use) => {
    const worst = Math.min(...a.words.map((word, at) => likeness(word, b.words[at]!)))
    if (areAlike(a.words, b.words)) return worst + (lone.includes(b) ? 2 : 1)
    return lone.includes(b) && worst >= LEAST_LIKENESS ? worst + 1 : 0
  }
  const scored = lone
    .flatMap((a) => uses.filter((b) => mayPair(a, b)).map((b) => ({ a, b, score: scoreOf(a, b) })))
    .filter(({ score }) => score > 0)
    .sort((x, y) => y.score - x.score)
  const left = new Set(lone)
  const pairs: [Use, Use][] = []
  for (const { a, b } of scored) {
    if (!left.has(a) || (lone.includes(b) && !left.has(b))) continue
    pairs.push([a, b])
    left.delete(a)
    left.delete(b)
  }
  // The last two may be forms that share almost nothing: pies, psy.
  const [a, b, third] = left
  if (isWholeArgument && a && b && !third && mayPair(a, b) && a.words.length === 1 && !(a.isSettled && b.isSettled))
    pairs.push([a, b])
  return pairs
}

/** Whether a sentence's words hold a term's. */
export function holds(sentence: readonly string[], term: readonly string[], areOne: Vocabulary['areOne']): boolean {
  if (isUnspaced(term[0]!)) return sentence.join(' ').includes(term.join(' '))
  return sentence.some((_, at) => areOne(sentence.slice(at, at + term.length), term))
}
