import { rule, type Rule, type Traits } from '../legacy.ts'
import { combine, type Opening, type Predication } from '../legacy.ts'

/** With no article, a name and a kind look alike, so both are read as a kind. Denied, a kind may mean all or some. */
const generic: Traits = { denied: null }
const loose: Traits = { loose: true }
const having: Traits = { lead: 'имеет ' }

const quantified: Opening[] = [
  // "Неверно, что любой" means "not every", but it is also how a machine renders "it is false that any".
  ['any', '<any> S', 'A', 'E', generic],
  ['all', '<all> S', 'A', 'E', {}, { alternative: 'O' }],
  // Negative concord: "ни один … не" denies once.
  ['about-all', '(о | об | обо | про) <all> S', 'A', 'E'],
  ['about-some', '(о | про) <some> S', 'I', 'O'],
  ['for-all', 'для (<all> | <any>) S (верно | справедливо) [то] что <pronoun>', 'A', 'E'],
  ['no', '<no> S', null, 'E'],
  ['not-all', '[далеко | отнюдь] не (<all> | <any>) S', 'O', 'I'],
  ['some', '<some> S', 'I', 'O'],
  ['there-is-no', '<thereIsNo> S [вообще] <rel>', 'E', 'A'],
  [
    'there-is-nothing-both',
    '<absent> [<notOne> | <nobody>] [<such>] [<dummy>] (<rel> <canBe> | <being>) [<both>] S <and>',
    'E',
    'A',
  ],
  ['there-is', '<thereIsSome> S <rel>', 'I', 'O'],
  ['there-is-both', '<thereIs> [<few>] <thingsThat> [<both>] S <and>', 'I', 'O'],
  ['some-of-them', '(<thereIsSome> | &(* <exists>)) S [<exists>] [и | но | причем] <few> <ofThem>', 'I', 'O'],
  ['all-of-them', '<thereIs> S [и] (все [они | <ofThem>] | <each> <ofThem>)', 'A', 'E'],
  [
    'among-some',
    '<among> S ([<thereIs> [и]] <few> [<ofThem> | <members> | <dummy>] [<rel>] | <thereIs> (<dummy> | <such> | <members>) <rel>)',
    'I',
    'O',
  ],
  ['among-none', '<among> S <absent> (<notOne> | <nobody> | <dummy> | <such>) <rel>', 'E', 'A'],
  ['among-not-one', '<among> S (<notOne> | <nobody>) [<ofThem>]', null, 'E'],
  ['among-all', '<among> S (все | <each>) [<ofThem>]', 'A', 'E', {}, { alternative: 'O' }],
]

const complemented: Opening[] = [
  ['all-that-are-not', '<all> [<dummy>] [<rel>] <isNot> S', 'A', 'E', { negatesSubject: true }],
  ['there-is-none-that-is-not', '<absent> [<such>] <dummy> <rel> <isNot> S <and>', 'E', 'A', { negatesSubject: true }],
  ['none-that-are-not', '<nobody> [из] [<those>] <rel> <isNot> S', null, 'E', { negatesSubject: true }],
]

const unquantified: Opening[] = [
  ['named', '(сущность | объект) <being> S', 'A', 'E', { singular: true, provided: 'subject-is-no-class' }],
  ['this', '(этот | эта) S', 'A', 'E', { singular: true }],
  ['kind-never', '<never> <bare> S', null, 'E', generic],
  ['kind-all', '<bare> S все', 'A', null],
  ['kind-not-all', '<bare> S не (все | всегда)', 'O', null],
  ['kind', '<bare> [<thingsThat> | <those> <rel>] S', 'A', 'E', generic],
]

const guessed: Opening[] = [
  ['many', '[<thereIs>] <many> S [<rel>]', 'I', 'O', loose],
  ['few', '[лишь | только] (немногие | немного | мало &(*+ есть)) <noun> S', 'I', 'O', loose],
  ['among-few', '<among> S [<thereIs>] (немногие | немного | многие | много) [<rel>]', 'I', 'O', loose],
  ['no-without-concord', '(<no> | <thereIsNo> | не (<one> [<single>] | <single>) <noun>) S', 'E', 'E', loose],
  ['unknown-share', '<unknownShare> S', 'I', 'O', loose],
  ['there-is-unmarked', '(<thereIsSome> | <one> <noun>) S', 'I', 'O', loose],
  ['some-but-not-all', '<few> (но | хотя [и]) не все <noun> S', 'I', 'O', loose],
  ['in-some-cases', '(иногда | в <certain> случаях | бывает [так] что) S', 'I', 'O', loose],
  ['sometimes', 'S (иногда | в <certain> случаях)', 'I', 'O', loose],
  ['denied-any', '[<any> | <these>] !(<class> | <someone>) S', 'A', 'E', { loose: true, denied: 'E' }, loose],
]

