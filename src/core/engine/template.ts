/** Matches patterns that have slots. */
import { spend } from './budget.ts'
import { canStart, endsOf } from './matcher.ts'
import type { Slot, Template } from './pattern.ts'
import type { Token } from './tokens.ts'

/** Word positions: `from` is included and `to` is not. */
export interface Span {
  from: number
  to: number
  /** The pattern spelled out what the slot takes, so no guard has a say. */
  isFixed?: true
}

/** `verbs` are what a predication matched apart from its pattern. */
export type Filling = Partial<Record<Slot, Span>> & { verbs?: Span[] }

/** Says which runs of words may fill a slot. */
export interface SlotGuard {
  /** The furthest that a slot starting at `from` may end. */
  reach(slot: Slot, from: number): number
  mayEnd(slot: Slot, from: number, to: number): boolean
}

export const ANY_WORDS: SlotGuard = { reach: () => Infinity, mayEnd: () => true }

/** One way in which a template matches the start of some words. */
export interface Start {
  end: number
  filling: Filling
}

const NONE: readonly never[] = []

/** Searches one sentence. */
export class Search {
  /** No template got past this word. */
  furthest = 0
  readonly #tokens: readonly Token[]
  readonly #guard: SlotGuard
  readonly #isQuick: boolean

  /** Unless it is quick, every template is followed as far as it goes, so that `furthest` is true. */
  constructor(tokens: readonly Token[], guard: SlotGuard, isQuick = true) {
    this.#isQuick = isQuick
    this.#tokens = tokens
    this.#guard = guard
  }

  /** Every way in which the template covers the words. */
  covers(template: Template, from: number, to: number): readonly Start[] {
    return this.#hasWordsFor(template, from, to) ? this.#walk(template, 0, from, to, true) : NONE
  }

  /** Every way in which it matches their start. */
  starts(template: Template, from: number, to: number): readonly Start[] {
    return this.#hasWordsFor(template, from, to) ? this.#walk(template, 0, from, to, false) : NONE
  }

  /** Most templates fail because some part has no word at all that could start it, which is quick to see. */
  #hasWordsFor(template: Template, from: number, to: number): boolean {
    const tokens = this.#tokens
    for (let index = 0, at = from; index < template.length && this.#isQuick; index++) {
      const { matcher } = template[index]!
      if (!matcher) at++
      else if (matcher.isGated) {
        const last = index === 0 ? Math.min(to, at + 1) : to
        while (at < last && !canStart(tokens[at]!.kind, matcher)) at++
        if (at >= last) return false
      }
    }
    return true
  }

  #walk(template: Template, index: number, from: number, to: number, isWhole: boolean): readonly Start[] {
    if (from > this.furthest) this.furthest = from
    const part = template[index]
    if (!part) return isWhole && from < to ? NONE : [{ end: from, filling: {} }]
    spend(1)
    let found: readonly Start[] = NONE
    const { slot, matcher } = part
    if (matcher) {
      const ends = endsOf(matcher, this.#tokens, from, to)
      for (let at = 0; at < ends.length; at++) {
        const rest = this.#walk(template, index + 1, ends[at]!, to, isWhole)
        if (rest.length > 0) found = filled(found, rest, slot, { from, to: ends[at]!, isFixed: true })
      }
      return found
    }
    const reach = Math.min(to, this.#guard.reach(slot, from))
    if (reach > this.furthest) this.furthest = reach
    for (let end = isWhole && index === template.length - 1 ? Math.max(to, from + 1) : from + 1; end <= reach; end++) {
      if (!this.#guard.mayEnd(slot, from, end)) continue
      const rest = this.#walk(template, index + 1, end, to, isWhole)
      if (rest.length > 0) found = filled(found, rest, slot, { from, to: end })
    }
    return found
  }
}

/** Adds the ways in which the rest matches after one more part. */
function filled(found: readonly Start[], rest: readonly Start[], slot: Slot | undefined, span: Span): readonly Start[] {
  if (slot) for (const { filling } of rest) filling[slot] = span
  return found.length === 0 ? rest : found.concat(rest)
}

/** The slot that a rule's `lead` belongs to. */
export const leadSlot = (template: Template): Slot | undefined =>
  (template.find(({ slot }) => slot === 'P') ?? template.findLast(({ slot }) => slot && slot !== '_'))?.slot
