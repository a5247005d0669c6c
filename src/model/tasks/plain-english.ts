/** English Pivot Normalization as the model writes it: "No snails are things that run", "Some chiens are not noirs". */
import { leavesOf, type Phrase, type Reading } from '../../core/argument/argument.ts'
import type { Token } from '../../core/engine/tokens.ts'
import { english } from '../../core/languages/en/index.ts'
import { isLetter, letter, letterIndex } from '../../core/logic/canonical.ts'
import { lazy } from '../../core/memoize.ts'
import { withinBudget } from '../../core/engine/budget.ts'
import { Grammar } from '../../core/reading/grammar.ts'
import { asPlainText } from '../engines/engine.ts'

const strictEnglish = lazy(() => new Grammar({ ...english, rough: {} }))

/** In words or, in Chinese, characters. */
const MAX_TERM_WORDS = 24

export interface Parsed {
  reading: Reading
  /** Only the other sentences can bear it out: a term is a pronoun, or holds a word such as "should". */
  needsContext: boolean
}

/** Reads the model's answer, and finds its terms in the sentence. `null` if it has no one reading. */
export function readAnswer(answer: string, sentence: string, grammar: Grammar): Parsed | null {
  const isEnglish = grammar.language.tag === english.tag
  const copied: Phrase[] = []
  const statement = (isEnglish ? answer : withLetters(answer, sentence, grammar, copied)).replace(/[.。।]+$/, '')
  const match = withinBudget(() => strictEnglish().match(statement))
  if (match?.readings.length !== 1) return null

  const inSentence = ({ start, ...phrase }: Phrase): Phrase => {
    if (phrase.joins) {
      const parts = phrase.joins.parts.map(inSentence)
      const joins = { ...phrase.joins, parts }
      return {
        ...phrase,
        ...((isEnglish && locate(phrase.text, sentence, grammar)) || { text: wordsOf(parts, ` ${joins.connective} `) }),
        joins,
      }
    }
    const found = isEnglish ? locate(phrase.text, sentence, grammar) : withoutLetters(phrase.text, copied)
    return { ...phrase, ...found, ...(found?.negated && phrase.negated && { negated: false }) }
  }
  const reading = { ...match.readings[0]! }
  for (const side of ['subject', 'predicate', 'except'] as const) {
    const phrase = reading[side]
    if (phrase) reading[side] = inSentence(phrase)
  }
  markTopic(reading, sentence, grammar)
  return { reading, needsContext: Boolean(match.isTolerant || match.traits.refers) }
}

const wordsOf = (parts: readonly Phrase[], between: string) =>
  parts.map(({ text, negated }) => (negated ? `not ${text}` : text)).join(between)

/** The words of the sentence that are this term: the same letters, or else the shortest run with its key. */
function locate(term: string, sentence: string, grammar: Grammar): Phrase | undefined {
  const [tokens, key] = [grammar.tokenize(sentence), grammar.termKey(term)]
  const spans = []
  for (let size = 1; size <= Math.min(tokens.length, grammar.tokenize(term).length + 2); size++)
    for (let from = 0; from + size <= tokens.length; from++)
      spans.push(grammar.textAt(sentence, tokens, { from, to: from + size }))
  return (
    spans.find(({ text }) => asPlainText(text).toLowerCase() === term.toLowerCase()) ??
    spans.find(({ text }) => grammar.termKey(text) === key)
  )
}

/** These are the answer's own, even where the sentence has them too: Dutch "is", Spanish "no". */
const FRAME = /^(?:(?:All|Every|No|Some|Most)\b|(?:is|are)(?: not)?\b|non-)/

/** "All chiens are noirs" becomes "All B are C", so that the English reader never takes a foreign word for its own. */
function withLetters(answer: string, sentence: string, grammar: Grammar, copied: Phrase[]): string {
  const words: string[] = []
  for (let rest = answer.trim(); rest; rest = rest.trimStart()) {
    const frame = FRAME.exec(rest)?.[0]
    const term = frame ? undefined : longestCopied(rest, sentence, grammar)
    const length = frame?.length ?? term?.length ?? rest.search(/\s|$/)
    words.push(term ? letter(copied.push(term.phrase)) : rest.slice(0, length))
    rest = rest.slice(length)
  }
  return words
    .join(' ')
    .replaceAll('non- ', 'non-')
    .replace(/ ([.,])/g, '$1')
}

function withoutLetters(term: string, copied: readonly Phrase[]): Phrase {
  const words = term.replace(/^(things? that|people who) /, '').split(' ')
  const parts = words.map((text) => (isLetter(text) && copied[letterIndex(text) - 1]) || { text })
  return parts.length === 1 ? parts[0]! : { text: wordsOf(parts, ' ') }
}

function longestCopied(text: string, sentence: string, grammar: Grammar) {
  const tokens = grammar.tokenize(text).slice(0, MAX_TERM_WORDS)
  for (const { end } of tokens.toReversed()) {
    const words = text.slice(0, end)
    if (/\s(?:is|are)(?:\s|$)/.test(words)) continue
    // Where a language has no rules, its words may not be cut apart: Japanese has no spaces.
    const start = grammar.fallback ? -1 : asPlainText(sentence).toLowerCase().indexOf(words.toLowerCase())
    const isPart = start >= 0 && !/^[a-z ]{1,6}$/.test(words)
    const found = locate(words, sentence, grammar) ?? (isPart && { text: sentence.slice(start, start + end), start })
    if (found) return { length: end, phrase: grammar.phrase(found.text, found.start) }
  }
  return undefined
}

/** "Whoever" and "people who" narrow the term beside them, whatever the model put in their place. */
function markTopic(reading: Reading, sentence: string, grammar: Grammar): void {
  const tokens = grammar.tokenize(sentence)
  const terms = [reading.subject, reading.predicate]
  for (const term of terms) delete term.among
  const startOf = (term: Phrase) => term.start ?? leavesOf(term).find(({ start }) => start !== undefined)?.start
  const holds = ({ text, start = Infinity }: Phrase, word: Token) =>
    start <= word.start && word.end <= start + text.length
  for (const { topic, from } of grammar.topics.within(tokens, { from: 0, to: tokens.length })) {
    const word = tokens[from]!
    if (topic === 'things' || terms.some((term) => holds(term, word))) continue
    const gap = (term: Phrase) => ((startOf(term) ?? NaN) - word.start) * (grammar.language.headLast ? -1 : 1)
    const [nearest = reading.subject] = terms.filter((term) => gap(term) > 0).sort((a, b) => gap(a) - gap(b))
    nearest.among ??= topic
  }
}
