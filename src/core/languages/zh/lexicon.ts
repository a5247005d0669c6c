/** Chinese by word class. Each character is a word, so a lookahead keeps a short word from cutting into a longer one. */
import pluralize from 'pluralize'
import type { Lexicon, Rewording } from '../../engine/lexicon.ts'
import {
  isAdjective,
  isGivenName,
  isOwner,
  isResult,
  isSurname,
  isVerb,
  numberOf,
} from '../word-forms/chinese-characters.ts'
import {
  complementOf,
  fallsUnder,
  kindOf,
  LONG_VERBS,
  MERITS,
  relate,
  RESPECTS,
  showsNoun,
} from '../word-forms/chinese-meanings.ts'

const nouns = {
  classifier: `个 | 种 | 只 | 条 | 头 | 匹 | 位 | 名 | 件 | 本 | 辆 | 架 | 艘 | 棵 | 株 | 朵 | 颗 | 粒 | 块 | 片 | 张 | 把 | 支 | 根 | 座 | 栋 | 幢 | 所 !有 | 间 | 家 !具 | 台
    | 部 !分 | 首 | 篇 | 幅 | 项 | 样 | 类 | 滴 | 枚 | 份 | 门 | 款 | 双 | 对 | 套 | 场 | 道 | 杯 | 瓶 | 盏 | 扇 | 顶 | 面 | 封 | 尾 | 堵 | 列 | 段 | 处 | 则 | 群 | 组 | 批 | 团 | 尊 | 具 | 束 | 层 | 节 | 副 | 出 | 起
    | 箱 | 袋 !鼠 | 盒 !子 | 碗 | 桶 | 壶 | 罐 !头 | 盆 !(地 | 景) | 册 | 句 !子 | 串 | 趟`,
  a: '(一 | 1) <classifier>',
  dummy:
    '东西 | 事物 | 物体 | 物品 | 物件 | 实体 | 对象 | 个体 | 个人 | 事情 | 事 &(, | $ | 是 | 都 | 不) | 项目 | 生物 | 人 | 人们 | 存在',
  thing: '东西 | 事物 | 物体 | 物品 | 实体 | 对象',
  class: '集合 | 群体 | 类别 | 范畴 | 种群 | 族群 | 类群 | 团体 | 小组 | 组别 | 行列 | 分类 | 总体 | 整体 | 全体',
  /** These end many ordinary words too, so they count only where the sentence is about sets. */
  set: '<class> | 组 | 集 | 群 | 类',
  members: '成员 | 元素 | 实例 | 例子 | 个体 | 一员 | 项目',
  inside: '中 | 之中 | 当中 | 中间 | 里 | 里面 | 内 | 之内 | 之列 | 之下 | 下',
  /** A character that cannot belong to the sentence's own copula or negation. */
  plain: '!(, | 是 | 都 | 皆 | 不 | 没 | 属于 | 的 | 被 <deem> | <deem> 为 | 算作) *',
  /** The rest of an attribute, which stands before its noun. */
  attribute: '<plain>+ 的',
  /** What can stand before and after a term without adding to it. */
  before: `[(那些 | 这些) !(<plain>+ 中的 <a>) &(<that> | <attribute>) | 整个 | 所谓 [的] | (类型 | 种类 | 形式) 的]
    [<that> [<a>] &(<plain>+ 的 <dummy>) | <dummy> , [只要 | 如果 [它]] 是 [<a>]]`,
  after:
    '[的 [<dummy> | <thing> 组] | 之物 | 之人 | [之] 类 [的] <dummy> | (这样的 | 这种) (<thing> | 事)] [([的] [整个] <class> | (的 | 这个 | 这一 | 这) <set> [<dummy>]) [<inside>] [[的] <members>] | <onIt>]',
  /** 瓶上有标签 says what bottles have. */
  onIt: '(上 [面] | 身上 | 体内) &([<each>] (有 | 没有 | [不] 含 | 带有))',
  complement: '[<a> | 个 !(体 | 人 | 性 | 案 | 数 | 子 | 头 | 股) | 某种 | 任何 [<a>] | 一些] <before>',
  end: `<after> [之一 | 中的 <a> | 之列 | 之中 | 当中 | 的实例 | [中] 的 (一种 | 一类) [类型 | 形式] | [<set>] 的 [一 [个]] (子集 | 子类 | 类型 | 种类) | 的一员] [了]
    | [的] (<class> | 类) [<inside>] [的 (一部分 | <members>)] | 的 [<dummy>] <inside> | 组 <inside> | 的 (描述 | 定义 | 资格 | 特性 | 属性 | 性质 | 作用 | 一部分)`,
  person: '人',
  quality:
    '大 | 小 | 新 | 旧 | 好 | 坏 | 老 | (红 | 黄 | 蓝 | 绿 | 紫 | 黑 | 白) [色] | 男 | 女 | 优秀 | 年轻 | 青年 | 著名',

  /** Before these, 我 and 他 are possessors: 我校, 他们班. */
  owned:
    '的 | [这 [个]] (国 | 校 | 班 | 厂 | 院 | 系 | 市 | 省 | 县 | 村 | 家 | 队 | 组 | 党 | 军 | 公司 | 单位 | 学校 | 学院 | 部门 | 小区 | 宿舍) | 爸 | 妈 | 哥 | 姐 | 弟 | 妹 | 父 | 母 | 朋友 | 同 (学 | 事)',
  /** The group that an exam question is set in: 某公司, 我们班. */
  place: `(某 [个 | 家 | 所] | 本 | 该 | (我 | 你 | 他) [们] | (这 | 那) (个 | 家 | 所) | 甲 | 乙 | 丙 | 全)
    (班 [级] | [学] 校 | [工] 厂 | [学 | 医] 院 | 系 | [城] 市 | 省 | 县 | 村 | 店 | [球] 队 | [小] 组 | 国 | 公司 | 单位 | 企业 | 大学 | 高校 | 中学 | 部门 | 小区 | 社区 | 宿舍 | 车间 | 机关 | 俱乐部)`,
  /** A noun that needs another: someone's friend, something's tail. */
  relative:
    '朋友 | 敌人 | 儿子 | 女儿 | 孩子 | 父亲 | 母亲 | 父母 | 妻子 | 丈夫 | 亲戚 | 邻居 | 主人 | 后代 | 祖先 | 天敌 | 头 | 尾巴 | 腿 | 皮 | 毛 | 蛋 | 叶子 | 种子 | 部分 | 成员 | 原因 | 结果 | 产物 | 基础 | 著作 | 倍数 | 面积 | 体积 | [内 | 外] 角和 | 对角线 | * 度 | * 率 | * 量 | 价格 | 成绩 | 年龄 | 身高 | 体重 | 颜色 | 工资 | 收入 | 寿命 | 智商 | 血 [液] | 心脏 | 眼睛 | 羽毛 | 性质',
  /** Each thing has just one, so what is said of it is said of the thing. */
  measure:
    '[内 | 外] 角和 | (温 | 密 | 速 | 硬 | 长 | 高 | 浓 | 态) 度 | (质 | 重 | 产 | 销) 量 | (熔 | 沸) 点 | 体温 | 血压 | 价格 | [学习 | 考试] 成绩 | 年龄 | 身高 | 体重 | 面积 | 体积 | 工资 | 收入 | 寿命 | 智商 | 视力 | 个子 | 身体 | 水平 | 效率 | 导 (电 | 热) 性 | 对 (角线 | 边 | 角) | (三 | 四) (条边 | 个角) | (爪子 | 牙齿 | 羽毛 | 尾巴 | 叶子 | 眼睛 | 皮肤 | 头发) &([都] (很 | 不 !是))',
  /** How much there is of a measure. */
  degree:
    '[互相 | 相互] (相等 | 垂直 | 平行 | 平分 | 互补) | 正常 | 固定 | 稳定 | 合格 | 很 | 非常 | 比 | 较 | 超过 | (大 | 小 | 高 | 低 | 等) 于 | 在 # | # | {adjective} [*] [的] $',
  i: '我 | 你 | 您',
  he: '他 | 她 | 它',
  speaker: '<i> !(们 | 俩 | <owned>)',
  /** In 所有猫都会飞，这是谣言, 这 is the sentence before it, and no thing. */
  thisOne: `(这 | 那) &([<adverb>+] (是 | 不是 | 并非 | 并不是 | 属于 | 不属于) | <verb>)
    !(*+ (可能 | 假 | 错 | 真 | 对 | 确 | 事实 | 谣 | 神话 | 谎 | 胡 | 误 | 传 | 猜 | 幻 | 疑 | 稽 | 偏见 | 荒 | 争议 | 问题 | 难说 | <statement>))`,
  third: '<he> !(们 | 俩 | 人 | <owned>)',
  plural: '(我 | 你 | 咱) 们 !<owned>',
  them: '(他 | 她 | 它) 们 !<owned>',
  name: `(某 (甲 | 乙 | 丙) | (小 | 老 | 阿) ({surname} | {given}) | {surname} (某 [某] | 三 | 四 | 五 | 先生 | 女士 | 小姐 | 老师 | 教授 | 医生 | 经理 | 师傅 | 同学))
    !(的 | 家 | 同 | {given})`,
  this: '(这 | 那) [一] !(种 | 类 | 批 | 群 | 组 | 样) <classifier> | (该 | 此) !(类 | 种 | 组 | 批 | 外 | 来 | 时) | (这 | 那) [一] (笔 | 次 | 届 | 期 | 包 | 盘 | 锅 | 户) | 这 &(人 | 孩子)',
  these: '这些 | 那些 | (这 | 那 | 此 | 该) [一] (种 | 类 | 批 | 群)',
}

