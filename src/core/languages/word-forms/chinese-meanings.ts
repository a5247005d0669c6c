/** What the shape of a Chinese word tells of its meaning. */
import type { Kind, WordRelation } from '../../engine/lexicon.ts'
import { isAdjective, isGivenName, isResult, isSurname, isSyllable, isVerb, simplify } from './chinese-characters.ts'

const PERSON =
  /(?:^[我你您他她]们?|^[甲乙丙丁]|(?<!机器|稻草|雪|木|泥|巨|外星)人|人类|[者员师士民徒匠]|[学医考男女先究科士业校习]生|[学作画术乐治业书评论险行专法想]家|[歌选水能高助射舵棋凶对鼓]手|[朋战队网校]友|[校班厂市省县村部局科处院所家队组船社]长|[法军警考教]官|[矿电木技职员劳女]工|[游顾乘旅房]客|[孩男女妻儿分君骗胖瘦傻]子|[父母]亲|[男女小]孩|[男女]性|[青少老中]年|同[学事志]|干部|教授|经理|司机|警察|大夫|儿童|婴儿|女儿|妇女|老板|领导|会计|编辑|翻译|导演|导游|裁判|教练|裁缝|罪犯|英雄|[冠亚将]军|士兵|秘书|主[任席编]|总[统理裁]|人才|天才|和尚|小姐|女士|姑娘|[被原]告|代表|专家|明星|模特|白领|文盲|富翁|商贩|[疑逃囚]犯|[球影歌]迷|小偷|新手|劳模|博士|居民|群众|观众|听众|用户|股东)们?$/
const ANIMAL = /(?:动物|[鸟鱼虫兽禽畜]类?|[猫狗犬牛羊马猪鸡鸭鹅虎狮狼熊鹿象鼠蛇龟蛙鲸豚鹰雀燕鸽蜂蚁蝶猴猩兔]子?)$/
const THING =
  /(?:植物|金属|[物用产商食作]品|[工家玩文]具|[液气固物]体|[机仪武乐电容]器|[桌椅房车杯瓶石]子|[树花草果菜石车船书笔楼山河湖铁铜])$/

const VERB_PHRASE = /^(?:能(?!源|量|力)|会(?!计|员|议)|可以|有(?!机)|喜欢|爱(?!情)|被|很)[^的]*$/

function isName([first = '', ...rest]: readonly string[]): boolean {
  if (rest.length === 0) return false
  if ('小老阿'.includes(first)) return rest.length === 1 && (isSurname(rest[0]!) || isGivenName(rest[0]!))
  if (isSurname(first) && rest.length <= 2 && isGivenName(rest.at(-1)!)) return true
  // These surnames start few other words of three characters.
  const text = first + rest.join('')
  if (rest.length === 2 && /^[王李张刘陈赵吴徐孙郭郑冯邓曹彭肖董袁潘蒋蔡魏][^的国朝][^的朝]/.test(text))
    return !THING.test(text) && !ANIMAL.test(text)
  // Many countries are spelled by sound too, and end in 亚 or 兰.
  return [first, ...rest].every(isSyllable) && !/[亚兰西马]/.test(rest.at(-1)!)
}

export function kindOf(words: readonly string[]): Kind | undefined {
  const text = words.join('')
  if (PERSON.test(text) || isName(words)) return 'person'
  if (VERB_PHRASE.test(text)) return 'quality'
  if (ANIMAL.test(text)) return 'animal'
  return THING.test(text) ? 'thing' : words.every(isAdjective) ? 'quality' : undefined
}

/** 这份购房合同 and 我们的合同 are 合同. A bare compound may be no such thing: 鲸鱼 is no 鱼.
 * What was done, 犯了错, falls under what can be, 会犯错. */
export function fallsUnder(words: readonly string[], noun: readonly string[]): boolean {
  const [text, head] = [words.join(''), noun.join('')]
  if (text.includes('了') && /^[会能]/.test(head)) return text.replace('了', '') === head.slice(1)
  if (head === '数') return /^\d+$|[奇偶整质合素实理然]数$/.test(text)
  // Anyone in a school's exercise is a 同学.
  if (head === '同学') return kindOf(words) === 'person'
  if (head === '动物') return kindOf(words) === 'animal'
  if (!text.endsWith(head) || /[假伪仿]|玩具|模型/.test(text)) return false
  return text.endsWith(`的${head}`) || (head.length > 1 && /^[这那该此]/.test(text))
}

