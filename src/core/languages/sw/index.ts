import type { Language } from '../../engine/language.ts'
import { fold } from '../word-forms/swahili-stems.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const swahili: Language = {
  tag: 'sw',
  name: 'Swahili',
  script: /\p{sc=Latin}/u,
  fold,
  abbreviations: ['bw', 'bi', 'dkt', 'dk', 'prof', 'mh', 'mt', 'n.k', 'k.m', 'k.v'],
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
