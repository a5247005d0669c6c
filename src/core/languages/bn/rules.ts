import { rule, type Rule, type Traits } from '../legacy.ts'
import { combine, type Opening, type Predication } from '../legacy.ts'
import { later } from '../../engine/lookahead.ts'
import { anyOf } from '../families/indic/notation.ts'
import * as shared from '../families/indic/rules.ts'
import { generic, loose, marked, unmarked } from '../families/indic/rules.ts'

const HAVE = 'আছে '
const owning: Predication[] = [
  ['has-no-between', '[<does>] (<owns> (<no> | না) | (না | নয়) <owns>) [<a>] P', false, { lead: HAVE }],
  ['has-between', '<owns> !<rel> [<a>] P', true, { lead: HAVE }],
]
const unable: Predication[] = [
  ['cannot-between', 'পারে না !হতে P', false, { lead: 'পারে ' }],
  ['does-not-between', '(করে | করেন | করবেন) না !(<within> | <overlap>) P', false],
]
const fused: Predication[] = [
  ['fused-cannot', 'P (পারেনা | পারেননা)', false, { lead: 'পারে ' }],
  ['fused-does-not', 'P (করেনা | করেননা | করেনি)', false, { lead: 'করে ' }],
]
const notSuch: Predication = [
  'is-no-such',
  '[<resumes>] এমন [<a> | কোনো] (কিছু | <dummy>) (নয় | নন) <rel> <complement> P [<ends>]',
  false,
]
/** In "able to fly a creature", the article is inside the predicate and does not start it. */
const DESCRIBED_THING = `<lull> !(<ahead> <be> *) ${later('(সক্ষম | তৈরি | বিশিষ্ট | সহ | *যুক্ত | *কারী | *ওয়ালা) <a> <dummy> [<not>] $')} P`
const described: Predication[] = [
  ['is-not-described', `${DESCRIBED_THING} <endsNot>`, false],
  ['is-described', DESCRIBED_THING, true],
]
const suchThat: Predication = ['is-such-that', '[<resumes>] [<be>] এমন [<a> | এক] &(* <rel>) P [<ends>]', true]
const notAny: Predication = ['is-not-any', '[<resumes>] কোনো [<kind>] P <endsNot>', false]
const predications = [...unable, notSuch, notAny, ...described, ...marked, ...unmarked, suchThat, ...owning, ...fused]
const affirming = predications.filter(([, , affirms]) => affirms)

/** "What is S, that is P": a relative pronoun opens the subject and another pronoun takes it up. */
const WHICH =
  '((যে | যেসব | যেসকল | যে (সব | সকল | সমস্ত)) [<creature>] | যা | যারা | যাঁরা | যেগুলো | যিনি | যেটি | যেটা | <anything> [<rel>]) [<thing> [<rel>]] [<a>]'
const THEY = later('(যারা | যেগুলো) *+ তারা *')
const NONE_OF_THEM = '(<them> | তা | তারা | সেগুলো) [<inside>] (<nothing> | একটিও | একজনও)'
const WHOSE = '[<anything> | <all> <thing> | এমন <dummy>] <whose> [<a>] S <owns>'
const correlatives: Opening[] = [
  ['whose-some', `${WHOSE} <someOfThem>`, 'I', 'O', loose],
  ['whose-none', `${WHOSE} ${NONE_OF_THEM}`, null, 'E', loose],
  ['whose', `${WHOSE} [তারা]`, 'A', 'E', loose],
  ['if-it-is', '<bare> S (হলে | হলেই) [তা | সে | সেটি]', 'A', 'E', { ...generic, provided: 'terms-recur' }],
  ['which-some', `${WHICH} S [<be>] <someOfThem>`, 'I', 'O'],
  ['which-none', `${WHICH} S [<be>] ${NONE_OF_THEM}`, null, 'E'],
  [
    'which',
    `!(<any> | <anything>) ${WHICH} S [<be>] (&<resumes> | তারা | <them> [<inside>] <allOfThem>)`,
    'A',
    'E',
    generic,
  ],
  ['all-who', `(<all> | <every> | <any>) ${THEY} <head> S তারা`, 'A', 'E', {}, { alternative: 'O' }],
  ['some-who', `<some> ${THEY} <head> S তারা`, 'I', 'O'],
  [
    'if',
    'যদি (কিছু | কোনো (কিছু | <thing>) | কেউ) [<be>] [<a>] S [<be>] (তবে | তাহলে | ,) [এটি | এটা]',
    'A',
    'E',
    generic,
  ],
]

