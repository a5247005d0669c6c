import { romance } from '../families/romance/index.ts'
import { withFinalAccentOnly } from '../families/romance/spelling.ts'
import { asides, framing, joins } from './frames.ts'
import { glosses } from './glosses.ts'
import { hints } from './guessing.ts'
import { vocabulary } from './terms.ts'
import { words } from './words.ts'

export const spanish = romance(
  {
    tag: 'es',
    name: 'Spanish',
    fold: withFinalAccentOnly,
    abbreviations: 'sr sra srta dr dra prof d dña ud uds etc ej ee uu ee.uu aprox núm pág sto sta av'.split(' '),
    words: { ...words, ...framing, ...glosses },
    asides,
    joins,
    vocabulary,
    hints,
  },
  async () => (await import('./corpus.ts')).corpus,
)
