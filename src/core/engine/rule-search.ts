/** Finds the rules that cover a clause. Openings and predications are matched apart, and each only once at a place. */
import { canStart, endsOf, type Matcher } from './matcher.ts'
import type { PatternCompiler, Slot, Template } from './pattern.ts'
import type { Opening, Pairing, Predication, Rule } from './rules.ts'
import { leadSlot, Search, type Filling, type SlotGuard, type Span, type Start } from './template.ts'
import type { Token } from './tokens.ts'

interface Compiled<T> {
  source: T
  template: Template
}
type CompiledOpening = Compiled<Opening> & { floated?: Matcher }
type CompiledPredication = Compiled<Predication> & { before?: Matcher; finite?: Matcher }

export type CompiledRule =
  | Compiled<Rule>
  | { openings: CompiledOpening[]; predications: CompiledPredication[]; befores: (Matcher | undefined)[] }

export function compileRule(rule: Rule | Pairing, compiler: PatternCompiler): CompiledRule {
  const compile = <T extends { pattern: string }>(source: T) => ({
    source,
    template: compiler.template(source.pattern),
  })
  const optional = (pattern?: string) => (pattern ? compiler.matcher(pattern) : undefined)
  if ('pattern' in rule) return compile(rule)
  const openings = rule.openings.map((opening) => ({ ...compile(opening), floated: optional(opening.floated) }))
  const predications = rule.predications.map((predication) => ({
    ...compile(predication),
    before: optional(predication.before),
    finite: optional(predication.finite),
  }))
  return { openings, predications, befores: [...new Set(predications.map(({ before }) => before))] }
}

/** A rule, or an opening with a predication, and the ways in which it covers the clause. */
export interface Cover {
  sources: [Rule] | [Opening, Predication]
  leads: Partial<Record<Slot, string>>
  fillings: Filling[]
}

const leadOf = ({ source: { lead }, template }: Compiled<Rule | Opening | Predication>) =>
  lead ? { [leadSlot(template) ?? 'P']: lead } : {}

const NO_STARTS: readonly Start[] = []

export class RuleSearch {
  readonly search: Search
  readonly #tokens: readonly Token[]
  readonly #clause: Span
  readonly #starts = new Map<Template, (readonly Start[] | undefined)[]>()
  readonly #covers = new Map<Template, (readonly Start[] | undefined)[]>()

  constructor(tokens: readonly Token[], clause: Span, guard: SlotGuard, isQuick = true) {
    this.search = new Search(tokens, guard, isQuick)
    this.#tokens = tokens
    this.#clause = clause
  }

  /** What `accept` makes of the first cover that it takes. */
  first<T>(rules: readonly CompiledRule[], accept: (cover: Cover) => T | null): T | null {
    const { from, to } = this.#clause
    for (const rule of rules) {
      if ('source' in rule) {
        const found = this.search.covers(rule.template, from, to)
        if (found.length === 0) continue
        const fillings = found.map(({ filling }) => filling)
        const accepted = accept({ sources: [rule.source], leads: leadOf(rule), fillings })
        if (accepted) return accepted
        continue
      }
      const places: number[] = []
      for (const before of rule.befores)
        for (const place of this.#after(before, from)) if (!places.includes(place)) places.push(place)
      if (places.length === 0) continue
      let viable: CompiledPredication[] | undefined
      for (const opening of rule.openings) {
        if (!this.#opensAt(opening.template, places)) continue
        viable ??= rule.predications.filter(({ before }) => !before || this.#after(before, from).length > 0)
        for (const predication of viable) {
          if (!(predication.source.denies ? opening.source.denied : opening.source.affirmed)) continue
          const fillings = this.#joined(opening, predication)
          if (fillings.length === 0) continue
          const leads = { ...leadOf(opening), ...leadOf(predication) }
          const accepted = accept({ sources: [opening.source, predication.source], leads, fillings })
          if (accepted) return accepted
        }
      }
    }
    return null
  }

  #opensAt(template: Template, places: readonly number[]): boolean {
    for (let index = 0; index < places.length; index++)
      if (this.#found(template, places[index]!, false).length > 0) return true
    return false
  }

  #joined(opening: CompiledOpening, predication: CompiledPredication): Filling[] {
    const fillings: Filling[] = []
    const { from } = this.#clause
    const verbsAt = (place: number, subjectEnd: number, verbEnd: number) =>
      [
        { from, to: place },
        { from: subjectEnd, to: verbEnd },
      ].filter((span) => span.to > span.from)
    for (const place of this.#after(predication.before, from))
      for (const start of this.#found(opening.template, place, false))
        for (const verbEnd of this.#after(predication.finite, start.end))
          for (const rest of this.#after(opening.floated, verbEnd))
            for (const { filling } of this.#found(predication.template, rest, true))
              fillings.push({ ...start.filling, ...filling, verbs: verbsAt(place, start.end, verbEnd) })
    return fillings
  }

  #after(matcher: Matcher | undefined, at: number): readonly number[] {
    return matcher ? endsOf(matcher, this.#tokens, at, this.#clause.to) : [at]
  }

  #found(template: Template, at: number, isWhole: boolean): readonly Start[] {
    const first = template[0]?.matcher
    if (first?.isGated && (at >= this.#clause.to || !canStart(this.#tokens[at]!.kind, first))) return NO_STARTS
    const memo = isWhole ? this.#covers : this.#starts
    let byPlace = memo.get(template)
    if (!byPlace) memo.set(template, (byPlace = []))
    return (byPlace[at] ??= this.search[isWhole ? 'covers' : 'starts'](template, at, this.#clause.to))
  }
}