const copular: Predication[] = [
  ['is-not', '<isNot> <complement> P', false],
  ['is-what-is-not', '(<is> | ,) <dummy> <rel> (<isNot> | не) <complement> P', false],
  ['is', '<is> <complement> P', true],
]
/** A dash stands for the copula, or nothing does. Each group shows the end of the subject less surely than the one before. */
const verbal: Predication[] = [
  ['does-not', '<not> <complement> P', false],
  ['dash', ', [<adverb>] <complement> P', true],
  ['verb', '[<adverb>] &<verb> P', true],
]
/** "Некоторые киты рыбами не являются". */
const copulaLast: Predication[] = [
  ['is-not-last', 'P (<not> (<be> | бывает | бывают | считается | считаются) | <toCall> нельзя)', false],
  ['is-last', 'P (является | являются)', true],
]
const open: Predication[] = [['no-copula', '[<adverb>] !(<preposition> &*) <complement> P', true]]

const unsure: Predication[] = [
  ['differs', '(отличается | отличаются) от <complement> P', false, loose],
  ['lacks', '(лишен | лишена | лишено | лишены) P', false, { ...having, ...loose }],
  ['was-not', '<not> <would> <complement> P', false, loose],
  ['was', '(<would> | являлся | являлась | являлось | являлись) <complement> P', true, loose],
  ['somehow-is-not', ', _ (<isNot> | не) <complement> P', false, loose],
  ['somehow-is', ', _ <is> <complement> P', true, loose],
]

const subset = '(<be> | [это]) (подмножеством | подмножество | подгруппой | подгруппа | подклассом | частью) [из] <set>'

const sets: Rule[] = [
  rule('subset', 'A', `<whole> [<thingsThat>] S (${subset} | [<adverb>] <belongs>) P`),
  rule('empty-overlap', 'E', 'пересечение <set> S (и | с | со) <set> P [<be>] (пусто | пустое | пустым)'),
  rule('no-subset', 'O', '<whole> [<thingsThat>] S не (<be> подмножеством <set> | (полностью | целиком) <belongs>) P'),
  rule('meets', 'I', '<whole> [<thingsThat>] S [частично] <meets> (с | со) <set> P'),
  rule('disjoint', 'E', '<set> S и <set> P <disjoint>'),
  rule(
    'no-overlap',
    'E',
    '<absent> [<notOne> | ничего] (<overlapping> | перекрытие | пересечение) между <set> S и <set> P',
  ),
  rule('between-no-overlap', 'E', '(между | у) <set> S и <set> P <absent> [<notOne> | ничего] <overlapping>'),
  rule(
    'apart-from',
    'E',
    '(<all> | <set>) S (<not> (<meets> | пересекать | пересекаться | (имеет | имеют) [ничего | никаких] <overlapping>) (с | со) | [<be>] полностью (отделена | отделено | отделены | отдельные | отдельны | отличаются) от) <set> P',
  ),
  rule(
    'overlap',
    'I',
    '<set> S и <set> P ([частично] <meets> | имеют [<few>] (общие | общих | общий | общего) <members>)',
  ),
  rule('contains-no', 'E', '<whole> [<thingsThat>] S <not> <includes> [<notOne>] <noun> P'),
  rule('contains-none', 'E', '<whole> [<thingsThat>] S <includes> (нет | <notOne>) P'),
  rule('includes-no', 'E', '<bare> S [вообще] не (включают | включает) [в себя] [вообще] <notOne> P [вообще]'),
  rule('are-part-of', 'I', 'в [состав] <whole> [<thingsThat>] S (входит | входят) [<few>] [<thingsThat>] P'),
  rule('are-no-part-of', 'E', 'в [состав] <whole> [<thingsThat>] S не (входит | входят) [<notOne>] <noun> P'),
  rule('contains-all', 'A', '<whole> [<thingsThat>] P <includes> <all> S'),
  rule(
    'includes-some-not',
    'O',
    '<whole> [<thingsThat>] S <includes> [<few>] [<members> | <dummy>] <rel> <isNot> <complement> P',
  ),
  rule('consists-of', 'A', '<whole> [<thingsThat>] S ([есть] <consists> | <includes> только) <complement> P'),
  rule('includes-some', 'I', '<whole> [<thingsThat>] S <includes> (<few> | [<few>] (<members> | <dummy>) <that>) P'),
  rule(
    'part-consists-of',
    'I',
    '[<thereIs>] (подмножество | подгруппа) [из] S [<rel>] ([есть] <consists> | (состоящее | состоящая) из) P',
  ),
  rule('part-does-not-consist-of', 'O', '(подмножество | подгруппа) [из] S [есть] не <consists> P'),
]

