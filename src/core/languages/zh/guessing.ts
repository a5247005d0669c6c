import type { Cues, Guessing } from '../legacy.ts'

const cues: Cues = {
  all: `!(所有 <plain>+ <inside> (, | 有 | 没有)) <all> | <each> | 总是 | 一定 | 必然 | 必定 | 普遍 | 完全 &(包含 | 属于 | 是) | (是 | 属于) &(*+ 的 [一个] (子集 | 一部分)) | 100 %`,
  any: '<any>',
  no: '<no> | [有] 零 <classifier> | 毫无 &<overlap>',
  some: `<few> | <atLeast> | <many> | 至少 | 有些 | <sometimes> | (非零 | 一定) 数量 | 不止 <a> | <a> 或 (多 | 更多) [<classifier>] | 有可能 | 某 (个 | 人) | <overlap> | 相交 | 的子集 $`,
  exists: '<there> | 存在 | 找到 | (^ | ,) 有 | <inside> &有 | 确实有',
  not: `<fails> | <noWay> | 不 | 没 | 未 &(能 | 被 | 曾) | 从未 | (并 | 绝 | 决 | 而) 非 | 无法 | 缺乏 | 缺少 | 错误 | 是假的 | 以外 | 之外 | 排除 !(在 *+ (之外 | 以外)) [了] [<all> | <any>] 
    | 互斥 | 排斥 | 分离 | 分开 | 独立的 | 不同于 | 有别于 | 区别于 | 独立于 | 无关 | (称 | 算) 不上 | 不可能`,
  inert: `是 | 排除在 &(*+ (之外 | 以外)) | 属于 | 曾经 [存在 [过]] | 和 | 与 | 且 | 但 | 而 | 既 | 又 | 却 | 及 | 跟 | 还 | 那么 | 因为 | 由于 | 因此 | 所以 | 虽然 | 尽管 | 由此 | 得出 | 推断 | 意味着 | 表明 | 可以肯定 | 可以 | 必须 | 应该 | 认为 | 说 | 看来
    | 它 | 他 | 她 | 我 | 你 | 其中 | 什么 | !^ (哪 | 谁) &* | 恰好 &(是 | 不) | 但 (不是 | 并非) (全部 | 所有) | 所有 | 只能 &(得出 | 推 | 说) | 唯一 [可能] | <noDoubt>`,
}

export const guessing: Guessing = {
  cues,
  // No word marks the end of a lead-in, but a quantifier marks the start of the clause.
  that: '* &<opener> | (的 | 是 | 结论 | <frameWord>) 那 !(里 | 儿 | 是)',
  unquote: '(的 | 这一 | 这个) <statement> | [并] 不是什么',
  doubts: `<false> | <denial> (&<opener> | 说 | 如此 | 这样) | <thereIsNot> (证据 | 理由 | 办法 | 情况 | 任何 | <a> | 人 (相信 | 认为)) | 不 (能 | 会 | 可能 | 可以) !(不 | 否认 | 让 | 令 | 使) | 无法 !(否认 | 避免 | 逃避 | 回避) | 不 (一定 | 确定 | 清楚 | 意味 | 代表 | 认为 | 相信 | 知道 | 见得 | 总) | 不 &<opener>
    | 是 不 !(可 (避免 | 否认 | 逃避) | 言) | 做 不 | <fails> | 不可信 | 站不住 | 未必 | 怀疑 | 可疑 | 神话 | 谣 | 也许 | 或许 | 大概 | 可能 !的结论 | 相信 | 以为 | 除非 | 除了 | 是否 | 吗 | 如果 &<opener> | 多数 | 大部分 | 几乎 | 一半 | 通常 | 很少 | <sometimes>`,
  inTerm: '和 | 与 | 或 | 及 | 且 | 而 | 没有 | 不 | 至少 | 只 | 都',
}
