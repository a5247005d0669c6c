import { crossed } from '../legacy.ts'
import { rule, type Rule } from '../legacy.ts'
import { combine, type Opening, type Predication } from '../legacy.ts'
import { later } from '../../engine/lookahead.ts'
import * as shared from '../families/indic/rules.ts'
import { generic, loose, marked, unmarked } from '../families/indic/rules.ts'
import { existence } from './existence.ts'
import { CAN, HAVE } from './words.ts'

/**
 * A verb with its negation inside stays in the predicate, whose key is that of the plain verb. So the rule that takes it
 * must deny, and `keepingOutNegativeVerbs` bars every other rule from it.
 */
const NEGATIVE_VERB = later('<verbNot> $')
const negativeVerb: Predication = ['verb-not', `[<also>+ | <resumes>] [<ever>] ${NEGATIVE_VERB} P`, false]
/** A term at the end of a pattern, after which all is optional. */
const LAST_TERM = / [SP](?: \[[^[\]]*\])*$/
const keepingOutNegativeVerbs = (source: Rule): Rule =>
  source.pattern.includes(NEGATIVE_VERB)
    ? source
    : { ...source, pattern: source.pattern.replace(LAST_TERM, ' !(<ahead> <verbNot>)$&') }

const denials: Predication[] = [
  ['has-no', '[<also>+] [<a>] P కలిగి <ownsNot>', false, { lead: HAVE }],
  ['has-no-between', '(కలిగి <ownsNot> | [<does>] (<not> | చేయదు) కలిగి [<owns>]) [<a>] P', false, { lead: HAVE }],
  ['cannot-between', '(చేయలేదు | <can> <not>) !(<toBe> | <called>) P', false, { lead: CAN }],
  ['does-not-between', 'చేయదు P', false],
  // కారు is "are not" of people, and also "car".
  ['people-are-not', `[<link> | <lull>] [<ever>] ${later('(*లు | *డు | *ారు | *s) కారు $')} P కారు`, false],
]
const owning: Predication[] = [
  ['has', '[<also>+] [<a>] P కలిగి <owns>', true, { lead: HAVE }],
  ['can-between', '<can> !(<toBe> | <called> | <not>) P', true, { lead: CAN }],
  ['has-between', 'కలిగి [<owns>] [<a>] P', true, { lead: HAVE }],
]
const afterVerb: Predication = ['verb-not-between', '<verbNot> P', false, loose]
const [isNot, is] = unmarked as [Predication, Predication]
const predications = [...denials, ...owning, ...marked, isNot, negativeVerb, is]
const affirming = predications.filter(([, , affirms]) => affirms)

/** A relative clause stands before its head, and so the quantifier follows the term: "dog-being everything". */
const SUBJECT = '<beforeQuantifier> <noun> S [<that>]'
const AMONG = `<beforeQuantifier> [ఈ | <all> &(<ahead> <share>)] <noun> S [<that> (<amongThings> | <dummy>) | <that> | <amongThem>] [లో | <of>]`
const LOCATIVE = later('(*లో | *లోని | లో | <of> | <that> | *ైన | *ైనవి) <some>')
const ALL = '(<all> | <every> | <any>) [<single>]'
const postposed: Opening[] = [
  // "Cannot call everything that is S a P" denies the quantifier.
  ['that-everything', `${SUBJECT} (ప్రతిదాన్ని | ప్రతిదానిని)`, null, 'O', {}, { alternative: 'E' }],
  [
    'that-anything',
    `${SUBJECT} !, (<anything> | ${ALL} <dummy> | <no> (<dummy> అయినా | వస్తువైనా | జీవైనా | వ్యక్తైనా) | <every> [<single>] <piece> | వ్యక్తులందరూ | అయినదంతా | అయినదేదైనా | అయినవన్నీ | అయినవారందరూ | <inClass> (సభ్యులందరూ | ${ALL} <member>))`,
    'A',
    'E',
    { denied: 'E' },
  ],
  ['that-nothing', `${AMONG} [నుండి] (<nothing> | <inClass> సభ్యులెవరూ)`, null, 'E'],
  ['that-no-thing', `${SUBJECT} <no> [<single>] <dummy>`, null, 'E'],
  ['that-things-exist', `${SUBJECT} <some> <dummy> <exist> [<yet>] <rel>`, 'I', 'O'],
  ['that-some-things', `${SUBJECT} <some> <dummy>`, 'I', 'O'],
  ['among-some', `${LOCATIVE} ${AMONG} <some> [<exist> <rel>]`, 'I', 'O'],
  [
    'kind-all',
    `<bare> ${AMONG} (<allOfThem> | అన్నింటినీ | వస్తువులన్నీ | జీవులన్నీ | వారందరూ)`,
    'A',
    'O',
    {},
    { alternative: 'E' },
  ],
  [
    'things-that',
    `(<bare> | <a>) !(<ahead> <verbNot> అనేది) S (<that> <dummy> | అయినది | అయినవి | అయినవారు | అనేది | అనేవి)`,
    'A',
    'E',
    generic,
  ],
]
const before: Opening[] = [
  ['whichever', '<no> [<single>] S (అయినా | <anything>)', 'A', 'E', { denied: 'E' }],
  ['whichever-fused', `<no> ${later('*ైనా *')} S`, 'A', 'E', { denied: 'E' }],
  ['anything-that', '<anything> S (అయినది | అయితే [అది])', 'A', 'E', { denied: 'E' }],
  // అనేది also closes a quoted clause, whose negative verb must not pass for the end of a subject.
  ['all-topic', '(<all> | <every>) <head> !(<ahead> <verbNot> అనేది) S (అనేది | అనేవి)', 'A', 'O', {}, { alternative: 'E' }],
  ['if-something', '(ఉంటే | ఒకవేళ) (ఏదో | ఏదైనా) [<be>] [<a>] S [అయితే] , [అప్పుడు] [అది]', 'A', 'E', generic],
  ['exist-yet', '[<some>] S <exist> <yet> <rel>', 'I', 'O'],
  ['no-nothing', '<no> [<single>] S <nothing>', null, 'E'],
  [
    'fused-all',
    `<bare> ${later('<fusedAll> *')} !(<ahead> (సభ్యులందరూ | వస్తువులన్నీ | జీవులన్నీ)) S !(<ahead> <fusedAll>)`,
    'A',
    'O',
    {},
    { alternative: 'E' },
  ],
]

