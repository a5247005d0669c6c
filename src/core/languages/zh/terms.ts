import type { Language } from '../../reading/language.ts'
import { terms as english } from '../en/terms.ts'

// 不 before an attribute belongs to the term: 不会飞的鸟.
const negations = `不 !<attribute> | 不 &(可能 | 一定 | 存在) | 没 | (并 | 绝 | 决 | 而 | 除) 非 | 无法 | 无一 | 无不 | 毫无 | 未 &(能 | 必 | 被 | 曾) | 从未 | 尚未 | 缺乏 | 缺少
  | 除了 | 除外 | 以外 | 之外 | 排除 | 否认 | 否则 | 是否 | 错误地 | 互斥`
const quantifiers = `所有 | 每 | 任何 | 任一 | 一切 | 全部 | 凡是 | 都 | 皆 | 有些 | 有的 &(<plain>+ 是) | 一些 | 某些 | 部分 | 若干 | 至少 | 至多 | 最多 | 多数 | 少数 | 少量 | 许多 | 很多 | 很少 | 极少 | 不少 | 大量 | 大多
  | 一半 | 半数 | 多半 | 百分之 | 分之 | 几乎 | 差不多 | 基本上 | 大约 | 恰好 | 只 | 仅 | 唯有 | 唯独 | 才 &(是 | 能 | 会) | 通常 | 一般 | 经常 | 常常 | 往往 | 有时 | 偶尔 | 总是 | 大都 | 主要是 | 普遍 | 一定数量`
const copulas = '是 | 属于 | 存在 | 曾经 &是 | 曾 &是 | (以前 | 过去 | 从前 | 将来) &是'
const connectives = `和 | 与 | 或 | 且 | 但 | 而 | 既 | 又 | 却 | 以及 | 要么 | 如果 | 假如 | 若是 | 那么 | 因为 | 由于 | 因此 | 所以 | 虽然 | 尽管 | 即使 | 反之`
const hedges = `可能 | 也许 | 大概 | 似乎 | 好像 | 看起来 | 恐怕 | 应该 | 一定 | 必然 | 必定 | 必须 | 据说 | 据称 | 听说 | 传说 &(, | 中 ,) | 相信 | 认为 | 以为 | 觉得 | 声称 | 怀疑 | 可疑 | 希望 | 假装 | 说 &(, | <opener> | <plain>+ 是) | 不再`
const pronouns = '它 | 他 | 她 | 我 | 你 | 其中 | 什么 | 哪 | 谁 | 吗 | 呢 | 请 &<plain>'

/** Ordinary words that hold a logical character. */
const lookAlikes = `首都 | 都市 | 成都 | 京都 | 古都 | 和尚 | 和平 | 和弦 | 和声 | 和谐 | 共和 | 温和 | 饱和 | 柔和 | 暖和 | 参与 | 吉他 | 其他 | 利他 | 自我 | 迷你 | 吗啡 | 申请 | 邀请
  | 船只 | 犬只 | (两 | 二 | 三 | 四 | 五 | 六 | 八 | 十 | 多 | #) 只 | 一只 &(脚 | 眼 | 角) | 组成部分 | 所有者 | 所有权 | 淹没 | 沉没 | 出没 | 每 (天 | 年 | 日 | 周) &<plain> | 存在主义 | 存在物 | 小说 | 学说 | 传说中的
  | 不 (锈 | 动产 | 朽 | 倒翁 | 丹 | 列颠 | 明飞行物 | 规则 | 等式 | 等边 | 可数 | 饱和 | 法分子) | 非 (洲 | 常 | 凡 | 法 | 虚构 | 小说 | 营利)`

export const terms: Language['terms'] = {
  logical: [negations, quantifiers, copulas, connectives, hedges, pronouns].join(' | '),
  // 不会飞的鸟 is not the complement of 会飞的鸟, though 不会飞的东西 is that of 会飞的东西.
  harmless: `${lookAlikes} | (不 !(可能 | 一定 | 存在) | 非) &(<attribute> !<thing> <plain>) | (是 | 属于 | 被认为 [是]) &(<attribute> <plain>)`,
  neverFirst: '的 | 们 | 了 | 些 | 之',
  neverLast: '的 | 不 | 被 | 在 | 于 | 由 | 未 | 并 | 很',
  negation: ['非-', '非', '不'],
  rewordings: [
    ['^ <that> [<a>] &(<attribute> <dummy> $)', ''],
    ['^ [一 (个 | 种)] [能够 | 能 | 会 | 可以 | 可 | 有能力] &(进行 *)', '能'],
    ['^ (能够 | 会 | 可以 | 可 | 有能力 | (有 | 具有 | 具备 | 拥有) &(<plain>+ [的] 能力 $)) &*', '能'],
    ['!^ (的 <dummy> | 之 (人 | 物) | 的能力 | 们 | 的一种) $ | 的 | 进行 &* | !^ <a> &* | ^ 一 (个 | 种) &*', ''],
    ['(鸟 | 鱼 | 人 | 猿 | 蛇 | 犬 | 虫 | 物 | 蛙 | 鲸 | 龟) 类 $', ([noun]) => noun!],
    ['(具有 | 拥有 | 带有 | 长有 | 长着 | 具备) &*', '有'],
    ['(含有 | 包含) &*', '含'],
    ['^ (由 | 用) &(<plain>+ (制 | 做))', ''],
    ['(制成 | 做成 | 制作 | 制造 | 做) &(的 | $)', '制'],
    ['飞 (行 | 翔) &(的 | $)', '飞'],
    ['里 &(的 | $)', '中'],
  ],
  cores: ['<that> [<a>] X 的 _', 'X 的 动物'],
  // A rough translation leaves English nouns in place.
  stem: (word) => (/^[a-z]{3}/.test(word) ? english.stem(word) : word),
}
