import { rule, type Rule, type Traits } from '../../reading/language.ts'
import { combine, type Opening, type Predication } from '../combine.ts'

/** A subject with no quantifier speaks of the whole kind. With no articles, a name looks the same, and is read so. */
const generic: Traits = { denied: null }
const recurring: Traits = { provided: 'terms-recur' }

/** A quantifier comes before its noun, after it, or between the noun and the rest of the term. */
const quantified = (subject: string): Opening[] => [
  ['every', `&(kila | <ote> | <ile>) <all> ${subject} <everyOne>`, 'A', 'E', {}, { alternative: 'O' }],
  ['no', `<no> ${subject} [<oOte> [<ile>] | <moja>] <which>`, 'E', 'A'],
  ['some', `<some> ${subject} [<ote> | <someAfter>]`, 'I', 'O'],
  ['there-is', `<thereIs> [<some> | <atLeast> | <thingsThat> | <whole>] ${subject} [<someAfter>] <which>`, 'I', 'O'],
  ['not-all', `si (<all> | &(<head> <ote>)) ${subject} <everyOne> [<amba>]`, 'O', 'I'],
  ['not-one', `(<notOne> | si !<all> [<thingsThat>]) ${subject} [<oOte> | <moja>] [<amba>]`, 'E', null],
  ['not-even-one', `hata [<moja> [<of>]] ${subject} [<moja>]`, null, 'E'],
  ['some-of-them', `(<among> | <thereIs>) ${subject} [<ote>] [na | lakini] <someOfThem> [<rel>]`, 'I', 'O'],
  ['none-of-them', `<among> ${subject} [<ote>] hakuna [<oOte>] [<rel>]`, 'E', 'A'],
  ['at-least-one', `<atLeast> [<thingsThat>] ${subject} [<someAfter>]`, 'I', 'O'],
  [
    'any',
    `(<any> | &(<head> <oOte>)) ${subject} [<oOte> [<ile> | na <ote>]]`,
    'A',
    'E',
    { denied: 'E' },
    { denied: 'A' },
  ],
  ['certain', `&(<head> <certain> | * <moja>) ${subject} [<someAfter>]`, 'I', 'O'],
  // "Wote … si" can mean none or not all.
  [
    'all',
    `(<all> | [<among> &(<head> , <ote>)] &(<head> <ote>)) ${subject} <everyOne>`,
    'A',
    'E',
    {},
    { alternative: 'O' },
  ],
]

const unquantified = (subject: string): Opening[] => [
  [
    'named',
    `(<thing> <whichIs> | &(bwana | bi | bibi | dkt | daktari * ni | * (huyu | yule))) ${subject}`,
    'A',
    'E',
    { singular: true },
  ],
  ['kind', `<bare> !(<head> (<after> | <moja>)) [<thingsThat>] ${subject}`, 'A', 'E', generic],
]

/** The ways to affirm or deny a predicate. Each group shows the end of the subject less surely than the one before. */
const predications = (predicate: string): Predication[][] => [
  [
    ['is', `<is> <complement> <affirmed> ${predicate}`, true],
    ['is-not', `<isNot> <complement> <affirmed> ${predicate} [<never> | <oOte>]`, false],
  ],
  [
    ['has-no', `[ni] <hasNo> !(*+ <relativeVerb>) ${predicate} [<never> | <oOte>]`, false, { lead: 'wenye ' }],
    ['cannot', `[ni] <unable> [<never>] ${predicate} [<never>]`, false, { lead: 'kuweza ' }],
    [
      'does-not',
      `[ni] &(<negativeVerb> | <negativeRelative> !(*+ <relativeVerb>)) ${predicate} [<never> | <oOte>]`,
      false,
    ],
    ['fails-to', `hushindwa ${predicate}`, false],
    ['verb', `[<always> | huwa] &<verb> ${predicate}`, true],
    ['may-not', `&<weakNegative> ${predicate} [<never> | <oOte>]`, false, recurring],
  ],
]

/** What there is can be told by a relative verb alone: kuna ndege wanaoruka. */
const relative = (predicate: string): Predication[] => [
  ['who-is', `(<whichIs> | <lio> !(na | <in>)) <complement> <affirmed> ${predicate}`, true],
  ['who', `&(<relativeVerb> | <enye> | <lio>) ${predicate}`, true],
]

