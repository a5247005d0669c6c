import { rule, type Rule } from '../legacy.ts'
import { combine, type Opening } from '../legacy.ts'
import { clauses, copular, quantified, relativeDenials, verbal } from './clauses.ts'

// The slots, guarded. A term starts with a negative verb only where the rule has taken its negation into the type.
const anyS = '<affirmed> !<preposition> S'
const S = `!<coordination> ${anyS}`
const P = '!<stray> P'
const NOUN = `<complement> <affirmed> ${P}`

/** "Hakuna kitu ambacho ni S ambacho ni P" is about S, and not about things. */
const thingsThatAre = `(<dummy> [<oOte> | <someAfter>] | <oOte>) <that> [<both>] <complement> <affirmed> S [<oOte>]`
const things: Opening[] = [
  ['nothing', `[kuna] hakuna [hata] [[<moja>] (<ya> | <amid>)] ${thingsThatAre}`, 'E', 'A'],
  ['something', `<thereIs> [<atLeast> | baadhi [ya]] ${thingsThatAre}`, 'I', 'O'],
]
const aboutThings: Rule[] = [
  ...combine(things.slice(0, 1), [['is-ever', `<which> <isEver> ${NOUN}`, true]]),
  ...combine(things, [
    ['is-not', `<which> <isNot> ${NOUN}`, false],
    ['is', `<which> (<is> | <whichIs> | <lio> !(na | <in>)) ${NOUN}`, true],
    ['has-no', `<which> <hasNo> ${P}`, false, { lead: 'wenye ' }],
    ['cannot', `<which> <unable> ${P}`, false, { lead: 'kuweza ' }],
    ['does-not', `<which> &<negativeVerb> ${P}`, false],
    ['both', `(na | <rel>) !<denial> ${NOUN} [kwa pamoja]`, true],
  ]),
  ...combine(things.slice(0, 1), [['can-be', `<which> <canBe> ${NOUN}`, true]]),
  ...combine(
    things.map(([name, opening, ...types]) => [
      name,
      `&(* <ahead> (kitu | vitu | chochote) [*] <that>) !(* <ahead> <that> <deniedNoun>) ${opening}`,
      ...types,
    ]),
    relativeDenials(P),
  ),
  // "Hakuna mtu ambaye ni mnyama anayeruka" has two fair splits, and the argument chooses.
  rule(
    'nothing-who',
    'E',
    `[kuna] hakuna [hata] [[<moja>] (<ya> | <amid>)] &(<dummy> [<oOte> | <moja>] <that> * *) (!(* <ahead> <negativeRelative>) | &(* <ahead> <that> <deniedNoun>)) [<dummy> [<oOte> | <moja>] <that>] ${S} [<oOte> | <moja>] (<rel> [<is>] | <noCopula>) ${NOUN}`,
  ),
  rule(
    'something-who',
    'I',
    `<thereIs> &(<thingsThat> * <ahead> <relativeVerb>) [<thingsThat>] ${S} (<rel> [<is>] | &<relativeVerb>) ${NOUN}`,
  ),
]

