import { ARABIC, ASSAMESE, DEVANAGARI, OTHER_CYRILLIC } from './detect-others.ts'
import { BENGALI, RUSSIAN, type Signs } from './detect-ours.ts'

export interface Script {
  /** Its block in Unicode. */
  from: number
  to: number
  /** The language that it stands for, unless a text fits one of `languages` better. */
  tag: string
  languages?: Record<string, Signs>
}

/** With Japanese kana, which `hanLanguage` tells apart. */
export const HAN: Script = { from: 0x3040, to: 0x9fff, tag: 'zh' }

const SCRIPTS: Script[] = [
  HAN,
  { from: 0x400, to: 0x52f, tag: 'ru', languages: { ru: RUSSIAN, ...OTHER_CYRILLIC } },
  { from: 0x980, to: 0x9ff, tag: 'bn', languages: { bn: BENGALI, as: ASSAMESE } },
  { from: 0xc00, to: 0xc7f, tag: 'te' },
  { from: 0x370, to: 0x3ff, tag: 'el' },
  { from: 0x530, to: 0x58f, tag: 'hy' },
  { from: 0x590, to: 0x5ff, tag: 'he' },
  { from: 0x600, to: 0x6ff, tag: 'ar', languages: ARABIC },
  { from: 0x900, to: 0x97f, tag: 'hi', languages: DEVANAGARI },
  { from: 0xa00, to: 0xa7f, tag: 'pa' },
  { from: 0xa80, to: 0xaff, tag: 'gu' },
  { from: 0xb00, to: 0xb7f, tag: 'or' },
  { from: 0xb80, to: 0xbff, tag: 'ta' },
  { from: 0xc80, to: 0xcff, tag: 'kn' },
  { from: 0xd00, to: 0xd7f, tag: 'ml' },
  { from: 0xd80, to: 0xdff, tag: 'si' },
  { from: 0xe00, to: 0xe7f, tag: 'th' },
  { from: 0xe80, to: 0xeff, tag: 'lo' },
  { from: 0xf00, to: 0xfff, tag: 'bo' },
  { from: 0x1000, to: 0x109f, tag: 'my' },
  { from: 0x10a0, to: 0x10ff, tag: 'ka' },
  { from: 0x1200, to: 0x137f, tag: 'am' },
  { from: 0x1780, to: 0x17ff, tag: 'km' },
  { from: 0xac00, to: 0xd7af, tag: 'ko' },
]

/** The script that most of the words begin in, if it is a known one. */
export function scriptOf(words: readonly string[]): Script | undefined {
  return SCRIPTS.find(({ from, to }) => {
    let count = 0
    for (const word of words) if (word.charCodeAt(0) >= from && word.charCodeAt(0) <= to) count++
    return count > words.length / 2
  })
}

const HIRAGANA = /[ぁ-ゖ]/g
/** Its words for "is", "not", "has not" and "of". Chinese has 係 in 關係, "relation". */
const CANTONESE = /(?<![關关])[係唔冇嘅]/g

/** Japanese writes its grammar in hiragana. Chinese may quote a little of it, or of Cantonese. */
export function hanLanguage(text: string): string {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0
  if (count(HIRAGANA) > count(/[是有都不的]/g)) return 'ja'
  return count(CANTONESE) > count(/[是不的]/g) ? 'yue' : 'zh'
}
