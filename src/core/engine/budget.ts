/** Bounds the work on one sentence, in steps and not in time, so that every machine gives the same reading. */
import { Memo } from '../memoize.ts'

/** Real sentences take a small part of it. It is spent in a few hundredths of a second. */
const STEPS = 400_000

/** Parses are large, and few recur beyond these. */
const REMEMBERED = 20_000

class OverBudget extends Error {}

let spent = 0
let limit = Infinity

export function spend(steps: number): void {
  if ((spent += steps) > limit) throw new OverBudget()
}

/** The result, or `undefined` if the work took too many steps. */
export function withinBudget<T>(work: () => T): T | undefined {
  limit = spent + STEPS
  try {
    return work()
  } catch (error) {
    if (error instanceof OverBudget) return undefined
    throw error
  } finally {
    limit = Infinity
  }
}

/** A remembered result costs its steps again, so a reading never depends on what was read before. */
export class BudgetedMemo<T> {
  readonly #memo = new Memo<{ result: T; steps: number }>(REMEMBERED)

  get(key: string, compute: () => T): T {
    const before = spent
    const { result, steps } = this.#memo.get(key, () => ({ result: compute(), steps: spent - before }))
    spend(before + steps - spent)
    return result
  }
}
