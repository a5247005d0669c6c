/** Chinese as people write it. */
import type { Compound, Division, Frame, Opening, Predication, Rule, StrictGrammar } from '../../engine/rules.ts'

export const subject = '<before> S <after>'
export const predicate = '<complement> P <end>'

/** 某公司所有的经理, 我们班有些同学. */
const inPlace = (quantifier: string) => `[在] H:<place> [<inside>] [的] ${quantifier} S <after>`

/** 都 shows where these subjects end, whatever verb follows. */
export const summed: Opening[] = [
  {
    name: 'all-in-place',
    pattern: `${inPlace('(<all> | <any>)')} [<each>]`,
    affirmed: 'A',
    denied: 'E',
    subject: 'H and S',
    example: '某公司所有的[经理]都{会开车}',
  },
  {
    name: 'all-that-are-not',
    pattern: '(<all> | <any>) <isNot> [<a>] S 的 [<thing>] <each>',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    example: '所有不是[金属]的东西都是{绝缘体}',
  },
  {
    name: 'except',
    pattern:
      '除 [了] !(了 | <a> | <number> | <few>) Q [以外 | 之外 | 外] [<all> | 其他 [的] | 其余 [的]] [所有 [的]] S <after> <each>',
    affirmed: 'A',
    denied: 'E',
    except: 'Q',
    example: '除了企鹅以外，所有[鸟]都{会飞}',
  },
  {
    name: 'all',
    pattern: `<all> ${subject} [<ofThem>] [<adverb>+] <each>`,
    affirmed: 'A',
    denied: 'E',
    example: '所有[小提琴]都是{乐器}',
  },
  // 并非任何…都 means "not every", but it is also how a machine renders "it is false that any".
  {
    name: 'any',
    pattern: `<any> ${subject} [<adverb>+] <each>`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: '任何[核桃]都是{种子}',
  },
  {
    name: 'among-all',
    pattern: '[在] [<all>] <before> S <among> (<all> | <any>) [<members>] <each>',
    affirmed: 'A',
    denied: 'E',
    example: '在[矿工]当中，每一个都是{工人}',
  },
  {
    name: 'all-of-them',
    pattern: '[<thereIs>] S [存在] <and> ([<all>] <ofThem> | (<all> | <each>) [这些] <dummy>) <each>',
    affirmed: 'A',
    denied: 'E',
    example: '有[冰川]，它们都是{冰体}',
  },
  {
    name: 'all-in',
    pattern: '[在] <before> S (<whole> 的 | 的) (<all> | <any>) (<members> | <thing>) <each>',
    affirmed: 'A',
    denied: 'E',
    example: '[猫科]的所有成员都是{动物}',
  },
  {
    name: 'for-all',
    pattern: `对于 (<all> | <any>) ${subject} [来说 | 而言] <they> [<each>]`,
    affirmed: 'A',
    denied: 'E',
    example: '对于每只[苍鹭]来说，它都是{涉禽}',
  },
  {
    name: 'most-all',
    pattern: `[在] <most> ${subject} <each>`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: '大多数[学生]都{住校}',
  },
  {
    name: 'many-all',
    pattern: `<many> ${subject} <each>`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: '很多[学生]都{住校}',
  },
  {
    name: 'mostly',
    pattern: `<bare> ${subject} [<inside>] [的] (<most> [人] | 大多 | 大都 | 多半) [<each>]`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: '[学生]大多{住校}',
  },
  {
    name: 'these-all',
    pattern: '[<all>] &(<these> !<attribute>) S <each>',
    affirmed: 'A',
    denied: 'E',
    example: '[这些苹果]都是{红}的',
  },
  { name: 'we-all', pattern: 'S:<plural> <each>', affirmed: 'A', denied: 'E', example: '[我们]都是{学生}' },
  {
    name: 'everyone',
    pattern: '(人 &人 | 大家 | 谁 &都) [人] [<each>]',
    affirmed: 'A',
    denied: 'E',
    subject: 'things',
    example: '人人都{会犯错}',
  },
  {
    name: 'all-of-this',
    pattern: '&(<this> <attribute>) S <each>',
    affirmed: 'A',
    denied: 'E',
    example: '[这家店的衣服]都{很贵}',
  },
  {
    name: 'kind-all',
    pattern: `[连] [<a>] <bare> ${subject} [<ofThem>] [<adverb>+] <each>`,
    affirmed: 'A',
    denied: 'E',
    example: '[铁砧]都是{金属块}',
  },
]

/** A condition on anyone or anything is a subject. */
const conditions: Opening[] = [
  {
    name: 'if-it-is',
    pattern: '<whatever> <is> <complement> S <after> <then>',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    example: '如果某物是[顶针]，那么它就是{护具}',
  },
  {
    name: 'if-it',
    pattern: '(<whatever> | 谁) S <thus>',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    example: '如果一个人[守信]，他就{受人尊敬}',
  },
  {
    name: 'if-such-is',
    pattern: '<if> (<a> | 某 [个]) H <is> <complement> S <after> <thus>',
    affirmed: 'A',
    denied: 'E',
    subject: 'H and S',
    lists: null,
    example: '如果一个数是[偶数]，那么它{能被2整除}',
  },
  {
    name: 'if-such',
    pattern: '<if> (<a> | 某 [个]) H &(<verb> | <doing> | 不 | 没) S <thus>',
    affirmed: 'A',
    denied: 'E',
    subject: 'H and S',
    lists: null,
    example: '如果一个数[能被4整除]，那么它{能被2整除}',
  },
  {
    name: 'if-is',
    pattern: '<if> <is> <complement> S <after> <thus>',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    example: '只要是[金属]就{导电}',
  },
  {
    name: 'if-is-not',
    pattern: '<if> <isNot> <complement> S <after> <thus>',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    lists: null,
    example: '如果不是[会员]，就不{能入场}',
  },
  {
    name: 'if',
    pattern: '<if> [你] S <thus>',
    affirmed: 'A',
    denied: 'E',
    lists: null,
    provided: 'terms-recur',
    example: '只要[努力]，就{能成功}',
  },
  {
    name: 'unless',
    pattern: '[<someone>] 除非 [是] [<a>] S <after> (否则 | 不然) [<it>]',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    lists: null,
    example: '除非是[会员]，否则不{能入场}',
  },
  {
    name: 'unless-such',
    pattern: '<bare> H 除非 [是] [<a>] S <after> (否则 | 不然) [<it>]',
    affirmed: 'A',
    denied: 'E',
    subject: 'H and not S',
    lists: null,
    example: '学生除非[请假]，否则不{能离校}',
  },
  {
    name: 'without',
    pattern: '没有 !(<attribute> | <a> | 任何) S 就',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    lead: '有',
    provided: 'a-term-recurs',
    example: '没有[调查]就没有{发言权}',
  },
  {
    name: 'not-then',
    pattern: '!<isNot> 不 !<attribute> S 就',
    affirmed: 'A',
    denied: 'E',
    subject: 'not S',
    provided: 'a-term-recurs',
    example: '不[努力]就不{能成功}',
  },
]

