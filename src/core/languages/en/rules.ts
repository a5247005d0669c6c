import { rule, type Rule, type Traits } from '../legacy.ts'
import { combine, type Opening, type Predication } from '../legacy.ts'

/** A subject with no quantifier speaks of the whole kind. Under "it is false that", it may speak of all or of some. */
const generic: Traits = { denied: null }
const definite: Traits = { singular: true, provided: 'subject-is-no-class' }

const quantified: Opening[] = [
  // "Things" may be a term like any other, or mean everything.
  ['all-things', '(all | every) &((thing | things) <be>) S', 'A', 'E', { provided: 'terms-recur' }],
  ['any', '<any> S', 'A', 'E', { denied: 'E' }, { denied: 'A' }],
  // "All … not" can mean none or not all.
  ['all', '!<proverb> <all> S', 'A', 'E', {}, { alternative: 'O' }],
  ['no', '<no> S', 'E', 'A'],
  ['not-all', '<notAll> S', 'O', 'I'],
  ['some', '<some> S', 'I', 'O'],
  ['there-is-no', '<thereIsNo> S <rel>', 'E', 'A'],
  ['there-is-nothing-both', '<thereIs> (no | not a single) <thingsThat> S <and>', 'E', 'A'],
  ['there-is', '<thereIsSome> S [can be found] <rel>', 'I', 'O'],
  ['there-is-both', '<thereIs> [<few> | <a>] <thingsThat> S <and>', 'I', 'O'],
  ['some-found', '(<some> | <bare>) S <exists> <rel>', 'I', 'O'],
  ['none-found', '<no> S <exists> <rel>', 'E', 'A'],
  ['one-and-it', '<thereIsSome> S and it', 'I', 'O'],
  ['for-every', 'for <all> S [it is true that] <it>', 'A', 'E'],
  ['cases', '(<thereIs> [some] <members> (where | in which) | <sometimes>) <noun> S', 'I', 'O'],
  ['something-both', '<thereIs> <someone> <that> [<a>] S <and>', 'I', 'O'],
  ['some-of-them', '<thereIs> S (and | but | ,) <someOfThem>', 'I', 'O'],
  ['all-of-them', '<thereIs> S (and | ,) (all | each | every one) of (them | which | whom)', 'A', 'E'],
  ['among-some', '<among> S <someOfThem>', 'I', 'O'],
  ['among-none', '<among> S (none | not one) [of them]', 'E', 'A'],
  ['among-all', '<among> S (all | every one) [of them]', 'A', 'E', {}, { alternative: 'O' }],
  ['all-that', 'all <rel> S', null, 'O', {}, { loose: true, alternative: 'E' }],
  ['many', '[<thereIs>] <many> S [<rel>]', 'I', 'O', { loose: true }],
]

const complement: Traits = { negatesSubject: true }
const complemented: Opening[] = [
  ['all-that-are-not', '<all> <thatIsNot> S', 'A', 'E', complement],
  ['none-that-are-not', '<no> <thatIsNot> S', 'E', 'A', complement],
  ['some-that-are-not', '<some> <thatIsNot> S', 'I', 'O', complement],
  ['there-is-none-that-is-not', '<thereIsNo> <thatIsNot> S <rel>', 'E', 'A', complement],
  ['there-is-one-that-is-not', '<thereIsSome> <thatIsNot> S <rel>', 'I', 'O', complement],
]

const unquantified: Opening[] = [
  ['kind', '<bare> [<thingsThat> | <things> <rel>] S', 'A', 'E', generic],
  ['a', '<aKind> S', 'A', 'E', { loose: true, denied: 'E', alternative: 'I' }, { loose: true, alternative: 'O' }],
  ['the', '[the] [<thingsThat>] <bare> S', 'A', 'E', { loose: true, denied: 'E' }],
]

/** The ways to affirm or deny a predicate. Each group shows the end of the subject less surely than the one before. */
const copular: Predication[] = [
  ['is-not', '<isNot> <complement> P', false],
  ['is', '<is> <complement> P', true],
]
const verbal: Predication[] = [
  ['was-not', '<wasNot> <complement> P', false, { provided: 'subject-keeps-tense' }],
  ['was', '<was> <complement> P', true, { provided: 'subject-keeps-tense' }],
  ['does-not', '(<doNot> | (fail | fails) to) P', false, { verb: true }],
  ['cannot', '<unable> P', false, { lead: 'can ' }],
  ['has-no', '<hasNo> P', false, { lead: 'have ' }],
  ['verb', '<does> P', true, { verb: true }],
]
const open: Predication[] = [['any-verb', '<unknownVerb> P', true, { verb: true }]]