const sets: Rule[] = [
  rule('disjoint', 'E', '&(* <ahead> na) [<classes> <ya> | <noun>] S [<ote>] na <otherNoun> P [<ote>] <disjoint>'),
  rule('no-overlap', 'E', '[kuna] hakuna <overlap> [<oOte>] (kati | baina) [ya] <noun> S na <otherNoun> P'),
  rule('empty-overlap', 'E', '<overlap> (<ya> | (kati | baina) ya) <noun> S na <noun> P ni [seti] <empty>'),
  rule(
    'some-other-than',
    'O',
    `<some> ${S} ni (tofauti (na | kutoka [kwa]) | kitu kingine (isipokuwa | ila | zaidi ya)) ${NOUN}`,
    {
      provided: 'terms-recur',
    },
  ),
  rule('includes-one', 'I', `<whole> S <includes> <atLeast> <affirmed> ${P} [<moja>]`),
  rule('excludes-all', 'E', '<whole> S haijumuishi <affirmed> P <ote>', { alternative: 'O' }),
  rule('some-overlap', 'I', 'kuna <overlap> [fulani] (kati | baina) ya <noun> S na <noun> P'),
  rule('apart-from', 'E', '<whole> [<thingsThat>] S <disjoint> na <noun> P'),
  rule(
    'kind-apart-from',
    'E',
    `&(* <ahead> <apartFrom>) <bare> !(<head> (<certain> | <ingi>)) <affirmed> S [<ote>] <apartFrom> <noun> <affirmed> ${P}`,
    { provided: 'terms-recur', denied: null },
  ),
  rule('overlap', 'I', '<whole> [<thingsThat>] S na <otherNoun> P <intersect>'),
  rule('overlap-with', 'I', '<whole> [<thingsThat>] S <intersect> na <noun> P'),
  rule('kinds-overlap', 'I', '<bare> S na <noun> P <intersect>', { provided: 'terms-recur' }),
  rule(
    'contains-no',
    'E',
    '<group> [<thingsThat>] S [<ote>] <excludes> [<oOte>] [<dummy> [<oOte>] <that>] <affirmed> P <atAll>',
  ),
  rule(
    'contains-no',
    'E',
    '<whole> [<thingsThat>] S [<ote>] (haijumuishi | <hana> <members> [<oOte>] <that>) <affirmed> P <atAll>',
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
      ['some', `(<rel> [<is>] | <whichIs>) ${NOUN}`, true],
      ['some-not', `(<rel> <isNot> | <whichIsNot>) ${NOUN}`, false],
    ],
  ),
  rule('includes-some', 'I', `<whole> [<thingsThat>] S <includes> <some> <affirmed> ${P}`),
  rule('includes-certain', 'I', '<whole> [<thingsThat>] S <includes> <affirmed> P <certain>'),
  rule('contains-all', 'A', '<whole> [<thingsThat>] P <includes> (kila | &(<head> <ote> $)) S [<ote>]'),
  rule(
    'part-consists-of',
    'I',
    `[<thereIs>] <portion> <of> S ([<rel>] <consists> | inayoundwa na | inayojumuisha) ${NOUN}`,
  ),
  rule(
    'part-does-not-consist-of',
    'O',
    `(<portion> | baadhi) <of> S (haijumuishi | haiundwi na | [ni] si <consists>) ${NOUN}`,
  ),
  rule(
    'consists-of',
    'A',
    `(<whole> | <total>) [<thingsThat>] S [<ote>] (<consists> | hutengenezwa na) [tu] ${NOUN} [<only>]`,
  ),
  // Translators give "lina" for both "consists of" and "has". The whole of a group consists.
  rule('whole-has', 'A', `<class> <entire> <ya> [<thingsThat>] S <ana> ${NOUN}`, { provided: 'terms-recur' }),
]

const ifSomething = `((ikiwa | kama | iwapo) <thing> [fulani | <oOte>] <is> | <thing> [<oOte>] (kikiwa | akiwa) [ni]) ${S} (, | basi) [basi] [<hii> | yeye | ni &ni]`

