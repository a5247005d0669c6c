import { memoize } from '../memoize.ts'
import type { Language } from './language.ts'

/** The words that no pattern of a language tells apart. */
export interface WordClass {
  number: number
  /** A bit for each matcher that such a word can start. They are packed, as a language has thousands of each. */
  starts: Uint16Array
  /** By the number of a choice: those of its options that are worth trying at such a word. */
  options: Map<number, readonly unknown[]>
}

export interface Token {
  /** The word as patterns see it: lower-cased and folded. */
  word: string
  kind: WordClass
  start: number
  end: number
  /** A comma, colon, dash or bracket stands before it. */
  afterBreak: boolean
  isCapital: boolean
}

type Spelling = Pick<Language, 'fold' | 'elides'>

// Letters and marks by Unicode class: \b would cut Bengali and Telugu words at every vowel sign.
const LETTER = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}]\p{Cf}*)`
const BREAK = String.raw`[,，、:：;；—–()（）]|(?<=\s)-+(?=\s)`
/** Signs that carry meaning are words, so that "C++" is not "C", and a question is never read as a claim. */
const SIGN = String.raw`[?？¿%&/#*\p{S}]`
/** "U.S." is one word, and the same as "US". */
const DOTTED = String.raw`[A-Z](?:\.[A-Z])+(?![\p{L}\p{N}])`
const tokenPattern = (joiners: string, ending: string) =>
  new RegExp(
    String.raw`(${BREAK})|${DOTTED}|\p{sc=Han}|${LETTER}+(?:(?:[${joiners}]|(?<=\d)[.,](?=\d))${LETTER}+)*${ending}|${SIGN}`,
    'gu',
  )
const TOKEN = tokenPattern(String.raw`'’\-‐‑_`, '')
const ELIDED_TOKEN = tokenPattern(String.raw`\-‐‑_`, String.raw`(?:['’](?=\p{L}))?`)

/** Needs no normalising. */
const PLAIN = /^[\w'à-öø-ÿа-яё-]*$/
const ONE_WORD = /^(?:[a-zß-öø-ÿа-яё]+|[\u0980-\u09f1]+|[\u0c00-\u0c6f]+)$/
const HAN_WORDS = /^[\u4e00-\u9fff]+$/
const LETTER_AS_TERM = /^[A-Z](?:['’]?s)?$/

function normalizeWord(text: string, { fold }: Spelling): string {
  const plain = PLAIN.test(text)
    ? text
    : text
        .replace(/\p{Cf}|(?<=[A-Z])\./gu, '')
        .normalize('NFKC')
        .replace(/’/g, "'")
        .replace(/‐/g, '-')
  return fold ? fold(plain.toLowerCase()) : plain.toLowerCase()
}

type Word = Pick<Token, 'word' | 'kind' | 'isCapital'>

/** Cuts text into words. Each Chinese character is one, so patterns need no word segmenter. */
export class Tokenizer {
  readonly #spelling: Spelling
  readonly #pattern: RegExp
  readonly #classify: (word: string) => WordClass
  readonly #wordOf = memoize((text): Word => {
    const word = normalizeWord(text, this.#spelling)
    return { word, kind: this.#classify(word), isCapital: /^\p{Lu}/u.test(text) }
  })

  constructor(spelling: Spelling, classify: (word: string) => WordClass) {
    this.#spelling = spelling
    this.#pattern = spelling.elides ? ELIDED_TOKEN : TOKEN
    this.#classify = classify
  }

  tokenize(text: string): Token[] {
    const pattern = this.#pattern
    const tokens: Token[] = []
    let afterBreak = false
    pattern.lastIndex = 0
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (match[1]) {
        afterBreak = true
        continue
      }
      const found = match[0]
      // Inside a sentence, a capital A is a term and not an article.
      const isLetter =
        found.length < 4 &&
        tokens.length > 0 &&
        tokens.at(-1)!.word !== '¿' &&
        LETTER_AS_TERM.test(found) &&
        /\p{Ll}|\p{Lo}/u.test(text)
      const { word, kind, isCapital } = isLetter
        ? { word: found[0]!, kind: this.#classify(found[0]!), isCapital: true }
        : this.#wordOf(found)
      tokens.push({ word, kind, start: match.index, end: pattern.lastIndex, afterBreak, isCapital })
      afterBreak = false
    }
    return tokens
  }
}

/** The words of a pattern's text. An elided word keeps its apostrophe only before a letter, so one is lent to it. */
export function patternWords(text: string, spelling: Spelling): string[] {
  // Nearly all are one plain word, or Chinese characters, and there are thousands of them.
  if (ONE_WORD.test(text)) return [normalizeWord(text, spelling)]
  if (HAN_WORDS.test(text)) return [...text].map((character) => spelling.fold?.(character) ?? character)
  const isElided = spelling.elides && text.endsWith("'")
  const matches = [...(isElided ? `${text}x` : text).matchAll(spelling.elides ? ELIDED_TOKEN : TOKEN)]
  const words = matches.filter((match) => !match[1]).map(([found]) => normalizeWord(found, spelling))
  return isElided ? words.slice(0, -1) : words
}
