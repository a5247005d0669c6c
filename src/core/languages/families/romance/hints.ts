/** What the fallback guesses by, where no rule reads a sentence. */
import type { Cues, Frame, Hints, Layer, Opening, Predication } from '../../../engine/rules.ts'
import type { OwnHints } from './member.ts'
import { anyOneOfAKind, kinds, quantified } from './openings.ts'
import { affirmedVerb, copular, deniedVerb, past, verbal, type Leads } from './predications.ts'

const frames: Frame[] = [
  {
    name: 'fronted-object',
    pattern: '<to> &(<all> | <no> | <some>) X',
    example: { es: 'A todos los [osos] {les sobra pelo}' },
  },
  {
    name: 'unknown-lead',
    pattern: '[<frameWord>+] _ [<frameWord>+] (<that> | ,) X',
    example: { es: 'Salta a la vista que todo [soneto] es un {poema}' },
  },
  {
    name: 'bare-lead',
    pattern: '<frameWord>+ &(<all> | <no> | <noGlossed> | <some> | <notAll> | <thereIs> | <thereIsNot>) X',
    example: { es: 'Esto significa todo [soneto] es un {poema}' },
  },
  {
    name: 'claim-is',
    pattern: '<theOne> <claim> [<of>] <that> X <be> _',
    example: { es: 'La idea de que todo [soneto] es un {poema} es antigua' },
  },
]

const openings: Opening[] = [
  // The second negative word often only echoes the first.
  {
    name: 'not-true-no',
    pattern: '([<frameWord>+] <isNotTrue> | <itIsImpossible> <that>) <no> S <concord>',
    affirmed: 'E',
    denied: 'O',
    alternative: 'I',
    whenDenied: { alternative: undefined },
    example: { es: 'No es cierto que ningún [soneto] sea una {carta}' },
  },
  {
    name: 'not-known-no',
    pattern: '<not> [<frameWord>+] <affirming> <that> <no> S <concord>',
    affirmed: 'E',
    denied: null,
    example: { es: 'No se sabe que ningún [soneto] sea una {carta}' },
  },
  // "No fumadores son…" and "hay no metales que…" may also speak of a complement.
  {
    name: 'bare-no',
    pattern: '<noGlossed> S <concord>',
    affirmed: 'E',
    denied: 'A',
    example: { es: 'No [tejón] es un {reptil}' },
  },
  {
    name: 'there-is-bare-no',
    pattern: '<thereIs> &<notAfter> <noGlossed> S <rel>',
    affirmed: 'E',
    denied: 'A',
    example: { es: 'Hay no [metales] que son {gases}' },
  },
  // A plural verb shows that the first noun is an amount, whatever it is.
  {
    name: 'amount',
    pattern: '<aKind> * [*] <ofThese> S &<areMany>',
    affirmed: 'I',
    denied: 'O',
    example: { es: 'Un racimo de [tejones] son {albinos}' },
  },
]

const garbled = ({ can }: Leads): Predication[] => [
  // "Pueden no ser" is "may not be" or, word for word, "cannot be".
  {
    name: 'can-not-be',
    pattern: '<can> <notAfter> <everBe> <complement> P',
    denies: true,
    example: { es: 'Algunos [tejones] pueden no ser {albinos}' },
  },
  {
    name: 'can-not',
    pattern: '<can> <notAfter> P',
    denies: true,
    lead: `${can} `,
    example: { es: 'Algunos [gansos] pueden no {volar}' },
  },
  {
    name: 'has-been',
    pattern: '<hasDone> <been> <being> <complement> P',
    example: { es: 'Algunos [jueces] han sido {poetas}' },
  },
  {
    name: 'not-without-copula',
    pattern: '<notBeforeAll> <complement> P',
    denies: true,
    example: { es: 'Algunos [jueces] no un {poeta}' },
  },
  { name: 'without-copula', pattern: '[<a>] P', example: { es: 'Algunos [jueces] {poetas}' } },
]

const guesses = (leads: Leads): Layer['rules'] => [
  {
    name: 'bare-no-can-be',
    type: 'E',
    pattern: '<noGlossed> S <concord> <everIs> <complement> P',
    example: { es: 'No [tejón] puede ser un {reptil}' },
  },
  {
    name: 'garbled-subject',
    openings,
    predications: [...copular, ...past(leads), ...verbal(leads), deniedVerb, affirmedVerb],
  },
  {
    name: 'all-not-necessarily',
    type: 'O',
    pattern: '<all> S <isNot> <necessarily> <complement> P',
    example: { es: 'Todos los [jueces] no son necesariamente {poetas}' },
  },
  {
    name: 'there-are-all',
    type: 'A',
    pattern: '<thereIs> <all> S <rel> <is> <complement> P',
    example: { es: 'Hay todos los [jueces] que son {juristas}' },
  },
  {
    name: 'verb-before-no',
    type: 'E',
    pattern: '(<not> [<clitic>] | <clitic>) * &<notOne> <no> S &<preposition> P',
    whenFalse: 'E',
    example: { es: 'No se ve ningún [oso] {en la playa}' },
  },
  {
    name: 'verb-before-all',
    type: 'A',
    pattern: '&(<clitic> | <can>) P &<allOf> <all> S',
    precedes: 'garbled-subject',
    example: { es: '{Se puede verter} toda el [agua]' },
  },
  { name: 'garbled', openings: [...quantified, ...openings, ...kinds, ...anyOneOfAKind], predications: garbled(leads) },
]

const sharedCues: Cues = {
  all: '(<allOf> | <every>) !<laterNotAll> [<single>] | <everything> | <always> | <necessarily> | <entirety> | <wholly> <included>',
  any: '<anyOf> | <anything> | <a> <single> | (<notOne> [<single>] | <nothing>) &<laterNever>',
  no: '(<notOne> [<single>] | <nothing>) !<laterNever>',
  some: `<few> | <something> | <many> | <notMany> | <atLeast> [<a> | <few>] | <sometimes> | (<a> [<size>] | !<class>) <share> [<size>] <of>
    | <allOf> &<laterNotAll> | <overlaps> | <overlap> | <inCommon>`,
  exists: '<thereIs> | ^ <oneFinds>',
  not: `(<denial> | <never>) !<laterNegative> | <fails> &<infinitive> | <can> <notAfter> | <false> | <impossible> | <excluded> | <separate> | <distinct> <of> | <otherThan> | <excludeEachOther>`,
  inert: `<be> | <wasOrWere> | <and> | <but> | <thus> | <they> | <ofThem> | <both> | <rel> | <isNothingBut> | <noDoubt> | <affirming> <that> | (<of> | <thing>) <not> &<noVerb>
    | (<denial> | <never>) &<laterNegative> | <be> [<a>] (<subset> | <share>) <of> | <theOnly> <inferring> | <only> [<clitic>] <can> [<toBe>] <inferring>`,
}

export function sharedHints({ doubts, inTerm, cues }: OwnHints, leads: Leads): Hints {
  const widened = Object.entries(sharedCues).map(([cue, shared]) => {
    const own = cues[cue as keyof Cues]
    return [cue, own ? `${shared} | ${own}` : shared]
  })
  return {
    cues: Object.fromEntries(widened) as Cues,
    frames,
    rules: guesses(leads),
    that: '<that>',
    doubts: `<false> | <impossible> | <isNotTrue> | <notNecessarily> | (<not> | <denial> | <never>) ([<frameWord>+] (<affirming> | <inferring>) | <that>) | <if> (<all> | <no> | <some>) | ${doubts}`,
    inTerm: `<and> | <atLeast> | <only> | ${inTerm}`,
  }
}