export const quantified: Opening[] = [
  {
    name: 'some-in-place',
    pattern: inPlace('(<few> | !<having> 有) !(<is> | <isNot>)'),
    affirmed: 'I',
    denied: 'O',
    subject: 'H and S',
    example: '我们班有些[同学]是{运动员}',
  },
  {
    name: 'none-in-place',
    pattern: inPlace('<no> !<a>'),
    affirmed: 'E',
    denied: 'A',
    subject: 'H and S',
    example: '我们班没有[同学]是{运动员}',
  },
  {
    name: 'every',
    pattern: `<all> ${subject}`,
    affirmed: 'A',
    denied: 'E',
    whenDenied: { alternative: 'O' },
    example: '每只[苍鹭]是{涉禽}',
  },
  {
    name: 'any-one',
    pattern: `<any> ${subject}`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: '任何[核桃]是{种子}',
  },
  {
    name: 'no',
    pattern: `!<lacking> <no> ${subject} [<they>]`,
    affirmed: 'E',
    denied: 'A',
    example: '没有[小提琴]是{鼓}',
  },
  {
    name: 'some-of-them',
    pattern: '[<some> | 有] S [存在] [<and>] <ofThem> <few> [<members>]',
    affirmed: 'I',
    denied: 'O',
    example: '有[冰川]，其中一些是{景点}',
  },
  {
    name: 'among-some',
    pattern: '[在] [<all>] <before> S <among> <few> [<members> | 人]',
    affirmed: 'I',
    denied: 'O',
    example: '在[苔藓]中，有一些是{药材}',
  },
  {
    name: 'among-none',
    pattern: '[在] [<all>] <before> S <among> <no> [<members> | <dummy>]',
    affirmed: 'E',
    denied: 'A',
    example: '在[矿工]当中，没有一个是{飞行员}',
  },
  {
    name: 'among-someone',
    pattern: '[在] <bare> <before> S <among> 有人',
    affirmed: 'I',
    denied: 'O',
    example: '[学生]中有人是{党员}',
  },
  {
    name: 'some',
    pattern: `<some> ${subject} [<they> | 存在 [<they>]]`,
    affirmed: 'I',
    denied: 'O',
    example: '有些[小提琴]是{古董}',
  },
  {
    name: 'most',
    pattern: `<most> ${subject}`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'most',
    example: '大多数[小提琴]是{古董}',
  },
  {
    name: 'many',
    pattern: `<many> ${subject}`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'many',
    example: '许多[小提琴]是{古董}',
  },
  {
    name: 'hardly-any',
    pattern: `<hardlyAny> ${subject}`,
    affirmed: 'O',
    denied: 'I',
    whenFalse: null,
    example: '很少有[苍鹭]是{家禽}',
  },
  {
    name: 'only-a-few',
    pattern: `<onlyAFew> ${subject}`,
    affirmed: 'I',
    denied: 'O',
    quantity: 'only-a-few',
    example: '只有少数[铁砧]是{文物}',
  },
  {
    name: 'count',
    pattern: '[至少] [有] &<number> N:<count> <classifier> S',
    affirmed: 'I',
    denied: 'O',
    quantity: 'number',
    example: '三个[朝圣者]是{学者}',
  },
  {
    name: 'topic-some',
    pattern: `<bare> ${subject} (!, | &<headless>) &(有 | 至少) <few>`,
    affirmed: 'I',
    denied: 'O',
    example: '[学生]有的是{党员}',
  },
  {
    name: 'topic-none',
    pattern: `<bare> ${subject} (!, | &<headless>) <thereIsNot> [任何] <a>`,
    affirmed: 'E',
    denied: 'A',
    example: '[雪橇]没有一个是{马车}',
  },
]

/** A pronoun shows where it ends, whatever verb follows. */
const pointed: Opening[] = [
  { name: 'speaker', pattern: 'S:<speaker>', affirmed: 'A', denied: 'E', singular: true, example: '[我]是{学生}' },
  { name: 'this-one', pattern: 'S:<thisOne>', affirmed: 'A', denied: 'E', singular: true, example: '[这]是{金属}' },
  {
    name: 'third',
    pattern: 'S:<third>',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    refers: 'individual',
    example: '[他]不是{潜水员}',
  },
  {
    name: 'they',
    pattern: 'S:<them> [<each>]',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    refers: 'previous',
    example: '[他们]都是{矿工}',
  },
  { name: 'plural', pattern: 'S:<plural>', affirmed: 'A', denied: 'E', whenFalse: null, example: '[我们]是{矿工}' },
]

export const unquantified: Opening[] = [
  {
    name: 'named',
    pattern: '[被] (称为 | 称作 | 叫做 | 名为 | 名叫) S 的 (实体 | 那个人)',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '被称为[灶神星]的实体是一颗{小行星}',
  },
  { name: 'name', pattern: 'S:<name>', affirmed: 'A', denied: 'E', singular: true, example: '[小王]是{学生}' },
  {
    name: 'this',
    pattern: '&<this> S [<onIt>]',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '[这只猫头鹰]是{夜行动物}',
  },
  {
    name: 'these',
    pattern: '&(<these> !<attribute>) S',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: '[这种蘑菇]是{毒物}',
  },
  {
    name: 'there-is',
    pattern: `!<having> 有 ${subject}`,
    affirmed: 'I',
    denied: 'O',
    provided: 'a-term-recurs',
    example: '有[学生]是{党员}',
  },
  // Chinese marks no number, so most names are read as a kind with one member. Denied, a kind may mean all or some.
  {
    name: 'kind',
    pattern: `<bare> ${subject}`,
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    mayBeName: true,
    example: '[獾]是{穴居动物}',
  },
]

/** 这条船是新的，所以不用刷漆. */
const omitted: Opening = {
  name: 'omitted',
  pattern:
    '~(所以 | 因此 | 因而 | 故 | 可见 | 于是 | 因为) [<each>] (&(<is> | <isNot>) | !(<attribute> <plain> | <plain>+ 者))',
  affirmed: 'A',
  denied: 'E',
  refers: 'previous',
  provided: 'a-term-recurs',
  example: '所以不{需要刷漆}',
}

