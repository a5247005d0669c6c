/** What a word-for-word translation makes of English grammar words. It keeps the English order too. */
import type { Cues, Frame, Opening, Predication, Rough, Rule } from '../../engine/rules.ts'
import {
  andAlso,
  anyVerb,
  copular,
  hasPair,
  knownVerb,
  pair,
  predicate,
  quantified,
  subject,
  summed,
  unquantified,
  verbal,
} from './grammar.ts'

const glosses = {
  the: '这 [个 | 些] | 该 | 那 [个 | 些]',
  to: '去 | 到 | 于 | 以 | 来 | 要',
  single: '(单独 | 单一 | 单个) [的]',
  there: '(那里 | 那儿 | 那边) [必须] (是 | 有 | 存在)',
  thereNot: '<there> (没有 | 不 | 无 | 没) | (那里 | 那儿 | 那边) (不 (是 | 存在) | 没有) | 存在 (没有 | 无)',
  amid: '[在] (之中 | 当中 | 中间 | 其中 | 之间) | (在 | 从 | 的) &<the>',
  portion: `(一 [个] | 某 [个 | 些]) [某些 | 某个 | 某 | 一定 | 确定 | 特定 | 小] [的]
    (数量 | 数目 | 数字 | 量 | 部分 | 份额 | 份 | 比例 | 分数 | 百分比 | 片段 | 子集 | [一 | 少 | 小] 把 | 撮 | 少量 | 少数 | 少许 | 几个 | 一些) 的
    | [一个] (选择 | 精选 | 挑选 | 选定) [的] (少数 | 几个 | 一些 | 少量) | 一个 (少数 !民族 | 几个 | 少量 | 少许 | 一些 | 很少 | 少 &的)`,
  /** "A smattering of". With an article in the predicate too, it is rather "a red". */
  unknownPortion: '一个 !(<classifier> | *+ 色 的) <plain> [<plain>] [<plain>] 的 !(<dummy> | *+ 是 [<notAfter>] <a>)',
  theSet: '([<the>] (整个 | 全部 | 完整) [的] <set> | <the> <set> | (集合 | 类别 | 范畴) !(的 <members>)) 的 [所有]',
  noWay: '(在 | 以 | 用) (没有 | 无 | 不) [任何] (方式 | 方法 | 办法 | 道路 | 路 | 意义 | 情况) [上 | 下 | 中]',
  fails: '失败 (<to> | &成为)',
  group: '[<thereIs>] (一 (群 | 组 | 批) | 一个 (群 | 组 | 群体 | 团体 | 小组 | 群组) &的) [的]',
}

