import { germanic } from '../families/germanic/index.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const dutch = germanic({
  tag: 'nl',
  name: 'Dutch',
  // Accents only stress a word or part its vowels, except that "één" is one and "een" an article.
  fold: (word) => (/^[eé]én$/.test(word) ? 'één' : word.normalize('NFD').replace(/\p{M}/gu, '')),
  someoneWho: '(iemand | iets) (die | dat | wat | wie)',
  abbreviations: 'dr drs prof mr ir ing dhr mevr mw st nr ca bijv bv enz etc blz o.a d.w.z m.a.w'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
