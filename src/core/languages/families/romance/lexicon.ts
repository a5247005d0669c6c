/** Which words a term may hold, and which wordings are one term. */
import type { Lexicon, Rewording } from '../../../engine/lexicon.ts'
import { lazy } from '../../../memoize.ts'
import type { Member } from './member.ts'
import { denyBefore, sharedPhrases } from './phrases.ts'
import type { Leads } from './predications.ts'
import { listed } from './spelling.ts'
import { NEGATIVE_PREFIXES, wordKnowledge } from './word-knowledge.ts'

const logicalClasses = `<isOne> | <areMany> | <wasOrWere> | <thereIs> | <not> | <never> | <notOne> | <nothing> | <allOf> | <every> | <anyOf>
  | <everything> | <something> | <many> | <notMany> | <atLeast> | <only> | <theOnly> | <otherThan> | <isNothingBut> | <always> | <necessarily> | <sometimes>
  | <and> | <but> | <or> | <nor> | <except> | <unless> | <if> | <thus> | <false> | <impossible> | <rel> <not> | <can> <negative>`

function rewordings({ lexicon: { verbs }, fold }: Member, { can, have }: Leads, must: string): Rewording[] {
  const baseForms = lazy(() => new Map(verbs.flatMap((forms) => forms.map((form) => [fold(form), fold(forms[0]!)]))))
  const baseVerb = (words: string[]) => words.map((word) => baseForms().get(word) ?? '').join(' ')
  const fromInfinitive = ([word]: string[]) => baseForms().get(word!.replace(/re?$/, '').replace(/i$/, 'e')) ?? word!
  return [
    {
      pattern: '^ [<article>] (<dummy> | <those>) <thatIs> &* | ^ [<article>] (<kind> | <piece>) <of> [<a>] &*',
      becomes: '',
      example: { es: ['cosas que son gemas', 'un tipo de gema'] },
    },
    {
      pattern: '^ [<article>] (<thing> &* | (<item> | <those>) &(<rel> | <with> | <able> | <madeOf>))',
      becomes: '',
      example: { es: ['objetos frágiles', 'frágil'] },
    },
    {
      pattern:
        '[<rel>] (<can> | [<be>] <able> [<of> | <to> | <by>] | (<have> | <with>) [<article>] <ability> (<of> | <to> | <by>))',
      becomes: can,
      example: { es: ['capaces de nadar', 'puede nadar'] },
    },
    { pattern: '[<rel>] <must>', becomes: must, example: { es: ['tienen que pagar', 'debe pagar'] } },
    {
      pattern: '[<rel>] <having> [<article> | <of> [<the>]]',
      becomes: have,
      example: { es: ['aves con cresta', 'aves que tienen cresta'] },
    },
    {
      pattern: '[<rel> [<be>]] <madeOf> [<the>] | <of> [<the>]',
      becomes: 'de',
      example: { es: ['hecho de roble', 'de roble'] },
    },
    { pattern: '[<rel>] <verb> [<partitive>]', becomes: baseVerb, example: { es: ['que vuelen', 'vuela'] } },
    { pattern: '<in> [<the>]', becomes: 'in', example: { es: ['dentro del agua', 'en el agua'] } },
    { pattern: '!^ <to> [<the>] &*', becomes: 'ad', example: { es: ['fieles al rey', 'fieles a los reyes'] } },
    {
      pattern: '<rel> [<be>] | <article> &* | ^ <toBe> &*',
      becomes: '',
      example: { es: ['hombres que son honrados', 'hombres honrados'] },
    },
    {
      pattern: '^ (*ar | *er | *ir | *are | *ere | *ire)',
      becomes: fromInfinitive,
      example: { es: ['comer carne', 'comen carne'] },
    },
  ]
}

export function sharedLexicon(member: Member, leads: Leads, must: string): Lexicon {
  const { words, logical, harmless, tolerated, negation, verbs, numerals, morphology } = member.lexicon
  const { framing, joins, deny = denyBefore } = member.grammar
  const fromTwo = listed(numerals).map(member.fold)
  return {
    words: {
      ...sharedPhrases(deny),
      verb: `<can> | <must> | <have> | ${verbs.flat().join(' | ')}`,
      verbOfOne: [leads.can, leads.have, must, ...verbs.map(([singular]) => singular)].join(' | '),
      numeral: ['#', ...fromTwo].join(' | '),
      logical: `${logicalClasses} | ${logical}`,
      therefore: joins.therefore,
      ...framing,
      ...words,
    },
    ...wordKnowledge(member),
    logical: '<logical>',
    harmless: `<rel> (<isOne> | <areMany> | <wasOrWere>) | (<with> | <endowed>) [<a>] [*] * <and> [<a> | <of>] !(<not> | <be> | <verb> | <all> | <some> | <no>) * | ${harmless}`,
    // "Y" is not tolerated where it starts another clause.
    tolerated: `<and> !<wholeClause> | ~(<of> <name>) <and> <name> | <or> | <without> | !^ <many> | ${tolerated}`,
    neverFirst: '<rel> | <that> | <article> | <as> | <these> (<be> | $) | <toBe> <article> | <and> | <or>',
    neverLast:
      '<rel> | <article> | <possessive> | <preposition> | <be> | <can> | <must> | <have> | <able> | <not> | <clitic> | <called> | <and> | <or> | <without>',
    afterComma: '<rel>',
    negation,
    opposites: NEGATIVE_PREFIXES.filter((prefix) => prefix !== 'de'),
    topics: { things: '<object>', creatures: '<creature>', anyone: '<anyone>', people: '<people>' },
    rewordings: [...member.lexicon.rewordings, ...rewordings(member, leads, must)],
    cores: [
      { pattern: '_ (<rel> <is> | <called>) [<both>] [<a>] X', example: { es: ['animales que son perros', 'perros'] } },
    ],
    stem: morphology.stem,
    numberOf: ([word]) => (fromTwo.includes(word!) ? fromTwo.indexOf(word!) + 2 : undefined),
  }
}