/** More wordings for the lexicon's patterns. */
const calques = {
  logical: '<fails> | <noWay> | <portion> | 在最少 | <there>',
  aside: `(通过 | 由 | 按 | 凭) (定义 | (它 | 它们) 的 [非常 [的]] (本性 | 本质 | 性质 | 自然)) !的 | 在事实 [上 | 中] | , 它是 [被] (已知 | 知道) [的] , | , 没有 (怀疑 | 疑问) ,
    | 在每 [一] 个 (实例 | 案例) [中] | , 每 [一] 个 [<single> [一个]] 的 (它们 | 他们) ,`,
  /** What can stand before and after a term without adding to it. */
  before:
    '[(那些 | 这些) !(<plain>+ 中的 <a>) | (类型 | 种类 | 形式) 的 | 这组 | 该组 | 整个 | 所谓 [的] | 的 (<the> | 所有) | !^ !<this> 这 !(<classifier> | 些 | 一 | 样 | 里) | [的] <theSet>] [<dummy> (<rel> [<canBe> [<a>] [(类型 | 种类) 的]] | &(被 | 已知) <called> [<a>] !的) | <rel> 是 [<a>] | <that> [<a>] &(<plain>+ 的 <dummy>) | <dummy> , [只要 | 如果 [它]] 是 [<a>]]',
  complement: '<a> (子集 | 成员 | 部分) &(的 <theSet>) <before>',
  all: '任何 (和 | 及) (所有 | 全部) [的] | (每 | 各) [<a> | <classifier> | 一] (<single> | 和每 [一] 个)',
  thereIs: '<there> &(<portion> | <atLeast> | 一些 | 某些)',
  thereIsNot: '<thereNot>',
  no: `<thereIsNot> [任何 | 哪怕] (<a> <single> | 这样的 [<thing> (作为 | 如 | 像) [<a>]]) | (不 | 非) <a> [<single>] | 不是 <a> <single>
    | 无 (物 | 人 | <thing>) &<rel>`,
  atLeast: '在 (至少 | 最少)',
  few: '[<atLeast>] [<thereIs> [<atLeast>]] <portion> [特定 | 精选] [的]',
  notBare: '不 (<a> | <single>) | <single> | <theSet> | <dummy> <rel> | <group>',
  called: `[被] (考虑 | 分类 | 归类 | 描述 | 识别 | 定义 | 已知 | 知道 | 认为 | 说 | 发现 | 找到 | 看见) (作为 [是] | 如 | <to> (是 | 成为)) | 被 (考虑 | 叫 | 称 | 称呼)
    | (属于 | 落 | [被] (包括 | 包含 | 发现 | 找到)) (到 | 在 [内 | 下 | 里面] | 入 | 进 | 下 | 之下 | 之内) &<theSet> | (适合 | 符合) <the> 描述的`,
  not: '[<adverb>+] (做 不 !(到 | 了 | 完 | 出 | 成) | <fails>)',
  notAfter: `<noWay> | (从 [来] | 绝 | 决 | 永 [远]) 不 !<attribute> | (从 [来] | 绝 | 永 [远]) 不 &(<a> | <attribute> [<thing>] $) | 从未 &<a> | 没有 (&<a> | !(<attribute> | 用 | 错)) | (在 | 以) 任何 (方式 | 方法) [上] [都] 不
    | 不 !(是 | 同 | 存在 | * 之 | 粘 | 孕) (!<attribute> | &(<a> | <theSet> | <attribute> [<thing>] $)) | 不 (在 | 以) 任何 (方式 | 方法 | 路) [上] | [被] 排除 从`,
  isNot: '[<adverb>+] <noWay> 是',
  they: '[,] [而 | 而且 | 并且 | 且 | 但 [是]] <rel>',
  frameWord:
    '跟随 | 跟着 | 随之 | 案例 | 引导 | 领导 | 带领 | 建议 | 展示 | 演示 | 必需 | 声称 | 因为这 | 对于 &这 | 于 | 去 &(说 | 得出 | 推 | 结论 | 陈述)',
  opener: '<there> | <group>',
  true: '[<the>] (情况 | 案例 | 情形) &那',
}

const frames: Frame[] = [
  {
    name: 'it-is-false-that',
    pattern: '(它 | 这) [是] [完全地] <false> 那 X',
    denies: true,
    example: '它是不这案例那每个[竖琴]是一个{古董}',
  },
  {
    name: 'it-holds-that',
    pattern: '(它 | 这 | 我们) <frameWord>+ 那 !(里 | 儿 | 边 | 么 | 个 | 些 | 是 | <classifier>) X',
    example: '它是这案例那每个单个的[水獭]是一个{游泳者}',
  },
  {
    name: 'the-claim-that',
    pattern: '[<the>] <statement> 那 X 是 (不可 | 无法) (避免 | 逃避 | 回避 | 否认) [的]',
    example: '这结论那一些[猫]是{宠物}是不可避免的',
  },
]

