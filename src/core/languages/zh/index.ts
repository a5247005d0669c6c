import type { Language } from '../../reading/language.ts'
import { asides, frames, joins } from './frames.ts'
import { rules } from './rules.ts'
import { terms } from './terms.ts'
import { simplify } from './traditional.ts'
import { framing, words } from './words.ts'

export const chinese: Language = {
  tag: 'zh',
  name: 'Chinese',
  script: /\p{sc=Han}/u,
  fold: simplify,
  words: { ...words, ...framing },
  asides,
  frames,
  rules,
  joins,
  terms,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
