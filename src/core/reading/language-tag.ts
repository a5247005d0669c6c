import { lazy, Memo } from '../memoize.ts'
import { OTHER_LATIN } from './detect-others.ts'

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz']
/** Codes with names of their own, besides those of two letters and those that we detect. */
const LONGER_CODES = 'fil yue grc en-GB en-US es-419 es-MX fr-CA nl-BE pt-BR pt-PT zh-Hans zh-Hant'.split(' ')
/** Names in common use that Unicode's data lacks. */
const OTHER_NAMES = { bengali: 'bn', farsi: 'fa', mandarin: 'zh', 'mandarin chinese': 'zh', tagalog: 'fil' }
/** "Undetermined" and "several". */
const NO_ONE_LANGUAGE = ['und', 'mul']

const englishNames = lazy(() => {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' })
  const twoLetters = ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second))
  const codes = new Map(Object.entries(OTHER_NAMES))
  for (const code of [...twoLetters, ...Object.keys(OTHER_LATIN), ...LONGER_CODES]) {
    const name = names.of(code)?.toLowerCase()
    if (name && !codes.has(name)) codes.set(name, code)
  }
  return codes
})

function tagOf(label: string): string | null {
  const name = label.replace(/\(.*/s, '').trim().toLowerCase()
  const code = /^([a-z]{2,3})(?:[-_]|$)/.exec(name)?.[1] ?? englishNames().get(name)
  return code && !NO_ONE_LANGUAGE.includes(code) ? new Intl.Locale(code).language : null
}

const tags = new Memo<string | null>()

/** The tag for what a file calls a language: `zh-CN`, `PT_br`, `jpn` or `Japanese`. `null` if it is none of those. */
export const languageTag = (label: string): string | null => tags.get(label, tagOf)
