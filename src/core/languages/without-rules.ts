import type { Language } from '../engine/language.ts'

/** Any other language: only the model, or a person, reads it. */
export function withoutRules(tag: string): Language {
  return {
    tag,
    name: tag,
    script: /\p{L}/u,
    lexicon: { words: {}, logical: '?', stem: (word) => word },
    grammar: { frames: [], rules: [], joins: { therefore: '∴', because: '∵', and: '∧' } },
    rough: {},
    corpus: () =>
      Promise.resolve({
        wordings: { A: [], E: [], I: [], O: [], is: [], isNot: [] },
        notCategorical: [],
        sameTerm: [],
        synonyms: [],
        differentTerms: [],
      }),
  }
}
