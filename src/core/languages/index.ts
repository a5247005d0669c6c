import type { Language } from '../engine/language.ts'
import { bengali } from './bn/index.ts'
import { german } from './de/index.ts'
import { english } from './en/index.ts'
import { swahili } from './sw/index.ts'
import { russian } from './ru/index.ts'
import { telugu } from './te/index.ts'
import { dutch } from './nl/index.ts'
import { spanish } from './es/index.ts'
import { french } from './fr/index.ts'
import { italian } from './it/index.ts'
import { portuguese } from './pt/index.ts'
import { fromLegacy } from './legacy.ts'
import { chinese } from './zh/index.ts'

export const LANGUAGES: readonly Language[] = [
  english,
  swahili,
  russian,
  chinese,
  bengali,
  telugu,
  german,
  dutch,
  spanish,
  portuguese,
  italian,
  french,
].map(fromLegacy)

/** The tag for what a file calls a language: `zh-CN`, `PT_br`, `deu` or `German`. `null` if it is none of those. */
export function languageTag(label: string): string | null {
  const name = label.trim().toLowerCase()
  const known = LANGUAGES.find((language) => language.tag === name || language.name.toLowerCase() === name)
  if (known) return known.tag
  const code = /^([a-z]{2,3})(?:[-_]|$)/.exec(name)?.[1]
  return code && code !== 'und' ? new Intl.Locale(code).language : null
}
