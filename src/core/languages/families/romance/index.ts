/** The rules that Spanish, Portuguese, Italian and French share. Each fills in its words and what differs. */
import type { Language } from '../../../engine/language.ts'
import { sharedCompounds } from './compounds.ts'
import { divisions } from './divisions.ts'
import { frames } from './frames.ts'
import { sharedHints } from './hints.ts'
import { sharedLexicon } from './lexicon.ts'
import type { Member } from './member.ts'
import { glossedPhrases, glossedRules } from './rough.ts'
import { sharedRules } from './rules.ts'

/** The singular, which a verb's pattern names first. */
const firstWord = (pattern: string) => /\p{L}+/u.exec(pattern.replace(/\[.*?\]/g, ''))![0]

export function romance(member: Member): Language {
  const { lexicon, grammar, rough } = member
  const { asides, joins, labels, remarks, allNotMeansNotAll = false } = grammar
  const leads = {
    can: firstWord(lexicon.words.can),
    have: firstWord(lexicon.words.have),
    was: firstWord(lexicon.words.wasOrWere),
  }
  const roughWords: Record<string, string> = { ...glossedPhrases }
  for (const [name, more] of Object.entries(rough.words))
    roughWords[name] = roughWords[name] ? `${roughWords[name]} | ${more}` : more
  return {
    ...member,
    script: /\p{sc=Latin}/u,
    lexicon: sharedLexicon(member, leads, firstWord(lexicon.words.must)),
    grammar: {
      asides: `${asides} | <atOnce> | , <thus> , !<newClause> | <thusAfterVerb>`,
      noAsides: '<notNecessarily> | <notBoth>',
      joins,
      conditional: { if: '<if>', then: '<thus>' },
      labels,
      remarks,
      frames,
      rules: sharedRules(leads, allNotMeansNotAll),
      compounds: sharedCompounds(leads),
      divisions,
    },
    rough: { words: roughWords, rules: glossedRules, hints: sharedHints(rough.hints, leads) },
  }
}
