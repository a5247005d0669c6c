import { rule, type Rule, type Traits } from '../legacy.ts'
import { combine, type Opening, type Predication } from '../legacy.ts'

/** Chinese marks no number, so a bare name is read as a kind with one member. Denied, a kind may mean all or some. */
const generic: Traits = { denied: null }
const loose: Traits = { loose: true }

const subject = '<before> S <after>'
const predicate = '<complement> P <end>'

/** 都 shows where these subjects end, whatever verb follows. */
const summed: Opening[] = [
  ['all', `<all> ${subject} [<ofThem>] [<adverb>+] <each>`, 'A', 'E'],
  // 并非任何…都 means "not every", but it is also how a machine renders "it is false that any".
  ['any', `<any> ${subject} [<adverb>+] <each>`, 'A', 'E', generic],
  ['among-all', '[在] [<all>] <before> S <among> (<all> | <any>) [<members>] <each>', 'A', 'E'],
  ['all-of-them', '[<thereIs>] S [存在] <and> ([<all>] <ofThem> | (<all> | <each>) [这些] <dummy>) <each>', 'A', 'E'],
  ['exist-and-all', '[<thereIs>] _ [存在] <and> <all> S <each>', 'A', 'E', loose],
  ['all-in', '[在] <before> S (<whole> 的 | 的) (<all> | <any>) (<members> | <thing>) <each>', 'A', 'E'],
  ['for-all', `对于 (<all> | <any>) ${subject} [来说 | 而言] <they> [<each>]`, 'A', 'E'],
  ['kind-all', `[连] [<a>] <bare> ${subject} [<ofThem>] [<adverb>+] <each>`, 'A', 'E'],
]

/** English order: the relative clause follows its noun, and "among" comes first. */
const relative: Opening[] = [
  ['there-is-no-that', `<no> ${subject} <rel>`, 'E', 'A'],
  ['there-is-that', `(<there> | <thereIs>) [<few> | <a> | <many>] ${subject} <rel>`, 'I', 'O'],
  [
    'of-which-some',
    `(<amid> | <there>) ${subject} [<inside> | 和 | 并且] [<there>] <few> [的] [它们 | 他们] [<rel>]`,
    'I',
    'O',
  ],
  ['of-which-all', `<there> ${subject} (和 | 并且) <all> (它们 | 他们)`, 'A', 'E'],
  ['set-includes', `<theSet> ${subject} (<includes> | 有) [<few>] [<members> | <dummy>] <rel>`, 'I', 'O'],
]

const quantified: Opening[] = [
  ['every', `<all> ${subject}`, 'A', 'E', {}, { alternative: 'O' }],
  ['any-one', `<any> ${subject}`, 'A', 'E', generic],
  ['no', `<no> ${subject} [<they>]`, 'E', 'A'],
  ['some-of-them', `[<some> | 有] S [存在] [<and>] <ofThem> <few> [<members>]`, 'I', 'O'],
  ['among-some', '[在] [<all>] <before> S <among> <few> [<members> | 人]', 'I', 'O'],
  ['some-members', '<before> S <after> 的 <few> <members>', 'I', 'O'],
  ['among-none', '[在] [<all>] <before> S <among> <no> [<members> | <dummy>]', 'E', 'A'],
  ['some', `<some> ${subject} [<they> | 存在 [<they>]]`, 'I', 'O'],
  ['topic-some', `<bare> ${subject} (!, | &<headless>) &(有 | 至少) <few>`, 'I', 'O'],
  ['topic-none', `<bare> ${subject} (!, | &<headless>) <thereIsNot> [任何] <a>`, 'E', 'A'],
]

const complemented: Opening[] = [
  ['all-that-are-not', '(<all> | <any>) <isNot> [<a>] S 的 [<thing>] <each>', 'A', 'E', { negatesSubject: true }],
]

const unquantified: Opening[] = [
  ['named', '[被] (称为 | 称作 | 叫做 | 名为 | 名叫) S 的 (实体 | 那个人)', 'A', 'E', { singular: true }],
  ['this', '(这 | 那) [一] !(种 | 类) <classifier> S', 'A', 'E', { singular: true, provided: 'subject-is-no-class' }],
  ['kind', `<bare> ${subject}`, 'A', 'E', generic],
  [
    'a',
    `!(<many> | <few> | <unknownPortion>) <a> ${subject}`,
    'A',
    'E',
    { loose: true, denied: 'E', alternative: 'I' },
    { loose: true, alternative: 'O' },
  ],
]