export const copular: Predication[] = [
  { name: 'is-not', pattern: `<isNot> ${predicate} [之外]`, denies: true, example: '所有[灯笼]都不是{武器}' },
  {
    name: 'is-what-is-not',
    pattern: '<is> <isNot> <complement> P [的 <dummy>]+',
    denies: true,
    example: '有些[鸟]是不是{家禽}的东西',
  },
  { name: 'is-without', pattern: '<is> 没有 P 的', denies: true, lead: '有', example: '所有[蛇]都是没有脚的' },
  {
    name: 'is-bound-to',
    pattern: '<is> (一定 | 必然 | 必定) &(要 | 会 | 能) P 的',
    undivided: true,
    example: '[谎言]是一定{会败露}的',
  },
  { name: 'is', pattern: `<is> ${predicate}`, example: '所有[水壶]都是{容器}' },
  {
    name: 'is-several',
    pattern:
      '&(既 | 要么 | 或 | 不但 | 不仅 | <isNot> *+ (<but> | 就是 | , <isNot>) | (不 | 没) *+ (<but> | , (不 | 没))) P [的]',
    example: '每个[水手]都要么是勇士，要么是傻瓜',
  },
]

export const verbal: Predication[] = [
  { name: 'cannot', pattern: '<unable> P', denies: true, lead: '能', undivided: true, example: '所有[鳗鱼]都无法走路' },
  {
    name: 'need-not',
    pattern: '[<adverb>+] (不必 | 不用 &({verb} | <doing> | 上) | 无须 | 无需) P',
    denies: true,
    lead: '需要',
    undivided: true,
    example: '所有[儿童]都不必买票',
  },
  { name: 'did-not', pattern: '<didNot> P', denies: true, undivided: true, example: '有些[学生]没有{通过考试}' },
  {
    name: 'has-not-even',
    pattern: '连 [<a> | 一点] !<a> P [都] 没有',
    denies: true,
    lead: '有',
    undivided: true,
    example: '[这个村]连一所学校也没有',
  },
  { name: 'has-no', pattern: '<hasNo> P', denies: true, lead: '有', undivided: true, example: '所有[蛇]都没有脚' },
  // In 学习不努力的学生会失败, 不 is part of the subject.
  {
    name: 'does-not',
    pattern: '<not> !([*+] 是 | <attribute> <plain>+ (会 !(计 | 员 | 议) | 能 !(力 | 源 | 量) | 不)) P [的]',
    denies: true,
    undivided: true,
    example: '有些[鹅]不{会飞}',
  },
]

export const knownVerb: Predication = {
  name: 'verb',
  pattern: `[<adverb>+] &<verb> !(*+ 是 | <objects> $) P [的]`,
  undivided: true,
  example: '一些[鳗鱼]{能发电}',
}

export const anyVerb: Predication[] = [
  {
    name: 'any-verb',
    pattern: `[<adverb>+] !(的 | [*+] 是 | <objects> $) P [的]`,
    undivided: true,
    example: '所有[蟋蟀]都{鸣叫}',
  },
  {
    name: 'verb-and-objects',
    pattern: '[<adverb>+] P:<objects>',
    provided: 'terms-recur',
    undivided: true,
    example: '所有[孩子]都{喜欢猫和狗}',
  },
]

/** 为 and 非 are copulas in formal writing, and parts of many words elsewhere. */
const formal: Predication[] = [
  { name: 'formal-is-not', pattern: `非 !(洲 | 常) ${predicate}`, denies: true, example: '所有[鲸]皆非{鱼}' },
  { name: 'formal-is', pattern: `(为 | 属) ${predicate}`, example: '一切[朝圣者]皆为{旅人}' },
]

/** A part of the predicate may stand first, so these subjects end where it starts. */
const beforeFronted: Opening[] = [
  { name: 'some', pattern: '<few> S [的]', affirmed: 'I', denied: 'O', example: '有些[金属]的密度很小' },
  { name: 'speaker', pattern: 'S:<i> [的]', affirmed: 'A', denied: 'E', singular: true, example: '[我]的成绩很好' },
  {
    name: 'third',
    pattern: 'S:<he> [的]',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    refers: 'individual',
    example: '[他]的成绩很好',
  },
  {
    name: 'one',
    pattern: '&<this> S [的]',
    affirmed: 'A',
    denied: 'E',
    singular: true,
    example: '[这个图形]的内角和是180度',
  },
  {
    name: 'all',
    pattern: '(<all> | <any> | <bare> !(<is> | <isNot>)) S [的 | <each> &对]',
    affirmed: 'A',
    denied: 'E',
    whenFalse: null,
    example: '[三角形]的内角和都是180度',
  },
]

const carried = { carriesVerb: true, undivided: true, provided: 'predicate-recurs' } as const

/** 三角形的内角和是180度 speaks of triangles, and 他连字都不认识 denies 认识字. */
const fronted: Predication[] = [
  {
    ...carried,
    name: 'measure-is-not',
    finite: '<measure>',
    pattern: '[<each>] (<isNot> | <not> | 没有) &<degree> P [的]',
    denies: true,
    example: '[这个图形]的内角和不是180度',
  },
  {
    ...carried,
    name: 'measure-is',
    finite: '<measure>',
    pattern: '[<each>] [<adverb>+] [是 | 为 | 等于] !等于 &<degree> P [的]',
    example: '[三角形]的内角和都是180度',
  },
  {
    ...carried,
    name: 'exposed-does-not',
    finite: '<exposed>',
    pattern: '[后 | 时] [<each>] <not> P',
    denies: true,
    example: '[金子]遇水不会生锈',
  },
  {
    ...carried,
    name: 'exposed',
    finite: '<exposed>',
    pattern: '[后 | 时] [<each>] [就] !(就 | 后 | 时 | [*+] 的 | 是) P',
    example: '[金属]受热都会膨胀',
  },
  {
    ...carried,
    name: 'not-even',
    finite: '连 <plain>+ 都',
    pattern: '(<not> | 没 [有]) !是 P',
    denies: true,
    example: '[他]连字都不认识',
  },
  {
    ...carried,
    name: 'no-effect-on',
    finite: '对 <plain>+',
    pattern: '[<each>] [是] (无 | 没有) P:<effect> [的]',
    denies: true,
    example: '[盐]对人体无害',
  },
  {
    ...carried,
    name: 'effect-on',
    finite: '对 <plain>+',
    pattern: '[<each>] [是] 有 P:<effect> [的]',
    example: '[烟]对人体有害',
  },
  {
    ...carried,
    name: 'not-toward',
    finite: '对 <plain>+',
    pattern: '[<each>] <not> P:<attitude>',
    denies: true,
    example: '[老周]对群众不关心',
  },
]

export const hasPair = '&(*+ <with>)'
export const pair = `[<all> | 作为] ${subject} [<set>] <with> [作为] <before> P <after> [<classes>] [之间]`

