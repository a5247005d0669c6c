import { romance } from '../families/romance/index.ts'

import { asides, framing, joins } from './frames.ts'
import { glosses } from './glosses.ts'
import { hints } from './guessing.ts'
import { fold, vocabulary } from './terms.ts'
import { words } from './words.ts'

export const italian = romance(
  {
    tag: 'it',
    name: 'Italian',
    fold,
    elides: true,
    abbreviations: 'sig sigg sig.ra dott dott.ssa dr prof prof.ssa avv ing on ecc es pag'.split(' '),
    words: { ...words, ...framing, ...glosses },
    asides,
    joins,
    vocabulary,
    hints,
  },
  async () => (await import('./corpus.ts')).corpus,
)