const quantities = {
  all: `[绝对 [地]] (所有 | 全部 !都 | 一切 | 全体) [的] | (每 | 各) [<a> | <classifier> | 一] | (凡 | 但凡 | 大凡) !(人 !(类 | 皆 | 必 | 都 !是)) [是]
    | 只要是 | 任意 [<a>] | 整个 | 整 (组 | 群 | 套)`,
  any: '(任何 | 任一) [<a> | <classifier> &*] [给定 | 特定] [的] | (无论 | 不论 | 不管) [是] (什么 | 哪 [一] <classifier>)',
  /** It sums up the subject: "all", "both". */
  each: '[全 | 全部 | 一律 | 统统 | 通通 | 个个 | 人人] 都 | !^ (个个 | 人人) | 皆 | 均 | 全部 | 全 &是 | 一律 | 统统',
  thereIs: '[至少] (有 | 存在 [着 | 有 !<attribute>] | [人们 | 我们 | 你] (可以 | 能) (找到 | 发现))',
  thereIsNot:
    '[绝对 [地] | 根本 | 完全 | 并 | 绝 | 从来 | 世上 | 世界上 | 这里] (没有 | 不存在 | 不可能 (有 | 存在) | 不会有 | [人们 | 我们 | 你] (找不到 | (不可能 | 不会 | 无法 | 不能) 找到) | 没 &(一 | 人 !(要 | 性 | 管))) | (并 | 绝) 无 | 无 &(一 | 任何)',
  no: '<thereIsNot> [任何 | 哪怕] [[哪] <a> | 哪 <classifier> | 什么] | 无一 !不',
  /** Here 没有 is part of the subject: 没有驾照的人不能开车. */
  lacking: `没 [有] (<doing> [<plain>+] 的
    | (文化 | 理想 | 知识 | 经验 | 道德 | 感情 | 爱情 | 证据 | 根据 | 信仰 | 毅力 | 纪律 | 责任 (心 | 感) | 驾照 | 执照 | 资格 | 能力) 的
    | !(<a> | 任何 | 哪 | 什么 | <verb> | {adjective} | 不 | <that>) <attribute> [<plain>+] (不 !是 | 没 | 无法 | 就 | 是 (不 | 没)))`,
  atLeast: '至少 | 最少 | 起码',
  share:
    '(一 [小] | 某 [一] | 某些 | 一些) (部分 | 部份) | 部分 | 部份 | (一定 | 某个 | 某一 | 某些 | 特定 | 非零) [的] (数量 | 数目 | 比例 | 量 | 份额 | 部分) | [一 | 某] [个] (子集 | 子类) | 一小 (群 | 撮 | 批) | 特定 [的] 一 (组 | 群 | 批)',
  few: `[<atLeast>] [<thereIs> [<atLeast>]] ((一些 | 某些 | 若干 | 少数 !民族 [几 <classifier>] | 少量 | 几 <classifier> | 个别 | <share>) [特定 | 精选] [的] | 某 [一] <classifier>)
    | [至少] (有些 | 有的) | (<atLeast> [有 | 存在 [着]] | 不少于 | <thereIs> [<atLeast>] [这样]) <a>`,
  some: '<few> | [人们 | 我们 | 你] (可以 | 能) 找到 | [至少] 存在 [着 | 有 !<attribute>] | 至少有',
  many: '[<thereIs>] (许多 | 很多 | 不少 | 好些 | 好多 | 大量 | 众多 | 相当 (多 | 一部分 | 数量)) [的]',
  most: '([绝] 大 (多数 | 部分 | 部份) | 多数 | 大半 | 过半 [数] | (超过 | 多于) (一半 | 半数) | (一半 | 半数) 以上) [的]',
  hardlyAny: '很少有 | 极少有 | 鲜有',
  onlyAFew: '(只有 | 仅有) (一些 | [极] 少数 !民族 | [一] [小] 部分 | 个别) [的]',
  count: '# | (两 | 二 | 三 | 四 | 五 | 六 | 七 | 八 | 九 | 十 | 百 | 千)+',
  number:
    '# | (两 | 二 | 三 | 四 | 五 | 六 | 七 | 八 | 九 | 十 | 百 | 千 | 万)+ <classifier> !(腿 | 边 | 脚 | <attribute>)',
  among:
    '<after> [类] (<inside> | 的 &(<share> | 一些)) [的] | <after> , (其中 [的] | 它们 <inside> [的] | &<headless>)',
  /** A quantifier with no noun of its own. One with a noun starts the clause, and what stands before is a lead-in. */
  headless: '(<few> | <no> | <all> | <any>) [<members> | <dummy>] [<each>] (<is> | <isNot> | <not> | <verb>)',
  ofThem: '其中 [的] | (它们 | 他们) [<inside>] [的]',
  only: '(只有 | 唯有 | 惟有 | 仅有 | 唯独 | 仅当) !(<few> | <number>)',
  /** Words in which 有 is not "there is", and 无 not "no". */
  having:
    '有 (<attribute> | <plain>+ 者 | 机 | 袋 | 蹄 | 毒 | 理数 | 钱 | 色 | 轨 | 害 | 效 | 限 | 期 | 形 | 氧 | 神论 | 罪 | 益 | 名)',
  without: `无 (<attribute> | <plain>+ 者 | 期 | 脊椎 | 机 | 理 | 线 | 人 (机 | 车 | 驾) | 花果 | 尾 | 毒 | 害 | 效 | 色 | 味 | 形 | 神论 | 性 | 穷 | 限 | 产 | 辜 | 知 | 赖 | 业 | 家 | 政府 | 糖 | 氧 | 声 | 生命 | 锡
    | 核 | 籽 | 烟 !(花 | 囱) | 名 | 轨 | 翼 | 翅 | 鳞 | 齿 | 足 !球 | 铅 !笔 | 菌 | 酒精 | 麸质 | 袖 | 国籍 | 序 | 向 !日)`,
  /** What does not start a subject that has no quantifier. */
  notBare: `!<without> 无 | !<having> 有 | 没 [有] (!<attribute> | <doing> !(*+ (都 | 就 | 不 | 没 | 要 | 必须))) | <atLeast> | <many> | 一 (群 | 组 | 批) | !(# (是 | 不 | 并 | 能)) <number> | <a> | <some> | <ofThem> | !(<place> | <name>) 某
    | !(<place> *) ((这 | 那) !(些 (<that> | <attribute>)) | 该) | 其他 | 别的 | 在 !(<place> | <attribute> | 校 | 职 | 场 | 座) | 请 | 据 | (超过 | 多于 | 少于 | 约 | 近) <number>`,
  bare: '!<notBare>',
}

