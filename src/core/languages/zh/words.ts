/** Chinese by word class. Each character is a word, so a lookahead keeps a short word from cutting into a longer one. */
export const words = {
  classifier: `个 | 种 | 只 | 条 | 头 | 匹 | 位 | 名 | 件 | 本 | 辆 | 架 | 艘 | 棵 | 株 | 朵 | 颗 | 粒 | 块 | 片 | 张 | 把 | 支 | 根 | 座 | 栋 | 幢 | 所 !有 | 间 | 家 !具 | 台
    | 部 !分 | 首 | 篇 | 幅 | 项 | 样 | 类 | 滴 | 枚 | 份 | 门 | 款 | 双 | 对 | 套 | 场 | 道 | 杯 | 瓶 | 盏 | 扇 | 顶 | 面 | 封 | 尾 | 堵 | 列 | 段 | 处 | 则 | 群 | 组 | 批 | 团 | 尊 | 具 | 束 | 层 | 节 | 副 | 出 | 起`,
  a: '(一 | 1) <classifier>',
  dummy: '东西 | 事物 | 物体 | 物品 | 物件 | 实体 | 对象 | 个体 | 个人 | 事情 | 项目 | 生物 | 人 | 人们 | 存在',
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

  can: '可以 | 可 | 能 | 能够',
  deem: `认为 | 视 | 看 | 当 | 称 | 称之 | 叫 | 算 | 归 | 归类 | 分类 | 划分 | 划 | 列 | 描述 | 形容 | 定义 | 认定 | 确定 | 确认 | 识别 | 鉴定 | 界定 | 标记 | 理解 | 公认 | 发现 | 证明 | 命名 | 考虑 | 说成 | 看作 | 视作 | 视为 | 当作 | 算作`,
  called: `被 [人们 | 普遍 | 正式] (<deem> (为 | 是 | 作 | 做 | 成 | 属于) | 认为 | 作为 | 归入 | 列入 | 划入 | 纳入 | 归于 | 包含在 | 包括在 | 归类于 | 归类到 | 归类在)
    | (视 | 称 | 称之 | 归 | 归类 | 分类 | 描述 | 定义 | 认定) 为 | (称 | 算 | 看 | 视) 作 | 叫做 | 叫作 | 归入 | (算 | 说 | 认为) 是 | <deemedAs>`,
  belongs:
    '属于 | 归属于 | 隶属于 | 从属于 | (包含 | 包括) (在 | 于) | 落入 | 充当 | 具有 (作为 | 成为) &(<attribute> (特性 | 属性 | 性质) $) | 构成了 | 起 (着 | 到) &(<attribute> 作用) | 符合 &(<attribute> (描述 | 定义)) | 位于 &(<plain>+ [的] <class>)',
  /** What opens "that is a…". */
  that: '[<can>] <called> | [<adverb>] 是 | <belongs> | 作为 | 身为 | 名为 | 担任',
  /** What can stand before and after a term without adding to it. */
  before:
    '[那些 | 这些 | (类型 | 种类 | 形式) 的 | 这组 | 该组 | 整个 | 所谓 [的] | 的 (<the> | 所有) | !^ 这 !(<classifier> | 些 | 一 | 样 | 里) | [的] <theSet>] [<dummy> (<rel> [<canBe> [<a>] [(类型 | 种类) 的]] | &(被 | 已知) <called> [<a>] !的) | <rel> 是 [<a>] | <that> [<a>] &(<plain>+ 的 <dummy>) | <dummy> , [只要 | 如果 [它]] 是 [<a>]]',
  after:
    '[的 [<dummy> | <thing> 组] | 之物 | 之人 | [之] 类 [的] <dummy> | (这样的 | 这种) (<thing> | 事)] [([的] [整个] <class> | (的 | 这个 | 这一 | 这) <set> [<dummy>]) [<inside>] [[的] <members>]]',
  complement:
    '[<a> | 个 !(体 | 人 | 性 | 案 | 数 | 子 | 头 | 股) | 某种 | 任何 [<a>] | 一些 | <a> (子集 | 成员 | 部分) &(的 <theSet>)] <before>',
  end: `<after> [之一 | 之列 | 之中 | 当中 | 的实例 | [中] 的 (一种 | 一类) [类型 | 形式] | [<set>] 的 [一 [个]] (子集 | 子类 | 类型 | 种类) | 的一员] [了]
    | [的] (<class> | 类) [<inside>] [的 (一部分 | <members>)] | 的 [<dummy>] <inside> | 组 <inside> | 的 (描述 | 定义 | 资格 | 特性 | 属性 | 性质 | 作用 | 一部分)`,

  all: `[绝对 [地] | 任何和 | 任何及] (所有 | 全部 !都 | 一切 | 全体) [的] | (每 | 各) [<a> | <classifier> | 一] [<single> | 和每 [一] 个] | (凡 | 但凡 | 大凡) !(人 !(类 | 皆 | 必 | 都 !是)) [是]
    | 只要是 | 任意 [<a>] | 整个 | 整 (组 | 群 | 套)`,
  any: '(任何 | 任一) [<a> | <classifier> &*] [给定 | 特定] [的] | (无论 | 不论 | 不管) [是] (什么 | 哪 [一] <classifier>)',
  /** It sums up the subject: "all", "both". */
  each: '[全 | 全部 | 一律 | 统统 | 通通 | 个个] 都 | 皆 | 均 | 全部 | 全 &是 | 一律 | 统统',
  thereIs:
    '<there> &(<portion> | <atLeast> | 一些 | 某些) | [至少] (有 | 存在 [着 | 有 !<attribute>] | [人们 | 我们 | 你] (可以 | 能) (找到 | 发现))',
  thereIsNot:
    '<thereNot> | [绝对 [地] | 根本 | 完全 | 并 | 绝 | 从来 | 世上 | 世界上 | 这里] (没有 | 不存在 | 不可能 (有 | 存在) | 不会有 | [人们 | 我们 | 你] (找不到 | (不可能 | 不会 | 无法 | 不能) 找到) | 没 &一) | (并 | 绝) 无 | 无 &(一 | 任何)',
  no: '<thereIsNot> [任何 | 哪怕] [[哪] <a> [<single>] | 哪 <classifier> | 什么 | 这样的 [<thing> (作为 | 如 | 像) [<a>]]] | 无一 | (不 | 非) <a> [<single>] | 不是 <a> <single> | 无 (物 | 人 | <thing>) &<rel>',
  share:
    '(一 [小] | 某 [一] | 某些 | 一些) (部分 | 部份) | 部分 | 部份 | (一定 | 某个 | 某一 | 某些 | 特定 | 非零) [的] (数量 | 数目 | 比例 | 量 | 份额 | 部分) | [一 | 某] [个] (子集 | 子类) | 一小 (群 | 撮 | 批) | 特定 [的] 一 (组 | 群 | 批)',
  few: `[<atLeast>] [<thereIs> [<atLeast>]] ((<portion> | 一些 | 某些 | 若干 | 少数 !民族 [几 <classifier>] | 少量 | 几 <classifier> | 个别 | <share>) [特定 | 精选] [的] | 某 [一] <classifier>)
    | [至少] (有些 | 有的) | (<atLeast> [有 | 存在 [着]] | 不少于 | <thereIs> [<atLeast>] [这样]) <a>`,
  some: '<few> | [人们 | 我们 | 你] (可以 | 能) 找到 | [至少] 存在 [着 | 有 !<attribute>] | 至少有',
  many: '[<thereIs>] (一 (群 | 组 | 批) | 一个 (群 | 组 | 群体 | 团体 | 小组 | 群组) &的 | 许多 | 很多 | 不少 | 好些 | 大量 | 众多 | 相当 (多 | 一部分 | 数量)) [的]',
  among:
    '<after> [类] (<inside> | 的 &(<share> | 一些)) [的] | <after> , (其中 [的] | 它们 <inside> [的] | &<headless>)',
  /** A quantifier with no noun of its own. One with a noun starts the clause, and what stands before is a lead-in. */
  headless: '(<few> | <no> | <all> | <any>) [<members> | <dummy>] [<each>] (<is> | <isNot> | <not> | <verb>)',
  ofThem: '其中 [的] | (它们 | 他们) [<inside>] [的]',

  // "Necessarily" is no aside, since "not necessarily" is far from "not".
  adverb: `(必然 | 必定 | 一定 !(数 | 量 | 比 | 的) | 必须 | 肯定 | 绝对 | 确实 | 的确 | 总 &是 | 总是 &<verb> | 始终 | 永远 | 完全 | 就 &(是 | 不 | 属于 | 必 | 一定 | 有 | 能 | 会 | 可以) | 则 &(是 | 不) | 便 &是 | 必 &(是 | 为)
    | 还 &是 | 又 | 却 | 正 &是 | 明确 | 从来 | 根本 | 因此 | 因而 | 同样 | 真的 | 已知 | 将 &(是 | 不) | 终 &(有 | 将 | 会) | 终究 | 本身 | 天生 | 显然 | (无非 | 只不过) &是 | 保证 &是 | 碰巧 | 恰好 &(是 | 不) | 在各 [个] 方面 | 可以说 &(是 | 不)) [地]`,
  is: '[<adverb>+] (是 | 乃是 | 即是 | [<can> | 应 | 应当 | 要 | 会] (<called> | <belongs>) | [<can>] 是 <called>)',
  canBe: '<is> | <can> 是',
  not: '[<adverb>+] ([并 | 绝 | 决 | 从 | 永] 不 | 从未 | 未 &被 | 没 !有 | 做 不 !(到 | 了 | 完 | 出 | 成) | <fails>)',
  isNot: `<not> [可能 | <can> | 会 | 应] (是 | 算 | 为 | 成为 | <called> | <belongs> | 在 &(<plain>+ [的] (<class> | 之列 | 之中 | 当中)) | (符合 | 具备) &(<attribute> (资格 | 定义 | 描述) $))
    | [<adverb>+] ((并 | 绝 | 决) 非 | (无法 | 未能 | 没能 | 没有 [办法]) (成为 | <called>) | 被 [完全] 排除在 | (称 | 算) 不上 [是] | 是 [<adverb>] <notAfter> [<called>] | <noWay> 是)
    | (<not> [<can>] | <can> 不) 是 <called> | <can> 不 <called> | 必须 不 是`,
  unable: '[<adverb>+] (无法 | 没法 | 未能)',
  hasNo: '[<adverb>+] [并] 没有 [任何]',
  notAll: '[并] (不 | 非) (都 | 全 [都] | 全部 [都] | 总) | [并] 不是 (都 | 全部 [都])',
  and: '[,] (又 | 且 [又] | 并且 [又] | 而且 [又] | 而 [又] | 但 [是] [又] | 却 | 还 | 然而 | 和 &(是 | 不)) | ,',
  /** In 既是卫星又是行星的天体, a noun that is no dummy comes last, and is no part of the predicate. */
  headLast: '既 *+ 又 *+ 的 !(<dummy> $) *',
  they: '[,] [而 | 而且 | 并且 | 且 | 但 [是]] (它们 | 他们 | 它 | 他 | 其 | 这 &(是 | 不是) | <rel>)',

  with: '和 | 与 | 跟 | 同 | 及',
  classes: '[[这] 两 [个 | 种]] (<set> | 概念 | <thing>) | 两者 | 二者',
  overlap: '交集 | 重叠 [部分 | 之处] | 重合 | 交叉 | (共同 | 相同) [的] (<members> | 点 | 之处 | 部分)',
  disjoint: `[是 | 做 &不 | 有 &(没有 | 无)] [两 (个 | 种)] [完全 | 彼此 | 相互 | 互相 | 互 | 根本 | 绝对 | 从 | 从来 | 永远 | 永 | 并]+ (互斥 | 排斥 | 不 (相交 | 相关 | 相干 | 重叠 | 相容 | 交叉 | 重合) | 分离 | 分开 | (没有 | 毫无 | 无 | 不存在) [任何] <overlap>) [的] [<classes>]
    | [是] [两 (个 | 种)] ((完全 | 截然) 不同 | [完全 | 相互 | 彼此] 独立) [的] [<classes>] | (是 | 属于) [两 (个 | 种)] [完全] (不同 | 单独 | 独立) 的 <classes> | 的交集 (是 | 为) 空 [的 | 集] | 不 (属于 | 在 | 是) 同一 [个] <set> [<inside>]`,
  whole: '[的 <dummy>] ([的 | 这个 | 这一] [整个] <set> [<inside>] | 中 &(包 | 不包))',
  includes: '(涵盖 | 囊括 | 包含 | 包括) !(在 | 于) [着 | 有 | 了] | 含有',
  consists: '[是] [完全 | 全部 | 全 | 仅 | 只] [是] 由',
  composed: '[所] (组成 | 构成) [的]',

  whatever:
    '(如果 | 只要 | 若 | 每当) (某物 | 某人 | 它 | (<a> | 某 [个]) <dummy>) | (<any> | <all>) <dummy> (只要 | 如果 [它])',
  sometimes: '[在] (某些 | 有些 | 一些) 情况下 | 有时 [候]',
  then: '[时 | 的话] [那么] [它 | 他] [<each>]',
  number:
    '# | (两 | 二 | 三 | 四 | 五 | 六 | 七 | 八 | 九 | 十 | 百 | 千 | 万)+ <classifier> !(腿 | 边 | 脚 | <attribute>)',
  /** The start of a subject that has no quantifier. A bare 有 may be "there is". */
  bare: `!(!<without> 无 | 不 (<a> | <single>) | <single> | <atLeast> | <many> | <theSet> | <dummy> <rel> | <number> | <a> | <some> | <ofThem> | 某 | (这 | 那) !(些 <that>) | 该 | 其他 | 别的 | 在 !<attribute> | 请 | (超过 | 多于 | 少于 | 约 | 近) <number>
    | 有 !(<attribute> | 机 | 袋 | 蹄 | 毒 | 理数 | 钱 | 色 | 轨 | 害 | 效))`,

  /** Common starts of a predicate. A sentence with any other verb and no 都 is divided by the terms that recur. */
  verb: `能够 | 能 !(源 | 量 | 力 | 手) | 会 !(计 | 员 | 议) | 可以 | 具有 | 拥有 | 含有 | 带有 | 长有 | 长着 | 具备 | 有 | 需要 | 包含 | 喜欢 | 使用 | 用于 | 用来 | 来自 | 产生 | 吃
    | (生活 | 生长 | 栖息 | 居住 | 住 | 长) (在 | 于) | 位于 | 由 | 被 | 在`,
} satisfies Record<string, string>

