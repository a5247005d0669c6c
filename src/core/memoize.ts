/** More than the word forms of a large data set in one language. */
const CAPACITY = 80_000

/** A pure function's results. It starts afresh when full, so memory stays bounded on any input. */
export class Memo<T extends object | string | null> {
  readonly #results = new Map<string, T>()
  readonly #capacity: number

  constructor(capacity = CAPACITY) {
    this.#capacity = capacity
  }

  get(key: string, compute: (key: string) => T): T {
    let result = this.#results.get(key)
    if (result === undefined) {
      if (this.#results.size >= this.#capacity) this.#results.clear()
      this.#results.set(key, (result = compute(key)))
    }
    return result
  }
}

export function memoize<T extends object | string>(compute: (key: string) => T): (key: string) => T {
  const memo = new Memo<T>()
  return (key) => memo.get(key, compute)
}

/** Puts off work until its result is first needed. */
export function lazy<T extends object>(compute: () => T): () => T {
  let result: T | undefined
  return () => (result ??= compute())
}
