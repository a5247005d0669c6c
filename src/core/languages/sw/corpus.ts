import type { Corpus } from '../../reading/corpus.ts'

export const corpus: Corpus = {
  wordings: {
    A: ['Kila [filimbi] ni {ala}.', '[Kobe] wote ni {watambaazi}.'],
    E: ['Hakuna [ngoma] ambayo ni {zeze}.'],
    I: ['Baadhi ya [wavuvi] ni {washairi}.'],
    O: ['Baadhi ya [kanga] {hawaruki}.'],
    is: [],
    isNot: [],
  },
  notCategorical: ['Wavuvi wengi ni washairi.'],
  sameTerm: [['kikapu', 'vikapu']],
  synonyms: [['tembo', 'ndovu']],
  differentTerms: [['mti', 'kiti']],
}