const sets: Rule[] = [
  {
    name: 'disjoint',
    type: 'E',
    pattern: `${hasPair} [在] ${pair} <disjoint>`,
    example: '[沙丘]的集合与{湖泊}的集合互不相交',
  },
  { name: 'no-overlap', type: 'E', pattern: `<no> ${pair} [的] <overlap>`, example: '不存在[鸟]与{鱼}的交集' },
  {
    name: 'overlap',
    type: 'I',
    pattern: `${hasPair} [在] ${pair} ((有 | 存在) [一些 | 部分 | 所] <overlap> | [部分] (相交 | 重叠))`,
    example: '[鹪鹩]和{留鸟}有交集',
  },
  {
    name: 'apart-from',
    type: 'E',
    pattern: `${subject} <not> <with> <before> P <after> (相交 | 重叠 | 重合 | 交叉 | 有 [任何] <overlap>)`,
    example: '[沙丘]不与{湖泊}重叠',
  },
  {
    name: 'contains-no',
    type: 'E',
    pattern: `[<all>] <before> S <whole> (<not> <includes> | <thereIsNot>) ${predicate}`,
    example: '[灯塔]的集合不包含任何{谷仓}',
  },
  {
    name: 'contains-all',
    type: 'A',
    pattern: `<before> P <after> <includes> <all> ${subject}`,
    example: '{甲虫}的类别包含所有[象鼻虫]',
  },
  {
    name: 'contains-some-not',
    type: 'O',
    pattern: `<before> S <whole> (<includes> | <thereIs>) [<few>] [<members>] <isNot> ${predicate}`,
    example: '[鸟]的集合包含一些不是{家禽}的东西',
  },
  {
    name: 'contains-some',
    type: 'I',
    pattern: `<before> S <whole> <includes> [<few>] [<members> <is>] ${predicate}`,
    example: '[鸟]的集合包含一些{家禽}',
  },
  {
    name: 'subset',
    type: 'A',
    pattern: '<before> S [<whole>] (<is> | 构成) <before> P [<whole>] 的 [<a>] (子集 | 子类)',
    example: '[歌剧]的集合是{戏剧}集合的一个子集',
  },
  {
    name: 'no-subset',
    type: 'O',
    pattern: '<before> S <whole> <not> 是 <before> P [<whole>] 的 [<a>] (子集 | 子类)',
    example: '[歌剧]的集合不是{喜剧}集合的子集',
  },
  {
    name: 'not-within',
    type: 'O',
    pattern: `<before> S <whole> [并] 不完全 <belongs> ${predicate}`,
    example: '[歌剧]的集合不完全属于{喜剧}',
  },
  {
    name: 'consists-of',
    type: 'A',
    pattern: '[<all>] <before> S <whole> [<each>] <consists> <before> P <after> <composed>',
    example: '整个[冰川]群体由{冰体}组成',
  },
  {
    name: 'part-consists-of',
    type: 'I',
    pattern: '[<thereIs>] [<a>] S [的 | 中] [有] [<a>] 子集 [<they>] (<consists> | <includes>) P <after> [<composed>]',
    example: '[歌剧]的一个子集由{喜剧}组成',
  },
  {
    name: 'part-does-not-consist-of',
    type: 'O',
    pattern: '[<thereIs>] [<a>] S [的 | 中] [有] [<a>] 子集 <not> <consists> P <after> <composed>',
    example: '[歌剧]的一个子集不由{喜剧}组成',
  },
  {
    name: 'there-is-subset',
    type: 'I',
    pattern: `<thereIs> <a> S [的] (子集 | 群体) [<they>] <is> ${predicate}`,
    example: '有一个[歌剧]的子集是{喜剧}',
  },
]

const special: Rule[] = [
  {
    name: 'only',
    type: 'A',
    pattern:
      '[<someone>] <only> [是] <before> P <after> [<it>] [才] (<is> | [可能 | <can> | 会] 是) <complement> S <end>',
    lists: 'P',
    example: '只有{会员}才是[选民]',
  },
  {
    name: 'only-verb',
    type: 'A',
    pattern: '[<someone>] <only> [是] <before> P <after> [<it>] 才 S [的]',
    lists: 'P',
    example: '只有{年满十八岁}，才[有选举权]',
  },
  {
    name: 'only-known-verb',
    type: 'A',
    pattern: '<only> <before> P <after> &<verb> !(*+ 才) S',
    lists: 'P',
    example: '只有{会员}[可以借书]',
  },
  {
    name: 'such-only',
    type: 'A',
    pattern: '[<a>] <bare> H <only> [是] P <after> 才 [是] S [的]',
    subject: 'H and S',
    lists: null,
    example: '学生只有{通过考试}才[能毕业]',
  },
  // Without 只有, 才 still says "only", unless it ends a noun.
  {
    name: 'alone',
    type: 'A',
    pattern:
      '&(*+ 才) <bare> P <after> !~(!的 * 人 | ^ 人 | 天 | 秀 | 口 | 成 | 英 | 奇 | 全 | 刚) 才 (是 | &<verb>) S <after>',
    lists: 'P',
    example: '{会员}才[能借书]',
  },
  {
    name: 'takes',
    type: 'A',
    pattern: '[<someone>] (要想 | 想要 | 若要 | 如果要 | 要) [成为] S [就] (必须 | 一定要 | 得) [是] P <after>',
    lists: null,
    example: '要想[毕业]，就必须{通过考试}',
  },
  {
    name: 'necessary',
    type: 'A',
    pattern: '[是] P 是 [成为] S 的必要条件',
    lists: null,
    example: '{年满十八岁}是[有选举权]的必要条件',
  },
  {
    name: 'sufficient',
    type: 'A',
    pattern: '[是] S 是 [成为] P 的充分条件',
    lists: null,
    example: '是[偶数]是{整数}的充分条件',
  },
  {
    name: 'to-be-is-to-be',
    type: 'A',
    pattern: '(成为 | 作为 | 身为 | 是) [<a>] S [就] 意味着 (成为 | 作为 | 是) [<a>] P',
    example: '成为[水獭]就意味着成为{游泳者}',
  },
  {
    name: 'cannot-but',
    type: 'A',
    pattern: `[<all> | <any> | <a>] ${subject} [<each>] (不可能 | 不能) 不是 ${predicate}`,
    whenFalse: null,
    example: '[水壶]不可能不是{容器}',
  },
  {
    name: 'no-can-be',
    type: 'E',
    pattern: `<no> ${subject} ((可以 | 能够 | 可能) 是 | (<can> | 会 | 可能) 成为) ${predicate}`,
    example: '没有[猫]可能是{狗}',
  },
  {
    name: 'not-all-not',
    type: 'I',
    pattern: `[<all>] ${subject} <notAll> (<isNot> <complement> | 不) P <end>`,
    example: '[长笛]不都不是{银器}',
  },
  {
    name: 'not-all',
    type: 'O',
    pattern: `[<all>] ${subject} <notAll> <is> ${predicate}`,
    example: '[长笛]不都是{租赁品}',
  },
  {
    name: 'not-all-verb',
    type: 'O',
    pattern: `[<all>] ${subject} <notAll> P`,
    undivided: true,
    example: '[鸟]不都{会飞}',
  },
  // Of a class this says "not all". Of an individual it says only that we do not know.
  {
    name: 'need-not-be',
    type: 'O',
    pattern: '<bare> S 的 [<dummy>] [并] (不一定 | 未必) [就] [是] <complement> P <end>',
    whenFalse: null,
    example: '[发光]的不一定是{金子}',
  },
  {
    name: 'none-but',
    type: 'A',
    pattern: `[<all>] ${subject} (无不 | 无一不 | 莫不 | 没有 [<a>] 不) [<is> <complement>] P <end>`,
    example: '[金属]没有不{导电}的',
  },
  {
    name: 'a-never',
    type: 'E',
    pattern: `!<few> <a> ${subject} &(永远 | 绝 | 决 | 从 | 不可能) <isNot> ${predicate}`,
    whenFalse: null,
    example: '一个[面包师]永远不是{屠夫}',
  },
  {
    name: 'a-is-a',
    type: 'A',
    pattern: `!(<few> | <many> | 一 (群 | 组 | 批)) <a> ${subject} <is> &<a> ${predicate}`,
    whenFalse: null,
    example: '一个[水壶]是一个{容器}',
  },
  {
    name: 'impossible',
    type: 'E',
    pattern: `[对于] [<any> | <a>] ${subject} [来说] (<is> | 成为) ${predicate} [,] [这] 是不可能的`,
    whenFalse: null,
    example: '[水獭]是{甲虫}是不可能的',
  },
  {
    name: 'no-instances',
    type: 'E',
    pattern: `<no> (情况 | 实例 | 例子) [下 | 中 | 表明] [[<can>] (将 | 把)] S <is> ${predicate}`,
    example: '没有例子表明[水獭]是{甲虫}',
  },
  {
    name: 'no-instances-last',
    type: 'E',
    pattern: '<no> [[<can>] (将 | 把)] S <is> <complement> P 的 (情况 | 实例 | 例子)',
    example: '不存在[水獭]是{甲虫}的情况',
  },
  {
    name: 'impossible-for',
    type: 'E',
    pattern: `不可能 [让 | 将 | 把] [<a>] S (<is> | 成为) ${predicate}`,
    whenFalse: null,
    example: '不可能把[水獭]归类为{甲虫}',
  },
]

