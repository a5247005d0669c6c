import type { Language } from './language.ts'

export interface Token {
  /** The word as patterns see it: lower-cased and folded. */
  word: string
  start: number
  end: number
  /** A comma, colon, dash or bracket stands before it. */
  afterBreak: boolean
}

type Spelling = Pick<Language, 'fold' | 'elides'>

// Letters and marks by Unicode class: \b would cut Bengali and Telugu words at every vowel sign.
const LETTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}]\p{Cf}*)`
const BREAK = String.raw`[,，、:：;；—–()（）]|(?<=\s)-+(?=\s)`
/** Signs that carry meaning are words, so that "C++" is not "C", and a question is never read as a claim. */
const SIGN = String.raw`[?？¿%&/#*\p{S}]`
const tokenPattern = (joiners: string, ending: string) =>
  new RegExp(
    String.raw`(${BREAK})|\p{sc=Han}|${LETTER}+(?:(?:[${joiners}]|(?<=\d)[.,](?=\d))${LETTER}+)*${ending}|${SIGN}`,
    'gu',
  )
const TOKEN = tokenPattern(String.raw`'’\-‐‑_`, '')
const ELIDED_TOKEN = tokenPattern(String.raw`\-‐‑_`, String.raw`(?:['’](?=\p{L}))?`)

const PLAIN = /^[\w'-]*$/
const LETTER_AS_TERM = /^[A-Z](?:['’]?s)?$/

export function normalizeWord(text: string, { fold }: Spelling): string {
  const plain = PLAIN.test(text)
    ? text
    : text
        .replace(/\p{Cf}/gu, '')
        .normalize('NFKC')
        .replace(/’/g, "'")
        .replace(/‐/g, '-')
  return fold ? fold(plain.toLowerCase()) : plain.toLowerCase()
}

/** Cuts text into words. Each Chinese character is one, so patterns need no word segmenter. */
export function tokenize(text: string, spelling: Spelling): Token[] {
  const pattern = spelling.elides ? ELIDED_TOKEN : TOKEN
  const tokens: Token[] = []
  let afterBreak = false
  pattern.lastIndex = 0
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[1]) {
      afterBreak = true
      continue
    }
    const [found] = match
    // Inside a sentence, a capital A is a term and not an article.
    const isLetter = found.length < 4 && tokens.length > 0 && LETTER_AS_TERM.test(found) && /\p{Ll}|\p{Lo}/u.test(text)
    const word = isLetter ? found[0]! : normalizeWord(found, spelling)
    tokens.push({ word, start: match.index, end: pattern.lastIndex, afterBreak })
    afterBreak = false
  }
  return tokens
}