const sets: Rule[] = [
  rule(
    'not-a-subset',
    'O',
    '<whole> S is not (<a> subset of | (<wholly> | fully) (contained | included) (in | within)) <noun> P',
  ),
  rule('overlaps-with', 'I', '<noun> S (overlaps | overlap | intersects | intersect) [with] <noun> P'),
  rule('empty-intersection', 'E', 'the intersection (of | between) <noun> S and <noun> P is empty'),
  rule('none-among', 'E', '<thereIsNo> S <within> <complement> P'),
  rule('some-among', 'I', '<thereIsSome> S <within> <complement> P'),
  rule('among-are-none', 'E', '<among> P <thereIsNo> S'),
  rule(
    'among-are-some',
    'I',
    '<among> P (<thereIs> [<few>] | <be> <few>) !(<rel> | <dummy> <rel> | <members> <rel>) S',
  ),
  rule('disjoint', 'E', '<noun> S and <noun> P <disjoint>'),
  rule('no-overlap', 'E', '<thereIs> no (overlap | intersection) between <noun> S and <noun> P'),
  rule('apart-from', 'E', '[<all>] <noun> S <keepsApartFrom> <noun> P'),
  rule('contains-no', 'E', '<whole> [<thingsThat>] S (<includes> <no> | <doNot> <includes> [<any>]) P'),
  rule('includes-no', 'E', '<bare> S include <no> P [at all]'),
  rule('includes-some-of', 'I', '<bare> S include <few> P'),
  rule('overlap', 'I', '<noun> S and <noun> P <overlap>'),
  rule('some-overlap', 'I', '<thereIs> (some | an) overlap between <noun> S and <noun> P'),
  rule(
    'includes-some-not',
    'O',
    '<whole> [<thingsThat>] S <includes> [<few>] [<members> | <dummy>] <rel> <isNot> <complement> P',
  ),
  rule(
    'includes-some',
    'I',
    '<whole> [<thingsThat>] S <includes> (<few> [[<members> | <dummy>] <rel> <is>] | <thingsThat>) [<a>] P',
  ),
  rule('consists-of', 'A', '<whole> [<thingsThat>] S (<consists> | <includes> only) <complement> P'),
  rule('contains-all', 'A', '<whole> [<thingsThat>] P <includes> <all> S'),
  rule('part-consists-of', 'I', '[<thereIs>] <portion> <of> S [<rel>] <consists> <complement> P'),
  rule(
    'part-does-not-consist-of',
    'O',
    '<portion> <of> S (<be> not (composed | comprised | made up) | <doNot> consist) of <complement> P',
  ),
]

const only: Rule[] = [
  rule('only', 'A', '<only> <noun> P <canBe> <complement> S'),
  rule('only-verb', 'A', '<only> <noun> P <does> S'),
  rule('the-only', 'A', 'the only [<thingsThat> | <dummy> <rel>] S <be> <complement> P'),
  rule('if-then-not', 'E', 'if <whatever> <is> <complement> S (, | then) <it> <isNot> <complement> P'),
  rule('if-then', 'A', 'if <whatever> <is> <complement> S (, | then) <it> (<is> <complement> | <does>) P'),
]

const impossible: Rule[] = [
  rule('impossible-not-to', 'A', '<impossibleFor> (<any> | <noun>) S (not to | to not) be <being> <complement> P'),
  rule('impossible-to-be-both', 'E', '<itIs> impossible to be [both] <complement> S and <complement> P'),
  rule('no-thing-both', 'E', 'no [single] <dummy> <canBe> both <complement> S and <complement> P'),
  rule('does-not-exist', 'E', '(<aKind> | <bare>) S <rel> <is> <complement> P <doNot> exist'),
  rule(
    'impossible-both',
    'E',
    '(<impossibleFor> <whatever> to be | <nobody> (is | can be)) [both] <complement> S and <complement> P',
  ),
  rule('impossible-for', 'E', '<impossibleFor> (<any> | <noun>) S to <everBe> <complement> P'),
  rule('impossible-for-verb', 'E', '<impossibleFor> (<any> | <noun>) S to P', { lead: 'can ' }),
  rule(
    'never-is',
    'E',
    '(<never> | nor | neither) (<be> | can) (<any> | <noun>) S (<a> | (<everBe> | <called>) <complement>) P',
  ),
  rule('no-instances', 'E', '<thereIs> no <members> (where | in which) (<any> | <noun>) S <canBe> <complement> P'),
  rule('no-can-be', 'E', '<no> S <everIs> <complement> P'),
  rule('there-is-no-can-be', 'E', '<thereIsNo> S <rel> <everIs> <complement> P'),
]