const special: Rule[] = [
  rule('there-are-zero', 'E', `<thereIs> ${S} sifuri <amba> <is> ${NOUN}`),
  rule('number-is-zero', 'E', `idadi ya ${S} (<amba> <is> | <whichIs> | <lio>) ${NOUN} ni sifuri`),
  rule('whatever-is-not', 'A', `(kila kitu | [kitu] chochote) (<amba> si | <sio> !na) ${S} <is> ${NOUN}`, {
    negatesSubject: true,
    denied: null,
  }),
  rule(
    'impossible-for',
    'E',
    `<impossible> [kwa | kwamba] [<any> | <thingsThat>] ${S} [<oOte>] ([huweza] <toBe> | <awe> | ni) ${NOUN}`,
  ),
  rule(
    'impossible-both',
    'E',
    `(<impossible> [kwa] <thing> [<oOte>] (kuwa | <awe>) | <impossible> kuwa | hakuna <thing> [<oOte>] inayoweza kuwa) [<both>] S na ${NOUN} [kwa pamoja]`,
  ),
  rule(
    'impossible-not-for',
    'A',
    `<impossible> [kwa | <rel>] [<any>] ${S} [<oOte>] (kutokuwa | si [kuwa] | <asiwe>) ${NOUN}`,
  ),
  rule('such-does-not-exist', 'E', `<bare> ${S} <amba> <is> <complement> <affirmed> P <hako>`),
  rule(
    'something-is-both',
    'I',
    `[<atLeast>] (<thing> (fulani | <moja>) | baadhi ya vitu) ni [<both>] S na !<denial> ${NOUN}`,
  ),
  rule('in-some-cases', 'I', `<thereIs> [baadhi ya] <cases> [<certain>] ambapo ${S} <is> ${NOUN}`),
  rule('in-some-cases-not', 'O', `<thereIs> [baadhi ya] <cases> [<certain>] ambapo ${S} <isNot> ${NOUN}`),
  rule('one-finds', 'I', `[mtu] huweza kupata ${S} [<someAfter>] <amba> <is> ${NOUN}`),
  rule('among-are-not', 'O', `<among> ${S} , <foundThere> (<whichIsNot> | <amba> <isNot>) ${NOUN}`),
  rule('among-are', 'I', `<among> ${S} , <foundThere> (<lio> !(na | <in>) | <amba> <is>) ${NOUN}`),
  rule(
    'one-finds-among',
    'I',
    `<among> ${S} ([mtu] huweza kupata | <po> [<lio> | <amba> ni] | <foundThere> !(<ile> | <ahead> (<rel> | ni | si | <verb> | <denial> | <someOfThem>))) <affirmed> ${P}`,
    {
      provided: 'terms-recur',
    },
  ),
  rule('to-be-is-to-be', 'A', `kuwa !na ${S} (kunamaanisha | inamaanisha | ni) kuwa !na ${NOUN}`),
  rule(
    'to-be-excludes',
    'E',
    `kuwa !na ${S} (kunaondoa | kunazuia | huondoa | huzuia | haijumuishi) [uwezekano wa] kuwa !na ${NOUN}`,
  ),
  rule('impossible-for-verb', 'E', `<impossible> [kwa] [<any>] ${S} [<oOte>] &ku* ${P}`, { lead: 'kuweza ' }),
  rule('if-then-not', 'E', `${ifSomething} <isNot> ${NOUN}`),
  rule('if-then', 'A', `${ifSomething} (<is> | &<verb>) ${NOUN}`),
  rule(
    'only',
    'A',
    '&(* <ahead> <only>) [ni] <bare> !(<head> <after>) <affirmed> !<coordination> P <only> ([<amba>] <is> | <lio> | [ni] &(<relativeVerb> | <verb>)) <affirmed> S',
  ),
  rule('there-are-all', 'A', `<thereIs> (<ote> | &(<head> <ote> <rel>)) ${S} [<ote>] <rel> [<is>] ${NOUN}`, {
    provided: 'terms-recur',
  }),
  rule('kind-not-all', 'O', `&(* <ahead> si) <bare> ${S} [ni] si (<ote> | <always>) [ni] ${NOUN}`),
  rule(
    'there-is-both',
    'I',
    `<thereIs> [<some> | <atLeast>] &(* <ahead> <rel> [<ote>] ni * <ahead> na) !(* <ahead> na * * <ahead> <rel>) S na !<denial> ${NOUN}`,
    { provided: 'terms-recur' },
  ),
  rule(
    'there-is-nothing-both',
    'E',
    `<no> &(* <ahead> <rel> [<ote>] ni * <ahead> na) !(* <ahead> na * * <ahead> <rel>) S na !<denial> ${NOUN}`,
    {
      provided: 'terms-recur',
    },
  ),
]