/** English order: the relative clause follows its noun, and "among" comes first. */
const relative: Opening[] = [
  {
    name: 'there-is-no-that',
    pattern: `<no> ${subject} <rel>`,
    affirmed: 'E',
    denied: 'A',
    example: '那里存在没有[核桃]哪个是{浆果}',
  },
  {
    name: 'there-is-that',
    pattern: `(<there> | <thereIs>) [<few> | <a> | <many>] ${subject} <rel>`,
    affirmed: 'I',
    denied: 'O',
    example: '那里是[裁缝]谁是{诗人}',
  },
  {
    name: 'of-which-some',
    pattern: `(<amid> | <there>) ${subject} [<inside> | 和 | 并且] [<there>] <few> [的] [它们 | 他们] [<rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: '之中[裁缝]一些是{诗人}',
  },
  {
    name: 'of-which-all',
    pattern: `<there> ${subject} (和 | 并且) <all> (它们 | 他们)`,
    affirmed: 'A',
    denied: 'E',
    example: '那里是[猫]和所有它们是{动物}',
  },
  {
    name: 'set-includes',
    pattern: `<theSet> ${subject} (<includes> | 有) [<few>] [<members> | <dummy>] <rel>`,
    affirmed: 'I',
    denied: 'O',
    example: '这集合的[猫]包括一些哪个是{宠物}',
  },
]

const composedOf = '[是] [完全 [地]] [被] (组成 | 构成 | 制成) [完全 [地]] (的 | 由 | 于 | 自)'
const bothOf = '[<dummy>] <rel> <canBe> [两者 [都] | 都 | 既]'

const wordForWord: Rule[] = [
  {
    name: 'nothing-that-is-has',
    type: 'E',
    pattern: '<no> <dummy> <rel> <is> <a> S &<verb> !(*+ (是 | 的)) P',
    example: '没有东西那是一个[石头]{有一个名字}',
  },
  {
    name: 'impossible-for-to',
    type: 'E',
    pattern: `[它 | 这] 是不可能 [的] (对于 | 对 | 为了 | 为 | 给) [<any> | <a>] ${subject} [<to>] (<is> | 成为) ${predicate}`,
    whenFalse: null,
    example: '它是不可能的对于一个[水獭]去是一个{甲虫}',
  },
  {
    name: 'impossible-to-be-both',
    type: 'E',
    pattern:
      '[它 | 这] 是不可能 [的] (对于 | 对 | 为) (某物 | [某些 | 某个] <thing>) [<to>] 是 <complement> S 和 <complement> P [在 [<the>] (相同 | 同一) [的] 时间]',
    example: '它是不可能的对于某物去是一个[猫]和一个{狗}',
  },
  {
    name: 'never-is',
    type: 'E',
    pattern: `!(<few> | <many> | <group> | <unknownPortion>) <a> ${subject} &(是 [<adverb>] <notAfter> | 能 不) <isNot> ${predicate}`,
    whenFalse: null,
    example: '一个[水壶]是从不一个{花瓶}',
  },
  { name: 'no-circumstances', type: 'E', pattern: '<noWay> 是 <a> S <a> P', example: '在没有情况下是一个[猫]一个{狗}' },
  {
    name: 'no-cases-where',
    type: 'E',
    pattern: `<no> (实例 | 情况 | 案例) (哪里 | 那里 | 其中) [<a>] S <canBe> ${predicate}`,
    example: '那里是没有实例哪里一个[猫]是一个{狗}',
  },
  {
    name: 'nothing-that-is-both',
    type: 'E',
    pattern: `<no> ${bothOf} <complement> S <after> 和 ${predicate}`,
    example: '那里是没有东西哪个是两者一个[猫]和一个{狗}',
  },
  {
    name: 'something-that-is-both',
    type: 'I',
    pattern: `(<some> | <there> [<a>]) ${bothOf} <complement> S <after> 和 ${predicate}`,
    example: '那里是东西哪个是两者[猫]和{宠物}',
  },
  {
    name: 'something-that-is-and-not',
    type: 'O',
    pattern: `(<some> | <there> [<a>]) ${bothOf} <complement> S <after> 和 不 ${predicate}`,
    example: '那里是东西哪个是[猫]和不{宠物}',
  },
  {
    name: 'the-set-is',
    type: 'A',
    pattern: `<theSet> ${subject} (${composedOf} | <consists> | 是 &(<a> 子集)) ${predicate}`,
    example: '这整个集合的[铁砧]是组成的{铁器}',
  },
  {
    name: 'part-is-composed',
    type: 'I',
    pattern: `[<there>] <few> ${subject} [<rel>] ${composedOf} ${predicate}`,
    provided: 'terms-recur',
    example: '一个部分的[猫]是组成的{宠物}',
  },
  {
    name: 'part-is-not-composed',
    type: 'O',
    pattern: `<few> ${subject} 是 不 ${composedOf} ${predicate}`,
    provided: 'terms-recur',
    example: '一个部分的[猫]是不组成的{宠物}',
  },
  {
    name: 'the-set-contains-no',
    type: 'E',
    pattern: `<theSet> ${subject} (<includes> (没有 | 无 | 不) | <not> <includes>) ${predicate}`,
    example: '这集合的[驳船]包含没有{雪橇}',
  },
  {
    name: 'the-set-meets-not',
    type: 'E',
    pattern: `${subject} (<not> (相交 | 重叠 | 交叉) | 是 完全 [地] (分离 | 分开) [的]) (<with> | 从) ${predicate}`,
    example: '[猫]做不重叠与{狗}',
  },
  {
    name: 'no-overlap-between',
    type: 'E',
    pattern: `<no> <overlap> [在] (之间 | 中间) ${subject} <with> ${predicate}`,
    example: '那里是没有重叠之间[猫]和{狗}',
  },
  {
    name: 'sets-apart',
    type: 'E',
    pattern: `${hasPair} ${pair} (做 不 (重叠 | 相交 | 属于 [到] [<the>] (相同 | 同一) [的] <set>) | 有 (没有 | 无) (重叠 | [<members> | <thing> | 什么] [在] 共同 [的 | 点 | 中]) [任何] | 是 (相互 | 互相 | 完全) [地] (排斥 | 排他 | 独占 | 分离 | 分开) [的] [<set>])`,
    example: '[猫]和{狗}是相互地排他的',
  },
  {
    name: 'some-are-not-such',
    type: 'O',
    pattern: `&(一些 | <portion>) <few> ${subject} 是 不 !(<verb> | 可 | 含 | 带 | 产) &(<attribute> !<dummy> <plain>) ${predicate}`,
    provided: 'terms-recur',
    example: '一些[猫]是不{温顺的宠物}',
  },
]

const cues: Cues = {
  all: '!(所有 <plain>+ <inside> (, | 有 | 没有)) <all> | <each> | 总是 | 一定 | 必然 | 必定 | 普遍 | 完全 &(包含 | 属于 | 是) | (是 | 属于) &(*+ 的 [一个] (子集 | 一部分)) | 100 %',
  any: '<any>',
  no: '<no> | [有] 零 <classifier> | 毫无 &<overlap>',
  some: `<few> | <atLeast> | <many> | <group> | 至少 | 有些 | <sometimes> | (非零 | 一定) 数量 | 不止 <a> | <a> 或 (多 | 更多) [<classifier>] | 有可能 | 某 (个 | 人) | <overlap> | 相交 | 的子集 $`,
  exists: '<there> | 存在 | 找到 | (^ | ,) 有 | <inside> &有 | 确实有',
  not: `<fails> | <noWay> | 不 | 没 | 未 &(能 | 被 | 曾) | 从未 | (并 | 绝 | 决 | 而) 非 | 无法 | 缺乏 | 缺少 | 错误 | 是假的 | 以外 | 之外 | 排除 !(在 *+ (之外 | 以外)) [了] [<all> | <any>] 
    | 互斥 | 排斥 | 分离 | 分开 | 独立的 | 不同于 | 有别于 | 区别于 | 独立于 | 无关 | (称 | 算) 不上 | 不可能`,
  inert: `是 | 排除在 &(*+ (之外 | 以外)) | 属于 | 曾经 [存在 [过]] | 和 | 与 | 且 | 但 | 而 | 既 | 又 | 却 | 及 | 跟 | 还 | 那么 | 因为 | 由于 | 因此 | 所以 | 虽然 | 尽管 | 由此 | 得出 | 推断 | 意味着 | 表明 | 可以肯定 | 可以 | 必须 | 应该 | 认为 | 说 | 看来
    | 它 | 他 | 她 | 我 | 你 | 其中 | 什么 | !^ (哪 | 谁) &* | 恰好 &(是 | 不) | 但 (不是 | 并非) (全部 | 所有) | 所有 | 只能 &(得出 | 推 | 说) | 唯一 [可能] | <noDoubt>`,
}

const guessedFrames: Frame[] = [
  { name: 'hearsay', pattern: '(据说 | 据称 | 有人 (说 | 认为 | 声称)) X', example: '据说[猫]是{动物}' },
  { name: 'cannot-say', pattern: '(不能说 | 不可能) X', denies: true, example: '不能说所有[猫]都是{宠物}' },
  {
    name: 'unknown-lead',
    pattern: '[<frameWord>+] _ [<frameWord>+] (, | &<opener>) X',
    example: '细想之下，所有[猫]都是{动物}',
  },
  { name: 'therefore-last', pattern: 'X , (因此 | 所以)', example: '有些[猫]是{宠物}，因此' },
  { name: 'bare-lead', pattern: '<frameWord>+ X', example: '结论一只[猫]绝非{狗}' },
  { name: 'unknown-end', pattern: 'X , [<frameWord>+] _ [<frameWord>+]', example: '所有[猫]都是{动物}，人尽知晓' },
]

const guessedOpenings: Opening[] = [
  {
    name: 'a',
    pattern: `!(<group> | <few> | <unknownPortion>) <a> ${subject}`,
    affirmed: 'A',
    denied: 'E',
    alternative: 'I',
    whenFalse: 'E',
    whenDenied: { alternative: 'O', whenFalse: undefined },
    example: '一只[猫]是{动物}',
  },
  {
    name: 'group',
    pattern: `[<there>] (<group> | <many>) ${subject} [<each> | <rel>]`,
    affirmed: 'I',
    denied: 'O',
    example: '一群[猫]是{宠物}',
  },
  {
    name: 'whichever',
    pattern: '(<all> | <any>) [既 <is>] _ ((只要 | 如果) [它] | 又) <is> <complement> S <after> [<each>]',
    affirmed: 'A',
    denied: 'E',
    example: '任何动物只要是[猫]都是{宠物}',
  },
  {
    name: 'some-but-not-all',
    pattern: `<few> 但 (不是 | 并非) (全部 | 所有) [的] ${subject}`,
    affirmed: 'I',
    denied: 'O',
    example: '一些但不是全部[猫]是{宠物}',
  },
  {
    name: 'in-some-cases',
    pattern: `<sometimes> [<a>] ${subject}`,
    affirmed: 'I',
    denied: 'O',
    example: '在某些情况下，[猫]是{宠物}',
  },
  {
    name: 'sometimes',
    pattern: `[<a>] ${subject} <sometimes>`,
    affirmed: 'I',
    denied: 'O',
    example: '[猫]有时是{宠物}',
  },
  {
    name: 'unknown-portion',
    pattern: `<unknownPortion> ${subject}`,
    affirmed: 'I',
    denied: 'O',
    example: '一个零星的[猫]是{宠物}',
  },
  {
    name: 'something-that',
    pattern: '(某物 | 某人 | 某事) <rel> <is> <complement> S <after>',
    affirmed: 'I',
    denied: 'O',
    example: '某物哪个是[猫]是{宠物}',
  },
  {
    name: 'bare-no',
    pattern: `(不 !<attribute> | !<without> 无) ${subject}`,
    affirmed: 'E',
    denied: 'A',
    example: '无[猫]是{狗}',
  },
  {
    name: 'under-no-circumstances',
    pattern: `<noWay> [<a>] ${subject}`,
    affirmed: 'E',
    denied: null,
    example: '以没有方式一个[猫]是{狗}',
  },
  {
    name: 'all-nouns-that',
    pattern: '(<all> | <any>) _ <rel> <is> <complement> S <after>',
    affirmed: 'A',
    denied: 'E',
    example: '所有动物那是[猫]是{宠物}',
  },
  {
    name: 'no-nouns-that',
    pattern: '<no> _ <rel> <is> <complement> S <after> [<rel> | 和]',
    affirmed: 'E',
    denied: 'A',
    example: '没有动物那是[猫]是{狗}',
  },
  { name: 'there-is', pattern: `有 ${subject} [<they>]`, affirmed: 'I', denied: 'O', example: '有[猫]，它们是{宠物}' },
  {
    name: 'some-summed',
    pattern: `<some> ${subject} <each>`,
    affirmed: 'I',
    denied: 'O',
    example: '有些[猫]都是{宠物}',
  },
  { name: 'no-summed', pattern: `<no> ${subject} <each>`, affirmed: 'E', denied: 'E', example: '没有[猫]都是{狗}' },
  {
    name: 'denied-any',
    pattern: `[<any>] ${subject} [<each>]`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: 'E',
    whenDenied: { whenFalse: undefined },
    example: '并非任何[猫]都是{狗}',
  },
]

const guessedPredications: Predication[] = [
  {
    name: 'differs',
    pattern: '[完全] (不同于 | 有别于 | 区别于 | 独立于) <complement> P <end>',
    denies: true,
    example: '所有[猫]都不同于{狗}',
  },
  { name: 'can-be', pattern: `(可以 | 有可能) 是 ${predicate}`, example: '有些[猫]可以是{宠物}' },
]

const guessedBoth: Opening[] = [
  {
    name: 'such-both',
    pattern: '(<some> | 有) _ [<they>] [既] <is> <complement> S <after>',
    affirmed: 'I',
    denied: 'O',
    example: '有动物既是[猫]又是{宠物}',
  },
]

const guessedRules: Rule[] = [
  {
    name: 'no-nouns-both',
    type: 'E',
    pattern: `<no> _ ${bothOf} <complement> S <after> 和 ${predicate}`,
    example: '没有动物哪个是两者[猫]和{狗}',
  },
  {
    name: 'nouns-both',
    type: 'I',
    pattern: `(<some> | <there> [<a>]) _ ${bothOf} <complement> S <after> 和 ${predicate}`,
    example: '那里是动物哪个是两者[猫]和{宠物}',
  },
]

export const rough: Rough = {
  words: { ...glosses, ...calques },
  frames,
  rules: [
    ...wordForWord.map((rule) => ({ ...rule, precedes: 'both' })),
    { name: 'relative-is', openings: relative, predications: copular, precedes: 'quantified-is' },
    { name: 'relative-verb', openings: relative, predications: [...verbal, ...anyVerb], precedes: 'quantified-verb' },
  ],
  hints: {
    cues,
    // No word marks the end of a lead-in, but a quantifier marks the start of the clause.
    that: '* &<opener> | (的 | 是 | 结论 | <frameWord>) 那 !(里 | 儿 | 是)',
    unquote: '(的 | 这一 | 这个) <statement> | [并] 不是什么',
    doubts: `<false> | <denial> (&<opener> | 说 | 如此 | 这样) | <thereIsNot> (证据 | 理由 | 办法 | 情况 | 任何 | <a> | 人 (相信 | 认为)) | 不 (能 | 会 | 可能 | 可以) !(不 | 否认 | 让 | 令 | 使) | 无法 !(否认 | 避免 | 逃避 | 回避) | 不 (一定 | 确定 | 清楚 | 意味 | 代表 | 认为 | 相信 | 知道 | 见得 | 总) | 不 &<opener>
    | 是 不 !(可 (避免 | 否认 | 逃避) | 言) | 做 不 | <fails> | 不可信 | 站不住 | 未必 | 怀疑 | 可疑 | 神话 | 谣 | 也许 | 或许 | 大概 | 可能 !的结论 | 相信 | 以为 | 除非 | 除了 | 是否 | 吗 | 如果 &<opener> | 多数 | 大部分 | 几乎 | 一半 | 通常 | 很少 | <sometimes>`,
    inTerm: '和 | 与 | 或 | 及 | 且 | 而 | 没有 | 不 | 至少 | 只 | 都',
    frames: guessedFrames,
    rules: [
      ...guessedRules,
      { name: 'guessed-both', openings: guessedBoth, predications: andAlso },
      { name: 'guessed-is', openings: [...summed, ...quantified, ...unquantified], predications: guessedPredications },
      { name: 'guessed', openings: guessedOpenings, predications: [...copular, ...verbal, knownVerb] },
    ],
  },
}
