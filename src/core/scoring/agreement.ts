/** What each annotator said of one item. Values are compared for equality alone. */
export type Ratings = ReadonlyMap<string, string>

function countsOf(values: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return counts
}

/** How many ordered pairs of these values differ. */
function differingPairs(values: readonly string[]): number {
  let equal = 0
  for (const count of countsOf(values).values()) equal += count ** 2
  return values.length ** 2 - equal
}

/** Cohen's kappa for two annotators. `null` if chance alone would have them always agree. */
export function cohensKappa(pairs: readonly (readonly [string, string])[]): number | null {
  const second = countsOf(pairs.map(([, value]) => value))
  let byChance = 0
  for (const [value, count] of countsOf(pairs.map(([value]) => value))) byChance += count * (second.get(value) ?? 0)
  const all = pairs.length ** 2
  const observed = pairs.filter(([a, b]) => a === b).length * pairs.length
  return byChance === all ? null : (observed - byChance) / (all - byChance)
}

/** Krippendorff's alpha for nominal values, with any number of annotators and gaps. `null` if no two values differ. */
export function krippendorffsAlpha(items: readonly Ratings[]): number | null {
  const units = items.filter(({ size }) => size > 1).map((ratings) => [...ratings.values()])
  const values = units.flat()
  const expected = differingPairs(values)
  if (expected === 0) return null
  const observed = units.reduce((sum, unit) => sum + differingPairs(unit) / (unit.length - 1), 0)
  return 1 - ((values.length - 1) * observed) / expected
}

/** Kappa is the mean over the pairs of annotators for which it is defined, each on the items that both rated. */
export function agreementOf(items: readonly Ratings[]): { kappa: number | null; alpha: number | null } {
  const shared = new Map<string, [string, string][]>()
  for (const ratings of items) {
    for (const [first, a] of ratings) {
      for (const [second, b] of ratings) {
        if (first >= second) continue
        const pair = JSON.stringify([first, second])
        if (!shared.has(pair)) shared.set(pair, [])
        shared.get(pair)!.push([a, b])
      }
    }
  }
  const kappas = [...shared.values()].flatMap((pairs) => cohensKappa(pairs) ?? [])
  const kappa = kappas.length > 0 ? kappas.reduce((sum, value) => sum + value) / kappas.length : null
  return { kappa, alpha: krippendorffsAlpha(items) }
}
