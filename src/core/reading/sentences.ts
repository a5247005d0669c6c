/** Cuts text into sentences, in any script, with or without a space after the stop. */
import type { Grammar } from './grammar.ts'
import { inlineListMarks, LIST_MARK, ONLY_A_LIST_MARK } from './list-marks.ts'

export interface Piece {
  text: string
  /** Where `text` starts in the item. */
  start: number
}

export interface ListedPiece extends Piece {
  /** The number, letter or bullet that stood before it, or `''`. */
  mark: string
}

const BOUNDARY = /[.!?。．！？।৷॥|…]+["'”’»」』)\]]*|(?:[\n\r\u2028\u2029]|<br ?\/?>)+/gi
const LINE_BREAK = /^(?:\s|<)/
const HAS_WORDS = /[\p{L}\p{N}]/u
/** No abbreviation is longer, and a fixed window keeps splitting linear. */
const CONTEXT = 40

export function splitSentences(text: string, grammar: Grammar): ListedPiece[] {
  const sentences: ListedPiece[] = []
  let start = 0
  const cut = (end: number, next = end) => {
    const piece = text.slice(start, end)
    const [lead, mark = ''] = LIST_MARK.exec(piece)!
    const rest = piece.slice(lead.length).trimEnd()
    if (HAS_WORDS.test(rest)) sentences.push({ text: rest, start: start + lead.length, mark: mark.trim() })
    start = next
  }
  const isPunctuated = /[.!?。।৷]\s*\S/.test(text)
  const listMarks = inlineListMarks(text)

  for (const { 0: mark, index } of text.matchAll(BOUNDARY)) {
    while (listMarks.length > 0 && listMarks[0]! <= index) cut(Math.max(start, listMarks.shift()!))
    const end = index + mark.length
    const before = text.slice(Math.max(start, index - CONTEXT), index)
    const after = text.slice(end, end + CONTEXT)
    if (LINE_BREAK.test(mark)) {
      if (mark.includes('<') || !isPunctuated || !isWrappedLine(before, after, grammar)) cut(index, end)
    } else if (mark !== '.' || !isInnerStop(before, after, grammar)) cut(end)
  }
  for (const at of listMarks) cut(Math.max(start, at))
  cut(text.length)
  return sentences
}

/** A hard-wrapped line stops on a logical word, or the next goes on without a capital. */
function isWrappedLine(before: string, after: string, grammar: Grammar): boolean {
  if (!HAS_WORDS.test(before) || /[:：]\s*$/.test(before) || LIST_MARK.exec(after)![1]) return false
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
  // "A bottle of No. 5".
  if (/\p{L} N[or]$/u.test(before) && /^ ?\d/u.test(after)) return true
  // An ordinal in a name: "1. FC Köln".
  if (/\p{Ll} \d$/u.test(before) && /^ \p{Lu}{2}/u.test(after) && !startsSentence(after, grammar)) return true
  const word = before.slice(before.search(/[\p{L}\p{M}.]*$/u))
  // "Node.js", and the first stop of "U.S." or "e.g."
  if (/[A-Za-z]$/.test(word) && (/^[a-z]{1,3}(?:\s(?!\p{Lu})|\.)/u.test(after) || /^[A-Z]\./.test(after))) {
    return !startsSentence(after, grammar)
  }
  // These close a name, so a capital after them starts a sentence.
  if (/^(?:Inc|Ltd|Corp|Jr)$/.test(word) && /^ (?!(?:Inc|Ltd)\b)\p{Lu}/u.test(after)) return false
  const isAbbreviation =
    grammar.language.abbreviations?.includes(word.toLowerCase()) || /^(?:\p{L}\.)+\p{L}$/u.test(word)
  // "John F. Kennedy" and "E. coli" have initials, but "Some A are B. Socrates…" has none.
  // No clause ends in "of R.", but one does in "is a kind of B.", so the next word must be part of a name.
  const isAfterPreposition =
    / (?:of|to|de|von|van|di) \p{Lu}$/u.test(before) &&
    /^ \p{Lu}\p{Ll}+(?: \p{Lu}|[.,]| (?:de|and|or|nor) )/u.test(after)
  const isInitial =
    /^\p{Lu}$/u.test(word) &&
    (/(?:^\s*|\p{Lu}[\p{Ll}.]+\s)\p{Lu}$/u.test(before) ||
      (/^ \p{Ll}/u.test(after) && !startsSentence(after, grammar)) ||
      isAfterPreposition)
  if (!isAbbreviation && !isInitial) return false
  return /^\s*[\p{Ll},]/u.test(after) || !startsSentence(after, grammar)
}

function startsSentence(text: string, grammar: Grammar): boolean {
  const tokens = grammar.tokenize(text)
  if (tokens.length === 0) return true
  return grammar.joinAt(tokens, 0) !== null || grammar.logicalWords(text)[0]?.start === tokens[0]!.start
}