const noCopula = (predicate: string): Predication[] => [
  ['no-copula', `!(<preposition> | <ya> &(* $) | <denial>) <complement> <affirmed> ${predicate}`, true],
]

function clauses(subject: string, predicate: string): Rule[] {
  const openings = quantified(subject)
  const existential = openings.filter(([name]) => /^(no|there-is|not-.*|.*-of-them)$/.test(name))
  const [copular, verbal] = predications(predicate) as [Predication[], Predication[]]
  const isNone = ([name]: Opening) => name === 'no' || name === 'not-one'
  return [
    ...combine(openings, copular),
    ...combine(openings.filter(isNone), [['can-be', `<canBe> <complement> <affirmed> ${predicate}`, true]]),
    ...combine(unquantified(subject), copular),
    ...combine(existential, relative(predicate).slice(0, 1)),
    ...combine(openings, verbal),
    ...combine(existential, relative(predicate).slice(1)),
    ...combine(unquantified(subject), verbal),
    ...combine(openings, noCopula(predicate)),
  ]
}

const S = '<affirmed> !<coordination> S'
const P = '!<stray> P'

/** "Hakuna kitu ambacho ni S ambacho ni P" is about S, and not about things. */
const aboutThings: Rule[] = (
  [
    ['nothing', '(hakuna | kuna hakuna) <dummy> [<moja> | <oOte>]', 'E', 'A'],
    ['something', '<thereIs> [<atLeast> | baadhi [ya]] <dummy> [<someAfter>]', 'I', 'O'],
  ] as const
).flatMap(([name, opening, affirmed, denied]) => {
  const start = `${opening} <that> [<ote>] <complement> <affirmed> S`
  return [
    rule(`${name}-is-not`, denied, `${start} <which> <isNot> <complement> <affirmed> ${P}`),
    rule(
      `${name}-is`,
      affirmed,
      `${start} <which> (<is> | <whichIs> | ${denied === 'A' ? '<canBe> | ' : ''}<lio> !na) <complement> <affirmed> ${P}`,
    ),
    rule(`${name}-has-no`, denied, `${start} (<which> <hana> | <rel> <hasNo>) ${P}`, { lead: 'wenye ' }),
    rule(`${name}-cannot`, denied, `${start} <which> <unable> ${P}`, { lead: 'kuweza ' }),
    rule(`${name}-does-not`, denied, `${start} <which> &<negativeVerb> ${P}`),
    rule(`${name}-both`, affirmed, `${start} (na | <rel>) !<denial> <complement> <affirmed> ${P}`),
    // "Hakuna mtu ambaye ni mnyama anayeruka" has two fair splits.
    rule(
      `${name}-who`,
      affirmed,
      `${opening.replace(/<dummy>.*/, '')} &(<dummy> <that> *+ ${denied === 'A' ? '*' : '<relativeVerb>'}) [<thingsThat>] ${S} [<rel> <is>] !(<preposition> | <denial>) <complement> <affirmed> ${P}`,
    ),
  ]
})

const sets: Rule[] = [
  rule('disjoint', 'E', '&(*+ na) <noun> S na <noun> P <disjoint>'),
  rule('no-overlap', 'E', '[kuna] hakuna <overlap> [<oOte>] (kati | baina) [ya] <noun> S na <noun> P'),
  rule('some-overlap', 'I', 'kuna <overlap> [fulani] (kati | baina) ya <noun> S na <noun> P'),
  rule('apart-from', 'E', '<whole> [<thingsThat>] S <disjoint> na <noun> P'),
  rule('overlap', 'I', '<whole> S na <noun> P (huingiliana | hupishana)'),
  rule(
    'contains-no',
    'E',
    '<whole> [<thingsThat>] S [<ote>] <excludes> [<oOte>] [<dummy> [<oOte>] <that>] <affirmed> P [<oOte> | <never>]',
  ),
  ...combine(
    [
      [
        'includes',
        '<whole> [<thingsThat>] S <includes> [baadhi [<ya>] | <chache>] [<members> | <dummy>] [<someAfter>]',
        'I',
        'O',
      ],
    ],
    [
      ['some', `(<rel> <is> | <whichIs>) <complement> <affirmed> ${P}`, true],
      ['some-not', `[<rel>] <isNot> <complement> <affirmed> ${P}`, false],
    ],
  ),
  rule('includes-some', 'I', `<whole> [<thingsThat>] S <includes> <some> <affirmed> ${P}`),
  rule('contains-all', 'A', '<whole> [<thingsThat>] P <includes> (kila | &(<head> <ote> $)) S [<ote>]'),
  rule(
    'consists-of',
    'A',
    `<whole> [<thingsThat>] S [<ote>] (<consists> | hutengenezwa na) [tu] <complement> <affirmed> ${P} [<only>]`,
  ),
  rule(
    'part-consists-of',
    'I',
    `[<thereIs>] <portion> <of> S (<rel> <consists> | <consists> | inayoundwa na | inayojumuisha) <complement> <affirmed> ${P}`,
  ),
  rule(
    'part-does-not-consist-of',
    'O',
    `(<portion> | baadhi) <of> S (haijumuishi | haiundwi na) <complement> <affirmed> ${P}`,
  ),
]

