/** Finds the labelled sentences that are nearest in wording to a new one, whatever they are about. */
import type { Phrase } from '../../core/argument/argument.ts'
import type { LabelledSentence } from '../../core/engine/corpus.ts'
import type { Grammar } from '../../core/reading/grammar.ts'
import type { Token } from '../../core/engine/tokens.ts'

const SUBJECT = '[subject]'
const PREDICATE = '[predicate]'
/** The content words of a sentence that is not categorical. */
const CONTENT = '[content]'
const isSlot = (part: string) => part.startsWith('[')

/** What it costs to add or drop a word that says nothing about the type. */
const NEUTRAL = 0.125
/** What it costs at the least to take a logical word into a term. */
const LOGICAL_IN_TERM = 0.75
const FUNCTION_WORD_ODDS = 4
/** How many sightings of a word it takes to trust what they tell. */
const SIGHTINGS = { logical: 1, other: 8 }
/** A sentence that is not categorical has only a rough frame, so it has to be clearly nearer. */
const ROUGH = 0.5

/** A run of a sentence's words. */
export interface Span {
  from: number
  to: number
}

export interface Neighbour {
  example: LabelledSentence
  distance: number
}

/** A sentence with its content words masked, and the first example that has it. */
interface Frame {
  example: LabelledSentence
  parts: string[]
  /** What it costs to drop each part. */
  weights: number[]
}

interface WordCosts {
  word: string
  /** To add it to a frame, and to take it into a term. */
  added: number
  inTerm: number
}

const meaningOf = ({ reading }: LabelledSentence) => (reading ? reading.type + (reading.singular ? '1' : '') : '')

export class Examples {
  readonly #grammar: Grammar
  readonly #frames: Frame[]
  readonly #functionWords = new Set<string>()
  readonly #costs = new Map<string, WordCosts>()

