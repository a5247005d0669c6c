import { rule, type Rule, type Traits } from '../../legacy.ts'
import { combine, type Opening, type Predication } from '../../legacy.ts'

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
const generic: Traits = { denied: null }
const definite: Traits = { singular: true, provided: 'subject-is-no-class' }
const loose: Traits = { loose: true }
const recurring: Traits = { provided: 'terms-recur' }

/** "Tous les chats ne sont pas noirs" says that some are not. */
const allNotAsNotAll: Opening = ['all-the', '<allThe> S', null, 'O', { alternative: 'E' }]

const quantified: Opening[] = [
  ['any', '<any> S', 'A', 'E', { denied: 'E' }, { denied: 'A' }],
  // "All … not" can mean none or not all.
  ['all', '<all> S', 'A', 'E', {}, { alternative: 'O' }],
  ['no', '<no> S <concord>', 'E', 'A', { denied: null }],
  ['false-no', '[<frameWord>+] <isFalse> <no> S <concord>', 'I', 'O'],
  // In "no es cierto que ningún…", the second negative word often only echoes the first.
  ['not-true-no', '[<frameWord>+] <isNotTrue> <no> S <concord>', 'E', 'O', { loose: true, alternative: 'I' }, loose],
  ['not-known-no', '<not> [<frameWord>+] <affirming> <that> <no> S <concord>', 'E', null, loose],
  ['none-after', '<unmarked> S <noneAfter> &(<be> | <knownVerb>)', 'E', null, generic],
  ['sometimes', '<sometimes> [<theMany>] <bare> S', 'I', 'O', generic],
  ['not-all', '<notAll> S <concord>', 'O', 'I'],
  ['some', '<some> S', 'I', 'O'],
  ['one-or-two', '<a> S <orTwo>', 'I', 'O'],
  ['there-is-no', '<thereIsNo> <notNested> S [<few> | <noneAfter>] <rel>', 'E', 'A'],
  [
    'there-is-nothing-both',
    '<thereIsNot> ([<notOne> | <of> | <a> [<single>]] <thingsThat> | <nothing> <thatIs>) S <andIt>',
    'E',
    'A',
  ],
  ['there-is', '<thereIsSome> <notNested> S <rel>', 'I', 'O'],
  ['there-is-both', '<thereIs> ([<few> | [<atLeast>] <a>] <thingsThat> | <something> <thatIs>) S <andIt>', 'I', 'O'],
  ['some-found', '<some> S <found> <rel>', 'I', 'O'],
  ['some-of-them', '<thereIs> [<a>] S (<and> | <but> | ,) <someOfThem>', 'I', 'O'],
  ['all-of-them', '<thereIs> [<a>] S (<and> | ,) (<allOf> | <every>) [<ofThem> | <they>]', 'A', 'E'],
  ['among-some', '<amongThe> S <someOfThem>', 'I', 'O'],
  ['among-none', '<amongThe> S (<notOne> [<ofThem>] <concord> | <thereIsNot> [<notOne>] <rel>)', 'E', 'A'],
  ['among-all', '<amongThe> S (<allOf> | <every>) [<ofThem>]', 'A', 'E', {}, { alternative: 'O' }],
  ['each-of-them', '<noun> S , (<allOf> | <every>) [<ofThem> | <they>]', 'A', 'E'],
  ['only-some', '<only> (<some> | <many>) S', 'I', 'O', loose],
  ['many', '[<thereIs>] <many> [<ofThese> | <thingsThat>] S [<rel>]', 'I', 'O', loose],
  // "No fumadores son…" and "hay no metales que…" may also speak of a complement.
  ['bare-no', '<noGlossed> S <concord>', 'E', 'A', loose],
  ['there-is-bare-no', '<thereIs> &<notAfter> <noGlossed> S <rel>', 'E', 'A', loose],
]

const complement: Traits = { negatesSubject: true }
const complemented: Opening[] = [
  ['all-that-are-not', '(<all> | <the>) <thatIsNot> S', 'A', 'E', { ...generic, ...complement }],
  ['none-that-are-not', '<no> <thatIsNot> S <concord>', 'E', 'A', { ...generic, ...complement }],
  ['some-that-are-not', '<some> <thatIsNot> S', 'I', 'O', complement],
  ['there-is-none-that-is-not', '<thereIsNo> <thatIsNot> S <rel>', 'E', 'A', complement],
  ['there-is-one-that-is-not', '<thereIsSome> <thatIsNot> S <rel>', 'I', 'O', complement],
]