const special: Rule[] = [
  rule('to-be', 'A', '(to be [<a>] | being [<a>]) S (is to be | (means | implies | entails) being) <complement> P'),
  rule('exists', 'I', '(<aKind> | <bare>) S <rel> <is> <complement> P <exists>'),
  rule('never', 'E', '(<all> | <aKind>) S <isNever> <complement> P', generic),
  rule('a-never', 'E', '<aKind> S (never | <doNot> ever) P', generic),
  rule('some-both', 'I', '(<few> <dummy> | <someone>) <be> both <complement> S and <complement> P'),
  rule('there-is-both-and', 'I', '<thereIs> [<few> | <a>] <thingsThat> S and <complement> P'),
  rule('there-is-and-not', 'O', '<thereIs> [<few> | <a>] <thingsThat> S (and | but) not <complement> P'),
  rule(
    'there-is-nothing-both-and',
    'E',
    '<thereIs> (no <thingsThat> | not a single <thingsThat> | <nobody> <that> [both] [<a>]) S and <complement> P',
  ),
]

const kinds: Rule[] = [
  rule('kind-all', 'A', '<bare> S are (all | each) <being> <complement> P'),
  rule('kind-not-all', 'O', '(<bare> | <aKind>) S <be> (not all | <notAlways>) <being> <complement> P'),
  rule('kind-sometimes-not', 'O', '(<bare> | <aKind>) S <be> <sometimes> not <being> <complement> P'),
  rule('kind-sometimes', 'I', '(<bare> | <aKind>) S <be> <sometimes> <being> <complement> P'),
  rule('a-is-not-a', 'E', '<aKind> S <isNot> &<a> <complement> P', generic),
  rule('a-is-a', 'A', '<aKind> S (<is> &<a> | <be> always <being>) <complement> P', generic),
  rule('whoever-is', 'A', '<a> <thing> <rel> [is [<a>]] S <is> <complement> P', generic),
]

const individuals: Rule[] = [
  ...combine([['named', 'the <thing> <called> S', 'A', 'E', { singular: true }]], copular),
  ...combine(
    [
      [
        'individual',
        '<bare> !<dummy> S &<singularVerb>',
        'A',
        'E',
        { singular: true, provided: 'name-is-no-predicate' },
      ],
    ],
    [...copular, ...verbal],
  ),
  ...combine([['the-individual', 'the S &<singularVerb>', 'A', 'E', definite]], [...copular, ...verbal]),
  ...combine([['number', '&(# is) S', 'A', 'E', { singular: true }]], copular),
  rule('individual-is-no', 'E', '<bare> S is no P', { singular: true }),
]

const guesses: Rule[] = [
  rule('none-both', 'E', '<no> _ <canBe> both <complement> S and <complement> P', { loose: true }),
  rule('if-such', 'A', 'if <a> _ <is> <complement> S (, | then) <it> <is> <complement> P', { loose: true }),
  rule('possible-for', 'I', '<itIs> possible for (<few> | <noun>) S to be <being> <complement> P', { loose: true }),
  rule('some-but-not-all', 'I', 'some but not all S <is> <complement> P', { loose: true }),
  rule('no-such-both', 'E', '<thereIsNo> _ <rel> <is> [both] [<a>] S and [<is>] <complement> P', { loose: true }),
  rule('such-both', 'I', '<thereIsSome> _ <rel> <is> [both] [<a>] S and [<is>] <complement> P', { loose: true }),
  rule('such-and-not', 'O', '<thereIsSome> _ <rel> <is> [<a>] S (and | but) (not | <isNot>) <complement> P', {
    loose: true,
  }),
  rule('there-are-all', 'A', '<thereIs> all S <rel> <is> <complement> P', { loose: true }),
]

export const rules: Rule[] = [
  ...sets,
  ...only,
  ...impossible,
  ...special,
  ...combine(complemented, [...copular, ...verbal]),
  ...combine(quantified, copular),
  ...combine(quantified, verbal),
  ...combine(quantified, open),
  ...guesses,
  ...kinds,
  ...individuals,
  ...combine(unquantified, [...copular, ...verbal]),
  rule('kind-any-verb', 'A', '<bare> S <unknownVerb> P', { ...generic, verb: true, provided: 'terms-recur' }),
]
