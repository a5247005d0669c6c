import type { Language } from '../../reading/language.ts'
import { concords } from './concords.ts'
import { asides, frames, framing, joins } from './frames.ts'
import { rules } from './rules.ts'
import { fold } from './spelling.ts'
import { terms } from './terms.ts'
import { words } from './words.ts'

export const swahili: Language = {
  tag: 'sw',
  name: 'Swahili',
  script: /\p{sc=Latin}/u,
  fold,
  abbreviations: ['bw', 'bi', 'dkt', 'dk', 'prof', 'mh', 'mt', 'n.k', 'k.m', 'k.v'],
  words: { ...concords, ...words, ...framing },
  asides,
  frames,
  rules,
  joins,
  terms,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