/** The head that follows the quantifier is left out, so these only guess. */
const RELATIVE = later('(<that> | *ైన | *ే | *ిన | ఉన్న | గల | *గల) <quantifier>')
const withHead: Opening[] = [
  ['that-all-head', `${RELATIVE} ${SUBJECT} <all> *`, 'A', 'O', loose, { ...loose, alternative: 'E' }],
  ['that-every-head', `${RELATIVE} ${SUBJECT} (<every> | <any>) [<single>] *`, 'A', 'E', loose],
  ['that-whichever-head', `${RELATIVE} ${SUBJECT} <no> (*ైనా | * అయినా)`, 'A', 'E', { ...loose, denied: 'E' }],
  ['that-no-head', `${RELATIVE} ${SUBJECT} <no> [<single>] *`, null, 'E', loose],
  ['that-some-head', `${RELATIVE} ${SUBJECT} <some> *`, 'I', 'O', loose],
]

const SET = `${later('<class>')} <bare> [<whole>] S [<wholly>]`
const PART = `${later('*లో [ఒక] <subset> | *ల [ఒక] <subset>')} S [ఒక] <subset>`
const sets: Rule[] = [
  rule(
    'set-consists-of',
    'A',
    `${later('(*ల | <of>) [<whole>] <class>')} <bare> [<whole>] S [<wholly>] !(<whole> | <class>) P [మాత్రమే] <madeOf>`,
  ),
  rule('set-within', 'A', `${later('<class> <ahead> <inClass>')} <bare> [<whole>] S <wholly> P <be>`),
  rule(
    'whole-set-within',
    'A',
    `${later('<class> <ahead> <inClass>')} <bare> S <whole> !<class> [<wholly>] P (<be> | [<wholly>] (<belongs> | <comes>) [<be>] | [ఒక] భాగం)`,
  ),
  rule(
    'set-is-in-set',
    'A',
    `${later('(*ల | <of>) [<whole>] !<inClass> <class> <ahead> <inClass> <be> $')} <bare> [<whole>] S &((!<class> *)+ <inClass> <be> $) P <be>`,
  ),
  rule('set-excludes', 'E', `${SET} [<no>] P కలిగి <ownsNot>`),
  rule('part-consists-of', 'I', `${PART} P <madeOf>`),
  rule('part-does-not-consist-of', 'O', `${PART} P [తో] (కూడి | కలిగి) <existNot>`),
  rule('part-is', 'I', `${PART} <complement> P [<ends>]`),
]

const CONTAINER =
  '[<single>] &([*] !<class> (*లో | *లోనూ) !(*ే | *ిన | ఉన్న | <participleNot> | <some>) * [*] (<owns> | <ownsNot>)) S [కూడా] P'
