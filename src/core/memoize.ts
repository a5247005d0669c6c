const CAPACITY = 50_000

/** Remembers a pure function's results. It starts afresh when full, so memory stays bounded on any input. */
export function memoize<T extends object | string>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>()
  return (key) => {
    let result = results.get(key)
    if (result === undefined) {
      if (results.size >= CAPACITY) results.clear()
      results.set(key, (result = compute(key)))
    }
    return result
  }
}

/** Puts off work until its result is first needed. */
export function lazy<T extends object>(compute: () => T): () => T {
  let result: T | undefined
  return () => (result ??= compute())
}
