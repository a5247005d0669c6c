/** Matches patterns that have slots. */
import { spend } from './budget.ts'
import { endsOf } from './matcher.ts'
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

  constructor(tokens: readonly Token[], guard: SlotGuard) {
    this.#tokens = tokens
    this.#guard = guard
  }

  /** Every way in which the template covers the words. */
  covers(template: Template, from: number, to: number): readonly Start[] {
    return this.#walk(template, 0, from, to, true)
  }

  /** Every way in which it matches their start. */
  starts(template: Template, from: number, to: number): readonly Start[] {
    return this.#walk(template, 0, from, to, false)
  }

  #walk(template: Template, index: number, from: number, to: number, isWhole: boolean): readonly Start[] {
    if (from > this.furthest) this.furthest = from
    const part = template[index]
    if (!part) return isWhole && from < to ? NONE : [{ end: from, filling: {} }]
    spend(1)
    let found: Start[] | undefined
    const { slot, matcher } = part
    if (matcher) {
      for (const end of endsOf(matcher, this.#tokens, from, to)) {
        for (const start of this.#walk(template, index + 1, end, to, isWhole)) {
          if (slot) start.filling[slot] = { from, to: end, isFixed: true }
          ;(found ??= []).push(start)
        }
      }
      return found ?? NONE
    }
    const reach = Math.min(to, this.#guard.reach(slot, from))
    if (reach > this.furthest) this.furthest = reach
    for (let end = isWhole && index === template.length - 1 ? Math.max(to, from + 1) : from + 1; end <= reach; end++) {
      if (!this.#guard.mayEnd(slot, from, end)) continue
      for (const start of this.#walk(template, index + 1, end, to, isWhole)) {
        start.filling[slot] = { from, to: end }
        ;(found ??= []).push(start)
      }
    }
    return found ?? NONE
  }
}

/** The slot that a rule's `lead` belongs to. */
export const leadSlot = (template: Template): Slot | undefined =>
  (template.find(({ slot }) => slot === 'P') ?? template.findLast(({ slot }) => slot && slot !== '_'))?.slot
