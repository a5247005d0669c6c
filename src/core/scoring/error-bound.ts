/** What a random sample, drawn without replacement, says of the items outside it. It is exact: no approximation is used. */

export const CONFIDENCE = 0.95

/** A chance of exactly 5% must count as 5%, whatever the rounding. */
const TAIL = (1 - CONFIDENCE) * (1 + 1e-7)

export interface Sample {
  /** All the items that it was drawn from. */
  population: number
  size: number
  wrong: number
}

const logFactorials = [0]

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1]! + Math.log(next))
  return logFactorials[n]!
}

const logChoose = (n: number, k: number) => logFactorial(n) - logFactorial(k) - logFactorial(n - k)

/** The chance of finding no more than the sample did, if `inAll` of the population are wrong (hypergeometric). */
function chanceOfSoFew({ population, size, wrong }: Sample, inAll: number): number {
  const right = population - inAll
  let chance = 0
  for (let found = Math.max(0, size - right); found <= Math.min(wrong, inAll); found++) {
    chance += Math.exp(logChoose(inAll, found) + logChoose(right, size - found) - logChoose(population, size))
  }
  return chance
}

const allows = (sample: Sample, wrongOutside: number) => chanceOfSoFew(sample, sample.wrong + wrongOutside) > TAIL

/** The most items outside the sample that can be wrong, at 95% confidence. */
export function mostWrongOutside(sample: Sample): number {
  let [low, high] = [0, sample.population - sample.size]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (allows(sample, middle)) low = middle
    else high = middle - 1
  }
  return low
}

/** The smallest sample that bounds the others by `share`, from 0 to 1, if it turns out to hold `wrong` errors. */
export function sampleSizeFor(population: number, share: number, wrong: number): number {
  for (let size = wrong + 1; size < population; size++) {
    const tooMany = Math.floor(share * (population - size) + 1e-9) + 1
    if (tooMany > population - size || !allows({ population, size, wrong }, tooMany)) return size
  }
  return population
}
