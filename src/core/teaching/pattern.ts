/** Takes the terms out of a corrected sentence. What is left is its pattern. */
import type { Phrase, Reading } from '../argument/argument.ts'
import type { PatternFix } from '../argument/fix.ts'
import type { Token } from '../engine/tokens.ts'
import { MAX_CLAUSE_WORDS } from '../reading/grammar.ts'
import { grammarOf } from '../reading/grammars.ts'
import { affixKey } from './forms.ts'
import { hasRules, isUnspaced, lexerOf, spelled } from './words.ts'

export type Slot = 'S' | 'P'

/** The letters of a word that a person left out of her term: `dır` in "hayvandır". */
export interface Affixes {
  before: string
  after: string
}

export type Part = { word: string; afterBreak: boolean } | ({ slot: Slot; afterBreak: boolean } & Affixes)

export interface Pattern {
  parts: Part[]
  /** What it says of its terms. */
  sense: Pick<Reading, 'type' | 'singular' | 'quantity'> & { negated: Slot[] }
  /** As a person would write it: `semua S adalah P`. */
  wording: string
  /** The words of each of the example's terms. */
  terms: string[][]
}

type Example = Pick<PatternFix, 'language' | 'text' | 'reading'>

/** `undefined` if the reading has more than two plain terms, a term is no span, or nothing but the terms is left. */
export function patternOf({ language, text, reading }: Example): Pattern | undefined {
  const { type, subject, predicate, singular, quantity } = reading
  if (reading.except || reading.identity || subject.joins || predicate.joins || typeof quantity === 'number') return
  const tokens = clauseOf(text, language)
  const places = tokens.length <= MAX_CLAUSE_WORDS && placesOf(text, tokens, subject, predicate)
  if (!places) return undefined

  const parts: Part[] = []
  const terms: string[][] = [[], []]
  let [wording, written] = ['', tokens[0]!.start]
  for (const { word, start, end, afterBreak } of tokens) {
    const place = places.find(({ from, to }) => from < end && start < to)
    if (place) terms[places.indexOf(place)]!.push(word.toLowerCase())
    else parts.push({ word: word.toLowerCase(), afterBreak })
    if (!place || start > place.from) continue
    const last = tokens.findLast((token) => token.start < place.to)!
    const [before, after] = [text.slice(start, place.from), text.slice(place.to, last.end)]
    // Our own languages know their endings. Their "non-" is a rule's to read.
    if (hasRules(language) && before) return undefined
    const affixes = hasRules(language) ? ['', ''] : [before, after].map((affix) => lexerOf(language).wordsOf(affix)[0]!)
    parts.push({ slot: place.slot, afterBreak, before: affixes[0]!, after: affixes[1]! })
    wording += text.slice(written, start).toLowerCase()
    wording += [affixes[0] && before.toLowerCase(), place.slot, affixes[1] && after].filter(Boolean).join('-')
    written = last.end
  }
  wording += text.slice(written, tokens.at(-1)!.end).toLowerCase()
  const slots = parts.filter((part) => 'slot' in part)
  if (slots.length < 2 || parts.every((part) => 'slot' in part && !part.before && !part.after)) return undefined
  const negated = places.filter(({ phrase }) => phrase.negated).map(({ slot }) => slot)
  const sense = { type, ...(singular && { singular }), ...(quantity && { quantity }), negated }
  return { parts, sense, wording: wording.replace(/\s+/g, ' '), terms }
}

/** Without the asides and the "therefore" that the language already knows. */
function clauseOf(text: string, language: string): Token[] {
  const lexer = lexerOf(language)
  const grammar = grammarOf(language)
  const known = grammar.tokenize(text)
  const start = known[grammar.joinAt(known, 0)?.end ?? 0]?.start ?? text.length
  return lexer.withoutAsides(lexer.tokenize(text)).filter((token) => token.start >= start)
}

function placesOf(text: string, tokens: readonly Token[], subject: Phrase, predicate: Phrase) {
  const [starts, ends] = [new Set(tokens.map(({ start }) => start)), new Set(tokens.map(({ end }) => end))]
  const candidates = (slot: Slot, phrase: Phrase) => {
    const wording = phrase.text.replace(/[.!。।]+$/, '')
    const literal = new RegExp(`(?=${wording.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')})`, 'giu')
    const found = [...text.matchAll(literal)].map(({ index: from }) => ({
      slot,
      phrase,
      from,
      to: from + wording.length,
    }))
    const rank = ({ from, to }: (typeof found)[number]) =>
      4 * Number(from === phrase.start) + Number(starts.has(from)) + Number(ends.has(to))
    return found.sort((a, b) => rank(b) - rank(a))
  }
  const predicates = candidates('P', predicate)
  for (const first of candidates('S', subject)) {
    const second = predicates.find(({ from, to }) => to <= first.from || from >= first.to)
    if (second) return [first, second]
  }
  return undefined
}

export const partKey = (part: Part): string =>
  'word' in part ? part.word : [affixKey(part.before), part.slot, affixKey(part.after)].join('\t')

/** Equal for patterns that match the same sentences. */
export const shapeOf = (parts: readonly Part[]): string => parts.map(partKey).join('\n')

export const senseKey = ({ sense }: Pattern): string => JSON.stringify(sense)

/** The runs of fixed words that no term may hold. One letter of a script with no spaces is too short for that. */
export function barredIn(parts: readonly Part[]): string[][] {
  const runs: string[][] = [[]]
  for (const part of parts) {
    if ('word' in part && isUnspaced(part.word)) runs.at(-1)!.push(part.word)
    else runs.push('word' in part ? [part.word] : [], [])
  }
  return runs.filter((run) => run.length > 1 || (run.length === 1 && (run[0]!.length > 1 || !isUnspaced(run[0]!))))
}

export const spell = (words: readonly string[]): string => spelled(words.map((word) => ({ word })))

/** What a reading by this pattern gives as its source. */
export const sourceOf = (language: string, { wording, sense }: Pattern): string =>
  `${language}/taught ${sense.type}: ${wording}`

export function sourceOfFix(fix: Example): string | undefined {
  const pattern = patternOf(fix)
  return pattern && sourceOf(fix.language, pattern)
}
