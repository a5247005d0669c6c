import { germanic } from '../families/germanic/index.ts'
import { grammar } from './grammar.ts'
import { lexicon } from './lexicon.ts'
import { rough } from './rough.ts'

export const german = germanic({
  tag: 'de',
  name: 'German',
  fold: (word) => word.replaceAll('ß', 'ss'),
  someoneWho: '(jemand | etwas | einer | eine) (der | die | das | was | dem | den | dessen)',
  abbreviations: 'dr prof hr fr st nr ca bzw usw etc ggf evtl inkl vgl sog mio mrd jh bzgl z.b d.h u.a'.split(' '),
  lexicon,
  grammar,
  rough,
  corpus: async () => (await import('./corpus.ts')).corpus,
})
