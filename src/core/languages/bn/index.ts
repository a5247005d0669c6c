import type { Language } from '../legacy.ts'
import { withEnglish } from '../families/indic/english.ts'
import { phrases } from '../families/indic/words.ts'
import { asides, frames, framing, joins, noAsides } from './frames.ts'
import { guessing } from './guessing.ts'
import { rules } from './rules.ts'
import { fold } from './spelling.ts'
import { terms, weighty } from './terms.ts'
import { words } from './words.ts'

export const bengali: Language = {
  tag: 'bn',
  name: 'Bengali',
  script: /\p{sc=Bengali}/u,
  fold,
  abbreviations: ['ড', 'ডা', 'মি', 'মো', 'মোসা', 'প্রফ'],
  words: { ...phrases, ...withEnglish({ ...words, ...framing }), weighty },
  asides,
  noAsides,
  frames,
  rules,
  guessing,
  joins,
  terms,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
