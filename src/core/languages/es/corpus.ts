import type { Corpus } from '../../reading/corpus.ts'
export const corpus: Corpus = {
  wordings: { A: [], E: [], I: [], O: [], is: [], isNot: [] },
  notCategorical: [],
  sameTerm: [],
  synonyms: [],
  differentTerms: [],
}
