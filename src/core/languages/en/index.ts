import type { Language } from '../../engine/language.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const english: Language = {
  tag: 'en',
  name: 'English',
  script: /\p{sc=Latin}/u,
  // Typists drop the apostrophe.
  fold: (word) => word.replace(/^(do|does|did|is|are|was|were|ca|wo|has|have|could|would|should|must)nt$/, "$1n't"),
  tellsAnyFromAll: true,
  someoneWho: '<someone> <rel>',
  abbreviations:
    'mr mrs ms dr prof st mt jr sr vs etc inc ltd co corp approx dept gen gov sen rev capt lt sgt ft lb lbs oz ph.d'.split(
      ' ',
    ),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
}