/** "Animales que no son peces" is narrower than what is no fish, so it gives only a guess. */
const narrowed: Opening[] = [
  ['all-such-not', '<all> _ <thatIsNot> S', 'A', 'E', { ...loose, ...complement }],
  ['none-such-not', '<no> _ <thatIsNot> S <concord>', 'E', 'A', { ...loose, ...complement }],
  ['some-such-not', '<some> _ <thatIsNot> S', 'I', 'O', { ...loose, ...complement }],
]

const kinds: Opening[] = [
  ['the-kind', '<theMany> [<thingsThat>] S', 'A', 'E', generic],
  ['kind', '<unmarked> [<thingsThat>] S', 'A', 'E', generic],
]
const vague: Opening[] = [
  // A plural verb shows that the first noun is an amount, whatever it is.
  ['amount', '<aKind> * [*] <ofThese> S &<areMany>', 'I', 'O', loose],
  ['a', '<aKind> S', 'A', 'E', { loose: true, denied: 'E', alternative: 'I' }, { loose: true, alternative: 'O' }],
  ['the', '(<the> | <unmarked>) [<thingsThat>] <bare> S', 'A', 'E', { loose: true, denied: 'E' }],
]

/** The ways to affirm or deny a predicate. Each group shows the end of the subject less surely than the one before. */
const copular: Predication[] = [
  ['is-not', '<isNot> <complement> P', false],
  ['is', '<is> <complement> P', true],
]
const verbal = (can: string, have: string): Predication[] => [
  ['was-not', '<wasNot> <complement> P', false, { provided: 'subject-keeps-tense' }],
  ['was', '<was> <complement> P', true, { provided: 'subject-keeps-tense' }],
  ['do-not', '(<doNot> | <fails>) &(<infinitive> | <knownVerb>) !<toBe> P', false],
  ['has-bare-no', '<have> <notAfter> !(<infinitive> | <been>) P', false, { lead: `${have} ` }],
  ['cannot', '<unable> P', false, { lead: `${can} ` }],
  ['can-not', '<can> <notAfter> !<everBe> P', false, { ...loose, lead: `${can} ` }],
  ['has-no', '<hasNo> P', false, { lead: `${have} ` }],
  ['does-not', '<doesNot> &<knownVerb> P', false],
  ['verb', '[<always>] &<knownVerb> P', true],
]
const deniedVerb: Predication = ['not-any-verb', '<doesNot> !<noVerb> <unknownVerb> P', false]
const affirmedVerb: Predication = ['any-verb', '[<always>] <unknownVerb> P', true]
const garbled: Predication[] = [
  // "Pueden no ser" is "may not be" or, word for word, "cannot be".
  ['can-not-be', '<can> <notAfter> <everBe> <complement> P', false, loose],
  ['has-been', '<hasDone> <been> <being> <complement> P', true, loose],
  ['is-not-aside', '<isNot> , _ , <complement> P', false, loose],
  ['is-aside', '<is> , _ , <complement> P', true, loose],
  ['aside-is-not', ', _ , <isNot> <complement> P', false, loose],
  ['aside-is', ', _ , <is> <complement> P', true, loose],
  ['not-without-copula', '<notBeforeAll> <complement> P', false, loose],
  ['without-copula', '(<a> | &<preposition>) P', true, loose],
]

