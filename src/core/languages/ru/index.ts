import type { Language } from '../legacy.ts'
import { asides, frames, joins, noAsides } from './frames.ts'
import { guessing } from './guessing.ts'
import { rules } from './rules.ts'
import { terms } from './terms.ts'
import { framing, words } from './words.ts'

export const russian: Language = {
  tag: 'ru',
  name: 'Russian',
  script: /\p{sc=Cyrillic}/u,
  // Most texts write ё as е, and textbooks mark the stress.
  fold: (word) => word.replaceAll('ё', 'е').replaceAll('\u0301', ''),
  abbreviations: 'г гг ул им проф акад св др пр т.е т.к т.д т.п тыс млн см руб'.split(' '),
  words: { ...words, ...framing },
  asides,
  noAsides,
  frames,
  rules,
  guessing,
  joins,
  terms,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
