import { LANGUAGES } from '../languages/index.ts'
import { withoutRules } from '../languages/without-rules.ts'
import { memoize } from '../memoize.ts'
import { Grammar } from './grammar.ts'

/** A language is compiled when it is first met. One that has no rules still splits sentences and compares terms. */
export const grammarOf = memoize(
  (tag) => new Grammar(LANGUAGES.find((language) => language.tag === tag) ?? withoutRules(tag)),
)