/** 有些老虎是… and …是老虎 show a noun, where 是畅销的 and 只要努力就… do not. */
export const showsNoun = (before: string, after: string): boolean =>
  (/(?:^|所以|因此|所有的?|有些|有的|一切|任何|[每一][个只种条])$/.test(before) && /^都?不?是|^都/.test(after)) ||
  (/是(?:一.)?$/.test(before) && !/(?:凡|只要|如果)是/.test(before) && /^[。.]?$/.test(after))

/** Verbs of two characters that take a result, as in 承受不了. */
export const LONG_VERBS = ['承受', '理解', '解决', '负担', '接受', '适应', '完成', '毕业']
/** What a quality is said in respect of, as in 学习不努力, and such qualities. */
export const RESPECTS = [
  '学习',
  '工作',
  '身体',
  '成绩',
  '态度',
  '考试',
  '思想',
  '品德',
  '做事',
  '办事',
  '视力',
  '个子',
  '质量',
  '作风',
]
export const MERITS = [
  '努力',
  '认真',
  '好',
  '刻苦',
  '端正',
  '健康',
  '及格',
  '合格',
  '高',
  '负责',
  '踏实',
  '优秀',
  '进步',
]

/** 买不起门票 denies 买得起门票, 学习不努力 denies 学习努力, 跑得不快 denies 跑得快, and 无毒 denies 有毒.
 * With a noun other than 东西 after 的, only the attribute is denied. */
export function complementOf(text: string): string | undefined {
  if (/^[无無][毒害罪效益用]$/.test(text)) return `有${text[1]}`
  const at = text.indexOf('不')
  if (at < 1 || /的(?!检验$|考验$|推敲$|诱惑$|东西$|事物$)|者$/.test(text)) return undefined
  const [before, after] = [text.slice(0, at), text.slice(at + 1)]
  const [verb, rest] = [before, after].map((part) => [...part].map(simplify).join('')) as [string, string]
  const isManner = verb.endsWith('得') && verb.length > 1 && isAdjective(rest[0] ?? '')
  if (isManner || (RESPECTS.includes(verb) && MERITS.includes(rest))) return before + after
  const isAction = isVerb(verb.at(-1)!) || verb === '学' || LONG_VERBS.includes(verb)
  return isAction && isResult(rest[0] ?? '') ? `${before}得${after}` : undefined
}

const groups = (text: string) =>
  text
    .trim()
    .split(/\s+/)
    .map((group) => group.split('/'))

const OPPOSITES = groups(`
  有/无 不/得 已/未 合/非 合/违 大/小 高/矮 高/低 长/短 宽/窄 厚/薄 深/浅 粗/细 胖/瘦 轻/重 快/慢 新/旧 好/坏 美/丑 真/假 对/错 穷/富 冷/热 干/湿 软/硬 强/弱 黑/白
  男/女 雌/雄 公/母 死/活 善/恶 难/易 奇/偶 正/负 输/赢 内/外 正确/错误 成功/失败 聪明/愚蠢 聪明/笨 勤奋/懒惰 勤劳/懒惰 勇敢/胆小
  勇敢/怯懦 诚实/虚伪 安全/危险 简单/复杂 容易/困难 便宜/贵 便宜/昂贵 年轻/年老 乐观/悲观 主观/客观 相对/绝对 唯物/唯心 喜欢/讨厌
  支持/反对 赞成/反对 同意/反对 先进/落后 积极/消极 谦虚/骄傲 慷慨/吝啬 富有/贫穷 富裕/贫穷 健康/生病 出席/缺席 故意/过失 已婚/单身`)

const SYNONYMS = groups(`
  爱/喜欢/喜爱/爱好/热爱 必须/需要/应/应该/应当/要/须/需/得/必 能/要/将/有/需/应/在 懂/会/能/懂得 到/获/取 加/与 老/教 受/受到/遭到/遭受/被 参加/参与/出席
  学/学习 用/使用 看/读/阅读 住/居住 怕/害怕/惧怕 吸/抽 讲/说 买/购买 卖/出售 帮/帮助 是/属于 拥护/支持/赞成/同意 努力/用功/勤奋/刻苦
  美/美丽/漂亮 聪明/聪慧 富/富有/富裕/有钱 穷/贫穷 快乐/高兴/愉快/开心 老师/教师 学生/同学 孩子/儿童/小孩 医生/大夫 员工/职工/职员 违法/非法 团员/共青团员 党员/共产党员`)

const isPair = (list: string[][], a: string, b: string) => list.some((group) => group.includes(a) && group.includes(b))

/** Each is what is left of a term without the characters that the two share: 无 and 有 of 无毒 and 有毒. */
export function relate(a: string, b: string): WordRelation | undefined {
  if (isPair(OPPOSITES, a, b)) return 'opposite'
  return isPair(SYNONYMS, a, b) ? 'synonym' : undefined
}
