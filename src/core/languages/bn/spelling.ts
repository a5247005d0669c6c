import { englishStem, isEnglish } from '../families/indic/english.ts'
import { withoutEndings } from '../families/indic/notation.ts'

/** Small words that have two spellings. */
const VARIANTS = new Map([
  ['কোন', 'কোনো'],
  ['কোনও', 'কোনো'],
  ['কোনোও', 'কোনো'],
  ['হল', 'হলো'],
  ['কখনও', 'কখনো'],
  ['হিসাবে', 'হিসেবে'],
  ['নাই', 'নেই'],
  ['অন্ততঃ', 'অন্তত'],
  ['কারও', 'কারো'],
])

/** Writers differ on long vowels, on the dot under a letter, and on a hyphen before an ending. */
export function fold(word: string): string {
  const even = word
    .replace(/\u09bc/g, '')
    .replace(/ী/g, 'ি')
    .replace(/ূ/g, 'ু')
    .replace(/ধরণ/, 'ধরন')
    .replace(/কোনও?(?=ভাবে|টি|টা|কিছু|মতে)|(?<=^যে)কোনও?$/, 'কোনো')
    .replace(/-এর$/, 'ের')
    .replace(/-এ$/, 'ে')
    .replace(/-(?=(?:[ইওর]|কে|তে|রা|দের|টি|গুল.*)$)/, '')
    .replace(/(?<=.)গুল[িা]/, 'গুলো')
  return VARIANTS.get(even) ?? even
}

/**
 * The rules cannot know if a last র is the genitive (গরুর) or part of the noun (কুকুর), so it goes from every form.
 * Each ending leaves enough of the word to keep short nouns such as মাটি and তারা whole.
 */
const ENDINGS = [
  [/(?<=..)[ইও]$/, ''],
  [/(?<=..)(?:গুলো|সমুহ|দের|বৃন্দ|গণ)$/, ''],
  [/(?<=..[^্]|[^্][ইউও])(?:টি|রা|কে)$/, ''],
  [/(?<=..[ািুো]|.[ইউ])তে$/, ''],
  [/(?<=..[ািুো]|.[ইউএও])যে$/, ''],
  [/(?<=..[াো])য$/, ''],
  [/(?<=..[ািুো]|.ে|[ইউ])র$/, ''],
  // The polite form of a verb: পড়েন.
  [/(?<=..)(?<!্.)েন$/, ''],
  [/(?<=..)ে$/, ''],
] as const

export const stem = (word: string): string => (isEnglish(word) ? englishStem(word) : withoutEndings(word, ENDINGS))
