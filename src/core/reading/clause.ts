/** Reads one clause: takes off its frames, then tries the language's rules in order. */
import { CONTRADICTORY, OBVERSE, type PropositionType } from '../logic/proposition.ts'
import type { Frame, Language, Rule } from './language.ts'
import type { PatternCompiler, Template } from './pattern.ts'
import { fillings, type SlotGuard, type Span } from './template.ts'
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

interface Compiled<T> {
  source: T
  template: Template
}

/** A clause inside some frames. */
interface Framed extends Span {
  denials: number
  loose: boolean
}

const MAX_FRAMINGS = 64

export class ClauseReader {
  readonly #frames: Compiled<Frame>[]
  readonly #rules: Compiled<Rule>[]

  constructor({ frames, rules, joins }: Language, compiler: PatternCompiler) {
    const compile = <T extends Frame | Rule>(source: T) => ({ source, template: compiler.template(source.pattern) })
    const opening: Frame = { name: 'join', pattern: `(${joins.therefore} | ${joins.because} | ${joins.and}) X` }
    this.#frames = [opening, ...frames].map(compile)
    this.#rules = rules.map(compile)
  }

  parse(tokens: readonly Token[], span: Span, guard: SlotGuard): Parse | null {
    return this.#parse(tokens, span, guard, false) ?? this.#parse(tokens, span, guard, true)
  }

  #parse(tokens: readonly Token[], span: Span, guard: SlotGuard, allowLoose: boolean): Parse | null {
    for (const clause of this.#framings(tokens, span, guard, allowLoose)) {
      for (const { source: rule, template } of this.#rules) {
        if (rule.loose && !allowLoose) continue
        const found = fillings(template, tokens, clause, guard)
        if (found.length === 0) continue
        const splits = tightest(found.map(({ S, P }) => ({ subject: S!, predicate: P! })))
        const parse = underDenials(rule, clause.denials)
        if (parse) return { ...parse, rule, splits, loose: allowLoose, denied: clause.denials > 0 }
      }
    }
    return null
  }

  /** Each way to take frames off. The barest clause comes first, but one that skips unknown words as late as can be. */
  #framings(tokens: readonly Token[], span: Span, guard: SlotGuard, allowLoose: boolean): Framed[] {
    const framings: Framed[] = [{ ...span, denials: 0, loose: false }]
    for (const outer of framings) {
      if (framings.length > MAX_FRAMINGS) break
      for (const { source: frame, template } of this.#frames) {
        if (frame.loose && !allowLoose) continue
        for (const { X } of fillings(template, tokens, outer, guard)) {
          const denials = outer.denials + (frame.denies ? 1 : 0)
          if (framings.some((seen) => seen.from === X!.from && seen.to === X!.to && seen.denials === denials)) continue
          framings.push({ from: X!.from, to: X!.to, denials, loose: outer.loose || frame.loose === true })
        }
      }
    }
    return framings.sort((a, b) => Number(a.loose) - Number(b.loose) || (a.loose ? -1 : 1) * (length(a) - length(b)))
  }
}

const length = ({ from, to }: Span) => to - from

function underDenials(rule: Rule, denials: number): Pick<Parse, 'type' | 'alternative'> | null {
  if (denials === 0) return { type: rule.type, alternative: rule.alternative }
  if (rule.denied === null) return null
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
