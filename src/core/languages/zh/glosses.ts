/** What a word-for-word translation makes of English grammar words. It keeps the English order too. */
export const glosses = {
  /** "That", "which" or "who", after its noun. */
  rel: '那 !(里 | 儿 | 么) [个 | 些] | 哪 !(里 | 儿 | 怕) [[一] (个 | 些)] | 谁',
  the: '这 [个 | 些] | 该 | 那 [个 | 些]',
  to: '去 | 到 | 于 | 以 | 来 | 要',
  single: '(单独 | 单一 | 单个) [的]',
  there: '(那里 | 那儿 | 那边) [必须] (是 | 有 | 存在)',
  thereNot: '<there> (没有 | 不 | 无 | 没) | (那里 | 那儿 | 那边) (不 (是 | 存在) | 没有) | 存在 (没有 | 无)',
  amid: '[在] (之中 | 当中 | 中间 | 其中 | 之间) | (在 | 从 | 的) &<the>',
  atLeast: '[在] (至少 | 最少) | 起码',
  portion: `(一 [个] | 某 [个 | 些]) [某些 | 某个 | 某 | 一定 | 确定 | 特定 | 小] [的]
    (数量 | 数目 | 数字 | 量 | 部分 | 份额 | 份 | 比例 | 分数 | 百分比 | 片段 | 子集 | [一 | 少 | 小] 把 | 撮 | 少量 | 少数 | 少许 | 几个 | 一些) 的
    | [一个] (选择 | 精选 | 挑选 | 选定) [的] (少数 | 几个 | 一些 | 少量) | 一个 (少数 !民族 | 几个 | 少量 | 少许 | 一些 | 很少 | 少 &的)`,
  /** "A smattering of". With an article in the predicate too, it is rather "a red". */
  unknownPortion: '一个 !(<classifier> | *+ 色 的) <plain> [<plain>] [<plain>] 的 !(<dummy> | *+ 是 [<notAfter>] <a>)',
  theSet: '([<the>] (整个 | 全部 | 完整) [的] <set> | <the> <set> | (集合 | 类别 | 范畴) !(的 <members>)) 的 [所有]',
  deemedAs: `[被] (考虑 | 分类 | 归类 | 描述 | 识别 | 定义 | 已知 | 知道 | 认为 | 说 | 发现 | 找到 | 看见) (作为 [是] | 如 | <to> (是 | 成为)) | 被 (考虑 | 叫 | 称 | 称呼)
    | (属于 | 落 | [被] (包括 | 包含 | 发现 | 找到)) (到 | 在 [内 | 下 | 里面] | 入 | 进 | 下 | 之下 | 之内) &<theSet> | (适合 | 符合) <the> 描述的`,
  noWay: '(在 | 以 | 用) (没有 | 无 | 不) [任何] (方式 | 方法 | 办法 | 道路 | 路 | 意义 | 情况) [上 | 下 | 中]',
  fails: '失败 (<to> | &成为)',
  /** After 是. Before an attribute with a noun of its own, as in 是不会飞的鸟, 不 is part of the term. */
  notAfter: `<noWay> | (从 [来] | 绝 | 决 | 永 [远]) 不 !<attribute> | (从 [来] | 绝 | 永 [远]) 不 &(<a> | <attribute> [<thing>] $) | 从未 &<a> | 没有 (&<a> | !(<attribute> | 用 | 错)) | (在 | 以) 任何 (方式 | 方法) [上] [都] 不
    | 不 !(是 | 同 | 存在 | * 之 | 粘 | 孕) (!<attribute> | &(<a> | <theSet> | <attribute> [<thing>] $)) | 不 (在 | 以) 任何 (方式 | 方法 | 路) [上] | [被] 排除 从`,
  /** Words in which 无 is no quantifier. */
  without: `无 (<attribute> | 脊椎 | 机 | 理 | 线 | 人 (机 | 车 | 驾) | 花果 | 尾 | 毒 | 害 | 效 | 色 | 味 | 形 | 神论 | 性 | 穷 | 限 | 产 | 辜 | 知 | 赖 | 业 | 家 | 政府 | 糖 | 氧 | 声 | 生命 | 锡
    | 核 | 籽 | 烟 !(花 | 囱) | 名 | 轨 | 翼 | 翅 | 鳞 | 齿 | 足 !球 | 铅 !笔 | 菌 | 酒精 | 麸质 | 袖 | 国籍 | 序 | 向 !日)`,
} satisfies Record<string, string>
