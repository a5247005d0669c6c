/** Decides which wordings in an argument are one term. Only evidence joins them: the rules, a model or a person. */
import type { Reader, Reading, TermLink, TermQuestion } from '../argument/argument.ts'
import type { WordUse } from '../engine/lexicon.ts'
import { similarity } from './similarity.ts'
import type { Term, TermSource } from './term.ts'

/** A sentence that has a reading. */
export interface Statement {
  sentence: number
  text: string
  reading: Reading
  by: Reader
}

/** Something taken for granted about two wordings. With no `question`, it is that they are one term. */
export interface Merge {
  question?: TermQuestion
  a: string
  b: string
  /** How alike they are spelled, from 0 to 1. */
  similarity: number
  /** `assumed` rests on the `semeval` promise alone. */
  by: Reader | 'assumed'
}

/** Where a wording stands. */
export interface Place {
  sentence: string
  isInSubject: boolean
}

interface Variant extends Place {
  id: string
  text: string
  term: Term
}

export const pairKey = (a: string, b: string): string => (a < b ? `${a}\n${b}` : `${b}\n${a}`)

export class Identities {
  /** Links that joined two of the argument's terms, and matches that are more than an inflection. */
  readonly merges: Merge[] = []
  /** Wordings with one key that only a suffix rule joins. They have two ids. */
  readonly doubtful: [Variant, Variant][] = []
  readonly #source: TermSource
  readonly #links: readonly TermLink[]
  readonly #isStrict: boolean
  readonly #joined = new Map<string, string>()
  readonly #variants = new Map<string, Variant[]>()

  /** Unless it is strict, equal keys are always one term. */
  constructor(links: readonly TermLink[], statements: readonly Statement[], source: TermSource, isStrict: boolean) {
    this.#source = source
    this.#links = links
    this.#isStrict = isStrict
    for (const link of links) {
      if (link.question || !link.same) continue
      const [kept, merged] = [this.#linkedId(link.a), this.#linkedId(link.b)]
      const isOverruled = () =>
        this.areKeptApart(kept, merged) ||
        statements.some(
          ({ reading }) =>
            pairKey(this.#linkedId(reading.subject.text), this.#linkedId(reading.predicate.text)) ===
            pairKey(kept, merged),
        )
      // A sentence that has both terms shows that the argument takes them for two.
      if (kept !== merged && !(link.by === 'model' && isOverruled())) this.#joined.set(merged, kept)
    }
  }

  /** Uses with the same id are one term. */
  idOf(text: string, place: Place): string {
    const term = this.#source.term(text)
    const id = this.#linkedId(text)
    const variants = this.#variants.get(id)
    const known = variants?.find((variant) => variant.text === text || this.#isOneTerm(variant, text, term, place))
    if (known) {
      if (known.text !== text) this.#noteMatch(known, text, term)
      return known.id
    }
    const variant = { ...place, id: variants ? `${id}#${variants.length}` : id, text, term }
    if (!variants) this.#variants.set(id, [variant])
    else {
      this.doubtful.push([variants[0]!, variant])
      variants.push(variant)
    }
    return variant.id
  }

  /** Whether a link made it one with another wording. */
  isJoined(id: string): boolean {
    return this.#joined.size > 0 && [...this.#joined.values()].includes(id)
  }

  /** Whether a person has said that they are two terms. */
  areKeptApart(a: string, b: string): boolean {
    return this.#links.some(
      (link) =>
        !link.question &&
        !link.same &&
        link.by === 'person' &&
        pairKey(this.#linkedId(link.a), this.#linkedId(link.b)) === pairKey(a, b),
    )
  }

  /** Whether both wordings are in use, as two terms, and nobody has said how they relate. */
  areUnsettled(a: string, b: string): boolean {
    const [first, second] = [this.#linkedId(a), this.#linkedId(b)]
    const isAnswered = this.answerTo(undefined, a, b) ?? this.answerTo('opposite', a, b)
    return first !== second && this.#variants.has(first) && this.#variants.has(second) && !isAnswered
  }

  /** The latest answer to a question about two wordings. */
  answerTo(question: TermQuestion | undefined, a: string, b: string): TermLink | undefined {
    if (this.#links.length === 0) return undefined
    const isOrdered = question === 'under' || question === 'topic' || question === 'among'
    const keyOf = (first: string, second: string) =>
      (isOrdered ? (x: string, y: string) => `${x}\n${y}` : pairKey)(this.#linkedId(first), this.#linkedId(second))
    return this.#links.findLast((link) => link.question === question && keyOf(link.a, link.b) === keyOf(a, b))
  }

  #linkedId(text: string): string {
    const { key } = this.#source.term(text)
    if (this.#links.length === 0) return key
    // A person can part two wordings that the rules took for one. The second then goes by its text.
    const isParted = this.#links.some(
      ({ question, a, b, same, by }) =>
        !question && !same && by === 'person' && b === text && this.#source.term(a).key === key,
    )
    let id = isParted ? `"${text}` : key
    while (this.#joined.has(id)) id = this.#joined.get(id)!
    return id
  }

  #isOneTerm(variant: Variant, text: string, term: Term, place: Place): boolean {
    const { areOneWord, stem } = this.#source.language.lexicon
    if (!this.#isStrict || !areOneWord || variant.term.key !== term.key) return true
    const useOf = (wording: string, words: string[], at: number, { sentence, isInSubject }: Place): WordUse => {
      const before = at > 0 ? '' : sentence.slice(0, Math.max(0, sentence.indexOf(wording))).slice(-40)
      return { word: words[at]!, after: words[at - 1] ?? this.#source.tokenize(before).at(-1)?.word ?? '', isInSubject }
    }
    const isGrammar = term.words.every((word, at) => {
      if (variant.term.words.includes(word)) return true
      const other = variant.term.words.findIndex((known) => stem(known) === stem(word))
      return (
        other < 0 ||
        areOneWord(useOf(variant.text, variant.term.words, other, variant), useOf(text, term.words, at, place))
      )
    })
    return isGrammar || this.answerTo(undefined, variant.text, text)?.same === true
  }

  #noteMatch(first: Variant, text: string, term: Term): void {
    const isLinked = first.term.key !== term.key
    if (!isLinked && first.term.inflected === term.inflected && !isRespelled(first, text, term)) return
    if (this.merges.some(({ a, b }) => pairKey(a, b) === pairKey(first.text, text))) return
    const link = this.#links.findLast(
      ({ question, same, a, b }) => !question && same && [a, b].some((end) => this.#source.term(end).key === term.key),
    )
    if (!isLinked || !link) this.merges.push({ a: first.text, b: text, by: 'rules', similarity: 1 })
    else if (!this.merges.some(({ a, b }) => a === link.a && b === link.b))
      this.merges.push({ a: link.a, b: link.b, by: link.by, similarity: similarity(first.term, term) })
  }
}

/** Whether two wordings with the same stems differ inside a word, as colour and color do, and not only in an ending. */
function isRespelled(first: Variant, text: string, { words }: Term): boolean {
  const differing = words.findIndex((word, at) => word !== first.term.words[at])
  if (differing < 0) return first.text.length === text.length ? first.text.toLowerCase() !== text.toLowerCase() : false
  const [a, b] = [first.term.words[differing] ?? '', words[differing]!].map((word) => word.replace(/s$/, '')) as [
    string,
    string,
  ]
  if (Math.min(a.length, b.length) < 4 || a.startsWith(b) || b.startsWith(a)) return false
  return a.at(-1) === b.at(-1) || a.slice(-2) === b.at(-1)! + b.at(-2)!
}
