import type { Language } from '../../engine/language.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const russian: Language = {
  tag: 'ru',
  name: 'Russian',
  script: /\p{sc=Cyrillic}/u,
  // Most texts write ё as е, and textbooks mark the stress.
  fold: (word) => word.replaceAll('ё', 'е').replaceAll('\u0301', ''),
  someoneWho: '(кто-то | некто | кто-нибудь) (кто | который) | (что-то | нечто) (что | которое)',
  abbreviations: 'г гг ул им проф акад св др пр т.е т.к т.д т.п тыс млн см руб'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
