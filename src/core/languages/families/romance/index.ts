/** The rules that Spanish, Portuguese, Italian and French share. Each fills in its words and what differs. */
import type { Language } from '../../legacy.ts'
import { frames } from './frames.ts'
import { concordPhrases, sharedGuessing } from './guessing.ts'
import type { Member } from './member.ts'
import { denyBefore, sharedPhrases } from './phrases.ts'
import { sharedRules } from './rules.ts'
import { sharedTerms } from './terms.ts'

/** The singular, which a verb's pattern names first. */
const firstWord = (pattern: string) => /\p{L}+/u.exec(pattern.replace(/\[.*?\]/g, ''))![0]

export function romance(member: Member, corpus: Language['corpus']): Language {
  const { words, asides, vocabulary, hints, deny = denyBefore, allNotMeansNotAll = false, ...settings } = member
  const [can, have] = [firstWord(words.can), firstWord(words.have)]
  return {
    ...settings,
    script: /\p{sc=Latin}/u,
    words: {
      ...sharedPhrases(deny),
      ...concordPhrases,
      verb: `<can> | <must> | <have> | ${vocabulary.verbs.flat().join(' | ')}`,
      verbOfOne: [can, have, firstWord(words.must), ...vocabulary.verbs.map(([singular]) => singular)].join(' | '),
      ...words,
    },
    asides: `${asides} | , <thus> ,`,
    noAsides: '<notNecessarily>',
    frames,
    rules: sharedRules(can, have, allNotMeansNotAll),
    guessing: sharedGuessing(hints),
    terms: sharedTerms(member, can, have),
    corpus,
  }
}