const possession: Rule[] = [
  rule('all-have', 'A', 'у (<all> | <any>) S [<adverb>] <exists> P', having),
  rule('all-lack', 'E', 'у (<all> | <any>) S нет P', having),
  rule('none-has', 'E', 'ни у (<one> | кого | каких) <noun> S нет P', having),
  rule('some-have', 'I', '[<atLeast>] у (<some> | <one> <noun>) S <exists> P', having),
  rule('some-lack', 'O', '[<atLeast>] у (<some> | <one> <noun>) S нет P', having),
  rule('not-all-have', 'O', 'не у <all> S <exists> P', having),
  rule('there-is-having', 'I', '<thereIsSome> S у <which> [<exists>] P', having),
  rule('there-is-lacking', 'O', '<thereIsSome> S у <which> нет P', having),
  rule('there-is-none-having', 'E', '<thereIsNo> S у <which> [<exists> | <would> бы | бы <would>] P', having),
  rule('there-is-none-lacking', 'A', '<thereIsNo> S у <which> (нет | не было бы | бы не было) P', having),
  rule('some-hold', 'I', '[<atLeast>] (в | во) <some> S <exists> P', having),
  rule('some-hold-no', 'O', '(в | во) <some> S нет P', having),
  rule('none-holds', 'E', 'ни в <one> <noun> S нет P', having),
  rule('all-hold', 'A', '(в | во) (<all> | <any>) S <exists> P', having),
  rule('kind-has', 'A', 'у <bare> S <exists> P', { ...having, ...generic }),
  rule('kind-lacks', 'E', 'у <bare> S нет P', { ...having, ...generic }),
]

const nothingThat = '<absent> [<notOne> | <nobody>] [<such>]'

const existential: Rule[] = [
  rule('no-is-not', 'A', '<no> S <isNot> не P'),
  // Concord puts its не before the copula. After it, не is the predicate's own.
  rule('no-is-non', 'A', '<no> S есть не <complement> P', { alternative: 'E' }),
  rule(
    'nothing-both',
    'E',
    `(${nothingThat} [<dummy>] (<rel> <canBe> | <being>) | (<nobody> | <notOne> <dummy>) <isNot>) [<both>] S и <complement> P`,
  ),
  rule(
    'something-both',
    'I',
    '(<thereIs> [<few>] <thingsThat> | (<few> <dummy> | <someone>) <is> | <thereIs> [<few>] <dummy> <rel> &и) [<both>] S и <complement> P',
  ),
  rule('there-is-no-can-be', 'E', '<thereIsNo> S (<rel> <canBe> | <being>) <complement> P'),
  rule('there-is-no-such', 'E', '<thereIsNo> S чтобы <pronoun> <would> <complement> P'),
  rule('exists-not', 'E', '<bare> S (<rel> <canBe> | <being>) <complement> P , <absent>'),
  rule('exists-not-non', 'A', '<bare> S (<rel> <isNot> | не <being>) <complement> P , <absent>'),
  rule('exists-not-doing', 'E', '<bare> S , (<which> | &<participle>) P , <absent>'),
  rule(
    'impossible-both',
    'E',
    '[это [есть]] невозможно [чтобы <whatever> | для (чего-то | <whatever>)] (<would> | быть) [<both>] S и <complement> P',
  ),
  rule('there-is-no-non', 'A', '<thereIsNo> S не (<being> <complement> | &<participle>) P'),
  rule('there-is-being', 'I', '<thereIsSome> S <being> <complement> P'),
  rule('there-is-non', 'O', '<thereIsSome> S не (<being> <complement> | &<participle>) P'),
]

/** These fit a sentence whose subject has a participle too, so the rules with a finite verb go first. */
const participial: Rule[] = [
  rule('all-with', 'A', 'у (<all> | <any>) S P', having),
  rule('some-with', 'I', 'у <some> S P', having),
  rule('not-all-with', 'O', 'не у <all> S P', having),
  rule('there-is-none-doing', 'E', '<thereIsNo> S , &<participle> P'),
  rule('there-is-doing', 'I', '<thereIsSome> S , &<participle> P'),
  rule('among-no', 'E', '(среди | в &<class>) <set> S <thereIsNo> P'),
  rule('among-are', 'I', '(среди | в &<class>) <set> S <thereIsSome> [и] P'),
  rule('none-among', 'E', '<thereIsNo> P среди S'),
  rule('are-among', 'I', '<thereIsSome> P среди S'),
  rule('there-is-none-with', 'E', '<thereIsNo> S &(с | со) P', { provided: 'terms-recur' }),
  rule('there-is-with', 'I', '<thereIsSome> S &(с | со) P', { provided: 'terms-recur' }),
  rule('there-is-without', 'O', '<thereIsSome> S без P', { ...having, ...loose }),
  rule('there-is-none-without', 'A', '<thereIsNo> S без P', { ...having, ...loose }),
]