/** The quantifier follows its term: "of the S, some", "S-such everything". */
const SUCH =
  '(!<exist> [<ends>] এমন | <as> [পরিচিত | <calling>] [এমন] | নামক | যা !কিছু | [<class>] (অন্তর্গত | অন্তর্ভুক্ত) [এমন])'
const AMONG = `[এই | এসব | <all> &(<ahead> <share>)] <bare> ${later('(<genitive> | এর) (<inside> | <somePart> | <nothing> | একটিও | একজনও | সবাই | সবগুলোই | <allOwners> | <noOwners>)')} <noun> S [এর] [<inside>]`
const AMONG_SUCH = `<bare> S ${SUCH} (জিনিসের | জিনিসগুলোর | বস্তুর | বস্তুগুলোর | ব্যক্তিদের | লোকদের | জীবদের) [<class>] [<inside>]`
const DESCRIBED = `${later('(<describing> | (*ে | *েন | আছে) এমন) <quantifier>')} <beforeQuantifier> <noun> S [এমন]`
const postposed: Opening[] = [
  [
    'such-everything',
    `<beforeQuantifier> <noun> S ${SUCH} (সবকিছু | সবকিছুই | সবকিছুকে | সবকিছুকেই)`,
    null,
    'O',
    {},
    { alternative: 'E' },
  ],
  ['described-all', `${DESCRIBED} (<all> | <every> | <any>) [একক] <dummy>`, 'A', 'E', {}, { alternative: 'O' }],
  ['such-none-exists', `<beforeQuantifier> <noun> S ${SUCH} <no> <dummy> <existNot> <rel>`, 'E', 'A'],
  ['described-no', `${DESCRIBED} (<nothing> | <no> <dummy>)`, null, 'E'],
  ['described-some', `${DESCRIBED} <some> <dummy>`, 'I', 'O'],
  [
    'such-anything',
    `<beforeQuantifier> <noun> S (${SUCH} (<all> | <every> | <any>) [একক] <thing> | [${SUCH}] !, <anything> [আছে] | <class> (<all> | <every>) <member> | <every> [একক] <piece>)`,
    'A',
    'E',
    { denied: 'E' },
  ],
  ['kind-each', '<beforeQuantifier> <noun> S (মাত্রই | মাত্রেই | মানেই)', 'A', 'O', {}, { alternative: 'E' }],
  [
    'such-nothing',
    `<beforeQuantifier> <noun> S (${SUCH} (<nothing> | <no> <thing>) | যে কিছুই | <class> (<no> <member> | থেকে <nothing>))`,
    null,
    'E',
  ],
  ['such-some', `<noun> S (${SUCH} <some> <thing> | <class> <some> <member>) [<exist> <rel>]`, 'I', 'O'],
  ['such-among-some', `${AMONG_SUCH} <somePart> [<exist> <rel>]`, 'I', 'O'],
  ['such-among-none', `${AMONG_SUCH} <nothing>`, null, 'E'],
  ['such-not-one', `<noun> S ${SUCH} <a> &***ও <dummy>`, null, 'E'],
  ['among-some', `${AMONG} <somePart> [<exist> <rel>]`, 'I', 'O'],
  ['among-none', `${AMONG} (<nothing> | একটিও | একজনও)`, null, 'E'],
  ['among-all', `${AMONG} <allOfThem>`, 'A', 'O', {}, { alternative: 'E' }],
  ['definite', '<bare> !(<class> | * <class>) &***টি S', 'A', 'E', { singular: true, provided: 'subject-is-no-class' }],
  ['kind-none', '<bare> S (কেউ | কেউই | কোনোটিই)', null, 'E'],
]

