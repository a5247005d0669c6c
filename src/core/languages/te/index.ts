import { indicLanguage } from '../families/indic/index.ts'
import { grammar } from './grammar.ts'
import { fold, lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const telugu = indicLanguage({
  tag: 'te',
  name: 'Telugu',
  script: /\p{sc=Telugu}/u,
  fold,
  abbreviations: ['డా', 'ప్రొ', 'శ్రీ'],
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