const HAS_FUSED = `&<owner> ${later('<fusedExist> $')} S [కూడా] P`
const IMPOSSIBLE = '[గా] <toBe> (అసాధ్యం | సాధ్యం కాదు)'
const special: Rule[] = [
  rule('whatever-is-not', 'A', '<bare> S (కాని | కానిది) <anything> <complement> P [<ends>]', {
    negatesSubject: true,
    denied: null,
  }),
  rule(
    'impossible-to-be-both',
    'E',
    `[<anything> | <a> <thing>] [<both>] [<a>] S <and> [<a>] P [<both>] ${IMPOSSIBLE}`,
  ),
  rule('impossible-to-be', 'E', `[<no> | <any> | <a>] S [అయినా] <complement> P ${IMPOSSIBLE}`),
  rule(
    'impossible-not-to-be',
    'A',
    '[<no> | <any> | <a>] S [అయినా] <complement> P (కాకపోవడం | [గా] (ఉండకపోవడం | లేకపోవడం)) (అసాధ్యం | సాధ్యం కాదు)',
  ),
  rule('never-happens', 'E', '[<no> | <a>] S <complement> P [గా] <toBe> [అనేది] <ever> జరగదు'),
  rule('cannot-be-both', 'E', '<nothing> [<both>] [<a>] S <and> [<a>] P [<both>] <endsNot>'),
  rule('only-after', 'A', '[కేవలం] <bare> P మాత్రమే <complement> S [<ends>]'),
  rule('not-things', 'O', `<noun> P <thatNot> <some> <dummy> <complement> S [<ends>]`),
  rule('no-person-is', 'E', '<no> [<single>] S [<resumes>] <complement> P కారు'),
  rule('some-people-not-between', 'O', `<some> <head> ${later('*లు కారు *')} S కారు <complement> P`, {
    alternative: 'I',
    provided: 'terms-recur',
  }),
  rule('that-anything-has', 'A', `${SUBJECT} (ప్రతిదానికీ | ప్రతిదానికి | దేనికైనా | ఎవరికైనా | ${ALL} <toThing>) [<a>] P <owns>`, {
    lead: HAVE,
  }),
  rule('that-nothing-has', 'E', `${SUBJECT} (దేనికీ | ఎవరికీ | <no> [<single>] <toThing>) [కూడా] [<a>] P <ownsNot>`, {
    lead: HAVE,
  }),
  rule('members-have', 'A', `<bare> S <inClass> (సభ్యులందరికీ | (<all> | <every>) సభ్యు*) [<a>] P <owns>`, { lead: HAVE }),
  rule('fused-all-have', 'A', `<bare> ${later('<toAll>')} S !(<ahead> <toAll>) [<a>] P <owns>`, { lead: HAVE }),
  rule('that-some-things-have', 'I', `${SUBJECT} <some> <toThing> [<a>] P <owns>`, { lead: HAVE }),
  rule('that-some-things-lack', 'O', `${SUBJECT} <some> <toThing> [<a>] P <ownsNot>`, { lead: HAVE }),
  rule('all-have-fused', 'A', `(<all> | <every>) [<single>] ${HAS_FUSED}`, { lead: HAVE }),
  rule('some-have-fused', 'I', `<some> ${HAS_FUSED}`, { lead: HAVE }),
  rule('disjoint-listed', 'E', '<bare> S , <bare> P <disjoint>'),
  rule('part-has', 'I', `${AMONG} (కొన్నింటికి | కొందరికి | కొంతమందికి | కొంత భాగానికి) [<a>] P <owns>`, { lead: HAVE }),
  rule('all-contain', 'A', `(<all> | <every>) ${CONTAINER} <owns>`, { lead: HAVE }),
  rule('some-contain', 'I', `<some> ${CONTAINER} <owns>`, { lead: HAVE }),
  rule('some-do-not-contain', 'O', `<some> ${CONTAINER} <ownsNot>`, { lead: HAVE }),
  rule('none-contains', 'E', `<no> ${CONTAINER} <ownsNot>`, { lead: HAVE }),
  rule('part-is-in', 'I', `${LOCATIVE} ${AMONG} <some> &<owner> P <owns>`, { lead: HAVE }),
]

/** "ఏ" means "any" where the negation is in the frame. */
const falseThatAny: Rule[] = [
  ...combine([['false-that-any', '<falseThat> (<no> <head> | <nothing> <such>) S', 'E', null]], affirming),
  rule('any-is-false', 'E', `<no> <head> S (<link> | <lull>) P [<ends>] (<isFalse> | <clauseMark> కాదు)`),
]

export const rules: Rule[] = [
  ...special,
  ...shared.sets,
  ...sets,
  ...shared.having(HAVE),
  ...existence,
  shared.only,
  ...shared.universalDenials,
  ...falseThatAny,
  ...shared.both,
  ...combine([...before, ...shared.quantified, ...postposed], predications),
  ...shared.unquantified([...denials, ...owning], [negativeVerb]),
  ...combine([...withHead, ...shared.rough, ['something-that', 'ఏదో <rel> <such> S', 'I', 'O', loose]], predications),
  rule('need-not-be', 'O', '[<all> | <every> | <a>] S <complement> P (కానవసరం లేదు | కానక్కర్లేదు | కానక్కరలేదు)', loose),
  ...combine(shared.quantified, [afterVerb]),
  ...shared.scattered,
]
  .flatMap(crossed)
  .map(keepingOutNegativeVerbs)
