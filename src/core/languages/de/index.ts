import { germanic } from '../families/germanic/index.ts'
import { framing } from './framing.ts'
import { cues } from './guessing.ts'
import { ownRules } from './rules.ts'
import { logical, termWords } from './terms.ts'
import { verbs, words } from './words.ts'

export const german = germanic({
  tag: 'de',
  name: 'German',
  fold: (word) => word.replaceAll('ß', 'ss'),
  abbreviations: 'dr prof hr fr st nr ca bzw usw etc ggf evtl inkl vgl sog mio mrd jh bzgl z.b d.h u.a'.split(' '),
  vocabulary: { ...words, ...framing, ...logical },
  verbs,
  termWords,
  cues,
  ownRules,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