/** A bare noun or adjective before "every creature" describes it. A genitive or an object would not. */
const BEFORE_DUMMY = `<beforeQuantifier> !(<ahead> (<genitive> <quantifier> | <quantifier> *কে)) <bare> S`
const recurring: Traits = { provided: 'terms-recur' }
const withDummy: Opening[] = [
  [
    'creatures-both',
    '[<atLeast>] [<there>] [<some> | <a>] <creature> <exist> <rel> <such> [<both>] [<a>] S (<andAlso> | আবার)',
    'I',
    'O',
    recurring,
  ],
  ['nothing-again', '<thereIsNothing> <such> [<both>] [<a>] S আবার', 'E', 'A'],
  ['such-all-creatures', `<noun> S ${SUCH} (<all> | <every> | <any>) [একক] <creature>`, 'A', 'E', recurring],
  ['such-no-creature', `<noun> S ${SUCH} <no> <creature>`, null, 'E', recurring],
  ['such-some-creatures', `<noun> S ${SUCH} <some> <creature> [<exist> <rel>]`, 'I', 'O', recurring],
  ['before-every', `${BEFORE_DUMMY} (<every> | <any>) <dummy>`, 'A', 'E', recurring],
  ['before-all', `${BEFORE_DUMMY} <all> <dummy>`, 'A', 'O', recurring, { ...recurring, alternative: 'E' }],
  ['that-all', '&(* যে) <bare> S যে (<all> | <every>) <dummy> [তারা]', 'A', null, recurring],
  ['before-no', `${BEFORE_DUMMY} <no> <dummy>`, null, 'E', recurring],
  ['before-some', `${BEFORE_DUMMY} <few> <dummy>`, 'I', 'O', recurring],
]

/** In "the garden's every tree", the quantifier splits the term. The part before it stands for the whole. */
const SPLIT = `${later('(<genitive> | <describing>) <quantifier>')} <beforeQuantifier> <bare> S`
const withHead: Opening[] = [
  ['such-none-exists-head', `<noun> S ${SUCH} <no> * <existNot> <rel>`, 'E', 'A', loose],
  ['split-every', `${SPLIT} (<every> | <any>) *`, 'A', 'E', loose],
  ['split-all', `${SPLIT} <all> !<anything> *`, 'A', 'O', loose],
  ['split-no', `${SPLIT} !<nothing> <no> *`, null, 'E', loose],
  ['such-one-head', `<noun> S ${SUCH} কোনো (<a> | এক) *`, 'I', 'O', { ...loose, denied: 'E' }],
  ['such-all-head', `<noun> S ${SUCH} (<all> | <every> | <any>) [একক] *`, 'A', 'E', loose],
  ['such-no-head', `<noun> S ${SUCH} <no> *`, null, 'E', loose],
  ['such-some-head', `<noun> S ${SUCH} <some> * [<exist> <rel>]`, 'I', 'O', loose],
]

/** "কোনো" means "any" where the negation is in the frame. */
const ANY = '(<no> <head> | <nothing> <such>) S'
const falseThatAny: Rule[] = [
  ...combine([['false-that-any-head', `<falseThat> <noun> S ${SUCH} <no> *`, 'E', null, loose]], affirming),
  ...combine([['false-that-any-such', `<falseThat> <noun> S ${SUCH} <no> <dummy>`, 'E', null]], affirming),
  ...combine([['false-that-any', `<falseThat> ${ANY}`, 'E', null]], affirming),
  ...combine(
    [['no-instance', `(<thereIsNo> | <no>) (<member> | ঘটনা | ক্ষেত্র) [<existNot>] যেখানে [<no> | <a>] S`, 'E', null]],
    affirming,
  ),
]

