import { endsOf, type Slot, type Template } from './pattern.ts'
import type { Token } from './tokens.ts'

/** Word positions: `from` is included and `to` is not. */
export interface Span {
  from: number
  to: number
}

export type Filling = Partial<Record<Slot, Span>>

/** Says which runs of words may fill a slot. */
export interface SlotGuard {
  /** The furthest that a slot starting at `from` may end. */
  reach(slot: Slot, from: number): number
  mayEnd(slot: Slot, from: number, to: number): boolean
}

export const ANY_WORDS: SlotGuard = { reach: () => Infinity, mayEnd: () => true }

const NO_FILLINGS: readonly Filling[] = []

/** Every way in which the template covers the span. */
export function fillings(
  template: Template,
  tokens: readonly Token[],
  { from, to }: Span,
  guard: SlotGuard,
  index = 0,
): readonly Filling[] {
  const part = template[index]
  if (part === undefined) return from === to ? [{}] : NO_FILLINGS
  let found = NO_FILLINGS

  if (typeof part !== 'string') {
    for (const end of endsOf(part, tokens, from, to)) {
      const rests = fillings(template, tokens, { from: end, to }, guard, index + 1)
      if (rests.length > 0) found = [...found, ...rests]
    }
    return found
  }

  const reach = Math.min(to, guard.reach(part, from))
  const isLast = index === template.length - 1
  for (let end = isLast ? Math.max(to, from + 1) : from + 1; end <= reach; end++) {
    if (!guard.mayEnd(part, from, end)) continue
    const rests = fillings(template, tokens, { from: end, to }, guard, index + 1)
    if (rests.length > 0) found = [...found, ...rests.map((rest) => ({ ...rest, [part]: { from, to: end } }))]
  }
  return found
}
