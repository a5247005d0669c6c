import { indicLanguage } from '../families/indic/index.ts'
import { grammar } from './grammar.ts'
import { fold, lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const bengali = indicLanguage({
  tag: 'bn',
  name: 'Bengali',
  script: /\p{sc=Bengali}/u,
  fold,
  abbreviations: ['ড', 'ডা', 'মি', 'মো', 'মোসা', 'প্রফ'],
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