const verbs = {
  can: '可以 | 可 | 能 | 能够',
  deem: `认为 | 视 | 看 | 当 | 称 | 称之 | 叫 | 算 | 归 | 归类 | 分类 | 划分 | 划 | 列 | 描述 | 形容 | 定义 | 认定 | 确定 | 确认 | 识别 | 鉴定 | 界定 | 标记 | 理解 | 公认 | 发现 | 证明 | 命名 | 考虑 | 说成 | 看作 | 视作 | 视为 | 当作 | 算作`,
  called: `被 [人们 | 普遍 | 正式] (<deem> (为 | 是 | 作 | 做 | 成 | 属于) | 认为 | 作为 | 归入 | 列入 | 划入 | 纳入 | 归于 | 包含在 | 包括在 | 归类于 | 归类到 | 归类在)
    | (视 | 称 | 称之 | 归 | 归类 | 分类 | 描述 | 定义 | 认定) 为 | (称 | 算 | 看 | 视) 作 | 叫做 | 叫作 | 归入 | (算 | 说 | 认为) 是`,
  belongs:
    '属于 | 归属于 | 隶属于 | 从属于 | (包含 | 包括) (在 | 于) | 落入 | 充当 | 具有 (作为 | 成为) &(<attribute> (特性 | 属性 | 性质) $) | 构成了 | 起 (着 | 到) &(<attribute> 作用) | 符合 &(<attribute> (描述 | 定义)) | 位于 &(<plain>+ [的] <class>)',
  /** What opens "that is a…". */
  that: '[<can>] <called> | [<adverb>] 是 | <belongs> | 作为 | 身为 | 名为 | 担任',
  // "Necessarily" is no aside, since "not necessarily" is far from "not".
  adverb: `((必然 | 必定) [要 &(* *)] | 一定 !(数 | 量 | 比 | 的) | 必须 | 肯定 | 绝对 | 确实 | 的确 | 总 &是 | 总是 &<verb> | 始终 | 永远 | 完全 | 就 !(业 | 诊 | 读 | 医 | 餐 | 职) | (则 | 便) &(是 | 不 | 没 | <verb>) | 必 &(是 | 为 | 不 | <verb>) | 自然 &(是 | 不 | 就) | 仍 [然] &(是 | 不)
    | 还 &(是 | 不 | 没) | 又 | 却 | (正 | 准) &是 | 明确 | 从来 | 根本 | 因此 | 因而 | 同样 | 真的 | 已知 | 将 &(是 | 不) | 终 &(有 | 将 | 会) | 终究 | 本身 | 天生 | 显然 | (无非 | 只不过) &是 | 保证 &是 | 碰巧 | 恰好 &(是 | 不) | 在各 [个] 方面 | 可以说 &(是 | 不)) [地]`,
  is: '[<adverb>+] (是 | 乃是 | 即是 | [<can> | 应 | 应当 | 要 | 会] (<called> | <belongs>) | [<can>] 是 <called>)',
  canBe: '<is> | <can> 是',
  not: '[<adverb>+] ([并 | 绝 | 决 | 从 | 永 | 很 | 一点 [儿] | 丝毫] 不 | 从未 | 未 &被 | 没 !有)',
  /** After 是. Before an attribute with a noun of its own, as in 是不会飞的鸟, 不 is part of the term. */
  notAfter: '[从 [来] | 绝 | 决 | 永 [远] | 很] 不 !(是 | 同 | 存在) &(<attribute> [<thing>] $)',
  isNot: `<not> [可能 | <can> | 会 | 应] (是 | 算 | 为 | 成为 | <called> | <belongs> | 在 &(<plain>+ [的] (<class> | 之列 | 之中 | 当中)) | (符合 | 具备) &(<attribute> (资格 | 定义 | 描述) $))
    | [<adverb>+] ((并 | 绝 | 决) 非 | (无法 | 未能 | 没能 | 没有 [办法]) (成为 | <called>) | 被 [完全] 排除在 | (称 | 算) 不上 [是] | 是 [<adverb>] <notAfter> [<called>])
    | (<not> [<can>] | <can> 不) 是 <called> | <can> 不 <called> | 必须 不 是`,
  unable: '[<adverb>+] (无法 | 没法 | 未能 | 没能 | 不得 !(不 | 了 | 到))',
  hasNo:
    '[<adverb>+] [并] (没有 | 不会有 | 无 &((毒 | 害 | 罪 | 效 | 益 | 色 | 味 | 刺 | 壳 | 尾 | 脊椎 | 生命 | 弹性 | * * 权) $) | 没 !(有 | {verb} | <doing> | 法 | 能) | 毫无 | 缺乏 | 缺少) [任何]',
  didNot: `[<adverb>+] [并 | 还 | 尚 | 从] (没 [有] | 未 [曾] | 不曾) !(必 | 来 | 婚 | 成年 | 能 | *+ (能力 | 价值 | 意义 | 经验 | 资格 | 机会 | 行为 | 动机 | 记录 | 时间 | 条件 | 权 | 性 | 证) $)
    &(<doing> | * [*] 过 | 被 | 在 | 把 | (去 | 来 | 到 | 吃 | 喝 | 看 | 听 | 读 | 写 | 买 | 做 | 交 | 考 | 上 !进 | 打 | 穿 | 带 | 拿 | 得 | 学 !(位 | 历 | 问 | 生) | 使 | 发 (烧 | 热 | 芽 | 言) | 生 (病 | 锈) | 违 | 患 | 受 | 选 !(举 | 票) | 投 | 请假 | 找 | 见 | 入 !口 | 贴 | 办 !(法 | 公) | 坐 | 回 | 说 !(服 | 明) | 经 !(验 | 费 | 济)))`,
  notAll: '[并] (不 | 非) (都 | 全 [都] | 全部 [都] | 总 | 尽 &是) | [并] 不是 (都 | 全部 [都]) | (不一定 | 未必) 都',

  /** Common starts of a predicate. A sentence with any other verb and no 都 is divided by the terms that recur. */
  verb: `能够 | 能 !(源 | 量 | 力 | 手) | 会 !(计 | 员 | 议) | 可以 | 具有 | 拥有 | 含有 | 带有 | 长有 | 长着 | 具备 | 有 | 需要 | 包含 | 喜欢 | 使用 | 用于 | 用来 | 来自 | 产生 | 吃
    | (生活 | 分布 | 生长 | 栖息 | 居住 | 住 | 长) (在 | 于) | 位于 | !~(能 | 能够 | 可以 | 要 | 应该 | 存 | {verb}) (由 | 被 !(告 | 害人) | 在) | 应 (该 | 当) | 应 &(负 | 受 | {verb}) | 爱 !(情 | 心 | 国者 | 好者 | 尔兰) | 热爱 | 害怕 | 愿意 | 擅长 | 善于 | 懂 | 享有 | 富有 | 很 !(多 | 少) | <potential>`,
  /** A clause that starts so has left its subject out. */
  verbFirst: '&<verb> (能 | 会 | 可以 | 需要 | 喜欢 | 具有 | 拥有 | 很) !(<attribute> | <plain>+ 者)',
  /** A run of words that is no statement: a predicate alone, or a lead-in such as 一般来说. */
  noStatement: `<verbFirst> | (<is> | <isNot> | <not> | <hasNo>) !([*+] (的 | 者))
    | 按 !(钮 | 摩) | 依 (照 | 据) | 根据 | 照理 | 对于 | 从 (前 | 理论) | 假 (设 | 定) | 理论上 | 原则上 | 表面上 | 过去 | 以前 | 将来
    | *+ (存在 | 来说 | 而言 | 来看 | 看来 | 来讲 | 时候 | (情况 | 状态 | 条件) 下 | (以 | 之) (前 | 后) | 的话 | !~(小 | 学 | 传 | 演) 说 | 称 | !~(准 | 守 | 及 | 小) 时) $`,
  /** Verbs that are seldom nouns, so that 没有 before one is "did not". */
  doing: `通过 | 参加 | 参与 | 获得 | 得到 | 取得 | 达到 | 受到 | 收到 | 完成 | 经过 | 经历 | 接受 | 违反 | 遵守 | 触犯 | 构成 | 进入 | 加入 | 出席 | 报名 | 注册 | 登记 | 缴纳 | 提交 | 购买 | 使用
    | 掌握 | 学习 | 选修 | 毕业 | 结婚 | 及格 | 迟到 | 入选 | 当选 | 获奖 | 犯 | 成功 | 考上 | 出国 | 签 | 发生 | 出现 | 发表 | 接种 | 办理 | 年满 | 满 !(意 | 足)`,
  /** What a thing does when this befalls it is said of the thing. */
  exposed: '(受 | 遇 | 加) (热 | 冷 | 水 | 火 | 潮 | 酸 | 碱)',
  effect: '害 | 益 | 利 | 用 | 效 | 好处 | 帮助 | 影响',
  /** Their object may stand before them, after 对. */
  attitude: '关心 | 了解 | 熟悉 | 重视 | 尊重 | 信任 | 热爱 | 负责 | 满意',
  /** 买得起 and 看不到: whether an action can succeed. */
  potential: `({verb} | ${LONG_VERBS.join(' | ')} | 学 &(* 会)) (得 | 不) !(了解 | 动产 | 成熟 | 成功 | 成立 | 开心 | 清楚 | 通过 | 及格 | 好看 | 得不) {result}`,
  /** In 喜欢猫和狗, 和 joins two objects and not two classes. */
  objects:
    '!(<is> | <isNot> | 不 | 没 | 既 | 要么 | 或) (<plain> | 的)+ (和 | 与 | 及 | 跟 | 或 [者]) !(者 | <verb> | 是 | 不) (<plain> | 的)+',
}