const sets: Rule[] = [
  rule('classes-disjoint', 'E', '<theMany> <classes> <ofThe> S <and> [<ofThe>] P <disjoint>'),
  rule('disjoint', 'E', '<noun> S <and> <noun> P <disjoint>'),
  rule('empty-overlap', 'E', '<theOne> <overlap> (<of> | <between>) <noun> S <and> [<of>] <noun> P <be> <empty>'),
  rule('overlaps-with', 'I', '<whole> [<thingsThat>] S <overlaps> [<with> | <to>] [<the>] <classOf> [<thingsThat>] P'),
  rule(
    'no-overlap',
    'E',
    '(<thereIsNo> | <thereIs> <bareNo>) (<overlap> | <toOverlap>) [<few>] <between> <noun> S <and> <noun> P',
  ),
  rule('apart-from', 'E', '(<all> | <noun>) S <keepsApartFrom> [<classOf>] <noun> P'),
  rule('contains-no', 'E', '<whole> [<thingsThat>] S <includesNo> [<thingsThat>] P'),
  rule('overlap', 'I', '<noun> S <and> <noun> P <overlapping>'),
  rule('some-overlap', 'I', '<thereIs> [<a>] [<few>] <overlap> <between> <noun> S <and> <noun> P'),
  rule(
    'includes-some-not',
    'O',
    '<whole> [<thingsThat>] S <includes> [<to>] [<few> | <a>] [<members> | <dummy>] <rel> <isNot> <complement> P',
  ),
  rule(
    'includes-some',
    'I',
    '<whole> [<thingsThat>] S <includes> [<to>] (<few> [[<members> | <dummy>] <thatIs>] | [<a>] (<thingsThat> | <members> <thatIs>)) P',
  ),
  rule(
    'consists-of',
    'A',
    '(<whole> [<thingsThat>] | <entirety> <ofThese>) S (<consists> | <includes> <only>) <complement> P',
  ),
  rule('contains-all', 'A', '<whole> [<thingsThat>] P <includes> [<to>] <all> S'),
  rule('part-consists-of', 'I', '[<thereIs>] <portion> <ofThese> S [<rel>] <consists> <complement> P'),
  rule('part-does-not-consist-of', 'O', '<portion> <ofThese> S <consistsNot> <complement> P'),
]

const conditions: Rule[] = [
  rule('only', 'A', '<only> !<few> <noun> <bare> P (<is> | <everIs>) <complement> S'),
  rule(
    'not-without',
    'A',
    '(<nothing> <concord> (<is> | <everIs>) | <thereIsNot> <nothing> <thatIs>) <complement> S <withoutBeing> <complement> P',
    generic,
  ),
  rule('only-verb', 'A', '<only> !<few> <noun> <bare> P &<knownVerb> S'),
  rule('the-only', 'A', '<theOnly> [<dummy> (<thatIs> | <rel>) | <thatIs> | <rel>] S <be> <complement> P'),
  rule('if-then-not', 'E', '<if> <whatever> <is> <complement> S (, | <thus>) [<thus>] [<they>] <isNot> <complement> P'),
  rule(
    'if-then',
    'A',
    '<if> <whatever> <is> <complement> S (, | <thus>) [<thus>] [<they>] (<is> <complement> | &<knownVerb>) P',
  ),
]

const impossible: Rule[] = [
  rule(
    'impossible-both',
    'E',
    '(<itIsImpossible> (<that> <whatever> <is> | [<of>] <toBe>) | <nothing> <concord> (<is> | <everIs>)) [<both>] <complement> S (<and> | <bothAnd>) <complement> P',
  ),
  rule(
    'impossible-for',
    'E',
    '<itIsImpossible> (<that> | <by> | <to>) (<any> | <noun>) S (<is> | [<of>] <everBe>) <complement> P',
  ),
  rule('never-is', 'E', '<never> [<not>] <be> !<true> (<any> | <noun>) S <a> P'),
  rule('no-ever-was', 'E', '<no> S <concord> <everWas> <complement> P', {
    denied: null,
    provided: 'subject-keeps-tense',
  }),
  rule(
    'no-thing-both',
    'E',
    '<notOne> [<single>] <dummy> <concord> (<is> | <everIs>) [<both>] <complement> S (<and> | <bothAnd>) <a> P',
  ),
  rule('do-not-exist', 'E', '<noun> S <rel> <is> <complement> P <doNotExist>'),
  rule('never-a', 'E', '<never> (<any> | <noun>) S <concord> (<is> | <everIs>) <complement> P'),
  rule('no-instances', 'E', '<thereIsNo> <members> <where> (<any> | <noun>) S (<is> | <everIs>) <complement> P'),
  rule('no-can-be', 'E', '<no> S <concord> <everIs> <complement> P', { denied: null }),
  rule('no-ever-verb', 'E', '<no> S <concord> &([<clitic>] * <never>) P', { denied: null }),
  rule('no-never-verb', 'E', '<no> S <never> &<knownVerb> P', { denied: null }),
  rule('no-never-any-verb', 'E', '<no> S <never> <unknownVerb> P', { ...generic, ...recurring }),
  rule('bare-no-can-be', 'E', '<noGlossed> S <concord> <everIs> <complement> P', loose),
  rule('there-is-no-can-be', 'E', '<thereIsNo> S <rel> <can> <everBe> <complement> P'),
]