const special: Rule[] = [
  rule('only', 'A', '<only> <noun> P (<canBe> | ,) <complement> S'),
  rule('only-verb', 'A', '<only> <noun> P &<verb> S'),
  rule('to-be-is-to-be', 'A', 'быть S (значит | означает | подразумевает) быть P'),
  rule('only-last', 'A', 'S <canBe> <only> P', { loose: true }),
  rule('cannot-but', 'A', '[<any>] <bare> S не <can> не <toBe> P', generic),
  rule('if-then-not', 'E', 'если <whatever> [<is>] S <it> (<isNot> | не) <complement> P'),
  rule('if-then', 'A', 'если <whatever> [<is>] S <it> [<is> | <adverb>] <complement> P'),
  rule(
    'impossible',
    'E',
    '[это [есть]] невозможно (чтобы | для) [<any> | <few>] <noun> S (<would> | являлся | являлась | являлось | являлись | <toBeCalled>) [бы] <complement> P',
  ),
  rule('impossible-for', 'E', '[для] [<any>] S невозможно <toBe> <complement> P'),
  rule(
    'no-instances',
    'E',
    '<absent> [<notOne>] (случаев | случая | примеров) (когда | где | чтобы | в <which>) [бы] S (<canBe> | <would>) <complement> P',
  ),
  rule('part-is-made-by', 'I', '<some> S (составляет | составляют) P'),
  rule('inverted-all', 'A', 'P <be> <all> S'),
  rule('inverted-some', 'I', '&(*ами | *ями | *ыми | *ими | *ом | *ой) P <be> <some> S'),
  rule('inverted-not-all', 'O', 'P <be> не <all> S'),
  rule('inverted-some-not', 'O', '&(*ами | *ями | *ыми | *ими) P <some> S не <be>'),
  rule('inverted-no', 'E', 'P не <be> <no> S'),
]

const guesses: Rule[] = [
  rule('no-is-not-word-for-word', 'A', '(нет | не <one> [<single>]) <noun> S есть не <complement> P', loose),
  rule('no-circumstances', 'E', '<noWay> <be> S P', loose),
  rule('not-as-no', 'E', '(не | ни) <bare> S есть <complement> P', loose),
  rule('and-they-are', 'I', '<thereIsSome> S и (это | они [<is>]) <complement> P', loose),
  rule('no-such-both', 'E', `${nothingThat} _ (<rel> <canBe> | <being>) [<both>] S <and> [<is>] <complement> P`, loose),
  rule('such-and-not', 'O', '<thereIsSome> _ <that> S <and> (<isNot> | не) <complement> P', loose),
  rule('such-both', 'I', '<thereIsSome> _ <that> [<both>] S <and> [<is>] <complement> P', loose),
  rule('if-it-is', 'A', '(<any> | <all>) _ если <pronoun> [<is>] S <is> <complement> P', loose),
  rule('if-such-then', 'A', 'если _ (<is> | ,) S <it> [<is>] <complement> P', loose),
  rule('none-both', 'E', '<notOne> _ <isNot> [<both>] S и <complement> P', loose),
]

export const rules: Rule[] = [
  ...sets,
  ...possession,
  ...existential,
  ...special,
  ...combine([...complemented, ...quantified], copular),
  ...combine(complemented, verbal),
  ...combine(quantified, verbal),
  ...participial,
  ...combine(quantified, [...copulaLast, ...open]),
  ...combine(unquantified, [...copular, ...verbal.slice(0, 2)]),
  rule('kind-all-no-copula', 'A', '<bare> S все P'),
  rule('kind-verb', 'A', '<bare> S &<verb> P', { ...generic, provided: 'terms-recur' }),
  // "Сократ смертен", "Сократ человек"
  rule('kind-no-copula', 'A', '<bare> S !<preposition> P', { ...generic, provided: 'terms-recur' }),
  ...guesses,
  ...combine([...quantified, ...unquantified.slice(-1)], unsure),
  ...combine(guessed, [...copular, ...verbal]),
  ...combine(guessed.slice(0, 4), open),
  rule('there-is-attribute', 'I', '<thereIsSome> P S', loose),
]
