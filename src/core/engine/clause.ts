/** Reads one clause: takes off its frames, then tries the language's rules in order. */
import { CONTRADICTORY, OBVERSE, type PropositionType } from '../logic/proposition.ts'
import { memoize } from '../memoize.ts'
import type { Frame, Language, Rule } from './language.ts'
import type { PatternCompiler } from './pattern.ts'
import { TemplateTree, type SlotGuard, type Span } from './template.ts'
import type { Token } from './tokens.ts'

export interface Split {
  subject: Span
  predicate: Span
}

export interface Parse {
  rule: Rule
  type: PropositionType
  alternative: PropositionType | undefined
  /** More than one where the wording does not show where the subject ends. */
  splits: Split[]
  loose: boolean
  /** It stands in a frame that denies it. */
  denied: boolean
}

/** Frames and rules, each with the tree of their patterns. */
interface RuleSet {
  frames: Frame[]
  frameTree: TemplateTree
  rules: Rule[]
  ruleTree: TemplateTree
}

/** A clause inside some frames. */
interface Framed extends Span {
  denials: number
  loose: boolean
}

const MAX_FRAMINGS = 64

export class ClauseReader {
  readonly #sure: RuleSet
  readonly #withLoose: RuleSet

  constructor(language: Language, compiler: PatternCompiler) {
    const { therefore, because, and } = language.joins
    const opening: Frame = { name: 'join', pattern: `(${therefore} | ${because} | ${and}) X` }
    const templateOf = memoize((pattern) => compiler.template(pattern))
    const treeOf = (sources: (Frame | Rule)[]) => new TemplateTree(sources.map(({ pattern }) => templateOf(pattern)))
    const compile = (isWanted: (source: Frame | Rule) => boolean) => {
      const [frames, rules] = [[opening, ...language.frames].filter(isWanted), language.rules.filter(isWanted)]
      return { frames, frameTree: treeOf(frames), rules, ruleTree: treeOf(rules) }
    }
    this.#sure = compile(({ loose }) => !loose)
    this.#withLoose = compile(() => true)
  }

  /** What is left when every sure frame is off. */
  barest(tokens: readonly Token[], guard: SlotGuard): Framed {
    return framings(this.#sure, tokens, guard)[0]!
  }

  parse(tokens: readonly Token[], guard: SlotGuard, allowLoose: boolean): Parse | null {
    return (
      parseWith(this.#sure, tokens, guard, false) ??
      (allowLoose ? parseWith(this.#withLoose, tokens, guard, true) : null)
    )
  }
}

function parseWith(ruleSet: RuleSet, tokens: readonly Token[], guard: SlotGuard, loose: boolean): Parse | null {
  const { rules, ruleTree } = ruleSet
  for (const clause of framings(ruleSet, tokens, guard)) {
    const denied = clause.denials > 0
    const found = ruleTree.first(tokens, clause, guard, (index) => !denied || rules[index]!.denied !== null)
    if (!found) continue
    const rule = rules[found.template]!
    const splits = tightest(found.fillings.map(({ S, P }) => ({ subject: S!, predicate: P! })))
    const { type, alternative } = denied ? underDenials(rule, clause.denials) : rule
    return { rule, type, alternative, splits, loose, denied }
  }
  return null
}

/** Each way to take frames off. The barest clause comes first, but unknown words are skipped last, and as few as can be. */
function framings({ frames, frameTree }: RuleSet, tokens: readonly Token[], guard: SlotGuard): Framed[] {
  const found: Framed[] = [{ from: 0, to: tokens.length, denials: 0, loose: false }]
  for (const outer of found) {
    if (found.length > MAX_FRAMINGS) break
    frameTree.search(tokens, outer, guard, (index, { X }) => {
      const { from, to } = X!
      const denials = outer.denials + (frames[index]!.denies ? 1 : 0)
      const loose = outer.loose || frames[index]!.loose === true
      const seen = found.find((other) => other.from === from && other.to === to && other.denials === denials)
      if (seen) seen.loose &&= loose
      else found.push({ from, to, denials, loose })
      return Infinity
    })
  }
  return found.sort((a, b) => Number(a.loose) - Number(b.loose) || (a.loose ? -1 : 1) * (length(a) - length(b)))
}

const length = ({ from, to }: Span) => to - from

function underDenials(rule: Rule, denials: number): Pick<Parse, 'type' | 'alternative'> {
  const deny = (type: PropositionType) => (rule.singular ? OBVERSE : CONTRADICTORY)[type]
  const once = rule.denied ?? deny(rule.type)
  const type = denials % 2 === 1 ? once : deny(once)
  const other = rule.alternative && (denials % 2 === 1 ? deny(rule.alternative) : rule.alternative)
  return { type, alternative: other === type ? undefined : other }
}

const within = (inner: Span, outer: Span) => inner.from >= outer.from && inner.to <= outer.to
const narrows = (a: Split, b: Split) => within(a.subject, b.subject) && within(a.predicate, b.predicate)

/** Drops each split that leaves in a term words that another split accounts for. */
function tightest(splits: Split[]): Split[] {
  let kept: Split[] = []
  for (const split of splits) {
    if (!kept.some((other) => narrows(other, split))) kept = [...kept.filter((other) => !narrows(split, other)), split]
  }
  return kept
}