const vague: Opening[] = [
  // A translator puts the numeral for "a number of".
  ['a-numeral-of', `[<thereIs>] nambari ya ${anyS} [<rel>]`, 'I', 'O'],
  ['many', `[<thereIs>] (<ingi> [<of>] | <share> kubwa <ya> | &(<head> <ingi>)) ${anyS} [<ingi>] [<rel>]`, 'I', 'O'],
  ['only-a-few', `[ni | <thereIs>] ${anyS} <chache> (tu | sana) [<rel>]`, 'I', 'O'],
  ['not-always', `[ni] si (<always> | mara zote | lazima) [kweli | kesi] <says> ${anyS}`, 'O', 'I'],
  ['denied-kind', `<bare> [<thingsThat>] ${anyS}`, 'A', 'E', { denied: 'E' }],
]

const guesses: Rule[] = [
  rule('apart', 'E', '<noun> S na <noun> P (ni <classes> | <classes>) _'),
  rule('sets-denied', 'E', '<whole> [<thingsThat>] S na <noun> P (<negativeVerb> | <hana> | si) [*+]'),
  rule(
    'sets-apart',
    'E',
    '<whole> [<thingsThat>] S na <whole> [<thingsThat>] P (ni | <verb>) [*+] (<apart> | tenga* | *tengana) [*+]',
  ),
  rule('not-necessarily', 'O', `<bare> ${S} [ni] si [kwa] (lazima | ulazima) [<awe> | kuwa] [ni] ${NOUN}`),
  rule('if-such', 'A', `(ikiwa | kama | iwapo) * <is> ${S} (, | basi) [basi] [<hii> | yeye] <is> ${NOUN}`),
  rule('none-is-found', 'E', `(hutapata | huwezi kupata) ${S} [<oOte>] <amba> <is> ${NOUN}`),
  // Translators put "hard" for "impossible".
  rule('hard-for', 'E', `ni vigumu kwa [<any>] ${S} [<oOte>] <toBe> ${NOUN}`),
  // A name with "na" in it, such as visu na uma (cutlery), cannot be told from two terms.
  ...clauses(anyS, '!<strayDenial> P'),
  ...combine(quantified(anyS), [
    [
      'can-be',
      `(huweza | hupaswa | inayoweza | <awe> | alikuwa | atakuwa | itakuwa | watakuwa) [kuwa] [ni] ${NOUN}`,
      true,
    ],
    ['being', `kuwa ${NOUN}`, true],
    ['aside-is', `, _ <is> ${NOUN}`, true],
    ['aside-is-not', `, _ <isNot> ${NOUN}`, false],
    ['is-aside', `<is> , _ , ${NOUN}`, true],
    ['called', `<verb> [<verb> | ku*] <as> ${NOUN}`, true],
    ['not-called', `(<negativeVerb> | <unable> ku*) <as> ${NOUN}`, false],
    ['of', `&(<ya> | <preposition>) ${P}`, true],
  ]),
  ...combine(
    [
      ['anything-so', `(kila <dummy> | [<dummy>] <oOte> | <dummy> <ote>) <rel> _ ni ${anyS}`, 'A', 'E'],
      ['nothing-so', `hakuna <dummy> <rel> _ ni ${anyS} <which>`, 'E', 'A'],
    ],
    copular(P),
  ),
  ...combine(vague, [...copular(P), ...verbal(P)]),
  rule('kind-no-copula', 'A', `<bare> ${S} <noCopula> ${NOUN}`, { denied: 'E' }),
].map((guess) => ({ ...guess, loose: true }))

/** A translator can lose the negation of "in no way". */
const inNoWay = rule('in-no-way', 'E', `<bare> ${S} <never> [ni] ${NOUN}`, { loose: true })

export const rules: Rule[] = [...sets, ...aboutThings, ...special, ...clauses(S, P), inNoWay, ...guesses]
