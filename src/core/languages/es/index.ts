import { romance } from '../families/romance/index.ts'
import { withFinalAccentOnly } from '../families/romance/spelling.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const spanish = romance({
  tag: 'es',
  name: 'Spanish',
  fold: withFinalAccentOnly,
  someoneWho: '(alguien | algo) que',
  abbreviations: 'sr sra srta dr dra prof d dña ud uds etc ej ee uu ee.uu aprox núm pág sto sta av'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