const links = {
  and: '[,] (又 | 且 [又] | 并且 [又] | 而且 [又] | 而 [又] | 但 [是] [又] | 却 | 还 | 然而 | 和 &(是 | 不)) | ,',
  but: '又 | 且 [又] | 并且 [又] | 而且 [又 | 还] | 而 [又] | 但 [是] [又 | 却] | 却 [又]',
  /** It takes the copula if there is one. */
  maybeIs: '<is> <complement> | !<is>',
  or: '或 [者] [是 !<attribute>]',
  /** In 既是卫星又是行星的天体, a noun that is no dummy comes last, and is no part of the predicate. */
  headLast: '既 *+ 又 *+ 的 !(<dummy> $) *',
  they: '[,] [而 | 而且 | 并且 | 且 | 但 [是]] (它们 | 他们 | 它 | 他 | 其 | 这 &(是 | 不是))',
  with: '和 | 与 | 跟 | 同 | 及',
  if: '如果 | 只要 | 若 | 假如 | 倘若 | 要是 | 一旦 | 每当',
  someone: '某物 | 某人 | 它 | 谁 | (<a> | 某 [个] | 任何 [<a>]) <dummy>',
  whatever: '<if> <someone> | (<someone> | <all> <dummy>) <if> [它 | 他]',
  it: '它 | 他 | 她 | 谁 | 其 | (这个 | 该 | 此) <dummy>',
  then: '[时 | 的话] [那么] [<it>] [<each>]',
  /** It shows where a condition ends. */
  thus: '[的话] (那么 [<it>] | , <it> | [<it>] (就 | 便 | 则 | <each>))',
  sometimes: '[在] (某些 | 有些 | 一些) 情况下 | 有时 [候]',
}

