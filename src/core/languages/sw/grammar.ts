import type {
  Compound,
  Division,
  Frame,
  Opening,
  Pairing,
  Predication,
  Rule,
  StrictGrammar,
  Traits,
} from '../../engine/rules.ts'
import { DENIED } from './lexicon.ts'

// The slots, guarded. A term starts with a negative verb only where the rule has taken its negation into the type.
export const S = '<affirmed> !<preposition> S'
export const P = '!<stray> P'
export const NOUN = `<complement> <affirmed> ${P}`

/** A subject with no quantifier speaks of the whole kind. With no articles, an unknown name looks the same, and is read so. */
const generic: Traits = { whenFalse: null }
export const recurring: Traits = { provided: 'terms-recur' }
/** "Wote … si" can mean none or not all. */
const noneOrNotAll: Traits = { alternative: 'O' }

const none: Opening[] = [
  {
    name: 'no',
    pattern: `<no> ${S} [<moja> | <atAll>] [<po>] <which>`,
    affirmed: 'E',
    denied: 'A',
    example: 'Hakuna [ngoma] ambayo ni {zeze}.',
  },
  {
    name: 'not-one',
    pattern: `(<notOne> | si !(<all> | <head> <ote> | <affirming>) [<thingsThat>]) ${S} [<oOte> | <moja>] [<amba>]`,
    affirmed: 'E',
    denied: null,
    example: 'Si [fisi] hata mmoja ni {duma}.',
  },
  {
    name: 'none-of-them',
    pattern: `<among> ${S} [<ote>] hakuna [<oOte>] [<rel>]`,
    affirmed: 'E',
    denied: 'A',
    example: 'Miongoni mwa [wavuvi] hakuna ambaye ni {rubani}.',
  },
]
const thereIs: Opening[] = [
  {
    name: 'there-is',
    pattern: `<thereIs> [<some> | <atLeast> | <thingsThat> | <group>] ${S} [<someAfter>] <which>`,
    affirmed: 'I',
    denied: 'O',
    example: 'Kuna [mashairi] ambayo ni {nyimbo}.',
  },
]
const notAll: Opening[] = [
  {
    name: 'not-all',
    pattern: `si (<all> | &(<head> <ote>)) ${S} <everyOne> [<amba>]`,
    affirmed: 'O',
    denied: 'I',
    example: 'Si kila [shairi] ni {wimbo}.',
  },
]
const ofThem: Opening[] = [
  {
    name: 'some-of-them',
    pattern: `(<among> | <thereIs>) ${S} [<ote>] [na | lakini | <amba>] <someOfThem> [<rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: 'Miongoni mwa [wafinyanzi], wengine ni {walimu}.',
  },
  {
    name: 'not-all-of-them',
    pattern: `<among> ${S} si <ote> [<amba>]`,
    affirmed: 'O',
    denied: 'I',
    example: 'Miongoni mwa [wachungaji], si wote ni {wakulima}.',
  },
]
/** After these, a relative can be the predicate: "hakuna ndege asiyeruka". After the others, it is part of the subject. */
const existential = [none[0]!, ...thereIs, ...notAll, none[1]!, ...ofThem, none[2]!]

const counted: Opening[] = [
  {
    name: 'only-a-few',
    pattern: `[ni | <thereIs>] (&(* <chache> tu) | baadhi tu ya | <chache> tu <of>) ${S} [<chache> tu] [<rel>]`,
    affirmed: 'I',
    denied: null,
    quantity: 'only-a-few',
    example: '[Wahunzi] wachache tu ni {vijana}.',
  },
  {
    name: 'few',
    pattern: `[ni] ${S} <chache> sana [<rel>]`,
    affirmed: 'I',
    denied: null,
    quantity: 'few',
    example: '[Wahunzi] wachache sana ni {vijana}.',
  },
  {
    name: 'most',
    pattern: `(<most> | <almost> (kila | &(<head> <ote>)) | &(* <almost> <ote>)) ${S} [[<almost>] <ote>]`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: 'Wengi wa [wakulima] ni {wafugaji}.',
  },
  {
    name: 'many',
    pattern: `[<thereIs>] &(<nounGroup> <ingi> | <nounGroup> <ya> * <ingi>) ${S} [<ingi>] [<rel>]`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: '[Wavuvi] wengi ni {washairi}.',
  },
  {
    name: 'number',
    pattern: `[<thereIs>] [<atLeast>] &(<nounGroup> <number>) ${S} N:<number> [<rel>]`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'number',
    example: '[Majahazi] matatu ni {mabovu}.',
  },
]

const excepting: Opening[] = [
  {
    name: 'all-except',
    pattern: `(kila | &(<head> <ote>)) ${S} [<ote>] <except> !(<number> | <certain> | <unless>) <affirmed> Q`,
    affirmed: 'A',
    denied: null,
    except: 'Q',
    example: '[Ndege] wote isipokuwa mbuni {huruka}.',
  },
  {
    name: 'everyone-except',
    pattern: '(<ote> | kila (kitu | mmoja)) <except> !(<number> | <certain>) <affirmed> Q',
    affirmed: 'A',
    denied: null,
    subject: 'things',
    except: 'Q',
    example: 'Wote isipokuwa wageni {hulipa ada}.',
  },
  {
    name: 'none-except',
    pattern: `hakuna ${S} [<oOte>] <except> !(<number> | <certain>) <affirmed> Q [<amba>]`,
    affirmed: 'E',
    denied: null,
    except: 'Q',
    example: 'Hakuna [ndege] isipokuwa bundi ambaye ni {mwindaji}.',
  },
]

/** A quantifier comes before its noun, after it, or between the noun and the rest of the term. */
const every: Opening[] = [
  {
    name: 'every',
    pattern: `&(kila | <ote> | <ile> | <total>) <all> ${S} <everyOne>`,
    affirmed: 'A',
    denied: 'E',
    whenDenied: noneOrNotAll,
    example: 'Kila [filimbi] ni {ala}.',
  },
]
const some: Opening[] = [
  {
    name: 'some',
    pattern: `<some> ${S} [<ote> | <someAfter>]`,
    affirmed: 'I',
    denied: 'O',
    example: 'Baadhi ya [wavuvi] ni {washairi}.',
  },
]
const afterNoun: Opening[] = [
  {
    name: 'any',
    pattern: `(<any> | &(<head> <oOte>)) ${S} [<oOte> [<ile> | na <ote>]]`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: 'A' },
    example: '[Mkulima] yeyote ni {mzalishaji}.',
  },
  {
    name: 'certain',
    pattern: `&(<head> <certain> | * <moja>) ${S} [<someAfter>]`,
    affirmed: 'I',
    denied: 'O',
    example: '[Visiwa] fulani ni {hifadhi}.',
  },
  {
    name: 'all',
    pattern: `(<all> | &(<head> <ote>) | <among> &(<head> , <ote>)) ${S} <everyOne>`,
    affirmed: 'A',
    denied: 'E',
    whenDenied: noneOrNotAll,
    example: '[Kobe] wote ni {watambaazi}.',
  },
]
export const quantified: Opening[] = [
  {
    name: 'whoever-does-not',
    pattern:
      '[kila | [mtu] yeyote | wale [wote] | wote] (<sio> !(na | hai) <affirmed> | <amba> si <affirmed> | &<negativeRelative> | <amba> &<negativeVerb>) S',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    lists: null,
    ...generic,
    example: 'Wale wasioruka ni {wazito}.',
  },
  {
    name: 'whoever-is',
    pattern: `(kila [<thing>] | [<thing>] <oOte>) <that> &(<ahead> (na | au | lakini)) [<both>] ${S}`,
    affirmed: 'A',
    denied: 'E',
    lists: null,
    whenFalse: null,
    example: 'Yeyote aliye muuguzi na rubani ni {mgeni}.',
  },
  ...every,
  {
    name: 'sometimes',
    pattern: `<sometimes> ${S}`,
    affirmed: 'I',
    denied: 'O',
    ...generic,
    example: 'Wakati mwingine [wavuvi] ni {washairi}.',
  },
  {
    name: 'kind-sometimes',
    pattern: `<bare> ${S} <sometimes>`,
    affirmed: 'I',
    denied: 'O',
    ...generic,
    example: '[Wavuvi] wakati mwingine ni {washairi}.',
  },
  ...some,
  ...existential,
  {
    name: 'not-even-one',
    pattern: `hata [<moja> [<of>]] ${S} [<moja>]`,
    affirmed: null,
    denied: 'E',
    example: 'Hata mmoja wa [mabaharia] si {rubani}.',
  },
  {
    name: 'at-least-one',
    pattern: `<atLeast> [<thingsThat>] ${S} [<someAfter>] [<po> <which>]`,
    affirmed: 'I',
    denied: 'O',
    example: 'Angalau [seremala] mmoja ni {mchongaji}.',
  },
  ...counted,
  ...excepting,
  ...afterNoun,
]

const individuals: Opening[] = [
  {
    name: 'he',
    pattern: 'S:<he>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    refers: 'individual',
    example: 'Yeye ni {mvuvi}.',
  },
  {
    name: 'pronoun',
    pattern: 'S:<pronoun>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'a-term-recurs',
    example: '[Wewe] ni {mvuvi}.',
  },
  { name: 'name', pattern: 'S:<name>', affirmed: 'A', denied: 'E', singular: true, example: '[Juma] ni {mvuvi}.' },
  {
    name: 'named',
    pattern: `((mtu | huluki) <whichIs> &(* (ni | si)) | &(<title> * | * (huyu | yule | hiki | hili | huu) | !mi* * hii)) ${S}`,
    affirmed: 'A',
    denied: 'E',
    singular: true,
    provided: 'subject-is-no-class',
    example: '[Mtoto huyu] ni {mwanafunzi}.',
  },
]
const unquantified: Opening[] = [
  ...individuals,
  {
    name: 'kind',
    pattern: `<bare> !(<head> <after>) [<thingsThat>] ${S}`,
    affirmed: 'A',
    denied: 'E',
    ...generic,
    mayBeName: true,
    example: '[Twiga] ni {wanyama}.',
  },
]

const is: Predication[] = [
  { name: 'is', pattern: `<is> <complement> <affirmed> ${P}`, example: 'Kila [kikapu] ni {chombo}.' },
]
export const copular: Predication[] = [
  ...is,
  {
    name: 'is-not',
    pattern: `<isNot> <complement> <affirmed> ${P} <atAll>`,
    denies: true,
    example: 'Baadhi ya [wavuvi] si {waogeleaji}.',
  },
  {
    name: 'is-neither',
    pattern: '(<isNot> | [ni] wala) <affirmed> P wala [si] <affirmed> Q',
    denies: true,
    predicate: 'P or Q',
    example: '[Pweza] si samaki wala kaa.',
  },
  {
    name: 'is-unless',
    pattern: '<is> <affirmed> P <unless> <affirmed> Q',
    restricts: 'not Q',
    whenFalse: null,
    example: 'Kila mgeni ni {mlipaji} isipokuwa awe mtoto.',
  },
  {
    name: 'is-not-unless',
    pattern: '<isNot> <affirmed> P <unless> <affirmed> Q',
    denies: true,
    restricts: 'not Q',
    whenFalse: null,
    example: 'Mgeni si {mlipaji} isipokuwa awe mzima.',
  },
  {
    name: 'was',
    pattern: `alikuwa [ni] !(na | <anyVerb>) ${NOUN}`,
    provided: 'subject-keeps-tense',
    example: '[Sokrate] alikuwa {mwanafalsafa}.',
  },
  {
    name: 'was-not',
    pattern: `(hakuwa | hawakuwa | haikuwa) !(na | <anyVerb>) ${NOUN}`,
    denies: true,
    provided: 'subject-keeps-tense',
    example: '[Sokrate] hakuwa {mfalme}.',
  },
]

const deniedVerbs: Predication[] = [
  {
    name: 'has-no',
    pattern: `[ni !hazina] <hasNo> ${P} <atAll>`,
    denies: true,
    lead: 'wenye ',
    example: '[Minyoo] haina {mifupa}.',
  },
  {
    name: 'cannot',
    pattern: `[ni] <unable> [<never>] ${P} <atAll>`,
    denies: true,
    lead: 'kuweza ',
    example: '[Mitumbwi] haiwezi {kuruka}.',
  },
  {
    name: 'does-not',
    pattern: `([ni] &<negativeVerb> | ni &<negativeRelative> | hushindwa) ${P} <atAll>`,
    denies: true,
    example: 'Baadhi ya [bata] {hawaruki}.',
  },
  {
    name: 'does-neither',
    pattern: '&(<negativeVerb> | <weakNegative>) P wala &(<negativeVerb> | <weakNegative> | ku*) Q',
    denies: true,
    predicate: 'P or Q',
    example: '[Kobe] hawaruki wala hawaimbi.',
  },
  {
    name: 'does-not-unless',
    pattern: '&(<negativeVerb> | <weakNegative>) P <unless> <affirmed> Q',
    denies: true,
    restricts: 'not Q',
    whenFalse: null,
    example: 'Mgeni {haruhusiwi} isipokuwa awe mwanachama.',
  },
]
const verbs: Predication[] = [
  { name: 'verb', pattern: `[<always> | huwa] &<verb> ${P}`, example: '[Fisi] {hula mizoga}.' },
  {
    name: 'verb-unless',
    pattern: '&<verb> P <unless> <affirmed> Q',
    restricts: 'not Q',
    whenFalse: null,
    example: 'Kila mgeni {hulipa} isipokuwa awe mtoto.',
  },
  // Hali is "does not eat", and also "condition".
  {
    name: 'eats-no',
    pattern: `<eatsNo> ${P} <atAll>`,
    denies: true,
    ...recurring,
    lead: 'kula ',
    example: '[Twiga] hali {nyama}.',
  },
  {
    name: 'may-not',
    pattern: `&<weakNegative> ${P} <atAll>`,
    denies: true,
    provided: 'a-term-recurs',
    example: '[Mbuni] {haruki}.',
  },
]
export const verbal = [...deniedVerbs, ...verbs]

/** Each must be the last relative, or it belongs to the subject. So it may if the copula was dropped, which the terms show. */
const relativeDenials: Predication[] = [
  {
    name: 'who-is-not',
    pattern: `<lastRelative> <whichIsNot> <complement> <affirmed> ${P}`,
    denies: true,
    ...recurring,
    example: 'Hakuna [mbuyu] usio {mti}.',
  },
  {
    name: 'who-has-no',
    pattern: `<lastRelative> <sio> na ${P} <atAll>`,
    denies: true,
    ...recurring,
    lead: 'wenye ',
    example: 'Kuna [wadudu] wasio na {mabawa}.',
  },
  {
    name: 'who-cannot',
    pattern: `<lastRelative> isiyoweza ${P}`,
    denies: true,
    ...recurring,
    lead: 'kuweza ',
    example: 'Kuna [ndege] wasioweza {kuruka}.',
  },
  {
    name: 'who-does-not',
    pattern: `<lastRelative> &<negativeRelative> ${P}`,
    denies: true,
    ...recurring,
    example: 'Kuna [minazi] {isiyozaa}.',
  },
]

/** The same openings, where the pattern stands before them. */
const after = (pattern: string, openings: readonly Opening[]): Opening[] =>
  openings.map((opening) => ({ ...opening, pattern: `${pattern} ${opening.pattern}` }))

/** Each group shows the end of the subject less surely than the one before. */
const clauses: Pairing[] = [
  {
    name: 'none-ever',
    openings: none,
    predications: [{ name: 'is-ever', pattern: `<isEver> ${NOUN}`, example: 'Hakuna [kobe] ambaye kamwe ni {kasa}.' }],
  },
  { name: 'quantified-copula', openings: quantified, predications: copular },
  {
    // "Lazima" before the subject puts the copula in the subjunctive.
    name: 'necessity',
    openings: after('[ni] lazima [kwamba]', [...every, ...some, ...afterNoun]),
    predications: [
      {
        name: 'be',
        pattern: `<awe> [ni] <being> <complement> <affirmed> ${P}`,
        ...generic,
        example: 'Ni lazima [ngoma] zote ziwe {ala}.',
      },
      {
        name: 'not-be',
        pattern: `<asiwe> <being> <complement> <affirmed> ${P}`,
        denies: true,
        ...generic,
        example: 'Ni lazima baadhi ya [vikapu] visiwe {mikoba}.',
      },
    ],
  },
  {
    name: 'none-can',
    openings: none,
    predications: [
      { name: 'can-be', pattern: `(<canBe> | <is>) ${NOUN} <atAll>`, example: 'Hakuna [pweza] anayeweza kuwa {kaa}.' },
    ],
  },
  { name: 'bare-copula', openings: unquantified, predications: copular },
  { name: 'quantified-denied-verb', openings: quantified, predications: deniedVerbs },
  {
    name: 'relative-copula',
    openings: [...existential, excepting[2]!],
    predications: [
      {
        name: 'who-is',
        pattern: `(<whichIs> | <lio> !(na | <in>)) <complement> <affirmed> ${P}`,
        example: 'Hakuna [kobe] aliye {chura}.',
      },
      {
        name: 'who',
        pattern: `<amba> !(<denial> | <always> | huwa | <preposition>) <complement> ${P}`,
        example: 'Kuna [vyura] ambao {hupanda miti}.',
      },
    ],
  },
  { name: 'quantified-verb', openings: quantified, predications: verbs },
  {
    name: 'relative-denial',
    openings: after('!(* <deniedNoun>)', [none[0]!, ...thereIs]),
    predications: relativeDenials,
  },
  { name: 'bare-verb', openings: unquantified, predications: verbal },
  {
    name: 'relative-verb',
    openings: [...existential, excepting[2]!],
    predications: [
      { name: 'who-does', pattern: `&(<relativeVerb> | <enye>) ${P}`, example: 'Hakuna [mbuni] {anayeruka}.' },
    ],
  },
]

/** "Hakuna kitu ambacho ni S ambacho ni P" is about S, and not about things. */
const thingsThatAre = `(<dummy> [<oOte> | <someAfter>] | <oOte>) <that> [<both>] <complement> <affirmed> S [<oOte>]`
const nothing: Opening[] = [
  {
    name: 'nothing',
    pattern: `[kuna] hakuna [hata] [[<moja>] (<ya> | <amid>)] ${thingsThatAre}`,
    affirmed: 'E',
    denied: 'A',
    example: 'Hakuna kitu ambacho ni [birika] ambacho ni {sufuria}.',
  },
]
const things: Opening[] = [
  ...nothing,
  {
    name: 'something',
    pattern: `<thereIs> [<atLeast> | baadhi [ya]] ${thingsThatAre}`,
    affirmed: 'I',
    denied: 'O',
    example: 'Kuna vitu ambavyo ni [mikeka] na pia ni {mapambo}.',
  },
]
const aboutThings: (Rule | Pairing)[] = [
  {
    name: 'nothing-ever',
    openings: nothing,
    predications: [
      {
        name: 'that-is-ever',
        pattern: `<which> <isEver> ${NOUN}`,
        example: 'Hakuna kitu ambacho ni [birika] ambacho kamwe ni {sufuria}.',
      },
    ],
  },
  {
    name: 'things',
    openings: things,
    predications: [
      {
        name: 'that-is-not',
        pattern: `<which> <isNot> ${NOUN}`,
        denies: true,
        example: 'Kuna viumbe ambao ni [kasa] lakini si {wakubwa}.',
      },
      {
        name: 'that-is',
        pattern: `<which> (<is> | <whichIs> | <lio> !(na | <in>)) ${NOUN}`,
        example: 'Hakuna kitu kilicho [mkeka] ni {pazia}.',
      },
      {
        name: 'that-has-no',
        pattern: `<which> <hasNo> ${P}`,
        denies: true,
        lead: 'wenye ',
        example: 'Kuna vitu ambavyo ni [visima] ambavyo havina {maji}.',
      },
      {
        name: 'that-cannot',
        pattern: `<which> <unable> ${P}`,
        denies: true,
        lead: 'kuweza ',
        example: 'Kuna viumbe ambao ni [ndege] lakini hawawezi {kuruka}.',
      },
      {
        name: 'that-does-not',
        pattern: `<which> &<negativeVerb> ${P}`,
        denies: true,
        example: 'Kuna viumbe ambao ni [nyuki] lakini {hawaumi}.',
      },
      {
        name: 'both',
        pattern: `(na | <rel>) !<denial> ${NOUN} [kwa pamoja]`,
        example: 'Hakuna mtu ambaye ni [hakimu] na {mshtakiwa}.',
      },
    ],
  },
  {
    name: 'nothing-can',
    openings: nothing,
    predications: [
      {
        name: 'that-can-be',
        pattern: `<which> <canBe> ${NOUN}`,
        example: 'Hakuna kitu ambacho ni [shoka] kinaweza kuwa {jembe}.',
      },
    ],
  },
  {
    name: 'things-denial',
    openings: after('&(* <ahead> (kitu | vitu | chochote) [*] <that>) !(* <ahead> <that> <deniedNoun>)', things),
    predications: relativeDenials,
  },
  // "Hakuna mtu ambaye ni mnyama anayeruka" has two fair splits, and the argument chooses.
  {
    name: 'nothing-who',
    type: 'E',
    pattern: `[kuna] hakuna [hata] [[<moja>] (<ya> | <amid>)] &(<dummy> [<oOte> | <moja>] <that> * *) (!(* <ahead> <negativeRelative>) | &(* <ahead> <that> <deniedNoun>)) [<dummy> [<oOte> | <moja>] <that>] ${S} [<oOte> | <moja>] (<rel> [<is>] | <noCopula>) ${NOUN}`,
    example: 'Hakuna kitu ambacho ni [nanga] {chuma}.',
  },
  {
    name: 'something-who',
    type: 'I',
    pattern: `<thereIs> &(<thingsThat> * <ahead> <relativeVerb>) [<thingsThat>] ${S} (<rel> [<is>] | &<relativeVerb>) ${NOUN}`,
    example: 'Kuna vitu ambavyo ni [mapipa] {vinavyoelea}.',
  },
]

const sets: Rule[] = [
  {
    name: 'disjoint',
    type: 'E',
    pattern: '&(* <ahead> na) [<classes> <ya> | <noun>] S [<ote>] na <otherNoun> P [<ote>] <disjoint>',
    example: 'Kundi la [mashairi] na kundi la {insha} hayaingiliani.',
  },
  {
    name: 'no-overlap',
    type: 'E',
    pattern: '[kuna] hakuna <overlap> [<oOte>] (kati | baina) [ya] <noun> S na <otherNoun> P',
    example: 'Hakuna mwingiliano kati ya [wafinyanzi] na {wahunzi}.',
  },
  {
    name: 'empty-overlap',
    type: 'E',
    pattern: '<overlap> (<ya> | (kati | baina) ya) <noun> S na <noun> P ni [seti] <empty>',
    example: 'Makutano ya [ngoma] na {filimbi} ni tupu.',
  },
  {
    name: 'some-other-than',
    type: 'O',
    pattern: `<some> ${S} ni (tofauti (na | kutoka [kwa]) | kitu kingine (isipokuwa | ila | zaidi ya)) ${NOUN}`,
    ...recurring,
    example: 'Baadhi ya [ngoma] ni kitu kingine isipokuwa {zawadi}.',
  },
  {
    name: 'includes-one',
    type: 'I',
    pattern: `<whole> S <includes> <atLeast> <affirmed> ${P} [<moja>]`,
    example: 'Kundi la [wavuvi] lina angalau {mshairi} mmoja.',
  },
  {
    name: 'excludes-all',
    type: 'E',
    pattern: '<whole> S haijumuishi <affirmed> P <ote>',
    alternative: 'O',
    example: 'Kundi la [wavuvi] halijumuishi {marubani} wote.',
  },
  {
    name: 'some-overlap',
    type: 'I',
    pattern: 'kuna <overlap> [fulani] (kati | baina) ya <noun> S na <noun> P',
    example: 'Kuna mwingiliano kati ya [wavuvi] na {washairi}.',
  },
  {
    name: 'apart-from',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S <disjoint> na <noun> P',
    example: 'Kundi la [wavuvi] haliingiliani na kundi la {marubani}.',
  },
  {
    name: 'kind-apart-from',
    type: 'E',
    pattern: `&(* <ahead> <apartFrom>) <bare> !(<head> (<certain> | <ingi>)) <affirmed> S [<ote>] <apartFrom> <noun> <affirmed> ${P}`,
    ...recurring,
    ...generic,
    example: '[Ngoma] ni tofauti na {filimbi}.',
  },
  {
    name: 'overlap',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S na <otherNoun> P <intersect>',
    example: 'Kundi la [wapishi] na kundi la {waimbaji} yana wanachama wa pamoja.',
  },
  {
    name: 'overlap-with',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S <intersect> na <noun> P',
    example: 'Kundi la [wavuvi] linaingiliana na kundi la {washairi}.',
  },
  {
    name: 'kinds-overlap',
    type: 'I',
    pattern: '<bare> S na <noun> P <intersect>',
    ...recurring,
    example: '[Wavuvi] na {washairi} huingiliana.',
  },
  {
    name: 'contains-no',
    type: 'E',
    pattern: '<group> [<thingsThat>] S [<ote>] <excludes> [<oOte>] [<dummy> [<oOte>] <that>] <affirmed> P <atAll>',
    example: 'Seti ya [viungo] haina {nafaka} yoyote.',
  },
  {
    name: 'family-contains-no',
    type: 'E',
    pattern: '<whole> [<thingsThat>] S [<ote>] (haijumuishi | <hana> <members> [<oOte>] <that>) <affirmed> P <atAll>',
    example: 'Jamii ya [paka] haijumuishi {fisi}.',
  },
  {
    name: 'includes-members',
    type: 'I',
    pattern: `<whole> [<thingsThat>] S <includesMembers> (<rel> [<is>] | <whichIs>) ${NOUN}`,
    example: 'Kundi la [wachezaji] lina baadhi ya wanachama ambao ni {waimbaji}.',
  },
  {
    name: 'includes-others',
    type: 'O',
    pattern: `<whole> [<thingsThat>] S <includesMembers> (<rel> <isNot> | <whichIsNot>) ${NOUN}`,
    example: 'Kundi la [wachezaji] lina wanachama ambao si {waimbaji}.',
  },
  {
    name: 'includes-some',
    type: 'I',
    pattern: `<whole> [<thingsThat>] S <includes> <some> <affirmed> ${P}`,
    example: 'Kundi la [wachezaji] linajumuisha baadhi ya {waimbaji}.',
  },
  {
    name: 'includes-certain',
    type: 'I',
    pattern: '<whole> [<thingsThat>] S <includes> <affirmed> P <certain>',
    example: 'Kundi la [wachezaji] linajumuisha {waimbaji} kadhaa.',
  },
  {
    name: 'contains-all',
    type: 'A',
    pattern: '<whole> [<thingsThat>] P <includes> (kila | &(<head> <ote> $)) S [<ote>]',
    example: 'Kundi la {ala} linajumuisha kila [zeze].',
  },
  {
    name: 'part-consists-of',
    type: 'I',
    pattern: `[<thereIs>] <portion> <of> S ([<rel>] <consists> | inayoundwa na | inayojumuisha) ${NOUN}`,
    example: 'Sehemu ya [wavuvi] inaundwa na {washairi}.',
  },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: `(<portion> | baadhi) <of> S (haijumuishi | haiundwi na | [ni] si <consists>) ${NOUN}`,
    example: 'Sehemu ya [wavuvi] haiundwi na {washairi}.',
  },
  {
    name: 'consists-of',
    type: 'A',
    pattern: `(<whole> | <total>) [<thingsThat>] S [<ote>] (<consists> | hutengenezwa na) [tu] ${NOUN} [<only>]`,
    example: 'Kundi zima la [vipepeo] linaundwa na {wadudu}.',
  },
]

const conditions: (Rule | Pairing)[] = [
  {
    name: 'if',
    openings: [
      {
        name: 'if-something',
        pattern:
          '(<ifWord> <thing> [fulani | <oOte>] (<is> <affirmed> | &<verb>) | <thing> [<oOte>] (kikiwa | akiwa) [ni] !na <affirmed>) [<both>] S <then>',
        affirmed: 'A',
        denied: 'E',
        lists: null,
        example: 'Ikiwa kitu ni [kanga], basi ni {vazi}.',
      },
      {
        name: 'if-something-not',
        pattern:
          '<ifWord> <thing> [fulani | <oOte>] (<isNot> <affirmed> | &(<negativeVerb> | <weakNegative>)) S <then>',
        affirmed: 'A',
        denied: 'E',
        subject: 'not S',
        lists: null,
        ...generic,
        example: 'Ikiwa mtu si mwanachama, basi ni {mgeni}.',
      },
      {
        name: 'if-such',
        pattern: '<ifWord> !<name> &{noun} Q [fulani | <oOte>] (<is> <affirmed> | &<verb>) S <then>',
        affirmed: 'A',
        denied: 'E',
        subject: 'Q and S',
        lists: null,
        ...generic,
        example: 'Ikiwa mnyama ana pembe, basi {hula majani}.',
      },
    ],
    predications: [...copular, ...verbal],
  },
  {
    name: 'if-named',
    type: 'A',
    pattern: '<ifWord> S:<name> (<is> <affirmed> | &<verb>) Q (, [basi] | basi) X:<name> (<is> <affirmed> | &<verb>) P',
    singular: true,
    echoes: 'X',
    predicate: 'not Q or P',
    ...generic,
    example: 'Ikiwa Juma ni mpishi, basi Juma ni tajiri.',
  },
  {
    name: 'if-named-he',
    type: 'A',
    pattern: '<ifWord> S:<name> (<is> <affirmed> | &<verb>) Q <then> (<is> <affirmed> | &<verb>) P',
    singular: true,
    predicate: 'not Q or P',
    ...generic,
    example: 'Ikiwa Juma ni mpishi, basi yeye ni tajiri.',
  },
  {
    name: 'no-one-unless',
    type: 'A',
    pattern: `hakuna [mtu [yeyote]] &<relativeVerb> S (<unless> | <except>) ${NOUN}`,
    example: 'Hakuna [anayeruhusiwa] isipokuwa awe {mwanachama}.',
  },
  {
    name: 'none-but',
    type: 'A',
    pattern:
      'hakuna [mtu [yeyote] | yeyote | mwingine] <except> <affirmed> P (&<relativeVerb> | <lio> | <amba> [ni]) <affirmed> S',
    example: 'Hakuna mtu ila {wanachama} [anayeazima vitabu].',
  },
  {
    name: 'only',
    type: 'A',
    pattern:
      '&(* <ahead> <only>) [ni] <bare> !(<head> <after>) <affirmed> P <only> ([<amba>] <is> | <lio> | [ni] &(<relativeVerb> | <verb>)) <affirmed> S',
    lists: 'P',
    example: '{Wanachama} pekee ndio [wapiga kura].',
  },
  {
    name: 'to-be-is-to-be',
    type: 'A',
    pattern: `kuwa !na ${S} (kunamaanisha | inamaanisha | ni | (kunatosha | inatosha | ni sharti tosha) [ili | kwa | <ya>] [mtu]) kuwa !na ${NOUN}`,
    lists: null,
    example: 'Kuwa [mpangaji] kunatosha kuwa {mkazi}.',
  },
  {
    name: 'is-needed-to-be',
    type: 'A',
    pattern: `kuwa !na <affirmed> P (ni (lazima | sharti [la lazima]) | kunahitajika | inahitajika) (ili | kwa | <ya>) [mtu] (kuwa | <awe>) !na ${S}`,
    lists: null,
    example: 'Kuwa {mkazi} ni lazima ili kuwa [mpiga kura].',
  },
  {
    name: 'to-be-one-must',
    type: 'A',
    pattern: `ili [mtu] (kuwa | <awe>) !na ${S} [ni] (lazima | sharti) [mtu] (kuwa | <awe>) !na ${NOUN}`,
    lists: null,
    example: 'Ili kuwa [rubani], lazima uwe {mtu mzima}.',
  },
  {
    name: 'to-be-excludes',
    type: 'E',
    pattern: `kuwa !na ${S} (kunaondoa | kunazuia | huondoa | huzuia | haijumuishi) [uwezekano wa] kuwa !na ${NOUN}`,
    example: 'Kuwa [hakimu] kunazuia kuwa {mshtakiwa}.',
  },
]

const special: Rule[] = [
  {
    name: 'same-person',
    type: 'A',
    pattern: 'S:<name> ni [mtu (yule yule | mmoja) na] !(wa* | m*) P:<name>',
    singular: true,
    identity: true,
    example: '[Juma] ni {Hamisi}.',
  },
  {
    name: 'there-are-zero',
    type: 'E',
    pattern: `<thereIs> ${S} sifuri <amba> <is> ${NOUN}`,
    example: 'Kuna [viti] sifuri ambavyo ni {vyombo}.',
  },
  {
    name: 'number-is-zero',
    type: 'E',
    pattern: `idadi ya ${S} (<amba> <is> | <whichIs> | <lio>) ${NOUN} ni sifuri`,
    example: 'Idadi ya [viti] ambavyo ni {vyombo} ni sifuri.',
  },
  {
    name: 'whatever-is-not',
    type: 'A',
    pattern: `(kila kitu | [kitu] chochote) (<amba> si | <sio> !na) ${S} <is> ${NOUN}`,
    subject: 'not S',
    lists: null,
    ...generic,
    example: 'Kila kitu ambacho si chuma ni {chepesi}.',
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: `<impossible> [kwa | kwamba] [<any> | <thingsThat>] ${S} [<oOte>] ([huweza] <toBe> | <awe> | ni) ${NOUN}`,
    example: 'Haiwezekani kwa [filimbi] kuwa {tarumbeta}.',
  },
  {
    name: 'impossible-both',
    type: 'E',
    pattern: `(<impossible> [kwa] <thing> [<oOte>] (kuwa | <awe>) | <impossible> kuwa | hakuna <thing> [<oOte>] inayoweza kuwa) [<both>] S na ${NOUN} [kwa pamoja]`,
    example: 'Hakuna kitu kinachoweza kuwa [ngoma] na {filimbi}.',
  },
  {
    name: 'impossible-not-for',
    type: 'A',
    pattern: `<impossible> [kwa | <rel>] [<any>] ${S} [<oOte>] (kutokuwa | si [kuwa] | <asiwe>) ${NOUN}`,
    example: 'Haiwezekani kwa [zeze] kutokuwa {ala}.',
  },
  {
    name: 'such-does-not-exist',
    type: 'E',
    pattern: `<bare> ${S} <amba> <is> <complement> <affirmed> P <hako>`,
    example: '[Kobe] ambaye ni {chura} hayupo.',
  },
  {
    name: 'something-is-both',
    type: 'I',
    pattern: `[<atLeast>] (<thing> (fulani | <moja>) | baadhi ya vitu) ni [<both>] S na !<denial> ${NOUN}`,
    example: 'Kitu fulani ni [mkeka] na {pambo}.',
  },
  {
    name: 'in-some-cases',
    type: 'I',
    pattern: `<thereIs> [baadhi ya] <cases> [<certain>] ambapo ${S} <is> ${NOUN}`,
    example: 'Kuna matukio ambapo [mvuvi] ni {mshairi}.',
  },
  {
    name: 'in-some-cases-not',
    type: 'O',
    pattern: `<thereIs> [baadhi ya] <cases> [<certain>] ambapo ${S} <isNot> ${NOUN}`,
    example: 'Kuna matukio ambapo [mvuvi] si {mshairi}.',
  },
  {
    name: 'one-finds',
    type: 'I',
    pattern: `[mtu] huweza kupata ${S} [<someAfter>] <amba> <is> ${NOUN}`,
    example: 'Mtu anaweza kupata [wavuvi] ambao ni {washairi}.',
  },
  {
    name: 'among-are-not',
    type: 'O',
    pattern: `<among> ${S} , <foundThere> (<whichIsNot> | <amba> <isNot>) ${NOUN}`,
    example: 'Miongoni mwa [wavuvi], wapo wasio {washairi}.',
  },
  {
    name: 'among-are',
    type: 'I',
    pattern: `<among> ${S} , <foundThere> (<lio> !(na | <in>) | <amba> <is>) ${NOUN}`,
    example: 'Miongoni mwa [wavuvi], wapo walio {washairi}.',
  },
  {
    name: 'one-finds-among',
    type: 'I',
    pattern: `<among> ${S} ([mtu] huweza kupata | <po> [<lio> | <amba> ni] | <foundThere> !(<ile> | <ahead> (<rel> | ni | si | <verb> | <denial> | <someOfThem>))) <affirmed> ${P}`,
    ...recurring,
    example: 'Miongoni mwa [wavuvi] kuna {washairi}.',
  },
  {
    name: 'impossible-for-verb',
    type: 'E',
    pattern: `<impossible> [kwa] [<any>] ${S} [<oOte>] &ku* ${P}`,
    lead: 'kuweza ',
    example: 'Haiwezekani kwa [kobe] {kuruka}.',
  },
  {
    name: 'kind-not-all',
    type: 'O',
    pattern: `&(* <ahead> si) <bare> ${S} [ni] si (<ote> | <always>) [ni] ${NOUN}`,
    example: '[Nyoka] si wote ni {hatari}.',
  },
  {
    name: 'there-is-both',
    type: 'I',
    pattern: `<thereIs> [<some> | <atLeast>] &(* <ahead> <rel> [<ote>] ni * <ahead> na) !(* <ahead> na * * <ahead> <rel>) S na !<denial> ${NOUN}`,
    ...recurring,
    example: 'Kuna [wanyama ambao ni wapole] na {wakubwa}.',
  },
  {
    name: 'there-is-nothing-both',
    type: 'E',
    pattern: `<no> &(* <ahead> <rel> [<ote>] ni * <ahead> na) !(* <ahead> na * * <ahead> <rel>) S na !<denial> ${NOUN}`,
    ...recurring,
    example: 'Hakuna [mnyama ambaye ni paka] na {ndege}.',
  },
]

const frames: Frame[] = [
  {
    name: 'label',
    pattern: '(dai | kauli | hoja | nguzo) [kuu | ndogo | <ya> (kwanza | pili | tatu) | #] , X',
    example: 'Dai kuu, kila zeze ni ala.',
  },
  {
    name: 'it-is-false',
    pattern: '[<frameWords>] <false> [<says>] X',
    denies: true,
    example: 'Si kweli kwamba kila nahodha ni mvuvi.',
  },
  { name: 'not-that', pattern: '[ni] si [ilivyo] kwamba X', denies: true, example: 'Si kwamba kila nahodha ni mvuvi.' },
  {
    name: 'is-false',
    pattern: '[dai | kauli | wazo] kwamba X <false>',
    denies: true,
    example: 'Dai kwamba kila nahodha ni mvuvi ni uongo.',
  },
  {
    name: 'no-doubt',
    pattern: `(<undeniable> | (<no> | haina) (shaka | ubishi)) (<says> | ,) X`,
    example: 'Hakuna shaka kwamba kila zeze ni ala.',
  },
  {
    name: 'if-so',
    pattern: '(ikiwa | kama | iwapo) <frameWords> (kweli | hivyo) (basi | ,) X',
    example: 'Ikiwa hii ni kweli, basi kila zeze ni ala.',
  },
  {
    name: 'it-holds',
    pattern:
      '!([kwa] [hivyo | hiyo] <hearsay>) [<frameWords>] (<inferring> | <affirming> | iwe) [<frameWords>] (<says> | , !ni) X',
    example: 'Hii inatuacha na hitimisho kwamba kila zeze ni ala.',
  },
  { name: 'it-is-that', pattern: '[<hii>] [ni] <says> X', example: 'Ni kwamba kila zeze ni ala.' },
  {
    name: 'this-means',
    pattern:
      '([<hii>] (inamaanisha | ina maana | inaonyesha | inathibitisha | inafuata) | ni (kweli | wazi | dhahiri) | [<hii>] ni (sababu | maana | kwa nini)) X',
    example: 'Hii inamaanisha kila zeze ni ala.',
  },
  {
    name: 'from-this',
    pattern:
      '(kutoka [kwa] | (kutokana | kulingana) na | kwa (kuzingatia | msingi [wa])) [<frameWords>] (<hii> [mawili | mbili] | yaliyotangulia) X',
    example: 'Kulingana na haya, kila zeze ni ala.',
  },
  {
    name: 'as-such',
    pattern: '(kama (vile | hivyo | ilivyo) | hatimaye | kwa (ufupi | kifupi | maneno mengine) | tuseme) X',
    example: 'Kwa kifupi, kila zeze ni ala.',
  },
  {
    name: 'is-true',
    pattern:
      '[hitimisho | dai | kauli] [ni] <says> X (ni <affirming> | hufuata | ni (hitimisho | matokeo) [<ya>] [<affirming>] | [ni] (haiepukiki | haipingiki | haikwepeki | haiwezi (kuepukika | kuepukwa | kupingwa) | isiyoepukika | <ya> lazima))',
    example: 'Hitimisho kwamba kila zeze ni ala ni halali.',
  },
  { name: 'asked', pattern: '[je] X ?', concludes: true, example: 'Je, kila zeze ni ala?' },
  { name: 'asked-after', pattern: 'je X', concludes: true, example: 'Je, kila zeze ni ala' },
]

/** In "hunywa chai na maziwa" and "walimu wa hesabu na sanaa", the last noun is no class that the subject is in. */
const compounds: Compound[] = [
  {
    name: 'nor',
    pattern: '!~(ni | <verb>) !<anyVerb> S wala !(<anyVerb> | si) P',
    means: 'S or P',
    example: 'Minyoo haina mifupa wala miguu.',
  },
  {
    name: 'but-not',
    pattern: '!(<ahead> (au | ama)) X (lakini | ila | na | bali) (si | <sio> !na) <affirmed> Y',
    means: 'X and not Y',
    unbracketed: true,
    example: 'Kila popo ni mnyama lakini si ndege.',
  },
  {
    name: 'but-cannot',
    pattern: 'X (lakini | ila | na) <unable> Y',
    means: 'X and not Y',
    lead: 'kuweza ',
    unbracketed: true,
    example: 'Kila mbuni ni ndege lakini hawezi kuruka.',
  },
  {
    name: 'but-has-no',
    pattern: 'X (lakini | ila | na) <hana> Y',
    means: 'X and not Y',
    lead: 'wenye ',
    unbracketed: true,
    example: 'Kila nyoka ni mnyama lakini hana miguu.',
  },
  {
    name: 'but-does-not',
    pattern: 'X (lakini | ila | na) &(<negativeVerb> | <weakNegative>) Y',
    means: 'X and not Y',
    unbracketed: true,
    example: 'Mbuni wote ni ndege lakini hawaruki.',
  },
  {
    name: 'who-is-not',
    pattern: 'H <amba> si <affirmed> Y',
    means: 'H and not Y',
    example: 'Wanyama wote ambao si ndege ni wazito.',
  },
  {
    name: 'who-cannot',
    pattern: 'H <amba> <unable> Y',
    means: 'H and not Y',
    lead: 'kuweza ',
    example: 'Ndege wote ambao hawawezi kuruka hukimbia.',
  },
  {
    name: 'who-has-no',
    pattern: 'H <amba> <hana> Y',
    means: 'H and not Y',
    lead: 'wenye ',
    example: 'Wanyama wote ambao hawana miguu hutambaa.',
  },
  {
    name: 'either-object',
    pattern: 'N:<verbLead> [ama] !<anyVerb> S (au | ama) !<anyVerb> P',
    means: 'S or P',
    example: 'Kila mgeni hunywa chai au kahawa.',
  },
  {
    name: 'both-objects',
    pattern: 'N:<verbLead> !<anyVerb> S na !(<anyVerb> | ni | ku*) P',
    means: 'S and P',
    unbracketed: true,
    example: 'Kila mgeni hunywa chai na kahawa.',
  },
  {
    name: 'or',
    pattern:
      '!(<ahead> !<withNa> na) [ama | aidha] X (au | ama) (ni | &<anyVerb> | !~(<openEnded> (au | ama)) | &(* <ya>)) <affirmed> Y',
    means: 'X or Y',
    example: 'Kila mgeni ni mvuvi au mkulima.',
  },
  {
    name: 'and',
    pattern:
      '!(<ahead> (au | ama)) X [<ote>] (na | lakini | tena) (ni | kila | &<anyVerb> | !~(<openEnded> na) | &(* <ya>)) !<denial> Y',
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: 'Wapishi na wahudumu wote ni wachovu.',
  },
]

const divisions: Division[] = [
  {
    name: 'so-called',
    kind: 'opaque',
    pattern:
      'H &(<ya> (zamani | uongo | uwongo | bandia | kubuni | kuchezea | baadaye) | bandia | feki | mstaafu | wastaafu | mtarajiwa | watarajiwa | anayedaiwa) X',
    example: '[rais] {wa zamani}',
  },
  {
    name: 'of-the-water',
    kind: 'compound',
    pattern: 'H:<animal> &(<ya> (bahari | baharini | maji | majini | mto | mtoni)) X',
    example: '[farasi] {wa baharini}',
  },
  { name: 'adjective', kind: 'adjective', pattern: '&(<nounGroup> $) H X:<adjective>', example: '[wavuvi] {hodari}' },
  {
    name: 'that-does-not',
    kind: 'clause',
    pattern: 'H:<nounGroup> (&<negativeRelative> | <amba> &(<negativeVerb> | <weakNegative> | <hana>) | <sio> !hai) X',
    lead: DENIED,
    example: '[ndege] {wasioruka}',
  },
  {
    name: 'that-does',
    kind: 'clause',
    pattern: 'H:<nounGroup> (&(<relativeVerb> | <enye>) | <amba> [ni] !<denial> | <lio>) X',
    example: '[ndege] {wanaoruka}',
  },
  { name: 'of', kind: 'relation', pattern: 'H:<nounGroup> <ya> X', example: '[binamu] wa {Amina}' },
  { name: 'owned', kind: 'relation', pattern: 'H:<nounGroup> X:<possessive>', example: '[wageni] {wetu}' },
]

const asides = `pia | vilevile | vile vile | kabisa | kwa (kweli | hakika | uhakika | ukweli | lazima | ulazima | mantiki !(hii | hiyo) | ukamilifu | ujumla <ao>) | kimantiki | kimsingi | kiasili
  | kiuhalisia | kikamilifu | ^ hakika | hakika &(ni | si | kuna | hakuna | kila | baadhi) | bila (shaka | ubaguzi | kubagua | kipekee | kukosa | kuepukika | kusita | pingamizi | swali | isipokuwa | exception | kuacha) [<oOte> [<ile>]]
  | pasi na shaka | pasipo (shaka | ubaguzi) | kwa (asili | ufafanuzi | tafsiri | maumbile) [<ao> [yenyewe | halisi | hasa]] &(, | ni | si | <verb> | $) | kwa ufafanuzi
  | <everyCase> | , (kwa | katika) kila (jambo | njia | namna) , | , kila <moja> [<ya>] <ao> $ | kwa wakati (mmoja | huo huo) | wakati huo huo &(ni | si) | moja kwa moja | <liopo> &(ni | si | <rel>)
  | !^ hata <moja> | <never> &<denial> | , kila <moja> [<moja>] [<ao> | <ya> <ao>] , | , (basi | kwa hivyo | kwa hiyo | hata hivyo | hakika | kweli) , | the | an`

/** "Not necessarily" and "not entirely" are no plain denials. */
const noAsides =
  'si (kwa (lazima | ulazima | ukamilifu) | kikamilifu | <everyCase>) | <denial> [*] [*] (kwa (lazima | ulazima) | <everyCase>)'

const joins: StrictGrammar['joins'] = {
  therefore: `[na] ([kwa] hivyo [basi] | kwa hiyo [basi] | basi !(<after> | <ya> | <amba> | <verb> | (ni | si) !<affirming>) | ndiyo maana | kwa (sababu | ajili ya | mantiki | minajili) (hii | hiyo) | kwa sababu ya (hii | hili | hilo | hayo | haya) | kutokana na (hii | hili | hilo | hayo | haya | hiyo)
    | matokeo yake | kama matokeo [yake] | kwa kuhitimisha | kwa maana (hii | hiyo) | ndiposa | ndio maana | hitimisho , | [hii | hili | hiyo] (inafuata | inamaanisha) [kwamba | kuwa])`,
  because:
    'kwa sababu !(ya | hii | hiyo) | kwa (kuwa | vile) | kwani | maana !(yake | ni | ya) | kwa maana !(hii | hiyo | ya) | sababu ni (kwamba | kuwa) | [hii | hiyo] ni kwa sababu !ya | madhali | maadamu',
  and: 'na !<outcome> | lakini | ilhali | huku | hata hivyo | aidha | tena | vivyo hivyo | kadhalika | hali kadhalika | zaidi ya (hayo | hilo) | isitoshe | sasa | kwanza [kabisa] , | pili , | tatu , | pia , | walakini | ingawa hivyo',
}

const ORDINAL = '[kuu | ndogo | kubwa | <ya> (kwanza | pili | tatu | nne) | # | i | ii | iii | iv]'

export const grammar: StrictGrammar = {
  asides,
  noAsides,
  joins,
  conditional: { if: '<ifWord>', then: 'basi' },
  labels: {
    premise: `[(fikiria | zingatia | soma | chunguza | angalia)] (dai | madai | kauli | hoja | nguzo | dhana | msingi | misingi | taarifa | kigezo | vigezo | tamko | matamko | premisi) ${ORDINAL} [zifuatazo | yafuatayo | ifuatayo | hizi | haya]`,
    conclusion: `(hitimisho | mahitimisho | swali) ${ORDINAL} | [je] [kwa hiyo] (inafuata | tunaweza kuhitimisha | tunahitimisha | ni kweli) [kimantiki] [<says>] | je hitimisho (hili | lifuatalo) (linafuata | ni (halali | sahihi))`,
  },
  remarks: `jibu [kwa] (ndiyo au (hapana | la) | kweli au (uongo | si kweli)) | (ndiyo au hapana | kweli au (uongo | si kweli) | halali au batili) [?]
    | [je] (hoja | hitimisho | silojia) [hii | hili] (ni (halali | sahihi) [kimantiki] [au (batili | la | si halali)] | linafuata) [?] | eleza jibu lako
    | (fikiria | zingatia | soma | chunguza | tathmini | pima | kagua | amua) [uhalali wa | usahihi wa] (kauli | hoja | madai | silojia) (zifuatazo | ifuatayo | yafuatayo | hizi | hii)`,
  frames,
  rules: [...sets, ...aboutThings, ...conditions, ...special, ...clauses],
  compounds,
  divisions,
}
