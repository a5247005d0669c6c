import { romance } from '../families/romance/index.ts'
import { withFinalAccentOnly } from '../families/romance/spelling.ts'
import { asides, framing, joins } from './frames.ts'
import { glosses } from './glosses.ts'
import { hints } from './guessing.ts'
import { vocabulary } from './terms.ts'
import { words } from './words.ts'

export const portuguese = romance(
  {
    tag: 'pt',
    name: 'Portuguese',
    fold: withFinalAccentOnly,
    abbreviations: 'sr sra srta dr dra prof profa d etc ex aprox pág sto sta av eng'.split(' '),
    words: { ...words, ...framing, ...glosses },
    asides,
    joins,
    vocabulary,
    hints,
  },
  async () => (await import('./corpus.ts')).corpus,
)
