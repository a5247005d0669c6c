import { lazy } from '../../../memoize.ts'
import type { Language } from '../../legacy.ts'
import type { Member } from './member.ts'

const logicalClasses = `<isOne> | <areMany> | <wasOrWere> | <thereIs> | <not> | <never> | <notOne> | <nothing> | <allOf> | <every> | <anyOf>
  | <everything> | <something> | <many> | <atLeast> | <only> | <theOnly> | <otherThan> | <isNothingBut> | <always> | <necessarily> | <sometimes> | <and> | <but> | <if> | <thus> | <false> | <impossible> | <rel> <not> | <can> <notAfter>`

export function sharedTerms(
  { vocabulary, fold = (word) => word }: Member,
  can: string,
  have: string,
): Language['terms'] {
  const { logical, harmless, negation, verbs, rewordings = [], stem } = vocabulary
  const baseForms = lazy(() => new Map(verbs.flatMap((forms) => forms.map((form) => [fold(form), fold(forms[0]!)]))))
  const baseVerb = (words: string[]) => words.map((word) => baseForms().get(word) ?? '').join(' ')
  const fromInfinitive = ([word]: string[]) => baseForms().get(word!.replace(/re?$/, '').replace(/i$/, 'e')) ?? word!

  return {
    logical: `${logicalClasses} | ${logical}`,
    harmless: `<rel> (<isOne> | <areMany> | <wasOrWere>) | (<with> | <endowed>) [<a>] [*] * <and> [<a> | <of>] !(<not> | <be> | <verb> | <all> | <some> | <no>) *${harmless ? ` | ${harmless}` : ''}`,
    neverFirst: '<rel> | <that> | <article> | <as> | <these> (<be> | $) | <toBe> <article>',
    neverLast:
      '<rel> | <article> | <possessive> | <preposition> | <be> | <can> | <must> | <have> | <able> | <not> | <clitic> | <called>',
    afterComma: '<rel>',
    negation,
    opposites: ['in', 'im', 'il', 'ir', 'i', 'des', 'dis'],
    rewordings: [
      ...rewordings,
      ['^ [<article>] (<dummy> | <those>) <thatIs> &* | ^ [<article>] (<kind> | <piece>) <of> [<a>] &*', ''],
      ['^ [<article>] (<thing> &* | (<item> | <those>) &(<rel> | <with> | <able> | <madeOf>))', ''],
      [
        '[<rel>] (<can> | [<be>] <able> [<of> | <to> | <by>] | (<have> | <with>) [<article>] <ability> (<of> | <to> | <by>))',
        can,
      ],
      ['[<rel>] (<have> | ^ <toHave> | <with> | [<be>] <endowed>) [<article> | <of> [<the>]]', have],
      ['[<rel> [<be>]] <madeOf> [<the>] | <of> [<the>]', 'de'],
      ['[<rel>] <verb> [<partitive>]', baseVerb],
      ['<in> [<the>]', 'in'],
      ['!^ <to> [<the>] &*', 'ad'],
      ['<rel> [<be>] | <article> &* | ^ <toBe> &*', ''],
      ['^ (*ar | *er | *ir | *are | *ere | *ire)', fromInfinitive],
    ],
    cores: ['_ (<rel> <is> | <called>) [<both>] [<a>] X'],
    stem,
  }
}