/** "There is nothing that is both S and P". */
const both: Opening[] = [
  {
    name: 'nothing-both',
    pattern: '<no> !<headLast> [<dummy>] [<can>] [既] <is> <complement> S <after>',
    affirmed: 'E',
    denied: 'A',
    example: '没有任何东西既是[游艇]又是{独木舟}',
  },
  {
    name: 'impossible-both',
    pattern:
      '(某物 | 某人 | [<any> | <a> | 某 [个]] <dummy>) [<each>] 不 (可能 | <can>) [既] <is> <complement> S <after>',
    affirmed: 'E',
    denied: null,
    example: '某物不可能既是[游艇]又是{独木舟}',
  },
  {
    name: 'nothing-both-verb',
    pattern: '<no> !<headLast> [<dummy>] [<can>] 既 S',
    affirmed: 'E',
    denied: 'A',
    example: '没有东西既[会飞]又{会游泳}',
  },
  {
    name: 'something-both-verb',
    pattern: '<some> !<headLast> ([<dummy>] 既 | &<verb>) S',
    affirmed: 'I',
    denied: 'O',
    example: '有些东西既[会飞]又{会游泳}',
  },
  {
    name: 'some-are-things',
    pattern: '<some> S <is> [<a>] <dummy>',
    affirmed: 'I',
    denied: 'O',
    example: '有些[猫]是生物，而且是{宠物}',
  },
  {
    name: 'something-both',
    pattern: '(<some> | 有) !<headLast> [<dummy>] [<they>] [既] <is> <complement> S <after>',
    affirmed: 'I',
    denied: 'O',
    example: '有一些东西既是[账本]又是{证物}',
  },
  {
    name: 'no-such-both',
    pattern: '<no> !<a> H [<can>] 既 <maybeIs> S <after>',
    affirmed: 'E',
    denied: 'A',
    subject: 'H and S',
    example: '没有动物既是[猫]又是{狗}',
  },
]

export const andAlso: Predication[] = [
  {
    name: 'and-not',
    pattern: `<and> [<they>] <isNot> ${predicate}`,
    denies: true,
    example: '有一些生物是[蝾螈]但不是{游泳健将}',
  },
  { name: 'and', pattern: `(<and> [<they>] <is> | <is> | 和) ${predicate}`, example: '有一个人既是[裁缝]又是{歌手}' },
  {
    name: 'and-does-not',
    pattern: '<and> [<they>] <not> P <after>',
    denies: true,
    undivided: true,
    example: '有些东西是[鸟]但不{会飞}',
  },
  {
    name: 'and-has-no',
    pattern: '<and> [<they>] <hasNo> P <after>',
    denies: true,
    lead: '有',
    undivided: true,
    example: '有些东西是[鸟]但没有翅膀',
  },
  { name: 'and-verb', pattern: '(<and> [<they>] &<verb> | 又) P <after>', example: '有些东西是[鸟]而且{会游泳}' },
]