const special: Rule[] = [
  rule(
    'impossible-for',
    'E',
    `<impossible> [kwa | kwamba] [<any> | <thingsThat>] ${S} [<oOte>] (<toBe> | <awe> | ni) <complement> <affirmed> ${P}`,
  ),
  rule(
    'impossible-both',
    'E',
    `(<impossible> [kwa] <thing> [<oOte>] kuwa | hakuna <thing> [<oOte>] inayoweza kuwa) S na <affirmed> ${P}`,
  ),
  rule('impossible-for-verb', 'E', `<impossible> [kwa] [<any>] ${S} [<oOte>] &ku* ${P}`, { lead: 'kuweza ' }),
  rule(
    'if-then-not',
    'E',
    `(ikiwa | kama | iwapo) <thing> [fulani | <oOte>] <is> ${S} (, | basi) [<hii> | yeye] <isNot> <complement> <affirmed> ${P}`,
  ),
  rule(
    'if-then',
    'A',
    `(ikiwa | kama | iwapo) <thing> [fulani | <oOte>] <is> ${S} (, | basi) [<hii> | yeye] (<is> <complement> | &<verb>) <affirmed> ${P}`,
  ),
  rule(
    'only',
    'A',
    `&(*+ <only>) [ni] <bare> !(<head> (<after> | <moja>)) <affirmed> !<coordination> P <only> (<is> | <amba> <is> | <lio> | [ni] &(<relativeVerb> | <verb>)) <affirmed> S`,
  ),
  rule('kind-not-all', 'O', `&(*+ si) <bare> ${S} [ni] si (<ote> | <always>) [ni] <complement> <affirmed> ${P}`),
  rule(
    'there-is-both',
    'I',
    `<thereIs> [<some> | <atLeast>] &(*+ <rel> ni *+ na) S na !<denial> !<is> <complement> <affirmed> ${P}`,
  ),
  rule('there-is-nothing-both', 'E', `<no> &(*+ <rel> ni *+ na) S na !<denial> !<is> <complement> <affirmed> ${P}`),
]

const guessed: Opening[] = [
  [
    'many',
    '[<thereIs>] (<ingi> [<of>] | <share> kubwa <ya> | &(<head> <ingi>)) <affirmed> S [<ingi>] [<rel>]',
    'I',
    'O',
  ],
  ['only-a-few', '[ni | <thereIs>] <affirmed> S <chache> (tu | sana) [<rel>]', 'I', 'O'],
  ['denied-kind', '<bare> [<thingsThat>] <affirmed> S', 'A', 'E', { denied: 'E' }],
]

const guesses: Rule[] = [
  // A name with "na" in it, such as visu na uma (cutlery), cannot be told from two terms.
  ...clauses('<affirmed> S', '!([*+] &(* <negativeVerb>) !<rel>) P'),
  ...combine(quantified('<affirmed> S'), [
    ['can-be', '(huweza | inayoweza | <awe>) [kuwa] [ni] <complement> <affirmed> P', true],
    ['being', 'kuwa <complement> <affirmed> P', true],
  ]),
  ...combine(guessed, predications(P).flat()),
  rule('in-no-way', 'E', `<bare> ${S} <never> [ni] <complement> <affirmed> ${P}`),
  rule('kind-no-copula', 'A', `<bare> ${S} !(<preposition> | <ya> | <denial>) <complement> <affirmed> ${P}`, {
    denied: 'E',
  }),
].map((guess) => ({ ...guess, loose: true }))

export const rules: Rule[] = [...sets, ...aboutThings, ...special, ...clauses(S, P), ...guesses]
