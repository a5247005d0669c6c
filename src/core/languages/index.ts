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
]