const sets = {
  classes: '[[这] 两 [个 | 种]] (<set> | 概念 | <thing>) | 两者 | 二者',
  overlap: '交集 | 重叠 [部分 | 之处] | 重合 | 交叉 | (共同 | 相同) [的] (<members> | 点 | 之处 | 部分)',
  disjoint: `[是 | 做 &不 | 有 &(没有 | 无)] [两 (个 | 种)] [完全 | 彼此 | 相互 | 互相 | 互 | 根本 | 绝对 | 从 | 从来 | 永远 | 永 | 并]+ (互斥 | 排斥 | 不 (相交 | 相关 | 相干 | 重叠 | 相容 | 交叉 | 重合) | 分离 | 分开 | (没有 | 毫无 | 无 | 不存在) [任何] <overlap>) [的] [<classes>]
    | [是] [两 (个 | 种)] ((完全 | 截然) 不同 | [完全 | 相互 | 彼此] 独立) [的] [<classes>] | (是 | 属于) [两 (个 | 种)] [完全] (不同 | 单独 | 独立) 的 <classes> | 的交集 (是 | 为) 空 [的 | 集] | 不 (属于 | 在 | 是) 同一 [个] <set> [<inside>]`,
  whole: '[的 <dummy>] ([的 | 这个 | 这一] [整个] <set> [<inside>] | 中 &(包 | 不包))',
  includes: '(涵盖 | 囊括 | 包含 | 包括) !(在 | 于) [着 | 有 | 了] | 含有',
  consists: '[是] [完全 | 全部 | 全 | 仅 | 只] [是] 由',
  composed: '[所] (组成 | 构成) [的]',
}

/** The words of which phrases such as 由此可以合乎逻辑地得出结论 are built. */
const framing = {
  /** A frame can end on one of these, even before a bare noun. */
  concluding: `(得出 | 推出 | 推知 | 推断出 | 推导出 | 推论出 | 导出) [了] [的] [结论 [是]] | 可 (见 !(光 | 度) | 知 !论 | 得) | 意味着 | 可以 (说 | 肯定 | 认为 | 知道 | 证明 | 推论 | 推断 | 断定 | 确定 | 断言 | 看出) | 这 [就] (表明 | 说明 | 证明 | 暗示 | 表示) [了 | 着]
    | 众所周知 | 已知 | 这就是为什么 | 确实 | 的确 | 必然 | 显然`,
  frameWord: `<concluding> | <noDoubt> | 唯一可能 | 结论 | 推论 | 推断 | 推理 | 推导 | 演绎 | 结果 | 后果 | 含义 | 意思 | 暗示 | 蕴含 | 表明 | 说明 | 证明 | 证实 | 显示 | 表示 | 导致 | 引出 | 得到 | 得知 | 断定 | 断言 | 确定 | 确认 | 确立
    | 因此 | 所以 | 因而 | 从而 | 于是 | 由此 | 据此 | 那么 | 这样 | 如此 | 随之而来 | 接下来 | 遵循 | 总之 | 综上 | 所述 | 换句话说 | 换言之 | 言下之意 | 了解 | 确切 | 诚然 | 有可能 &(得出 | 推) | 这里 | 那里 | 就是说
    | 事实 | 真 | 真实 | 正确 | 对 | 成立 | 属实 | 情况 | 必定 | 必须 | 必要 | 一定 | 肯定 | 绝对 | 明显 | 清楚 | 显而易见 | (不可 | 无法) (避免 | 回避 | 逃避) | 这样做 | 讲 | 而言 | 意义 | 角度 | 认识到 | 承认 | 接受 | 普遍 | 广泛 | 无可争辩 | 毋庸置疑 | 不言而喻 | 不难 | 存在 $ | 存在的
    | 站得住脚 | 公认 | 知道 | 所知 | 逻辑 | 合乎 | 符合 | 合理 | 有效 | 可靠 | 安全 | 直接 | 自然 | 唯一 | 有理由 | 不得不 | 只能 | 说 | 陈述 | 声明 | 指出 | 提出 | 认为 | 主张 | 论证 | 发现 | 看 | 观察到 | 假设 | 假定
    | 我们 | 人们 | 我 | 有人 &(断言 | 指出 | 提出) | 它 | 这 | 这些 | 那 | 此 | 其 | 以上 | 上述 | 以下 | 如下 | 前提 | 信息 | 两 | 一个 | 一点 | 一 &(事实 | 结论) | 个 | 点 | 基础 | 原因 | 性 | 来
    | 从 | 由 | 根据 | 据 | 基于 | 鉴于 | 出于 | 按 | 按照 | 作为 | 在 | 中 | 上 | 使 | 使得 | 让 | 允许 | 要求 | 可以 | 可 !能 | 能 | 能够 | 会 | 应 | 被 | 已 | 已经 | 就 | 便 | 即 | 则 | 很 | 非常 | 完全 | 同样 | 还 | 进一步
    | 蕴涵 | 推出 | 推知 | 总结 | 条件 | 调查 | 统计 | 研究
    | 是 | 为 | 的 | 地 | 得 | 了 | 着 | 出 | 到`,
  noDoubt:
    '(很难 | 不能 | 无法 | 不可 | 无可) 否认 | 不用说 | 不必说 | 毫不夸张 [地] | [并] 不夸张 | 不足为奇 | [已] 不是 [什么] 秘密 | 无需多言 | 排除 [一切 | 任何] 合理怀疑 | 不言自明 | 不得不 | 不能不 | 没有疑问',
  opener: '<all> | <any> | <no> | <some> | <many> | <denial> | <most> | 只有',
  true: '真 | 真实 | 正确 | 对 | 成立 | 属实 | 事实 | 实情 | 如此 | 这样',
  false:
    '[完全 | 绝对 | 根本] [是] [完全] ((错误 | 错 | 假 | 虚假 | 荒谬) | ([并] 不 [是] | 并非) <true> | 与事实不符 | 不符合事实) [的]',
  denial: '并非 | 并不是 | 不是 | 绝非 | (不可能 | 不 | 非) &(<all> | <any>) !整',
  statement: '结论 | 说法 | 观点 | 命题 | 事实 | 推论 | 论断 | 陈述 | 情况',
  claim: '这 (一 | 个 | 种) <statement> | 这一点 | 这 | ,',
  affirming: '&(是 | 为 | 成立 | 不可 | 无法 | 必 | 确 | 显 | 很 | 一定 | 肯定 | 完全 | 绝对 | 已) <frameWord>+',
  aside: '[在] 任何时候 | , (因此 | 那么 | 然而 | 众所周知 | 由此可见) , &([<each>] <is>)',
  inferred: '推出 | 推知 | 推断 [出] | 推导出 | 推论 [出] | 得出 | 得知 | 断定 | 判断 | 看出 | 知道',
}

