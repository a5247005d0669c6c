/** Bengali and Telugu are not related, but they build clauses alike: no copula, and the negation at the end. */
import type { Language } from '../../../engine/language.ts'
import { bareRules, bareSubjects } from './bare.ts'
import { only, predications, universalDenials } from './clauses.ts'
import { englishLogical, isEnglish, leftInPlace } from './english.ts'
import { having } from './having.ts'
import { hintsOf } from './hints.ts'
import type { Member } from './member.ts'
import { sets } from './sets.ts'
import { quantified, quantities } from './subjects.ts'
import { calquedOpenings, calquedRules } from './word-for-word.ts'
import { phrases } from './words.ts'

export function indicLanguage({ lexicon, grammar, rough, ...language }: Member): Language {
  const { words, idioms, laterIdioms, have, owners, openings: own, predications: ownPredications, ...rest } = grammar
  const openings = [...own.first, ...quantified, ...own.last, ...quantities]
  const strict = [...ownPredications, ...predications]
  // The rough layer repeats the strict wordings, so that either half of a clause may be in the order of English.
  const anyOrder = {
    openings: [...own.first, ...rough.openings, ...calquedOpenings, ...quantified, ...own.last, ...quantities],
    predications: [...rough.predications, ...strict],
  }
  const roughWords = { ...rough.words }
  for (const [name, english] of Object.entries(leftInPlace))
    roughWords[name] = roughWords[name] ? `${roughWords[name]} | ${english}` : english

  return {
    ...language,
    headLast: true,
    lexicon: {
      ...lexicon,
      words: {
        ...phrases,
        ...lexicon.words,
        ...words,
        logical: `${lexicon.logical} | ${englishLogical}`,
        neverFirst: lexicon.neverFirst,
        harmless: lexicon.harmless,
      },
      classes: { ...lexicon.classes, latin: isEnglish, numeral: (word) => /^(?:\d+|i{1,3}|iv|[a-d])$/i.test(word) },
      logical: '<logical>',
    },
    grammar: {
      ...rest,
      rules: [
        ...idioms,
        ...sets,
        having(have, owners),
        ...laterIdioms,
        ...only,
        ...universalDenials,
        { name: 'quantified', openings, predications: strict },
        ...bareRules(ownPredications),
      ],
    },
    rough: {
      words: roughWords,
      frames: rough.frames,
      rules: [
        ...calquedRules.map((rule) => ({ ...rule, precedes: 'having' })),
        { name: 'any-order', ...anyOrder, precedes: 'quantified' },
        { name: 'bare-any-order', openings: bareSubjects, predications: rough.predications, precedes: 'bare' },
      ],
      hints: hintsOf(rough.hints, anyOrder.predications),
    },
  }
}
