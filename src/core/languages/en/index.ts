import type { Language } from '../legacy.ts'
import { guessing } from './guessing.ts'
import { asides, frames, joins, noAsides } from './frames.ts'
import { rules } from './rules.ts'
import { terms } from './terms.ts'
import { framing, words } from './words.ts'

export const english: Language = {
  tag: 'en',
  name: 'English',
  script: /\p{sc=Latin}/u,
  // Typists drop the apostrophe.
  fold: (word) => word.replace(/^(do|does|did|is|are|was|were|ca|wo|has|have|could|would|should|must)nt$/, "$1n't"),
  tellsAnyFromAll: true,
  abbreviations:
    'mr mrs ms dr prof st mt jr sr vs etc inc ltd co corp approx dept gen gov sen rev capt lt sgt ft lb lbs oz ph.d'.split(
      ' ',
    ),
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
