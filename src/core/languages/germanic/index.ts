/** What German and Dutch share: verb-second, inversion, verb-final clauses and the verb bracket. */
import { lazy } from '../../memoize.ts'
import type { Language } from '../../reading/language.ts'
import { asides, frames, joins } from './frames.ts'
import { sharedRules } from './rules.ts'
import { sharedTerms, type TermWords } from './terms.ts'
import type { Verbs, Vocabulary } from './vocabulary.ts'
import { sharedWords } from './words.ts'

interface Member extends Pick<Language, 'tag' | 'name' | 'fold' | 'abbreviations' | 'corpus'> {
  vocabulary: Vocabulary
  verbs: Verbs
  termWords: TermWords
}

export function germanic({ vocabulary, verbs, termWords, ...own }: Member): Language {
  const rules = lazy(() => sharedRules(verbs.commonest))
  return {
    ...own,
    script: /\p{sc=Latin}/u,
    words: sharedWords(vocabulary, verbs),
    asides,
    frames,
    get rules() {
      return rules()
    },
    joins,
    terms: sharedTerms(termWords, verbs),
  }
}
