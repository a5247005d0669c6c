import type { Language } from '../engine/language.ts'

/** Any other language: only the model, or a person, reads it. */
export function withoutRules(tag: string): Language {
  return {
    tag,
    name: tag,
    script: /\p{L}/u,
    words: {},
    frames: [],
    rules: [],
    joins: { therefore: '∴', because: '∵', and: '∧' },
    terms: { logical: '?', stem: (word) => word },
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
