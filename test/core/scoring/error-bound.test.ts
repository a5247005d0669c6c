import fc from 'fast-check'
import { expect, test } from 'vitest'
import { wordBound, wordShare } from '../../../src/contracts/audits.ts'
import { mostWrongOutside, sampleSizeFor } from '../../../src/core/scoring/error-bound.ts'

// From SciPy 1.17.1: the largest D with `hypergeom.cdf(wrong, population, D, size) > 0.05`, less `wrong`.
test.each([
  [8550, 150, 0, 167],
  [8550, 150, 1, 264],
  [8550, 150, 7, 724],
  [200, 50, 0, 10],
  [200, 190, 0, 0],
  [200, 120, 31, 30],
  [30, 10, 10, 20],
  [30, 1, 0, 28],
  [1000, 299, 2, 16],
  [100000, 150, 0, 1975],
  [100000, 3000, 45, 1867],
  [100000, 20000, 2500, 10349],
])('of %i items, a sample of %i with %i wrong allows %i more', (population, size, wrong, most) => {
  expect(mostWrongOutside({ population, size, wrong })).toBe(most)
})

// From SciPy too, by trying each size in turn.
test.each([
  [8550, 0.02, 0, 149],
  [8550, 0.02, 1, 237],
  [8550, 0.05, 2, 125],
  [200, 0.02, 0, 190],
  [200, 0.1, 1, 49],
  [100000, 0.01, 0, 299],
  [100000, 0.001, 5, 10746],
  [10, 0.02, 0, 10],
])('of %i items, a bound of %f with %i wrong takes %i', (population, share, wrong, size) => {
  expect(sampleSizeFor(population, share, wrong)).toBe(size)
})

test('the planned size gives the wanted bound, and with fewer errors too', () => {
  const plans = fc.tuple(fc.integer({ min: 6, max: 5000 }), fc.integer({ min: 0, max: 100 }), fc.nat(5), fc.nat(5))
  fc.assert(
    fc.property(plans, ([population, percent, allowed, found]) => {
      const size = sampleSizeFor(population, percent / 100, allowed)
      const most = mostWrongOutside({ population, size, wrong: Math.min(allowed, found) })
      expect(most * 100).toBeLessThanOrEqual(percent * (population - size))
    }),
    { seed: 1 },
  )
})

test.each([
  [8550, 150, 0.005],
  [8550, 150, 0.022],
  [8550, 150, 0.1],
  [8550, 150, 0.5],
  [200, 50, 0.08],
  [200, 120, 0.3],
  [100000, 600, 0.02],
])('in simulations with %i items, samples of %i and an error rate of %f, the bound holds', (population, size, rate) => {
  const [trials, inAll] = [40_000, Math.round(population * rate)]
  const draws = fc.sample(fc.noBias(fc.nat(2 ** 31 - 2)), { seed: 7, numRuns: trials })
  const bounds = []
  const held = draws.filter((seed) => {
    let [state, wrong] = [seed + 1, 0]
    for (let drawn = 0; drawn < size; drawn++) {
      state = (state * 48271) % (2 ** 31 - 1)
      if (state / (2 ** 31 - 1) < (inAll - wrong) / (population - drawn)) wrong++
    }
    return inAll - wrong <= (bounds[wrong] ??= mostWrongOutside({ population, size, wrong }))
  })
  expect(held.length / trials).toBeGreaterThanOrEqual(0.95)
})

test('a bound is worded with its share rounded up', () => {
  expect(wordBound({ sampled: 150, others: 8400 }, { wrong: 0, atMost: 167 })).toBe(
    '0 wrong in 150: at most 2.0% of the other 8,400, at 95%',
  )
  expect([wordShare(201, 10_000), wordShare(7, 100), wordShare(1, 99_000), wordShare(0, 5)]).toEqual([
    '2.1%',
    '7.0%',
    '0.01%',
    '0.0%',
  ])
})
