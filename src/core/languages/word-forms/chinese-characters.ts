/** What single Chinese characters tell. Chinese has no spaces, so a word's first or last character stands for it. */
import table from './traditional.json' with { type: 'json' }

const simplified = [...table.simplified]
const SIMPLIFIED = new Map([...table.traditional].map((character, at) => [character, simplified[at]!]))
// Spellings of grammar words that OpenCC leaves alone.
SIMPLIFIED.set('祇', '只').set('妳', '你').set('牠', '它')

export const simplify = (word: string): string => SIMPLIFIED.get(word) ?? word

const among = (characters: string) => {
  const set = new Set(characters.replace(/\s/g, ''))
  return (word: string) => set.has(word)
}

/** It is a verb by itself, and seldom ends a noun. */
export const isVerb = among(`
  吃喝穿戴住走跑跳飞游爬站坐躺睡醒看听闻说讲谈读写唱画念背记忘想猜懂买卖付借租赚挣交缴拿抓握抱扛搬抬提举推拉拖扔投打踢敲
  开关进回来去到过离留等找寻查考做干办造建修改换洗擦扫切煮烧种养喂救治帮送给收接受得赢输靠信怕爱恨吸抽骑驾乘用放装挂
  经禁忍熬撑挡管解完算数认辨分瞒骗逃躲赶追跟答问叫喊见瞧望够配比称谈玩弹演卷咬吞咽供担当容达
  耐抵守抗惹戒摸碰搞弄雇娶捉抢拦压登攀睁`)

/** It ends "买得起" and "看不到": whether an action can succeed. */
export const isResult = among('起到见懂了动完住下上出清着开来去掉成惯透通过好及走倒会进够得')

export const isAdjective = among(`
  大小高矮低长短宽窄厚薄深浅粗细胖瘦轻重快慢新旧老好坏美丑真假贵贱穷富冷热暖凉干湿软硬强弱甜苦酸辣咸香臭圆尖直弯亮暗
  红橙黄绿蓝紫黑白灰棕色聪笨愚蠢勤懒勇怯诚善恶优劣健忠谦骄慷吝温凶危安幸乐悲漂珍稀昂廉伟杰普正错合秀明敢奋实良慧
  活泼严谨慎细耐自无有可难易年成熟早晚`)

/** It mostly ends a noun for a person or an animal, and so a possessor. */
export const isOwner = among('人者员师生家士民手友长官匠夫客徒子女亲母父们我你他她它马牛羊猫狗鸟鱼虫兽')

export const isSurname = among(`
  王李张刘陈杨赵吴徐孙朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧董袁潘蒋蔡余杜吕魏苏丁沈姚卢姜崔谭陆范汪廖贾韦邹孟邱秦薛
  闫阎侯陶贺顾郝龚邵孔鲁周黄高程任钟夏傅付方田叶江史钱戴严莫汤尹黎`)

/** It is common in given names, and seldom ends a common noun. */
export const isGivenName = among(`
  明伟芳娜敏静丽强磊军洋勇艳杰娟涛超秀霞平刚英华玲红燕萍辉鹏飞婷浩宇欣怡凯健俊峰波斌亮雪梅兰琳慧颖莉珊颜迅东宁彬晶倩璐某三四五六`)

/** It spells foreign names by their sound. */
export const isSyllable = among(
  '阿埃艾爱安奥巴柏拜保贝比彼伯布查达大戴丹德得底蒂迪顿多恩尔菲夫弗福格哈翰赫亨华吉杰金卡凯康科克拉莱兰劳雷里丽莉利林琳卢鲁伦罗洛马玛迈曼梅米密姆莫娜纳妮尼诺帕佩皮普奇乔瑞萨塞桑森莎珊史士丝斯苏索塔泰坦汤特提图托瓦威韦维卫沃西希辛逊雅亚耶伊因约泽詹珍兹',
)

const DIGITS = '零一二三四五六七八九'
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000 }

/** 二十三 is 23. */
export function numberOf(characters: readonly string[]): number | undefined {
  let [total, digit] = [0, 0]
  for (const character of characters) {
    const unit = UNITS[character]
    if (unit) [total, digit] = [total + (digit || 1) * unit, 0]
    // Two digits in a row are a rough number: 三四个 is "three or four".
    else if (digit > 0) return undefined
    else digit = character === '两' ? 2 : DIGITS.indexOf(character)
    if (digit < 0) return undefined
  }
  return total + digit
}
