import { romance } from '../families/romance/index.ts'

import { asides, framing, joins } from './frames.ts'
import { glosses } from './glosses.ts'
import { hints } from './guessing.ts'
import { fold, vocabulary } from './terms.ts'
import { deny, words } from './words.ts'

export const french = romance(
  {
    tag: 'fr',
    name: 'French',
    fold,
    elides: true,
    abbreviations: 'm mm mme mlle dr pr st ste etc ex cf env av'.split(' '),
    deny,
    allNotMeansNotAll: true,
    words: { ...words, ...framing, ...glosses },
    asides,
    joins,
    vocabulary,
    hints,
  },
  async () => (await import('./corpus.ts')).corpus,
)