/** The predicate stands first, as an attribute: 不存在不是固体的液体. */
const attributive: Rule[] = [
  {
    name: 'no-both',
    type: 'E',
    pattern: '<no> 既 <maybeIs> S 又 <maybeIs> P 的 H',
    subject: 'H and S',
    example: '没有既是[猫]又是{狗}的动物',
  },
  {
    name: 'some-both',
    type: 'I',
    pattern: '(<some> | 有) 既 <maybeIs> S 又 <maybeIs> P 的 H',
    subject: 'H and S',
    example: '存在既是[猫]又是{宠物}的动物',
  },
  {
    name: 'no-non',
    type: 'A',
    pattern: '<no> (<isNot> <complement> | 不 | 非 !(洲 | 常)) P 的 S [这样的 <thing>]',
    example: '不存在不是{平台}的[木筏]',
  },
  {
    name: 'no-that-is',
    type: 'E',
    pattern: '<no> <that> <complement> P 的 !<dummy> S',
    example: '不存在是{灌木}的[苔藓]',
  },
  {
    name: 'some-non',
    type: 'O',
    pattern: '<some> (<isNot> <complement> | 不 | 非 !(洲 | 常)) P 的 !([*+] (<verb> | 不)) S',
    example: '存在不是{药材}的[苔藓]',
  },
  { name: 'some-without', type: 'O', pattern: '(<some> | 有) 没有 P 的 S', lead: '有', example: '存在没有脚的[动物]' },
  { name: 'none-without', type: 'A', pattern: '<no> 没有 P 的 S', lead: '有', example: '不存在没有壳的[龟]' },
  {
    name: 'some-that-is',
    type: 'I',
    pattern: '<some> <that> <complement> P 的 !<dummy> S',
    example: '存在是{租赁品}的[长笛]',
  },
  {
    name: 'none-that',
    type: 'E',
    pattern: '<no> &<verb> P 的 !([*+] (<verb> | 不)) S',
    provided: 'terms-recur',
    example: '没有{会飞}的[猪]',
  },
  {
    name: 'there-is-that',
    type: 'I',
    pattern: '<some> &<verb> P 的 !([*+] (<verb> | 不)) S',
    provided: 'terms-recur',
    example: '存在{会飞}的[鱼]',
  },
  {
    name: 'that-is-absent',
    type: 'E',
    pattern: '<that> <complement> P 的 !<dummy> S [是] [根本 | 并] 不存在 [的]',
    example: '是{武器}的[灯笼]不存在',
  },
  {
    name: 'not-even-one',
    type: 'E',
    pattern: '[连] <a> <that> <complement> P 的 S [都] 没有',
    example: '连一只是{家禽}的[鹰]都没有',
  },
  {
    name: 'among-not-one',
    type: 'E',
    pattern: '[在] <before> S <after> <inside> [连] <a> P [都] 没有',
    example: '在[鹰]当中连一只{家禽}都没有',
  },
  {
    name: 'that-exists',
    type: 'I',
    pattern: '<that> <complement> P 的 !<dummy> S [是] [确实] 存在 [的]',
    example: '是{家禽}的[鸟]确实存在',
  },
]

const among: Rule[] = [
  {
    name: 'among-no',
    type: 'E',
    pattern: `[在] <bare> ${subject} <inside> <no> <before> P <after>`,
    provided: 'terms-recur',
    example: '[学生]中没有{党员}',
  },
  {
    name: 'among-are',
    type: 'I',
    pattern: `[在] <bare> ${subject} <inside> (<some> | 有) <before> P <after>`,
    provided: 'terms-recur',
    example: '[学生]中有{党员}',
  },
]

/** Nothing shows where the subject ends, so the argument must. */
const bare: Rule[] = [
  {
    name: 'name-any-verb',
    type: 'A',
    pattern: 'S:<name> [<adverb>+] !([*+] 是) P',
    singular: true,
    provided: 'a-term-recurs',
    undivided: true,
    example: '[小王]{抽烟}',
  },
  {
    name: 'this-any-verb',
    type: 'A',
    pattern: '&<this> S [<adverb>+] !(的 | [*+] 是) P',
    singular: true,
    provided: 'a-term-recurs',
    undivided: true,
    example: '[这块铜]{导电}',
  },
  {
    name: 'kind-verb',
    type: 'A',
    pattern: `<bare> !<noStatement> ${subject} [<adverb>+] &<verb> !(*+ 是 | <objects> $) P`,
    whenFalse: null,
    mayBeName: true,
    provided: 'a-term-recurs',
    undivided: true,
    example: '[企鹅]{会游泳}',
  },
  {
    name: 'kind-any-verb',
    type: 'A',
    pattern: `(<bare> | &<these>) !<noStatement> &(* * *) ${subject} [<adverb>+] !(的 | [*+] 是) P`,
    whenFalse: null,
    mayBeName: true,
    provided: 'a-term-recurs',
    undivided: true,
    example: '[铜]{导电}',
  },
]

/** Without this, "有些花是假的" would be taken for a denial of "有些花". */
const holdsAClause = '&(*+ (是 | 都 | 属于 | 不 !<attribute> | 没有) *+ (是 | 不 | 并非 | 为 | 成立))'

const frames: Frame[] = [
  {
    name: 'setting',
    pattern: '[在] (某 !(些 | 种) | (这 | 本 | 一) 次) <plain>+ (上 | <inside> | 规定) , X',
    example: '在某次会议上，所有[发言者]都是{教授}',
  },
  {
    name: 'label',
    pattern: '[大 | 小 | 第 (一 | 二 | 三)] 前提 [一 | 二 | 三 | 四 | #] (, | 是) X',
    example: '大前提是所有[猫]都是{动物}',
  },
  {
    name: 'not-that',
    pattern: '[事实 | 情况 | 这] <denial> [如此 , | 说] X',
    denies: true,
    example: '并非所有[铁砧]都是{文物}',
  },
  {
    name: 'it-is-false',
    pattern: '(这 | 事实 | 情况 | (以下 | 下列) 说法 | &(不 | 错误的是)) <false> [是] (, | &<opener>) X',
    denies: true,
    example: '以下说法是错误的：所有[猫]都是{宠物}',
  },
  {
    name: 'claim-is-false',
    pattern: '[说 | 认为] X <claim> <false>',
    denies: true,
    example: '所有[歌剧]都是{喜剧}，这是不正确的',
  },
  {
    name: 'is-false',
    pattern: `[说 | 认为] ${holdsAClause} X [[的 | 这 [一] [种 | 个]] <statement>] (<false> | 为假)`,
    denies: true,
    example: '每一座[冰川]都是{景点}的说法是错误的',
  },
  {
    name: 'it-holds',
    pattern: '!((它 | 我 [们]) 没 !(*+ (是 | 属于 | 为))) <frameWord>+ (, | &<opener>) X',
    example: '我们知道，所有[猫]都是{动物}',
  },
  { name: 'it-follows', pattern: '[<frameWord>+] <concluding> X', example: '这就表明[猫]是{动物}' },
  { name: 'the-fact-is', pattern: '(事实 | 情况 | 结论) 是 &(*+ (是 | 都 | 不)) X', example: '事实是[猫]是{动物}' },
  { name: 'claim-is-true', pattern: 'X <claim> <affirming>', example: '所有[沙丘]都是{山脊}，这是真的' },
  {
    name: 'statement-is-true',
    pattern: `${holdsAClause} X 的 <statement> <affirming>`,
    example: '所有[猫]都是{动物}的说法成立',
  },
  {
    name: 'is-true',
    pattern: `${holdsAClause} X (是 [一个] | 为) (<true> | 必然 | 肯定) [的]`,
    example: '“所有[猫]都是{动物}”为真',
  },
  {
    name: 'draws',
    pattern: '[<frameWord>+] (得出 | 导致 | 引出 | 推出) [了] X (的 | 这一 | 这个 | 这样的) 结论',
    example: '我们得出有些[猫]是{宠物}的结论',
  },
  {
    name: 'the-conclusion-that',
    pattern: '<frameWord>+ &<opener> X (的 | 这一 | 这个 | 这样的) (结论 | 推论 | 事实)',
    example: '我们接受有些[猫]是{宠物}这一结论',
  },
  { name: 'is-why', pattern: '这就是 [为什么] X 的原因', example: '这就是有些[猫]是{宠物}的原因' },
  {
    name: 'makes-it-true',
    pattern: '[这] [就] 使 [得] X (成为 (事实 | 现实 | 必然) | 成真 | 成立)',
    example: '这使得有些[猫]是{宠物}成为事实',
  },
  {
    name: 'is-it-so',
    pattern: '[请问] X (吗 [?] | , (对 | 是) (吗 | 不对 | 不是) [?])',
    concludes: true,
    example: '[小王]是{学生}吗？',
  },
  {
    name: 'must-it-be-so',
    pattern:
      '[<if> (以上 | 上述) [的] (陈述 | 断定 | 前提 | 命题) [都] (为真 | 是真的 | 成立) [那么 | 则]] X [这 (一 | 个) <statement>] 是否 [一定 | 必然] (为真 | 成立 | 正确) [?]',
    concludes: true,
    example: '如果以上陈述为真，“有些[猫]是{宠物}”是否一定为真？',
  },
  {
    name: 'does-it-follow',
    pattern: '[请问] [由此 | 据此] (能否 | 是否 (可以 | 能 [够]) | 能不能 | 可否) <inferred> [结论] X [?]',
    concludes: true,
    example: '能否推出有些[猫]是{宠物}？',
  },
]

