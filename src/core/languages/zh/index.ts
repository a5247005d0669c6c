import type { Language } from '../legacy.ts'
import { asides, frames, joins, noAsides } from './frames.ts'
import { glosses } from './glosses.ts'
import { guessing } from './guessing.ts'
import { rules } from './rules.ts'
import { terms } from './terms.ts'
import { simplify } from './traditional.ts'
import { framing, words } from './words.ts'

export const chinese: Language = {
  tag: 'zh',
  name: 'Chinese',
  script: /\p{sc=Han}/u,
  fold: simplify,
  words: { ...words, ...framing, ...glosses },
  asides,
  noAsides,
  frames,
  rules,
  guessing,
  joins,
  terms,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
