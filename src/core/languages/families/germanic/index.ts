/** What German and Dutch share: verb-second, inversion, verb-final clauses and the verb bracket. */
import { lazy } from '../../../memoize.ts'
import type { Cues, Language, Rule } from '../../legacy.ts'
import { asides, frames, joins, noAsides } from './frames.ts'
import { sharedGuessing } from './guessing.ts'
import { sharedRules } from './rules.ts'
import { sharedTerms, type TermWords } from './terms.ts'
import type { Verbs, Vocabulary } from './vocabulary.ts'
import { sharedWords } from './words.ts'

interface Member extends Pick<Language, 'tag' | 'name' | 'fold' | 'abbreviations' | 'corpus'> {
  vocabulary: Vocabulary
  verbs: Verbs
  termWords: TermWords
  cues: Cues
  /** Rules for what only this member has. They are tried first. */
  ownRules?: () => Rule[]
}

export function germanic({ vocabulary, verbs, termWords, cues, ownRules, ...own }: Member): Language {
  const rules = lazy(() => [...(ownRules?.() ?? []), ...sharedRules(verbs.commonest)])
  return {
    ...own,
    script: /\p{sc=Latin}/u,
    words: sharedWords(vocabulary, verbs),
    asides,
    noAsides,
    frames,
    get rules() {
      return rules()
    },
    guessing: sharedGuessing(cues),
    joins,
    terms: sharedTerms(termWords, verbs),
  }
}