  /** `like` lends its word costs to a set that is too small to have its own. */
  constructor(sentences: readonly LabelledSentence[], grammar: Grammar, like?: Examples) {
    this.#grammar = grammar
    const masked = sentences.map((example) => ({ example, ...this.#mask(example) }))
    if (like) this.#costs = like.#costs
    else this.#weigh(masked)
    this.#frames = masked.map(({ example, parts }) => ({
      example,
      parts,
      weights: parts.map((part) => (isSlot(part) ? Infinity : this.#costsOf(part).added)),
    }))
  }

  /** Nearest first. Ties go by the corpus's order. */
  nearest(words: readonly Token[], count: number): Neighbour[] {
    const costs = words.map(({ word }) => this.#costsOf(word))
    const best: Neighbour[] = []
    for (const frame of this.#frames) {
      const handicap = frame.example.reading ? 0 : ROUGH
      const limit = best[count - 1]?.distance ?? Infinity
      const distance = handicap + (align(frame, costs, limit - handicap)?.at(-1)![costs.length] ?? Infinity)
      if (distance >= limit) continue
      best.splice(best.findLastIndex((other) => other.distance <= distance) + 1, 0, {
        example: frame.example,
        distance,
      })
      best.length = Math.min(best.length, count)
    }
    return best
  }

  /** Where the terms would lie if the words had this example's frame. */
  spansLike(example: LabelledSentence, words: readonly Token[]): { subject: Span; predicate: Span } | null {
    const frame = this.#frames.find((frame) => frame.example === example)
    const costs = words.map(({ word }) => this.#costsOf(word))
    const rows = frame && align(frame, costs, Infinity)
    if (!rows) return null
    const spans = new Map<string, Span>()
    for (let part = frame.parts.length, at = costs.length; part > 0;) {
      const [row, above, name] = [rows[part]!, rows[part - 1]!, frame.parts[part - 1]!]
      if (isSlot(name)) {
        const from = slotStart(above, costs, at, row[at]!)
        if (from === null) at--
        else {
          spans.set(name, { from, to: at })
          ;[part, at] = [part - 1, from]
        }
      } else if (at > 0 && costs[at - 1]!.word === name && row[at] === above[at - 1]) [part, at] = [part - 1, at - 1]
      else if (row[at] === above[at]! + frame.weights[part - 1]!) part--
      else at--
    }
    const [subject, predicate] = [spans.get(SUBJECT), spans.get(PREDICATE)]
    return subject && predicate ? { subject, predicate } : null
  }

  /** It is common around the examples' terms and rare inside them, as articles and copulas are. */
  isFunctionWord(word: string): boolean {
    return this.#functionWords.has(word)
  }

  #costsOf(word: string): WordCosts {
    return this.#costs.get(word) ?? { word, added: NEUTRAL, inTerm: 0 }
  }

  #mask({ text, reading }: LabelledSentence): { parts: string[]; termWords: string[] } {
    const logical = reading ? [] : this.#grammar.logicalWords(text)
    const holds = ({ text: term, start = text.indexOf(term) }: Phrase, token: Token) =>
      start >= 0 && token.start < start + term.length && token.end > start
    const slotOf = (token: Token) => {
      if (!reading) return logical.some(({ start }) => start === token.start) ? null : CONTENT
      return holds(reading.subject, token) ? SUBJECT : holds(reading.predicate, token) ? PREDICATE : null
    }
    const [parts, termWords]: [string[], string[]] = [[], []]
    for (const token of this.#grammar.tokenize(text)) {
      const slot = slotOf(token)
      if (slot && reading) termWords.push(token.word)
      if (!slot || slot !== parts.at(-1)) parts.push(slot ?? token.word)
    }
    return { parts, termWords }
  }

  /** A word weighs as much as it tells about the type: "not" much, "therefore" nothing. */
  #weigh(masked: { example: LabelledSentence; parts: string[]; termWords: string[] }[]): void {
    const all = masked.map(({ example }) => meaningOf(example))
    const inFrames = new Map<string, string[]>()
    const inTerms = new Map<string, number>()
    for (const { example, parts, termWords } of masked) {
      for (const word of new Set(parts)) inFrames.set(word, [...(inFrames.get(word) ?? []), meaningOf(example)])
      for (const word of termWords) inTerms.set(word, (inTerms.get(word) ?? 0) + 1)
    }
    const prior = [...new Set(all)].map((meaning) => ({ meaning, share: countOf(all, meaning) / all.length }))
    for (const [word, meanings] of inFrames) {
      const isLogical = this.#grammar.logicalWords(word).length > 0
      const doubt = isLogical ? SIGHTINGS.logical : SIGHTINGS.other
      let information = 0
      for (const { meaning, share } of prior) {
        const given = (countOf(meanings, meaning) + doubt * share) / (meanings.length + doubt)
        information += given * Math.log2(given / share)
      }
      const concludes = this.#grammar.joinAt(this.#grammar.tokenize(word), 0)?.join === 'therefore'
      const added = NEUTRAL + (concludes ? 0 : information)
      if (meanings.length >= FUNCTION_WORD_ODDS * (1 + (inTerms.get(word) ?? 0))) this.#functionWords.add(word)
      const outside = meanings.length / (meanings.length + doubt / 3 + 3 * (inTerms.get(word) ?? 0))
      this.#costs.set(word, {
        word,
        added: rounded(added),
        inTerm: rounded((added + (isLogical ? LOGICAL_IN_TERM : NEUTRAL)) * outside),
      })
    }
  }
}

const countOf = (values: readonly string[], value: string) => values.filter((other) => other === value).length

/** Sums of these are exact, so equal distances tie on every machine. */
const rounded = (cost: number) => Math.round(cost * 256) / 256

/**
 * Edit distance in which a slot takes any run of words. Row i holds the cost of the frame's first i parts against each
 * start of the sentence. `null` once it cannot come in under `limit`.
 */
function align({ parts, weights }: Frame, words: readonly WordCosts[], limit: number): number[][] | null {
  let above = [0]
  for (const { added } of words) above.push(above.at(-1)! + added)
  const rows = [above]
  for (let part = 0; part < parts.length; part++) {
    const [name, weight] = [parts[part]!, weights[part]!]
    const row = [above[0]! + weight]
    let [open, least] = [Infinity, row[0]!]
    for (let at = 0; at < words.length; at++) {
      const { word, added, inTerm } = words[at]!
      let cost = Math.min(row[at]! + added, above[at + 1]! + weight)
      if (weight === Infinity) cost = Math.min(cost, (open = Math.min(open, above[at]!) + inTerm))
      else if (word === name) cost = Math.min(cost, above[at]!)
      row.push(cost)
      if (cost < least) least = cost
    }
    if (least >= limit) return null
    rows.push((above = row))
  }
  return rows
}

/** Where a slot starts if it ends at `to` for this cost. */
function slotStart(above: readonly number[], words: readonly WordCosts[], to: number, cost: number): number | null {
  let inside = 0
  for (let from = to - 1; from >= 0; from--) {
    inside += words[from]!.inTerm
    if (above[from]! + inside === cost) return from
  }
  return null
}
