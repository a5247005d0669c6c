import type { Language } from '../../engine/language.ts'
import { simplify } from '../word-forms/chinese-characters.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const chinese: Language = {
  tag: 'zh',
  name: 'Chinese',
  script: /\p{sc=Han}/u,
  fold: simplify,
  headLast: true,
  runsOn: true,
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