const HOLDER = `<bare> ${later('<inClass> | <class> <inside> | <plural> <inside> | *গুলোর <inside>')} <noun> S [<inside>]`
const SET = `${later('(<genitive> | এর) [<whole>] <class>')} <bare> [<whole>] S`
const PART = `${later('<genitive> <a> <subset>')} S <a> <subset> [<exist> <rel>]`
const sets: Rule[] = [
  rule('set-is-in-set', 'A', `${SET} &((!<class> *)+ <inClass> <exist> $) P <exist>`),
  rule('number-is-zero', 'E', `${later('<genitive> সংখ্যা')} <noun> P [<ends>] এমন S সংখ্যা [<be>] শূন্য`, loose),
  rule('set-has-none', 'E', `${HOLDER} (<no> | এমন) P (<existNot> | <ownsNot> | অন্তর্ভুক্ত (নয় | নেই))`),
  rule('set-lacks', 'E', `${HOLDER} P (<existNot> | অন্তর্ভুক্ত (নয় | নেই))`),
  rule('set-has-some-not', 'O', `${HOLDER} (<some> | এমন) (<member> | <thing>) <exist> <rel> <complement> P <endsNot>`),
  rule(
    'set-has-some',
    'I',
    `${HOLDER} (<some> | এমন) (<member> | <thing>) (<exist> | অন্তর্ভুক্ত) <rel> <complement> P [<ends>]`,
  ),
  rule('set-has-something', 'I', `${HOLDER} <some> <exist> <rel> <complement> P [<ends>]`),
  rule('set-has-something-not', 'O', `${HOLDER} <some> <exist> <rel> <complement> P <endsNot>`),
  rule('set-holds-some', 'I', `${HOLDER} <some> P (<exist> | অন্তর্ভুক্ত | [খুঁজে] (পাওয়া | দেখা) যায়)`),
  rule('set-has-nobody', 'E', `${HOLDER} (<no> <dummy> | <nothing>) <existNot> <rel> <complement> P [<ends>]`),
  rule('set-overlaps-none', 'E', '<noun> S (সাথে | সঙ্গে) <noun> P [<no>] <overlap> <existNot>'),
  rule('set-shows-some', 'I', `${HOLDER} [কেউ | আপনি] [<some>] P [খুঁজে] (পেতে <can> | পাওয়া যায়)`, loose),
  rule('set-excludes', 'E', `${SET} <no> P (ধারণ | অন্তর্ভুক্ত) করে না`),
  rule(
    'whole-set-consists-of',
    'A',
    `<bare> &(<ahead> <genitive> [<whole>] <class>) S [<whole>] <class> [<wholly> | <only>] P <madeOf>`,
  ),
  rule('set-consists-of', 'A', `${SET} [<wholly> | <only>] P <madeOf>`),
  rule('part-exists', 'I', `${AMONG} <somePart> <exist> <rel> <complement> P [<ends>]`),
  rule('part-consists-of', 'I', `${PART} P <madeOf>`),
  rule('part-does-not-consist-of', 'O', `${PART} P <madeOf> নয়`),
]

