/** Intervals are at 95%, and in percent. */
export type Interval = [low: number, high: number]

/** The standard normal distribution has 95% within this of its mean. */
const Z = 1.959963984540054

/** Wilson's score interval, which stays sound for few items and near 0% or 100%. */
export function wilsonInterval(right: number, items: number): Interval {
  const centre = right + Z ** 2 / 2
  const reach = Z * Math.sqrt((right * (items - right)) / items + Z ** 2 / 4)
  const percent = 100 / (items + Z ** 2)
  return [right === 0 ? 0 : (centre - reach) * percent, right === items ? 100 : (centre + reach) * percent]
}

/** For each k, the chance of at most k successes. It works outward from the likeliest k, so nothing overflows. */
function binomialChances(trials: number, chance: number): Float64Array {
  const weights = new Float64Array(trials + 1)
  const likeliest = Math.round(trials * chance)
  const odds = chance / (1 - chance)
  weights[likeliest] = 1
  for (let k = likeliest; k < trials; k++) weights[k + 1] = weights[k]! * ((trials - k) / (k + 1)) * odds
  for (let k = likeliest; k > 0; k--) weights[k - 1] = (weights[k]! * (k / (trials - k + 1))) / odds
  for (let k = 1; k <= trials; k++) weights[k]! += weights[k - 1]!
  return weights.map((weight) => weight / weights[trials]!)
}

/** The two-sided p-value of McNemar's exact test, from the items that only one of two systems gets right. */
export const mcnemar = (onlyFirst: number, onlySecond: number): number =>
  Math.min(1, 2 * binomialChances(onlyFirst + onlySecond, 0.5)[Math.min(onlyFirst, onlySecond)]!)

/** Numbers from 0 up to 1, the same for the same seed: a counter, with its bits mixed as in MurmurHash3. */
export function seededRandom(seed: number): () => number {
  let counter = seed
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0)
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
  }
}

/** Each call draws `items` answers with replacement, and gives how many are right. It takes one step, not one an item. */
export function resampler(right: number, items: number, random: () => number): () => number {
  const chances = binomialChances(items, right / items)
  return () => {
    const drawn = random()
    let [low, high] = [0, items]
    while (low < high) {
      const middle = (low + high) >> 1
      if (chances[middle]! > drawn) high = middle
      else low = middle + 1
    }
    return low
  }
}
