import { romance } from '../families/romance/index.ts'
import { grammar } from './grammar.ts'
import { fold, lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const french = romance({
  tag: 'fr',
  name: 'French',
  fold,
  elides: true,
  someoneWho: "(quelqu'un | quelque chose) (qui | que | qu')",
  abbreviations: 'm mm mme mlle dr pr st ste etc ex cf env av'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