const special: Rule[] = [
  rule(
    'whatever-is-not',
    'A',
    `${WHICH} S (নয় | নন) (তা | তাই | তারা | সে | সেটি | সেগুলো) [<be>] <complement> P [<ends>]`,
    {
      negatesSubject: true,
      denied: null,
    },
  ),
  rule('no-way-not', 'A', '[এমন] কোনো উপায় নেই যে [<a> | <no>] S <complement> P <endsNot>'),
  rule('no-way', 'E', '[এমন] কোনো উপায় নেই যে [<a> | <no>] S <complement> P [<ends> | হতে পারে]'),
  rule('no-such', 'E', '<noun> P (!<exist> [<ends>] এমন [<no>] | (<as> | <rel> | নামক) <no>) [<single>+] S <existNot>'),
  rule('no-described', 'E', `${later('<describing> <no>')} <bare> P <no> !(<genitive> * [*+] <existNot>) S <existNot>`),
  rule('no-such-thing', 'E', '<noun> P !<exist> [<ends>] এমন S বলে (কিছু | <nothing>) <existNot>'),
  rule('no-thing-called', 'E', '<noun> P S বলে (কিছু | <nothing>) <existNot>', recurring),
  rule('not-that-all', 'O', '(<all> | <every>) <head> S যে <complement> P [<ends>] (তা | এমন | এমনটা) [কিন্তু] নয়'),
  rule('no-such-lacks', 'A', '<noun> P নেই এমন [<no>] [<single>+] S <existNot>', { lead: HAVE }),
  rule('some-such-lacks', 'O', '<noun> P নেই এমন [<some> | <a>] S <exist>', { lead: HAVE }),
  rule('no-such-not', 'A', '<noun> P <endsNot> এমন [<no>] [<single>+] S <existNot>'),
  rule('some-such', 'I', '<noun> P !<exist> [<ends>] এমন [<some> | <a>] S <exist>'),
  rule('some-such-not', 'O', '<noun> P <endsNot> এমন [<some> | <a>] S <exist>'),
  rule(
    'no-such-both',
    'E',
    '[<both>] <noun> S <and> <noun> P [<both>] এমন (<nothing> | <no> <thing> | কিছু) <existNot>',
  ),
  rule('not-things', 'O', '<some> <thingsThat> P নয় <resumes> <complement> S [<ends>]'),
  rule('no-such-that', 'E', '<noun> S <rel> <noun> P এমন (<nothing> | কিছু) <existNot>'),
  rule(
    'some-such-both',
    'I',
    '[<both>] <noun> S <and> <noun> P [<both>] এমন [<some> | <a>] (<thing> | <creature>) <exist>',
  ),
  rule(
    'no-thing-both',
    'E',
    '<no> <thing> <existNot> <rel> [<be>] [<both>] [<a>] S <andAlso> <complement> P [<both>] [<ends>]',
  ),
  rule(
    'nothing-both',
    'E',
    '<nothing> <existNot> <rel> [<be>] [<both>] [<a>] S <andAlso> <complement> P <both> [<ends>]',
  ),
  rule('some-both', 'I', '[<there>] [<some> | <a>] <thing> <exist> <rel> [<a>] S <and> <complement> P <both> [<ends>]'),
  rule('cannot-be-both', 'E', '(<nothing> | <no> <thing>) [<both>] [<a>] S <and> [<a>] P [<both>] <endsNot>'),
  rule(
    'impossible-to-be-both',
    'E',
    '[(<nothing> | <anything> | কোনো কিছুর | <noOwners>) [<for>]] [<both>] [<a>] S <and> [<a>] P [<both>] হওয়া (অসম্ভব | সম্ভব নয়)',
  ),
  rule('impossible-to-be', 'E', '[<no> | <any> | <a>] S [এর] [<for>] <complement> P (হওয়া | হওয়াও) (অসম্ভব | সম্ভব নয়)'),
  rule('impossible-not-to-be', 'A', '[<no> | <any> | <a>] S [এর] [<for>] <complement> P না হওয়া (অসম্ভব | সম্ভব নয়)'),
  rule('such-does-not-exist', 'E', '[<no> | <a>] S <rel> <complement> P [<be>] [তার | তাদের | এর] অস্তিত্ব নেই'),
  rule(
    'for-every',
    'A',
    '(<all> | <every> | <any>) S [এর] (জন্য | ক্ষেত্রে) , [<frameWords> যে] (এটি | এটা | তা | তারা) [<be>] <complement> P [<ends>]',
  ),
  rule('no-case-of', 'E', '[<no> | <a>] S <complement> P [<ends>] এমন <no> (<member> | ঘটনা) <existNot>'),
]