// 不 before an attribute belongs to the term: 不会飞的鸟.
const negations = `不 !<attribute> | 不 &(可能 | 一定 | 存在) | 没 | (并 | 绝 | 决 | 而 | 除) 非 | 无法 | 无一 | 无不 | 毫无 | 未 &(能 | 必 | 被 | 曾 | 经) | 从未 | 尚未 | 缺乏 | 缺少
  | 除了 | 除外 | 以外 | 之外 | 排除 | 否认 | 否则 | 不然 | 是否 | 错误地 | 互斥 | 不同于 | 有别于 | 区别于 | 独立于 | 无关 | 不等于 | 称不上 | 算不上 | 谈不上 | 不 &<a> | 不必 | 无 (须 | 需) | 难以`
const quantifiers = `所有 | 每 | 任何 | 任一 | 一切 | 全部 | 凡是 | 都 | 皆 | 有些 | 有的 &(<plain>+ 是) | 一些 | 某些 | 部分 | 若干 | 至少 | 至多 | 最多 | 多数 | 少数 | 少量 | 许多 | 很多 | 很少 | 极少 | 不少 | 大量 | 大多
  | 一半 | 半数 | 多半 | 百分之 | 分之 | 几乎 | 差不多 | 基本上 | 大约 | 恰好 | 只 | 仅 | 唯有 | 唯独 | 通常 | 一般 | 经常 | 常常 | 往往 | 有时 &(候 | 是 | 不 | 没 | , | <verb>) | 偶尔 | 总是 | 大都 | 主要是 | 普遍 | 一定数量
  | 子集 | 个别 !墅 | 大半 | 过半 | 少许 | 好些 | 众多 | 无数 | 几个 | 一群 | 罕有 | 鲜有 | 少有 | 十有八九 | (六 | 七 | 八 | 九) 成 | 全是 | 全体 | 唯一
  | 多少 | 某 (个 | 人) | (多 | 常) &是`
const copulas = '是 | 属于 | 存在 | 曾经 &是 | 曾 &是 | (以前 | 过去 | 从前 | 将来 | 原本 | 本来 | 简直 | 可以) &是'
const connectives = `和 | 与 | 或 | 且 | 但 | 而 | 既 | 又 | 却 | 及 | 跟 | 还有 | 要么 | 如果 | 假如 | 若是 | 那么 | 因为 | 由于 | 因此 | 所以 | 虽然 | 尽管 | 即使 | 反之
  | 由此 | 得出 | 推断 | 意味着 | 表明 | 可以肯定 | 还是 | 取决于 | (的 | 这 [一] [种 | 个]) (结论 | 说法) &(是 | 不 | 成立)`
const hedges = `可能 | 也许 | 大概 | 似乎 | 好像 | 看起来 | 恐怕 | 应该 | 应当 | 一定 | 必然 | 必定 | 必须 | 据说 | 传闻 | (据 | 谣 | 误 | 相) 传 | 误认 | (幻想 | 想象 | 猜想 | 流传) &, | 据称 | 听说 | 传说 &(, | 中 ,) | 相信 | 认为 | 以为 | 觉得 | 声称 | 怀疑 | 可疑 | 希望 | 假装 | 说 !(法 | 谎 | 话 | 明 | 服 | 唱) &(, | <opener> | <plain>+ 是) | 不再
  | 未必 | 或许 | 兴许 | 估计 | 想必 | 貌似 | 看似 | 看来 | 仿佛 | 据信 | 传言 | 宣称 | 猜 &(测 | <plain>+ 是) | 梦见 | 但愿 | 难道 | 差点 | 被误 | 号称 | 自称 | 假使 | 倘若 | ^ 要是 | 知道 &(<plain>+ 是) | 才怪`
const pronouns = '它 | 他 | 她 | 我 | 你 | 您 | 其中 | 什么 | 哪 | 谁 | 吗 | 呢 | 吧 $ | 请 &<plain>'