const guessed: Opening[] = [
  ['many', `<many> ${subject} [<each>]`, 'I', 'O', loose],
  [
    'whichever',
    '(<all> | <any>) [既 <is>] _ ((只要 | 如果) [它] | 又) <is> <complement> S <after> [<each>]',
    'A',
    'E',
    loose,
  ],
  ['some-but-not-all', `<few> 但 (不是 | 并非) (全部 | 所有) [的] ${subject}`, 'I', 'O', loose],
  ['in-some-cases', `<sometimes> [<a>] ${subject}`, 'I', 'O', loose],
  ['sometimes', `[<a>] ${subject} <sometimes>`, 'I', 'O', loose],
  ['if-such', '如果 <a> _ <is> <complement> S <after> <then>', 'A', 'E', loose],
  ['among-some-things', '[在] <before> S <after> <inside> <few> _', 'I', 'O', loose],
  ['no-word-for-word', `(不 [是] | 无) <a> ${subject}`, 'E', 'A', loose],
  ['unknown-portion', `<unknownPortion> ${subject}`, 'I', 'O', loose],
  ['something-that', '(某物 | 某人 | 某事) <rel> <is> <complement> S <after>', 'I', 'O', loose],
  ['bare-no', `(不 !<attribute> | !<without> 无) ${subject}`, 'E', 'A', loose],
  ['under-no-circumstances', `<noWay> [<a>] ${subject}`, 'E', null, loose],
  ['all-nouns-that', '(<all> | <any>) _ <rel> <is> <complement> S <after>', 'A', 'E', loose],
  ['no-nouns-that', '<no> _ <rel> <is> <complement> S <after> [<rel> | 和]', 'E', 'A', loose],
  [
    'some-nouns-that',
    '(<some> | <there>) _ <rel> <is> <complement> S <after> [<rel> | <and> [<they>] | 和]',
    'I',
    'O',
    loose,
  ],
  ['there-are-many', `<there> <many> ${subject} [<rel>]`, 'I', 'O', loose],
  ['there-is', `有 ${subject} [<they>]`, 'I', 'O', loose],
  ['some-summed', `<some> ${subject} <each>`, 'I', 'O', loose],
  ['no-summed', `<no> ${subject} <each>`, 'E', 'E', loose],
  ['denied-any', `[<any>] ${subject} [<each>]`, 'A', 'E', { loose: true, denied: 'E' }, loose],
]

const copular: Predication[] = [
  ['is-not-not', `<isNot> (不 | 没有 &<attribute>) P 的`, true, loose],
  ['is-not', `<isNot> ${predicate} [之外]`, false],
  ['is-what-is-not', `<is> <isNot> <complement> P [的 <dummy>]+`, false],
  ['differs', '[完全] (不同于 | 有别于 | 区别于 | 独立于) <complement> P <end>', false, loose],
  ['is-without', '<is> 没有 P 的', false, { lead: '有' }],
  ['is', `<is> ${predicate}`, true],
  ['can-be', `(可以 | 有可能) 是 ${predicate}`, true, loose],
]
const verbal: Predication[] = [
  ['cannot', '<unable> P', false, { lead: '能' }],
  ['has-no', '<hasNo> P', false, { lead: '有' }],
  ['does-not', '<not> !([*+] 是) P [的]', false],
]
const knownVerb: Predication[] = [['verb', '[<adverb>+] &<verb> !(*+ 是) P [的]', true]]
const anyVerb: Predication[] = [['any-verb', '[<adverb>+] !(的 | [*+] 是) P [的]', true]]
/** 为 and 非 are copulas in formal writing, and parts of many words elsewhere. */
const formal: Predication[] = [
  ['formal-is-not', `非 !(洲 | 常) ${predicate}`, false],
  ['formal-is', `(为 | 属) ${predicate}`, true],
]

const hasPair = '&(*+ <with>)'
const pair = `[<all> | 作为] ${subject} [<set>] <with> [作为] <before> P <after> [<classes>] [之间]`

