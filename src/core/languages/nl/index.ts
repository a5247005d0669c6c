import { germanic } from '../families/germanic/index.ts'
import { framing } from './framing.ts'
import { cues } from './guessing.ts'
import { logical, termWords } from './terms.ts'
import { verbs, words } from './words.ts'

export const dutch = germanic({
  tag: 'nl',
  name: 'Dutch',
  // Accents only stress a word or part its vowels, except that "één" is one and "een" an article.
  fold: (word) => (/^[eé]én$/.test(word) ? 'één' : word.normalize('NFD').replace(/\p{M}/gu, '')),
  abbreviations: 'dr drs prof mr ir ing dhr mevr mw st nr ca bijv bv enz etc blz o.a d.w.z m.a.w'.split(' '),
  vocabulary: { ...words, ...framing, ...logical },
  verbs,
  termWords,
  cues,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