/** In 喜欢猫和狗 and 猫和狗的主人, the words at one end belong to both nouns. */
const isNouns = '!(<verb> | <doing> | <plain>+ (<with> | 或) <attribute> *)'

const compounds: Compound[] = [
  {
    name: 'either-but-not-both',
    pattern: '要么 <maybeIs> X 要么 <maybeIs> Y',
    means: '(X or Y) and not (X and Y)',
    example: '所有硬币都要么是银币，要么是铜币',
  },
  { name: 'either', pattern: '<or> X <or> Y', means: 'X or Y', example: '所有硬币都或者是银币，或者是铜币' },
  {
    name: 'if-not-then',
    pattern: '<isNot> <complement> X <after> (就 | 便) 是 <complement> Y',
    means: 'X or Y',
    example: '所有硬币都不是银币就是铜币',
  },
  {
    name: 'both-who',
    pattern: '&(既 | 不 | 没 | <verb>) &(*+ (<but> | 或)) X 的 !(*+ (<but> | 或)) H',
    means: 'H and X',
    example: '所有既会唱歌又会跳舞的学生都是演员',
  },
  {
    name: 'both-and-not',
    pattern: '[既] X <but> 不 !(是 | 属于) Y',
    means: 'X and not Y',
    unbracketed: true,
    example: '有些鸟会游泳但不会飞',
  },
  {
    name: 'both',
    pattern: '(既 | 不但 | 不仅) <maybeIs> X (<but> | 还 | &(是 | 不 | 没) | , &<verb>) <maybeIs> Y',
    means: 'X and Y',
    example: '小王既是教师又是作家',
  },
  {
    name: 'but',
    pattern: '!(*+ 或) X (!, <but> | , <but> &(是 | 不 | 没 | <verb>) | , &(<is> | <isNot> | <verbFirst>)) <maybeIs> Y',
    means: 'X and Y',
    unbracketed: true,
    example: '小王不是教师而是作家',
  },
  {
    name: 'nor',
    pattern: '&(不 | 没) X , &(不 | 没) Y',
    means: 'X and Y',
    unbracketed: true,
    example: '小王不抽烟，也不喝酒',
  },
  {
    name: 'or-verb',
    pattern: '!(*+ (和 | <but>)) &(是 | <verb>) X 或 [者] &(是 | <verb>) Y',
    means: 'X or Y',
    example: '所有演员都会唱歌或者会跳舞',
  },
  { name: 'or', pattern: `${isNouns} !(*+ (和 | <but>)) X <or> Y`, means: 'X or Y', example: '所有雪貂都是宠物或害兽' },
  {
    name: 'and',
    pattern: `${isNouns} !(*+ 或) X (和 | 与 | [以] 及) [<all>] Y`,
    means: 'X and Y',
    listed: 'X or Y',
    unbracketed: true,
    example: '所有面包师和厨师都是忙人',
  },
  {
    name: 'list',
    pattern: `${isNouns} <bare> !(*+ 或 | <plain>+ (<inside> | 上 | 说 | 时) ,) &(<plain> [<plain>] [<plain>] [<plain>] , *+ (和 | 与 | 及)) S , Y`,
    means: 'S and Y',
    listed: 'S or Y',
    unbracketed: true,
    example: '猫、狗和马都是家畜',
  },
  {
    name: 'list-or',
    pattern: `${isNouns} <bare> &(<plain> [<plain>] [<plain>] [<plain>] , *+ 或) S , Y`,
    means: 'S or Y',
    example: '所有奖牌都是金牌、银牌或铜牌',
  },
  { name: 'who-did-not', pattern: '<didNot> S 的 H', means: 'H and not S', example: '所有没有通过考试的学生都要补考' },
  {
    name: 'who-has-no',
    pattern: '<hasNo> P 的 H',
    means: 'H and not P',
    lead: '有',
    example: '所有没有条纹的獾都是珍稀动物',
  },
  {
    name: 'who-is-not',
    pattern: '<isNot> <complement> S 的 H',
    means: 'H and not S',
    example: '所有不是党员的教师都是青年',
  },
  {
    name: 'who-cannot',
    pattern: '<unable> P 的 H',
    means: 'H and not P',
    lead: '能',
    example: '所有无法飞行的鸟都是走禽',
  },
  { name: 'is-not', pattern: '<isNot> <complement> S <after>', means: 'not S', example: '小王既不是教师也不是作家' },
  { name: 'is', pattern: '<is> <complement> S <after>', means: 'S', example: '小王或者是教师，或者是作家' },
  { name: 'did-not', pattern: '<didNot> S', means: 'not S', example: '没有通过考试的人都要补考' },
  { name: 'has-no', pattern: '<hasNo> S', means: 'not S', lead: '有', example: '没有驾照的人不能开车' },
  { name: 'cannot', pattern: '<unable> S', means: 'not S', lead: '能', example: '无法入睡的人都很疲倦' },
  { name: 'does-not', pattern: '<not> S', means: 'not S', example: '不劳动者不得食' },
]

const hasVerb =
  '(<verb> | <doing> | <that> | 不 | [*] {verb} !{owner} !的 | {verb} !(人 | 者 | 员 | 师 | 家 | 手 | 生))'
