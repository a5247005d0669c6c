/** Cuts the text of a taught language into words, also where its script has no spaces. */
import type { Language } from '../engine/language.ts'
import type { Token } from '../engine/tokens.ts'
import { LANGUAGES } from '../languages/index.ts'
import { withoutRules } from '../languages/without-rules.ts'
import { memoize } from '../memoize.ts'
import { grammarOf } from '../reading/grammars.ts'
import { Lexer } from '../reading/lexer.ts'

const KATAKANA = String.raw`\p{sc=Katakana}ーｰﾞﾟ`
const BY_LETTER = String.raw`\p{sc=Hiragana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`
const UNSPACED = new RegExp(String.raw`[\p{sc=Han}${KATAKANA}${BY_LETTER}]`, 'u')
const PIECE = new RegExp(String.raw`[${KATAKANA}]+\p{M}*|[${BY_LETTER}]\p{M}*|[^${KATAKANA}${BY_LETTER}]+`, 'gu')
/** Marks that writers add or leave out at will: the vowels of Arabic and Hebrew, and the dot that İ leaves behind. */
const OPTIONAL_MARKS = /[\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\u0670]|\u0640|(?<=i)\u0307/g

export const isUnspaced = (text: string): boolean => UNSPACED.test(text)

export const hasRules = (tag: string): boolean => LANGUAGES.some((language) => language.tag === tag)

export function languageOf(tag: string): Language {
  if (hasRules(tag)) return grammarOf(tag).language
  // A capital I is the lower-case ı in Turkish.
  const fold = (word: string) => word.replace(OPTIONAL_MARKS, '').replaceAll('ı', 'i') || word
  return { ...withoutRules(tag), fold }
}

/** In a script with no spaces each letter is a word, as each Chinese character is. A run of katakana stays whole. */
export class FineLexer extends Lexer {
  override tokenize(text: string): Token[] {
    const tokens = super.tokenize(text.replaceAll('؟', '?').replace(/[،؛]/g, ','))
    if (!isUnspaced(text)) return tokens
    return tokens.flatMap((token) => {
      if (token.end - token.start === 1) return token
      return [...text.slice(token.start, token.end).matchAll(PIECE)].map(({ 0: piece, index }): Token => {
        const [word, start] = [piece.normalize('NFKC').toLowerCase(), token.start + index]
        const afterBreak = token.afterBreak && index === 0
        return { ...token, word, kind: this.compiler.classify(word), start, end: start + piece.length, afterBreak }
      })
    })
  }

  /** The letters of a script with no spaces are joined again here. */
  readonly wordsOf = memoize((text): string[] => spelled(this.tokenize(text)).split(' '))
}

export const lexerOf = memoize((tag) => new FineLexer(languageOf(tag)))

/** Words as text again, with a space only where the script has one. */
export function spelled(tokens: readonly Pick<Token, 'word'>[]): string {
  let [text, wasUnspaced] = ['', true]
  for (const { word } of tokens) {
    const unspaced = isUnspaced(word)
    text += (wasUnspaced || unspaced ? '' : ' ') + word.toLowerCase()
    wasUnspaced = unspaced
  }
  return text
}