const special: Rule[] = [
  rule('all-is-non', 'E', '<all> S <beNot> <being> <complement> P', generic),
  rule('never', 'E', '(<all> | <aKind>) S <isNever> <complement> P', generic),
  rule(
    'some-both',
    'I',
    '((<few> | <atLeast> <a>) <dummy> | <something>) <be> [<both>] <complement> S (<and> | <bothAnd> &<a>) <complement> P',
  ),
  rule('do-exist', 'I', '(<theMany> <bare> | <unmarked>) S <rel> <is> <complement> P <exist>'),
  rule(
    'there-is-both-as',
    'I',
    '<thereIsSome> (<dummy> | <something>) <rel> <is> <both> <complement> S <bothAnd> <complement> P',
  ),
  rule(
    'there-is-nothing-both-as',
    'E',
    '<thereIsNo> [<dummy>] <rel> <is> <both> <complement> S <bothAnd> <complement> P',
  ),
  rule('there-is-and-not', 'O', '<thereIs> [<few> | <a>] <thingsThat> S (<and> | <but>) <notBeforeAll> <complement> P'),
  rule(
    'there-is-both-and',
    'I',
    '<thereIs> ([<few> | [<atLeast>] <a>] <thingsThat> | <something> <thatIs>) S <and> !<knownVerb> <complement> P',
  ),
  rule(
    'there-is-nothing-both-and',
    'E',
    '<thereIsNot> ([<notOne> | <of> | <a> [<single>]] <thingsThat> | <nothing> <thatIs>) S <and> !<knownVerb> <complement> P',
  ),
  rule('among-there-are', 'I', '&<among> <amongThe> S <thereIs> [<few> | <a>] !<rel> <bare> P'),
  rule('among-there-are-no', 'E', '&<among> <amongThe> S <thereIsNo> <bare> P'),
  rule('not-all-cleft', 'O', '[<they>] <isNotAll> [<theMany>] S <rel> <is> <complement> P'),
]

/** The verb or the predicate comes before the subject: "son aves todos los gansos". */
const inverted: Rule[] = [
  rule('all-inverted', 'A', '<be> <being> [<a>] P (<allThe> | <every>) S'),
  rule('not-all-inverted', 'O', '<isNot> [<a>] P <allThe> S', { alternative: 'E' }),
  rule('some-inverted', 'I', '<be> <being> [<a>] P &(<few> | <atLeast>) !(<a> | <aMany>) <some> S', recurring),
  rule('no-inverted', 'E', '<not> <be> <being> [<a>] P <no> S', generic),
  rule('among-are-some', 'I', '<among> [<the>] P (<be> | <fallsVerb>) &(<few> | <atLeast>) <some> S'),
  rule('verb-all', 'A', '&<knownVerb> !(<have> | <can> | <must>) P <allThe> S', recurring),
  rule('verb-some', 'I', '&<knownVerb> !(<have> | <can> | <must>) P &<few> !<a> <some> S', recurring),
  rule('verb-no', 'E', '<not> &<knownVerb> !<have> P <no> S', { ...generic, ...recurring }),
]

const floating: Rule[] = [
  rule('kind-all', 'A', '(<theMany> | <unmarked>) S <be> <allOf> <being> <complement> P'),
  rule(
    'kind-all-belong',
    'A',
    '<theMany> S (<belongsVerb> <allOf> <belongsTo> | <fallsVerb> <allOf> <within>) <complement> P',
  ),
  rule('kind-wholly', 'A', '<theMany> S <be> <only> <complement> P', loose),
  rule('the-kind-of', 'A', '<theOne> S <isOne> <a> <type> <of> P', generic),
  rule('kind-not-all', 'O', '(<theMany> | <unmarked> | <aKind>) S <isNotAll> <being> <complement> P'),
  rule(
    'kind-sometimes',
    'I',
    '(<theMany> | <unmarked> | <aKind>) S (<be> <sometimes> | <sometimes> <be>) <being> <complement> P',
  ),
  rule('a-is-not-a', 'E', '<aKind> S <isNot> &<a> <complement> P', generic),
  rule('a-is-a', 'A', '<aKind> S (<is> &<a> | (<be> <always> | <always> <be>) <being>) <complement> P', {
    denied: 'E',
  }),
  rule('whoever-is', 'A', '<a> <thing> <thatIs> S <is> <complement> P', generic),
]

