/** A language's labelled sentences: tests for its rules, and examples and checks for the model. */
export interface Corpus {
  /**
   * Wordings under their meaning, with the terms marked: `[subject]` and `{predicate}`. A complement is marked from
   * its prefix, as in `{non-metals}`. `is` and `isNot` are said of an individual.
   */
  wordings: Record<'A' | 'E' | 'I' | 'O' | 'is' | 'isNot', string[]>
  /** Sentences with no categorical reading, which no rule may read. */
  notCategorical: string[]
  /** Pairs of wordings that the rules know to be one term. */
  sameTerm: [string, string][]
  /** Pairs that mean the same, but only a model or a person can tell. */
  synonyms: [string, string][]
  /** Pairs that look alike or are related, and are two terms. */
  differentTerms: [string, string][]
}
