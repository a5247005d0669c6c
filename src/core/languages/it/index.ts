import { romance } from '../families/romance/index.ts'
import { grammar } from './grammar.ts'
import { fold, lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const italian = romance({
  tag: 'it',
  name: 'Italian',
  fold,
  elides: true,
  someoneWho: '(qualcuno | qualcosa) che',
  abbreviations: 'sig sigg sig.ra dott dott.ssa dr prof prof.ssa avv ing on ecc es pag'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