const OWNERS = `(${anyOf('জিনিসের বস্তুর সত্তার ব্যক্তির প্রাণীর জীবের', 'ই')})`
/** The owner is a pronoun in the genitive: "whose", "its". */
const whose: Rule[] = [
  rule('none-whose', 'E', '(<no> | <notOne> | এমন) <head> S <existNot> <whose> [<a> | <no>] P <owns>', { lead: HAVE }),
  rule('none-whose-not', 'A', '(<no> | <notOne> | এমন) <head> S <existNot> <whose> [<a> | <no>] P <ownsNot>', {
    lead: HAVE,
  }),
  rule('some-whose', 'I', '[<there>] [<some>] S <exist> <whose> [<a>] P <owns>', { lead: HAVE }),
  rule('some-whose-not', 'O', '[<there>] [<some>] S <exist> <whose> [<a> | <no>] P <ownsNot>', { lead: HAVE }),
  rule('whatever-has', 'A', '<anything> <such> S <them> [<a>] P <owns>', { lead: HAVE, denied: 'E' }),
  rule('whatever-has-no', 'E', '<anything> <such> S <them> [<a> | <no>] P <ownsNot>', { lead: HAVE }),
  rule('some-that-have', 'I', '<some> <thingsThat> S <them> [<a>] P <owns>', { lead: HAVE }),
  rule('some-that-have-no', 'O', '<some> <thingsThat> S <them> [<a> | <no>] P <ownsNot>', { lead: HAVE }),
  rule('part-lacks-being', 'O', `${AMONG} <someOwners> P হওয়ার (বৈশিষ্ট্য | গুণ) নেই`),
  rule('each-has', 'A', `${AMONG} <allOwners> [<a>] P <owns>`, { lead: HAVE }),
  rule('none-has', 'E', `${AMONG} <noOwners> [<a> | <no>] P <ownsNot>`, { lead: HAVE }),
  ...combine(
    [
      ['such-every-owner', `<noun> S ${SUCH} (<every> | <any>) ${OWNERS}`, 'A', 'E'],
      ['such-all-owners', `<noun> S ${SUCH} <all> ${OWNERS}`, 'A', 'O', {}, { alternative: 'E' }],
      ['such-no-owner', `<noun> S ${SUCH} <no> ${OWNERS}`, null, 'E'],
      ['such-some-owners', `<noun> S ${SUCH} <some> ${OWNERS}`, 'I', 'O'],
      ['described-no-owner', `${DESCRIBED} <no> ${OWNERS}`, null, 'E'],
      ['every-member', '<bare> S <class> (<all> | <every>) (সদস্যের | সদস্যেরই)', 'A', null],
    ],
    [
      ['has-no', '[<a> | <no>] P <ownsNot>', false, { lead: HAVE, ...recurring }],
      ['has', '[<a>] P <owns>', true, { lead: HAVE, ...recurring }],
    ],
  ),
  rule('part-has', 'I', `${AMONG} <somePart> [<a>] P <owns>`, { lead: HAVE }),
  rule('part-has-no', 'O', `${AMONG} <somePart> [<a> | <no>] P <ownsNot>`, { lead: HAVE }),
]

/** Translations drop the "single" of "every single … is not", and say "not every" with সব. */
const every: Opening = ['every', '<every> <head> S', null, 'E', { alternative: 'O' }]
/** In English order, "কোনো কিছু যা" is "anything that" more often than "nothing that". */
const something: Opening = [
  'something-that',
  '(কোনো কিছু | কোনোকিছু | কেউ | এমন কিছু | কিছু) <rel> <such> S',
  'A',
  'E',
  { loose: true, denied: 'E', alternative: 'I' },
]

export const rules: Rule[] = [
  ...special,
  ...sets,
  ...whose,
  ...shared.sets,
  shared.only,
  ...shared.universalDenials,
  ...shared.having(HAVE),
  ...falseThatAny,
  ...shared.both,
  rule('all-not-any', 'E', '<all> <head> S [<resumes>] কোনো [<kind>] P <endsNot>', { alternative: 'O' }),
  ...combine([...correlatives, every, ...shared.quantified, ...postposed, ...withDummy], predications),
  ...shared.unquantified([...unable, notSuch, ...fused]),
  ...combine([something, ...withHead, ...shared.rough], predications),
  rule(
    'if-such',
    'A',
    'যদি (<a> | <no>) * [<be>] [<a>] S [<be>] (তবে | তাহলে | ,) [এটি | এটা | তা] [<be>] <complement> P [<ends>]',
    loose,
  ),
  rule('some-not-that', 'O', '[<there>] <some> S [<exist>] <not> <rel> [<be>] <complement> P', loose),
  ...shared.scattered,
]
