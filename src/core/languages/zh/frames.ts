import type { Frame, Language } from '../legacy.ts'

export const asides = `也 !(许 | 门) | 亦 | 同时 | 实际上 | 事实上 | 其实 | 当然 | 无疑 [地] | 毫无疑问 [地] | (毫无 | 无一 | 没有 [任何 | 一个] | 毫不 | 概无) 例外 [地 | 的] | 无例外 [地]
  | (根据 | 按照 | 按 | 依 | 从 | 就) [其] (定义 | 本质 | 本性 | 性质) [上] [来说 | 来讲 | 来看 | 而言 | 说 | 讲 | 看] | 本质上 | 顾名思义 | 无论如何 | 不可避免地
  | (在 | 从) (任何 | 所有 | 每 [一] (种 | 个)) (情况 | 意义 | 方面 | 角度) [下 | 上] [来说 | 来讲 | 来看 | 说 | 看] | (通过 | 由 | 按 | 凭) (定义 | (它 | 它们) 的 [非常 [的]] (本性 | 本质 | 性质 | 自然)) !的 | 在事实 [上 | 中] | , 它是 [被] (已知 | 知道) [的] , | , 没有 (怀疑 | 疑问) , | 在每 [一] 个 (实例 | 案例) [中] | , 每 [一] 个 [<single> [一个]] 的 (它们 | 他们) ,
  | [在] 任何时候 | , (因此 | 那么 | 然而 | 众所周知 | 由此可见) , &([<each>] <is>)`

export const noAsides =
  '(不 [是] | 非) ((在 | 从) (任何 | 所有 | 每) | 任何时候 | 当然 | 本质上 | (毫无 | 无一 | 没有) 例外)'

export const joins: Language['joins'] = {
  therefore: `因此 | 所以 | 因而 | 故而 | 故此 | 故 &(, | <opener>) | 于是 | 从而 | 结果地 | 作为 [一个] (结果 | 后果) , | 由此 [可见 | 可知 | 可得] | 据此 | 可见 &(, | <opener>) | 综上 [所述] | 结论 [是] ,
    | 这 [就] (意味着 | (表明 | 说明 | 证明) [了])`,
  because: '[这是] 因为 | 由于 | 既然 | 毕竟 | 理由是 | 原因是',
  and: '而且 | 并且 | 而 | 且 | 但是 | 但 !凡 | 可是 | 然而 | 不过 | 此外 | 另外 | 同样 [地] | 再者 | 首先 | 其次 | 又',
}

/** Without this, "有些花是假的" would be taken for a denial of "有些花". */
const holdsAClause = '&(*+ (是 | 都 | 属于 | 不 !<attribute> | 没有) *+ (是 | 不 | 并非 | 为))'

export const frames: Frame[] = [
  { name: 'label', pattern: '[大 | 小 | 第 (一 | 二 | 三)] 前提 [一 | 二 | 三 | 四 | #] (, | 是) X' },
  { name: 'not-that', pattern: '[事实 | 情况 | 这] <denial> [如此 , | 说] X', denies: true },
  {
    name: 'it-is-false',
    pattern: '(这 | 事实 | 情况 | (以下 | 下列) 说法 | &(不 | 错误的是)) <false> [是] (, | &<opener>) X',
    denies: true,
  },
  { name: 'it-is-false-that', pattern: '(它 | 这) [是] [完全地] <false> 那 X', denies: true },
  { name: 'claim-is-false', pattern: '[说 | 认为] X <claim> <false>', denies: true },
  { name: 'is-false', pattern: `[说 | 认为] ${holdsAClause} X [[的] <statement>] <false>`, denies: true },
  { name: 'it-holds', pattern: '<frameWord>+ (, | &<opener>) X' },
  {
    name: 'it-holds-that',
    pattern: '(它 | 这 | 我们) <frameWord>+ 那 !(里 | 儿 | 边 | 么 | 个 | 些 | 是 | <classifier>) X',
  },
  { name: 'it-follows', pattern: '[<frameWord>+] <concluding> X' },
  { name: 'the-fact-is', pattern: '(事实 | 情况 | 结论) 是 &(*+ (是 | 都 | 不)) X' },
  {
    name: 'claim-is-true',
    pattern: 'X <claim> <affirming>',
  },
  { name: 'the-claim-that', pattern: '[<the>] <statement> 那 X 是 (不可 | 无法) (避免 | 逃避 | 回避 | 否认) [的]' },
  { name: 'statement-is-true', pattern: `${holdsAClause} X 的 <statement> <affirming>` },
  { name: 'is-true', pattern: `${holdsAClause} X (是 [一个] | 为) (<true> | 必然 | 肯定) [的]` },
  { name: 'draws', pattern: '[<frameWord>+] (得出 | 导致 | 引出 | 推出) [了] X (的 | 这一 | 这个 | 这样的) 结论' },
  { name: 'the-conclusion-that', pattern: '<frameWord>+ &<opener> X (的 | 这一 | 这个 | 这样的) (结论 | 推论 | 事实)' },
  { name: 'is-why', pattern: '这就是 [为什么] X 的原因' },
  { name: 'makes-it-true', pattern: '[这] [就] 使 [得] X (成为 (事实 | 现实 | 必然) | 成真 | 成立)' },
  { name: 'hearsay', pattern: '(据说 | 据称 | 有人 (说 | 认为 | 声称)) X', loose: true },
  { name: 'cannot-say', pattern: '(不能说 | 不可能) X', denies: true, loose: true },
  { name: 'unknown-lead', pattern: '[<frameWord>+] _ [<frameWord>+] (, | &<opener>) X', loose: true },
  { name: 'unknown-lead-that', pattern: '<frameWord>+ _ [<frameWord>+] 那 !(里 | 儿 | 是) X', loose: true },
  { name: 'therefore-last', pattern: 'X , (因此 | 所以)', loose: true },
  { name: 'bare-lead', pattern: '<frameWord>+ X', loose: true },
  { name: 'unknown-end', pattern: 'X , [<frameWord>+] _ [<frameWord>+]', loose: true },
]