/** Ordinary words that hold a logical character. */
const lookAlikes = `(原 | 规 | 准 | 法 | 细 | 守) 则 | (方 | 粪 | 简 | 轻) 便 | (麻 | 上 | 中 | 少 | 名 | 武 | 门) 将 | (安 | 健) 全 | (种 | 分 | 同) 类 | 成就 | 完全 | 请 (假 | 客 | 求 | 教) | 就 (业 | 诊 | 读 | 医 | 餐 | 职) | 实事求是 | 自以为是 | 普及 | 涉及 | 及时 | 与会 | 给与 | 和蔼 | 和睦 | 随和 | 冷却 | 既得 | 跟踪 | 没收 | 他人 | 排他 | 忘我 | 我国 | 一般 (等价物 | 性 | 规律) | 平均
  | (行 | 成 | 作) 为 | 为了 | 少数民族 | 别墅 | 总和 | 角和 | 亲和 | 舰只 | 演说 | 可能性 | 不确定性 | (异 | 正 | 日) 常 | (酒 | 网) 吧 | 埃及 | 及格 | (高 | 脚) 跟 | 大和 | 和服 | 中和 | 却步 | 但丁 | 都柏林 | 洪都拉斯 | 哪吒
  | 首都 | 都市 | 成都 | 京都 | 古都 | 和尚 | 和平 | 和弦 | 和声 | 和谐 | 共和 | 温和 | 饱和 | 柔和 | 暖和 | 参与 | 吉他 | 其他 | 利他 | 自我 | 迷你 | 吗啡 | 申请 | 邀请
  | 船只 | 犬只 | (两 | 二 | 三 | 四 | 五 | 六 | 八 | 十 | 多 | #) 只 | 一只 &(脚 | 眼 | 角) | (这 | 那) [一] 只 !(是 | 有 | 能) | 组成部分 | 有 !(<plain>+ 的 <overlap>) <plain>+ 和 &(<attribute> <plain>) | 所有者 | 所有权 &(是 | 都 | 不 | 的 | $) | (淹 | 沉 | 出) 没 !(有 | 人) | 每 (天 | 年 | 日 | 周) &<plain> | 存在主义 | 存在物 | 小说 | 学说 | 传说 !(, | 中 ,)
  | 不 (锈 | 动产 | 朽 | 倒翁 | 丹 | 列颠 | 明飞行物 | 规则 | 等式 | 等边 | 可数 | 饱和 | 法分子 | 及物 | 定式 | 结盟 | 良 &<plain>) | 非 (洲 | 典 !型 | 常 | 凡 | 法 | 虚构 | 小说 | 营利)`

const rewordings: Rewording[] = [
  { pattern: '^ <that> [<a>] &(<attribute> <dummy> $)', becomes: '', example: ['是宝石的东西', '宝石'] },
  { pattern: '^ (很 | 非常 &(* *) | 已经 | 已 &<doing>) &*', becomes: '', example: ['很聪明', '聪明'] },
  { pattern: '^ (这 | 那) [一] <classifier> &*', becomes: (words) => words[0]!, example: ['这一条船', '这艘船'] },
  { pattern: '^ &<place> (某 | 本) [个 | 家 | 所]', becomes: '这', example: ['某单位党员', '该单位的党员'] },
  {
    pattern: '^ 连 <plain>+ 都 *+ $',
    becomes: (words) => [...words.slice(words.indexOf('都') + 1), ...words.slice(1, words.indexOf('都'))].join(' '),
    example: ['连字都认识', '认识字'],
  },
  {
    pattern: '^ 对 <plain>+ <attitude> $',
    becomes: (words) => [...words.slice(-2), ...words.slice(1, -2).filter((word) => word !== '很')].join(' '),
    example: ['对群众关心', '关心群众'],
  },
  { pattern: '~<measure> 很', becomes: '', example: ['成绩很好', '成绩好'] },
  { pattern: '^ (该 | 此) &*', becomes: '这', example: ['该学生', '这个学生'] },
  { pattern: '^ (我 | 你) 们 !的 &<owned>', becomes: (words) => words[0]!, example: ['我们班的学生', '我班学生'] },
  { pattern: '^ (要 | 将 [会 | 要] | 终将 | 必 [将]) &(死 [亡] [的] $)', becomes: '能', example: ['要死', '会死'] },
  {
    pattern: '^ [能够 | 能 | 可以] {verb} 得 &{result}',
    becomes: (words) => `能 ${words.at(-2)}`,
    example: ['看得到海', '可以看到海'],
  },
  {
    pattern: '^ [一 (个 | 种)] [能够 | 能 | 会 | 可以 | 可 | 有能力] &(进行 *)',
    becomes: '能',
    example: ['一种进行光合作用的生物', '能光合作用'],
  },
  // These name a disposition with or without "can".
  {
    pattern: '^ (能够 | 能 | 会 | 可以 | 可) &(导 (电 | 热) | 传热 | 溶 [解] 于 | 透光 | 防水 | 使 *+ 变)',
    becomes: '',
    example: ['能导电', '导电'],
  },
  {
    pattern: '^ (能够 | 会 | 可以 | 可 | 有能力 | (有 | 具有 | 具备 | 拥有) &(<plain>+ [的] 能力 $)) &*',
    becomes: '能',
    example: ['有阅读的能力', '会阅读'],
  },
  { pattern: '^ 应 (该 | 当) [要] &*', becomes: '应', example: ['应当守法', '应守法'] },
  {
    pattern: '^ (必须 [要] | 须 | 需要 | 需 | 要 !(求 | 素 | 点 | 塞 | 犯 | 员)) &*',
    becomes: '需',
    example: ['要登记', '需要登记'],
  },
  { pattern: '学习 &(!(的 | 者) * *)', becomes: '学', example: ['学习外语', '学外语'] },
  { pattern: '^ [已] [年] 满 &<count>', becomes: '满', example: ['年满十八岁', '满十八岁'] },
  {
    pattern: '^ (懂得 | 愿意 | 经过 | 敢于 | 穿着 | 戴着 | 带着) &*',
    becomes: ([verb]) => verb!,
    example: ['懂得法律', '懂法律'],
  },
  { pattern: '!^ 有 &(<effect> [的 [<dummy>]] $)', becomes: '', example: ['对人有害', '对人害'] },
  {
    pattern: '^ (贴 | 装 | 配 | 写 | 刻 | 印 | 持) 有 &*',
    becomes: ([verb]) => verb!,
    example: ['贴有标签', '贴了标签'],
  },
  { pattern: '^ 害怕', becomes: '怕', example: ['害怕批评', '怕批评'] },
  { pattern: '^ 居住 &在', becomes: '住', example: ['居住在本市', '住在本市'] },
  {
    pattern: '^ 在 <plain>+ (居住 | 生活 | 生长 | 工作 | 出生) &([的 [<dummy>]] $)',
    becomes: (words) =>
      [...words.slice(words.at(-2) === '居' ? -1 : -2), ...words.slice(0, -2)].join(' ').replace(/里$/, '中'),
    example: ['在水里生活', '生活在水中'],
  },
  { pattern: '^ (喜爱 | 喜欢) &*', becomes: '爱', example: ['喜欢吃辣', '爱吃辣'] },
  {
    pattern: '(* *) 者 $',
    becomes: ([first, second]) => `${first} ${second}`,
    example: ['自己创业者', '自己创业的人'],
  },
  {
    pattern:
      '!^ (的 <dummy> | 之 (人 | 物) | 的能力 | 们 | 的一种) $ | 的 | 了 | 进行 &* | !^ <a> &* | ^ 一 (个 | 种) &*',
    becomes: '',
    example: ['红色的东西', '红色'],
  },
  { pattern: '(分 | 种 | 同 | 异 | 败) 类 $', becomes: (words) => words.join(' '), example: ['败类', '一个败类'] },
  { pattern: '!^ 类 [[的] (<dummy> | 动物)] $', becomes: '', example: ['鸟类', '鸟'] },
  { pattern: '(红 | 黄 | 蓝 | 绿 | 紫 | 黑 | 白 | 灰) 色', becomes: ([colour]) => colour!, example: ['白色', '白'] },
  {
    pattern: '^ (有 | 具有 | 拥有 | 长有 | 长着) &((# | 两 | 三 | 四 | 五 | 六 | 八 | 十) <classifier> *)',
    becomes: '',
    example: ['有四条腿', '四条腿的东西'],
  },
  {
    pattern: '(具有 | 拥有 | 带有 | 长有 | 长着 | 具备 | 享有 | 富有 | 有着) &*',
    becomes: '有',
    example: ['具有爪子', '有爪子'],
  },
  { pattern: '(含有 | 包含) &*', becomes: '含', example: ['含有糖', '含糖'] },
  { pattern: '受到 &*', becomes: '受', example: ['受到尊敬', '受尊敬'] },
  { pattern: '^ (由 | 用) &(<plain>+ (制 | 做))', becomes: '', example: ['由橡木制成', '橡木制成'] },
  { pattern: '(制成 | 做成 | 制作 | 制造 | 做) &(的 | $)', becomes: '制', example: ['橡木做的', '橡木制成'] },
  { pattern: '飞 (行 | 翔) &(的 | $)', becomes: '飞', example: ['会飞翔', '会飞'] },
  { pattern: '里 &(的 | $)', becomes: '中', example: ['住在水里', '住在水中'] },
  { pattern: '^ <dummy> <rel> &* | !^ <rel> &<verb>', becomes: '', example: ['东西哪个有壳', '有壳'] },
]