/** The words of which phrases such as 由此可以合乎逻辑地得出结论 are built. */
export const framing = {
  /** A frame can end on one of these, even before a bare noun. */
  concluding: `(得出 | 推出 | 推断出 | 推导出 | 推论出 | 导出) [了] [的] [结论 [是]] | 可 (见 | 知 | 得) | 意味着 | 可以 (说 | 肯定 | 认为 | 知道 | 证明 | 推论 | 推断 | 断定 | 确定 | 断言 | 看出) | 这 [就] (表明 | 说明 | 证明 | 暗示 | 表示) [了 | 着]
    | 众所周知 | 已知 | 这就是为什么 | 确实 | 的确 | 必然 | 显然`,
  frameWord: `<concluding> | <noDoubt> | 唯一可能 | 结论 | 推论 | 推断 | 推理 | 推导 | 演绎 | 结果 | 后果 | 含义 | 意思 | 暗示 | 蕴含 | 表明 | 说明 | 证明 | 证实 | 显示 | 表示 | 导致 | 引出 | 得到 | 得知 | 断定 | 断言 | 确定 | 确认 | 确立
    | 因此 | 所以 | 因而 | 从而 | 于是 | 由此 | 据此 | 那么 | 这样 | 如此 | 随之而来 | 接下来 | 遵循 | 总之 | 综上 | 所述 | 换句话说 | 换言之 | 言下之意 | 了解 | 确切 | 诚然 | 有可能 &(得出 | 推) | 这里 | 那里 | 就是说
    | 事实 | 真 | 真实 | 正确 | 对 | 成立 | 属实 | 情况 | 必定 | 必须 | 必要 | 一定 | 肯定 | 绝对 | 明显 | 清楚 | 显而易见 | (不可 | 无法) (避免 | 回避 | 逃避) | 这样做 | 讲 | 而言 | 意义 | 角度 | 认识到 | 承认 | 接受 | 普遍 | 广泛 | 无可争辩 | 毋庸置疑 | 不言而喻 | 不难 | 存在 $ | 存在的
    | 站得住脚 | 公认 | 知道 | 所知 | 逻辑 | 合乎 | 符合 | 合理 | 有效 | 可靠 | 安全 | 直接 | 自然 | 唯一 | 有理由 | 不得不 | 只能 | 说 | 陈述 | 声明 | 指出 | 提出 | 认为 | 主张 | 论证 | 发现 | 看 | 观察到 | 假设 | 假定
    | 我们 | 人们 | 我 | 有人 &(断言 | 指出 | 提出) | 它 | 这 | 这些 | 那 | 此 | 其 | 以上 | 上述 | 以下 | 如下 | 前提 | 信息 | 两 | 一个 | 一点 | 一 &(事实 | 结论) | 个 | 点 | 基础 | 原因 | 性 | 来
    | 从 | 由 | 根据 | 据 | 基于 | 鉴于 | 出于 | 按 | 按照 | 作为 | 在 | 中 | 上 | 使 | 使得 | 让 | 允许 | 要求 | 可以 | 可 !能 | 能 | 能够 | 会 | 应 | 被 | 已 | 已经 | 就 | 便 | 即 | 则 | 很 | 非常 | 完全 | 同样 | 还 | 进一步
    | 跟随 | 跟着 | 随之 | 案例 | 引导 | 领导 | 带领 | 蕴涵 | 建议 | 展示 | 演示 | 必需 | 推出 | 总结 | 声称 | 因为这 | 对于 &这 | 于 | 去 &(说 | 得出 | 推 | 结论 | 陈述)
    | 是 | 为 | 的 | 地 | 得 | 了 | 着 | 出 | 到`,
  noDoubt:
    '(很难 | 不能 | 无法 | 不可 | 无可) 否认 | 不用说 | 不必说 | 毫不夸张 [地] | [并] 不夸张 | 不足为奇 | [已] 不是 [什么] 秘密 | 无需多言 | 排除 [一切 | 任何] 合理怀疑 | 不言自明 | 不得不 | 不能不 | 没有疑问',
  opener: '<all> | <any> | <no> | <some> | <many> | <denial> | <there> | 只有',
  true: '真 | 真实 | 正确 | 对 | 成立 | 属实 | 事实 | 实情 | 如此 | 这样 | [<the>] (情况 | 案例 | 情形) &那',
  false:
    '[完全 | 绝对 | 根本] [是] [完全] ((错误 | 错 | 假 | 虚假 | 荒谬) | ([并] 不 [是] | 并非) <true> | 与事实不符 | 不符合事实) [的]',
  denial: '并非 | 并不是 | 不是 | 绝非 | (不可能 | 不 | 非) &(<all> | <any>) !整',
  statement: '结论 | 说法 | 观点 | 命题 | 事实 | 推论 | 论断 | 陈述 | 情况',
  claim: '这 (一 | 个 | 种) <statement> | 这一点 | 这 | ,',
  affirming: '&(是 | 为 | 成立 | 不可 | 无法 | 必 | 确 | 显 | 很 | 一定 | 肯定 | 完全 | 绝对 | 已) <frameWord>+',
} satisfies Record<string, string>