const sets: Rule[] = [
  rule('disjoint', 'E', `${hasPair} [在] ${pair} <disjoint>`),
  rule('no-overlap', 'E', `<no> ${pair} [的] <overlap>`),
  rule('overlap', 'I', `${hasPair} [在] ${pair} ((有 | 存在) [一些 | 部分 | 所] <overlap> | [部分] (相交 | 重叠))`),
  rule(
    'apart-from',
    'E',
    `${subject} <not> <with> <before> P <after> (相交 | 重叠 | 重合 | 交叉 | 有 [任何] <overlap>)`,
  ),
  rule('contains-no', 'E', `[<all>] <before> S <whole> (<not> <includes> | <thereIsNot>) ${predicate}`),
  rule('contains-all', 'A', `<before> P <after> <includes> <all> ${subject}`),
  rule(
    'contains-some-not',
    'O',
    `<before> S <whole> (<includes> | <thereIs>) [<few>] [<members>] <isNot> ${predicate}`,
  ),
  rule('contains-some', 'I', `<before> S <whole> <includes> [<few>] [<members> <is>] ${predicate}`),
  rule('subset', 'A', `<before> S [<whole>] (<is> | 构成) <before> P [<whole>] 的 [<a>] (子集 | 子类)`),
  rule('no-subset', 'O', `<before> S <whole> <not> 是 <before> P [<whole>] 的 [<a>] (子集 | 子类)`),
  rule('not-within', 'O', `<before> S <whole> [并] 不完全 <belongs> ${predicate}`),
  rule('consists-of', 'A', `[<all>] <before> S <whole> [<each>] <consists> <before> P <after> <composed>`),
  rule(
    'part-consists-of',
    'I',
    `[<thereIs>] [<a>] S [的 | 中] [有] [<a>] 子集 [<they>] (<consists> | <includes>) P <after> [<composed>]`,
  ),
  rule(
    'part-does-not-consist-of',
    'O',
    `[<thereIs>] [<a>] S [的 | 中] [有] [<a>] 子集 <not> <consists> P <after> <composed>`,
  ),
  rule('includes-some', 'I', `<bare> ${subject} <includes> <few> ${predicate}`, loose),
  rule('subset-without', 'O', '<before> S <among> <thereIs> [<a>] (<isNot> | <not> <includes>) P 的子集', loose),
  rule('there-is-subset', 'I', `<thereIs> <a> S [的] (子集 | 群体) [<they>] <is> ${predicate}`),
]

/** "There is nothing that is both S and P", with the noun before or after. */
const both: Rule[] = combine(
  [
    ['nothing-both', '<no> !<headLast> [<dummy>] [<can>] [既] <is> <complement> S <after>', 'E', 'A'],
    [
      'impossible-both',
      '(某物 | 某人 | [<any> | <a> | 某 [个]] <dummy>) [<each>] 不 (可能 | <can>) [既] <is> <complement> S <after>',
      'E',
      null,
    ],
    ['nothing-both-verb', '<no> [<dummy>] [<can>] 既 S', 'E', 'A'],
    ['something-both-verb', '<some> ([<dummy>] 既 | &<verb>) S', 'I', 'O'],
    ['some-are-things', '<some> S <is> [<a>] <dummy>', 'I', 'O'],
    ['something-both', '(<some> | 有) !<headLast> [<dummy>] [<they>] [既] <is> <complement> S <after>', 'I', 'O'],
    ['no-such-both', '<no> _ [<can>] 既 [<is>] <complement> S <after>', 'E', 'A', loose],
    ['such-both', '(<some> | 有) _ [<they>] [既] <is> <complement> S <after>', 'I', 'O', loose],
  ],
  [
    ['and-not', `<and> [<they>] <isNot> ${predicate}`, false],
    ['and', `(<and> [<they>] <is> | <is> | 和) ${predicate}`, true],
    ['and-does-not', '<and> [<they>] <not> P <after>', false],
    ['and-has-no', '<and> [<they>] <hasNo> P <after>', false, { lead: '有' }],
    ['and-verb', '(<and> [<they>] &<verb> | 又) P <after>', true],
  ],
)

/** The predicate stands first, as an attribute: 不存在不是固体的液体. */
const attributive: Rule[] = [
  rule('no-non', 'A', '<no> (<isNot> <complement> | 不 | 非 !(洲 | 常)) P 的 S [这样的 <thing>]'),
  rule('no-that-is', 'E', '<no> <that> <complement> P 的 !<dummy> S'),
  rule('some-non', 'O', '<some> (<isNot> <complement> | 不 | 非 !(洲 | 常)) P 的 S'),
  rule('some-without', 'O', '(<some> | 有) 没有 P 的 S', { lead: '有' }),
  rule('none-without', 'A', '<no> 没有 P 的 S', { lead: '有' }),
  rule('some-that-is', 'I', '<some> <that> <complement> P 的 !<dummy> S'),
  rule('none-that', 'E', '<no> &<verb> P 的 !([*+] (<verb> | 不)) S', { provided: 'terms-recur' }),
  rule('there-is-that', 'I', '<some> &<verb> P 的 !([*+] (<verb> | 不)) S', { provided: 'terms-recur' }),
  rule('that-is-absent', 'E', '<that> <complement> P 的 !<dummy> S [是] [根本 | 并] 不存在 [的]'),
  rule('not-even-one', 'E', '[连] <a> <that> <complement> P 的 S [都] 没有'),
  rule('among-not-one', 'E', '[在] <before> S <after> <inside> [连] <a> P [都] 没有'),
  rule('that-exists', 'I', '<that> <complement> P 的 !<dummy> S [是] [确实] 存在 [的]'),
  rule('some-that', 'I', '有 P 的 S', loose),
]