export const lexicon: Lexicon = {
  words: {
    ...nouns,
    ...quantities,
    ...verbs,
    ...links,
    ...sets,
    ...framing,
    logical: [negations, quantifiers, copulas, connectives, hedges, pronouns].join(' | '),
    /** "That", "which" or "who", where a translation keeps it after its noun. */
    rel: '那 !(里 | 儿 | 么) [个 | 些] | 哪 !(里 | 儿 | 怕) [[一] (个 | 些)] | 谁',
  },
  classes: {
    verb: isVerb,
    result: isResult,
    adjective: isAdjective,
    owner: isOwner,
    surname: isSurname,
    given: isGivenName,
  },
  logical: '<logical>',
  // 不会飞的鸟 is not the complement of 会飞的鸟, though 不会飞的东西 is that of 会飞的东西.
  harmless: `${lookAlikes} | (不 !(可能 | 一定 | 存在) | 非) &(!<a> <attribute> !<thing> <plain>) | !^ (哪 [一] 个 | 谁) &(<verb> | <plain> <plain>)
    | (是 | 属于 | 被认为 [是]) &(<attribute> <plain>) | (我 | 你 | 他 | 她) [们] &<owned> | &(* [*] 不) <potential> | ({verb} | 起 | 长 | 活) 得 不 {adjective}
    | (${RESPECTS.join(' | ')}) !~((^ | 有些 | 的 | 所有) * *) 不 (${MERITS.join(' | ')})`,
  tolerated: `应该 | 应当 | 必须 | 可能 | (和 | 与 | 及 | 跟 | 而) &<plain> | 或 !(者 是 | 者 不) &<plain> | 我 | 你 | 他 | 存在 | 相信 | 认为 | 希望 | 怀疑 | 经常 | 常常 | 每 | 至少 | 只 &(能 | <verb> | {verb})
    | 部分 | 很多 | 许多 | 大量 | 少量 | 普遍 | 一定 &(的 | 程度) | ~是 (一定 | 必然 | 必定) | 唯一`,
  neverFirst:
    '(就 | 确实) &是 | 情况下 | 时候 | (<a> | 几 <classifier>) &(不 | 没 | 非 | <that> | <verb>) | 哪 !吒 | 谁 | 那 &(<verb> | 做 | 不) | 的 | 们 | 了 !解 | 些 | 之 | 者',
  neverLast: '的 | 不 | 于 | 未 | 并 | 很 | ~可 能 | ~应 (该 | 当) | ~必 须 | ~(经 | 常) 常',
  negation: ['非-', '非', '不'],
  topics: {
    // Alone, 物体 and 物品 are classes like any other: a thought is neither.
    things: '东西 | 事物 | ~的 (<thing> | 物件 | 事情)',
    creatures: '生物',
    anyone: '者 | 谁 | 大家',
    people: '人 !(体 | 均 | 们 (<deem> | 普遍 | 可以 | 能 | 找))',
  },
  rewordings,
  cores: [
    { pattern: '<that> [<a>] X 的 _', example: ['是狗的动物', '狗'] },
    { pattern: 'X 的 动物', example: ['有壳的动物', '有壳'] },
    { pattern: '由 X (组成 | 构成)', example: ['由细胞组成', '细胞'] },
    { pattern: '(为人 | 当 | 做) X', example: ['为人父母', '父母'] },
    { pattern: 'X 的成员', example: ['猫科的成员', '猫科'] },
    { pattern: 'X (饲养 | 组 | 能)', example: ['宠物组', '宠物'] },
  ],
  // A rough translation leaves English nouns in place.
  stem: (word) => (/^[a-z]{3}/.test(word) ? pluralize.singular(word) : word),
  complementOf,
  relate,
  showsNoun,
  kindOf,
  fallsUnder,
  numberOf,
}