const individuals: Opening[] = [
  ['named', '<theOne> <thing> <called> S', 'A', 'E', { singular: true }],
  [
    'individual',
    '<unmarked> !<dummy> S &<singularVerb>',
    'A',
    'E',
    { singular: true, provided: 'name-is-no-predicate' },
  ],
  ['the-individual', '<theOne> S', 'A', 'E', definite],
]

/** "No hay cuadrados redondos": the predicate is an attribute, and only the argument shows where it starts. */
const attributes: Rule[] = [
  rule('there-is-no-such', 'E', '<thereIsNo> <bare> S (<called> [<a>] | !(<rel> | <article>)) P', recurring),
  rule('there-is-such-not', 'O', '<thereIsSome> <bare> S <notBeforeAll> P', recurring),
  rule('there-is-such', 'I', '<thereIsSome> <bare> S (<called> [<a>] | !(<rel> | <article>)) P', recurring),
]

const guesses: Rule[] = [
  rule('if-a-then', 'A', '<if> <a> _ <is> <complement> S (, | <thus>) [<thus>] [<they>] <is> <complement> P', loose),
  rule(
    'if-a-then-not',
    'E',
    '<if> <a> _ <is> <complement> S (, | <thus>) [<thus>] [<they>] <isNot> <complement> P',
    loose,
  ),
  rule(
    'no-such-both',
    'E',
    '<thereIsNo> _ <rel> <is> [<both>] [<a>] S (<and> [<is>] | <bothAnd>) <complement> P',
    loose,
  ),
  rule(
    'such-and-not',
    'O',
    '<thereIsSome> _ <thatIs> S (<and> | <but>) [<they> | <rel>] (<notBeforeAll> | <isNot>) <complement> P',
    loose,
  ),
  rule(
    'such-both',
    'I',
    '<thereIsSome> _ <thatIs> S (<and> [<they> | <rel>] [<is>] | <bothAnd>) <complement> P',
    loose,
  ),
  rule('all-not-necessarily', 'O', '<all> S <isNot> <necessarily> <complement> P', loose),
  rule('there-are-all', 'A', '<thereIs> <all> S <rel> <is> <complement> P', loose),
  rule('there-is-no-is', 'E', '<thereIsNo> S <is> <complement> P', loose),
  rule('there-is-is-not', 'O', '<thereIsSome> S <isNot> <complement> P', loose),
  rule('there-is-is', 'I', '<thereIsSome> S <is> <complement> P', loose),
  rule('verb-before-no', 'E', '(<not> [<clitic>] | <clitic>) * &<notOne> <no> S &<preposition> P', {
    loose: true,
    denied: 'E',
  }),
  rule('place-before-no', 'E', '&<in> P <not> (<verb> | <thereIs>) [<no>] S', loose),
  rule('place-before-some', 'I', '&<in> P (<verb> | <thereIs>) [<some>] S', loose),
  rule('verb-before-all', 'A', '&(<clitic> | <can>) P &<allOf> <all> S', loose),
  rule('includes', 'I', '<whole> [<thingsThat>] S <includes> [<a>] P', loose),
]

/** `can` and `have` start a predicate where the wording hides them. */
export function sharedRules(can: string, have: string, allNotMeansNotAll: boolean): Rule[] {
  const openings = allNotMeansNotAll ? [allNotAsNotAll, ...quantified] : quantified
  const withVerb = verbal(can, have)
  return [
    ...sets,
    ...conditions,
    ...impossible,
    ...special,
    ...inverted,
    ...combine(complemented, [...copular, ...withVerb]),
    ...combine(openings, copular),
    ...combine(openings, withVerb),
    ...combine(openings, [deniedVerb]),
    ...combine(openings, [affirmedVerb]),
    ...attributes,
    ...guesses,
    ...combine(narrowed, [...copular, ...withVerb]),
    ...floating,
    rule('individual-is-no', 'E', '<unmarked> S <not> <isOne> <notOne> P', { singular: true }),
    rule('kind-is-no', 'E', '<theMany> S <not> <be> <notOne> P', generic),
    ...combine(individuals, [...copular, ...withVerb]),
    ...combine([['the-individual', '<theOne> S', 'A', 'E', definite]], [deniedVerb]),
    ...combine(kinds, [...copular, ...withVerb, deniedVerb]),
    ...combine([['kind', '(<theMany> | <unmarked>) S', 'A', 'E', { ...generic, ...recurring }]], [affirmedVerb]),
    ...combine(vague, [...copular, ...withVerb, deniedVerb]),
    ...combine([...openings, ...vague], garbled),
  ]
}