const special: Rule[] = [
  rule(
    'only',
    'A',
    `(只有 | 唯有 | 仅有) !(<few> | <number>) <before> P <after> [才] (<is> | [可能 | <can> | 会] 是) <complement> S <end>`,
  ),
  rule('only-verb', 'A', '(只有 | 唯有) !(<few> | <number>) <before> P <after> 才 S'),
  rule('if-then-not', 'E', `<whatever> <is> <complement> S <after> <then> <isNot> ${predicate}`),
  rule('if-then', 'A', `<whatever> <is> <complement> S <after> <then> <is> ${predicate}`),
  rule('to-be-is-to-be', 'A', '(成为 | 作为 | 身为 | 是) [<a>] S [就] 意味着 (成为 | 作为 | 是) [<a>] P'),
  rule('cannot-but', 'A', `[<all> | <any> | <a>] ${subject} [<each>] (不可能 | 不能) 不是 ${predicate}`, generic),
  rule('no-can-be', 'E', `<no> ${subject} ((可以 | 能够 | 可能) 是 | (<can> | 会 | 可能) 成为) ${predicate}`),
  rule('not-all', 'O', `[<all>] ${subject} <notAll> <is> ${predicate}`),
  rule('not-all-verb', 'O', `[<all>] ${subject} <notAll> P`),
  rule('none-is-not', 'A', `[<all>] ${subject} (无不 | 无一不) <is> ${predicate}`),
  rule('a-never', 'E', `!<few> <a> ${subject} &(永远 | 绝 | 决 | 从 | 不可能) <isNot> ${predicate}`, generic),
  rule('a-is-a', 'A', `!(<few> | <many>) <a> ${subject} <is> &<a> ${predicate}`, generic),
  rule(
    'impossible',
    'E',
    `[对于] [<any> | <a>] ${subject} [来说] (<is> | 成为) ${predicate} [,] [这] 是不可能的`,
    generic,
  ),
  rule('no-instances', 'E', `<no> (情况 | 实例 | 例子) [下 | 中 | 表明] [[<can>] (将 | 把)] S <is> ${predicate}`),
  rule('no-instances-last', 'E', `<no> [[<can>] (将 | 把)] S <is> <complement> P 的 (情况 | 实例 | 例子)`),
  rule('impossible-for', 'E', `不可能 [让 | 将 | 把] [<a>] S (<is> | 成为) ${predicate}`, generic),
]

const composedOf = '[是] [完全 [地]] [被] (组成 | 构成 | 制成) [完全 [地]] (的 | 由 | 于 | 自)'
const bothOf = '[<dummy>] <rel> <canBe> [两者 [都] | 都 | 既]'

