import { romance } from '../families/romance/index.ts'
import { withFinalAccentOnly } from '../families/romance/spelling.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const portuguese = romance({
  tag: 'pt',
  name: 'Portuguese',
  fold: withFinalAccentOnly,
  someoneWho: '(alguém | algo) que',
  abbreviations: 'sr sra srta dr dra prof profa d etc ex aprox pág sto sta av eng'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
