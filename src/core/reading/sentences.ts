import type { Sentence } from '../argument/argument.ts'
import type { Grammar } from './grammar.ts'

const BOUNDARY = /[.!?。．！？।৷॥|…]+["'”’»」』)\]]*|[\n\r\u2028\u2029]+/g
const LIST_MARK = /^[\s\p{Cf}]*(?:[-–—*•·∴>]\s+|\(?\d{1,3}[.):]\s+|\(?[a-z]\)\s+|\(?[PC]\d{0,3}[.):]\s+)?[\s\p{Cf}]*/u
const ONLY_A_LIST_MARK = /^\s*\(?(?:\d{1,3}|[PC]\d{1,3})$/
const HAS_WORDS = /[\p{L}\p{N}]/u
/** No abbreviation is longer, and a fixed window keeps splitting linear. */
const CONTEXT = 40

/** Cuts text into sentences, in any script, with or without a space after the stop. */
export function splitSentences(text: string, grammar: Grammar): Sentence[] {
  const sentences: Sentence[] = []
  let start = 0
  const cut = (end: number) => {
    const piece = text.slice(start, end)
    const lead = LIST_MARK.exec(piece)![0].length
    if (HAS_WORDS.test(piece)) sentences.push({ text: piece.slice(lead).trimEnd(), start: start + lead })
    start = end
  }
  const isPunctuated = /[.!?。।৷]\s*\S/.test(text)

  for (const { 0: mark, index } of text.matchAll(BOUNDARY)) {
    const end = index + mark.length
    const before = text.slice(Math.max(start, index - CONTEXT), index)
    const after = text.slice(end, end + CONTEXT)
    const isLineBreak = mark.trim() === ''
    const continues = isLineBreak
      ? isPunctuated && isWrappedLine(before, after, grammar)
      : mark === '.' && isInnerStop(before, after, grammar)
    if (!continues) cut(end)
  }
  cut(text.length)
  return sentences
}

/** A hard-wrapped line stops on a logical word, or the next goes on without a capital. */
function isWrappedLine(before: string, after: string, grammar: Grammar): boolean {
  if (!HAS_WORDS.test(before) || /^\s*(?:[a-z]\)|[-*•])/.test(after)) return false
  const last = before.trimEnd().split(/\s/).at(-1)!
  return (
    /^\s*\p{Ll}/u.test(after) ||
    (last.length > 1 && last.endsWith(',')) ||
    (/^\p{Ll}+$/u.test(last) && grammar.logicalWords(last).length > 0)
  )
}

function isInnerStop(before: string, after: string, grammar: Grammar): boolean {
  if (/\d$/.test(before) && /^\d/.test(after)) return true
  if (ONLY_A_LIST_MARK.test(before)) return true
  const word = before.slice(before.search(/[\p{L}\p{M}.]*$/u))
  // "Node.js", and the first stop of "U.S." or "e.g."
  if (/[A-Za-z]$/.test(word) && (/^[a-z]{1,3}(?:\s(?!\p{Lu})|\.)/u.test(after) || /^[A-Z]\./.test(after))) {
    return !startsSentence(after, grammar)
  }
  const isAbbreviation =
    grammar.language.abbreviations?.includes(word.toLowerCase()) || /^(?:\p{L}\.)+\p{L}$/u.test(word)
  // "John F. Kennedy" and "E. coli" have initials, but "Some A are B. Socrates…" has none.
  const isInitial = /^\p{Lu}$/u.test(word) && /(?:^\s*|\p{Lu}[\p{Ll}.]+\s)\p{Lu}$/u.test(before)
  if (!isAbbreviation && !isInitial) return false
  return /^\s*[\p{Ll},]/u.test(after) || !startsSentence(after, grammar)
}

function startsSentence(text: string, grammar: Grammar): boolean {
  const tokens = grammar.tokenize(text)
  if (tokens.length === 0) return true
  return grammar.joinAt(tokens, 0) !== null || grammar.logicalWords(text)[0]?.start === tokens[0]!.start
}
