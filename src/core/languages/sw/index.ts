import type { Language } from '../legacy.ts'
import { lookahead } from '../../engine/lookahead.ts'
import { concords } from './concords.ts'
import { asides, frames, framing, joins, noAsides } from './frames.ts'
import { guessing } from './guessing.ts'
import { rules } from './rules.ts'
import { fold } from './spelling.ts'
import { hedges, terms } from './terms.ts'
import { words } from './words.ts'

export const swahili: Language = {
  tag: 'sw',
  name: 'Swahili',
  script: /\p{sc=Latin}/u,
  fold,
  abbreviations: ['bw', 'bi', 'dkt', 'dk', 'prof', 'mh', 'mt', 'n.k', 'k.m', 'k.v'],
  words: { ...lookahead, ...concords, ...words, ...framing, hedge: hedges },
  asides,
  noAsides,
  frames,
  rules,
  guessing,
  joins,
  terms,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