const wordForWord: Rule[] = [
  rule(
    'impossible-for-to',
    'E',
    `[它 | 这] 是不可能 [的] (对于 | 对 | 为了 | 为 | 给) [<any> | <a>] ${subject} [<to>] (<is> | 成为) ${predicate}`,
    generic,
  ),
  rule(
    'impossible-to-be-both',
    'E',
    `[它 | 这] 是不可能 [的] (对于 | 对 | 为) (某物 | [某些 | 某个] <thing>) [<to>] 是 <complement> S 和 <complement> P [在 [<the>] (相同 | 同一) [的] 时间]`,
  ),
  rule(
    'never-is',
    'E',
    `!(<few> | <many> | <unknownPortion>) <a> ${subject} &(是 [<adverb>] <notAfter> | 能 不) <isNot> ${predicate}`,
    generic,
  ),
  rule('no-circumstances', 'E', `<noWay> 是 <a> S <a> P`),
  rule('no-cases-where', 'E', `<no> (实例 | 情况 | 案例) (哪里 | 那里 | 其中) [<a>] S <canBe> ${predicate}`),
  rule('nothing-that-is-both', 'E', `<no> ${bothOf} <complement> S <after> 和 ${predicate}`),
  rule('something-that-is-both', 'I', `(<some> | <there> [<a>]) ${bothOf} <complement> S <after> 和 ${predicate}`),
  rule(
    'something-that-is-and-not',
    'O',
    `(<some> | <there> [<a>]) ${bothOf} <complement> S <after> 和 不 ${predicate}`,
  ),
  rule('no-nouns-both', 'E', `<no> _ ${bothOf} <complement> S <after> 和 ${predicate}`, loose),
  rule('nouns-both', 'I', `(<some> | <there> [<a>]) _ ${bothOf} <complement> S <after> 和 ${predicate}`, loose),
  rule('the-set-is', 'A', `<theSet> ${subject} (${composedOf} | <consists> | 是 &(<a> 子集)) ${predicate}`),
  rule('part-is-composed', 'I', `[<there>] <few> ${subject} [<rel>] ${composedOf} ${predicate}`, {
    provided: 'terms-recur',
  }),
  rule('part-is-not-composed', 'O', `<few> ${subject} 是 不 ${composedOf} ${predicate}`, { provided: 'terms-recur' }),
  rule('the-set-contains-no', 'E', `<theSet> ${subject} (<includes> (没有 | 无 | 不) | <not> <includes>) ${predicate}`),
  rule(
    'the-set-meets-not',
    'E',
    `${subject} (<not> (相交 | 重叠 | 交叉) | 是 完全 [地] (分离 | 分开) [的]) (<with> | 从) ${predicate}`,
  ),
  rule('no-overlap-between', 'E', `<no> <overlap> [在] (之间 | 中间) ${subject} <with> ${predicate}`),
  rule(
    'sets-apart',
    'E',
    `${hasPair} ${pair} (做 不 (重叠 | 相交 | 属于 [到] [<the>] (相同 | 同一) [的] <set>) | 有 (没有 | 无) (重叠 | [<members> | <thing> | 什么] [在] 共同 [的 | 点 | 中]) [任何] | 是 (相互 | 互相 | 完全) [地] (排斥 | 排他 | 独占 | 分离 | 分开) [的] [<set>])`,
  ),
  rule(
    'some-are-not-such',
    'O',
    `&(一些 | <portion>) <few> ${subject} 是 不 !(<verb> | 可 | 含 | 带 | 产) &(<attribute> !<dummy> <plain>) ${predicate}`,
    { provided: 'terms-recur' },
  ),
]

const among: Rule[] = [
  rule('among-no', 'E', `[在] <bare> ${subject} <inside> <no> <before> P <after>`, { provided: 'terms-recur' }),
  rule('among-are', 'I', `[在] <bare> ${subject} <inside> (<some> | 有) <before> P <after>`, {
    provided: 'terms-recur',
  }),
]

const ordered: Rule[] = [
  ...sets,
  ...special,
  ...wordForWord,
  rule('no-both-head-last', 'E', '<no> 既 [<is>] <complement> S 又 [<is>] <complement> P 的 _', loose),
  rule('both-head-last', 'I', '(<some> | 有) 既 [<is>] <complement> S 又 [<is>] <complement> P 的 _', loose),
  ...both,
  ...combine([...complemented, ...summed], [...copular, ...formal, ...verbal, ...anyVerb]),
  ...combine([...relative, ...quantified], copular),
  ...attributive,
  ...combine(unquantified, copular),
  ...among,
  ...combine(relative, [...verbal, ...anyVerb]),
  ...combine(quantified, [...verbal, ...knownVerb]),
  ...combine(unquantified, verbal),
  ...combine(quantified, [['formal-is', `为 ${predicate}`, true], ...anyVerb]),
  rule('kind-verb', 'A', `<bare> ${subject} [<adverb>+] &<verb> !(*+ 是) P`, { ...generic, provided: 'terms-recur' }),
  rule('kind-any-verb', 'A', '<bare> S !(的 | [*+] 是) P', { ...generic, provided: 'terms-recur' }),
  ...combine(guessed, [...copular, ...verbal, ...knownVerb]),
  ...combine(guessed.slice(0, 1), anyVerb),
]

/** With the guesses last, a sure match spares the engine all of them. */
export const rules = [...ordered.filter(({ loose }) => !loose), ...ordered.filter(({ loose }) => loose)]