const hasPossessor = `(!${hasVerb} !<place> (<name> 的 | [<plain>+] ({owner} | {surname} {given}) 的 | <attribute> <relative> $))`
const hasAdjective = `(!${hasVerb} (非常 | 十分 | {adjective} [*] 的 | * {adjective} 的))`

const divisions: Division[] = [
  {
    name: 'opaque',
    pattern:
      '&(前 !(面 | 排 | 线) | 假 !(期 | 日) | 伪 | 准 | 冒牌 | 仿 | 玩具 | 所谓 | 未来 | 曾经 | 以前 | 过去 | 潜在 | 可能 | 疑似 | 候补) X [的] H',
    kind: 'opaque',
    example: '{前}[参议员]',
  },
  {
    name: 'no-person',
    pattern: `&((机器 | 稻草 | 雪 | 木头 | 泥 | 外星) 人 $) X H:<person>`,
    kind: 'opaque',
    example: '{机器}[人]',
  },
  { name: 'this', pattern: 'X:<this> H', kind: 'relation', example: '{这条}[船]' },
  { name: 'place', pattern: 'X:<place> !的 H', kind: 'clause', example: '{我们班}[同学]' },
  { name: 'these', pattern: 'X:<these> H', kind: 'relation', example: '{这些}[苹果]' },
  { name: 'clause', pattern: `!${hasPossessor} !${hasAdjective} X 的 H`, kind: 'clause', example: '{会飞}的[鸟]' },
  {
    name: 'adjective',
    pattern: `!${hasPossessor} &${hasAdjective} X 的 H`,
    kind: 'adjective',
    example: '{聪明}的[学生]',
  },
  { name: 'possessor', pattern: `&${hasPossessor} X 的 H`, kind: 'relation', example: '{鲁迅}的[著作]' },
  {
    name: 'people',
    pattern: '!(*+ 的) &(* * 人 | {adjective} 人) X H:<person>',
    kind: 'adjective',
    example: '{聪明}[人]',
  },
  { name: 'short-adjective', pattern: '!(*+ 的) &(* * *) X:<quality> H', kind: 'adjective', example: '{红}[苹果]' },
]

export const grammar: StrictGrammar = {
  asides: `也 !(许 | 门) | 亦 | 同时 | 实际上 | 事实上 | 其实 | 当然 | 无疑 [地] | 毫无疑问 [地] | (毫无 | 无一 | 没有 [任何 | 一个] | 毫不 | 概无) 例外 [地 | 的] | 无例外 [地]
    | (根据 | 按照 | 按 | 依 | 从 | 就) [其] (定义 | 本质 | 本性 | 性质) [上] [来说 | 来讲 | 来看 | 而言 | 说 | 讲 | 看] | 本质上 | 顾名思义 | 无论如何 | 不可避免地
    | (在 | 从) (任何 | 所有 | 每 [一] (种 | 个)) (情况 | 意义 | 方面 | 角度) [下 | 上] [来说 | 来讲 | 来看 | 说 | 看] | <aside>`,
  noAsides: '(不 [是] | 非) ((在 | 从) (任何 | 所有 | 每) | 任何时候 | 当然 | 本质上 | (毫无 | 无一 | 没有) 例外)',
  joins: {
    therefore: `因此 | 所以 | 因而 | 故而 | 故此 | 于是 | 从而 | 结果地 | 作为 [一个] (结果 | 后果) , | 综上 [所述] | 结论 [是] , | 这 [就] (意味着 | (表明 | 说明 | 证明) [了])
      | (^ | ,) (故 !(事 | 乡 | 障 | 意 | 宫 | 人 | 居) | 可见 !(光 | 度) | 可知 !论 | 那么 | 则 | 足见 | 看来)
      | (由此 | 据此 | 由上) [可见 | 可知 | 可得 | 看来] | [由此 | 据此 | 由上 | ^ | ,] [我们] [一定 | 必然] [就] (可以 | 可 | 能够 | 能 | 不难) (推出 | 推知 | 推断出 | 得出结论) | (由此 | 据此) [我们] [可以 | 可 | 能] <inferred>`,
    because: '[这是] 因为 | 由于 | 既然 | 毕竟 | 理由是 | 原因是',
    and: '(^ | ,) (而且 | 并且 | 而 | 且 | 但是 | 但 !凡 | 可是 | 然而 | 不过 | 此外 | 另外 | 同样 [地] | 再者 | 首先 | 其次 | 又 | 现在 | 现已知 | 又知) | 而且 | 并且 | 但是',
  },
  labels: {
    premise:
      '[大 | 小 | 第 (一 | 二 | 三) [个]] (前提 | 条件 | 命题 | 陈述) [一 | 二 | 三 | 四 | 五 | #] | 已知 [条件] | 题干 | [请] (考虑 | 阅读 | 根据 | 判断 | 分析) (以下 | 下列 | 下面) [*+]',
    conclusion:
      '(结论 | 推论) [一 | 二 | 三 | 四 | # | i | ii | iii] | [请问] [由此 | 据此] (能否 | 是否 (可以 | 能 [够])) <inferred> [(以下 | 下列) 结论]',
  },
  remarks: `[请问 | 问] [请判断] (该 | 此 | 这 [个 | 一] | 上述 | 以上) [的] (推理 | 论证 | 三段论 | 结论) [形式] (是否 (正确 | 有效 | 成立) | (正确 | 有效 | 成立 | 对) 吗) [?]
    | [请 | 试] (指出 | 判断 | 分析 | 检验 | 说明) [*+] (三段论 | 推理 | 论证) [*+]
    | (以下 | 下列) (哪 | 选项 | 各项) [*+] (相似 | 类似 | 相同 | 一致) [*+] | 请回答 [*+] | 为什么 ?`,
  frames,
  rules: [
    ...sets,
    ...special,
    { name: 'fronted', openings: beforeFronted, predications: fronted },
    { name: 'both', openings: both, predications: andAlso },
    {
      name: 'summed',
      openings: [...conditions, ...summed, ...pointed],
      predications: [...copular, ...formal, ...verbal, ...anyVerb],
    },
    { name: 'quantified-is', openings: quantified, predications: copular },
    ...attributive,
    { name: 'unquantified-is', openings: unquantified, predications: copular },
    ...among,
    { name: 'quantified-verb', openings: quantified, predications: [...verbal, knownVerb] },
    { name: 'unquantified-verb', openings: unquantified, predications: verbal },
    { name: 'marked-verb', openings: unquantified.slice(0, -1), predications: [knownVerb] },
    { name: 'quantified-any-verb', openings: quantified, predications: [formal[1]!, ...anyVerb] },
    { name: 'omitted', openings: [omitted], predications: [...copular, ...verbal, knownVerb] },
    ...bare,
  ],
  compounds,
  divisions,
}
