/** Brackets can make a search take exponential time, so it is bounded. Steps are counted, so every machine agrees. */
const MAX_STEPS = 10_000_000

export class TooLarge extends Error {}

export class Budget {
  #left = MAX_STEPS

  spend(steps: number): void {
    if ((this.#left -= steps) < 0) throw new TooLarge()
  }
}

/** The result of a search, or `otherwise` if it is past the bound. */
export function bounded<Result, Otherwise>(search: () => Result, otherwise: Otherwise): Result | Otherwise {
  try {
    return search()
  } catch (error) {
    if (error instanceof TooLarge) return otherwise
    throw error
  }
}
