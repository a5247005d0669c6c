import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compare, sliced } from '../../../src/core/scoring/comparison.ts'
import { score } from '../../../src/core/scoring/semeval.ts'
import { formsWith, shapesOf, valuesOf } from '../../../src/core/scoring/shapes.ts'
import { mcnemar, seededRandom, wilsonInterval } from '../../../src/core/scoring/statistics.ts'

// SciPy 1.17: binomtest(right, items).proportion_ci(method='wilson')
test.each([
  [0, 1, 0, 79.34506856227625],
  [0, 20, 0, 16.112515805281934],
  [20, 20, 83.88748419471807, 100],
  [7, 10, 39.67781474611453, 89.22087325936991],
  [173, 200, 81.07086162924745, 90.5534295452121],
  [86400, 100000, 86.18614259279603, 86.6110609326079],
])("Wilson's interval for %i of %i is SciPy's", (right, items, low, high) => {
  expect(wilsonInterval(right, items)).toEqual([expect.closeTo(low, 10), expect.closeTo(high, 10)])
})

// SciPy 1.17: binomtest(a, a + b).pvalue
test.each([
  [0, 0, 1],
  [0, 1, 1],
  [0, 6, 0.03125],
  [5, 5, 1],
  [12, 5, 0.143463134765625],
  [30, 61, 0.0015165131944572209],
  [3, 400, 1.056134041536089e-114],
  [24800, 25200, 0.07436051924949075],
])("McNemar's test of %i against %i is SciPy's", (a, b, pValue) => {
  expect(mcnemar(a, b) / pValue).toBeCloseTo(1, 9)
  expect(mcnemar(b, a)).toBe(mcnemar(a, b))
})

/** One system, from how many it gets right of how many in each of the four groups. */
const casesOf = (groups) =>
  groups.flatMap(([right, items], group) => {
    const gold = { validity: group < 2, plausibility: group % 2 === 0 }
    return [
      { gold, answers: [gold.validity], items: right },
      { gold, answers: [!gold.validity], items: items - right },
    ]
  })

// SciPy 1.17: bootstrap(groups, content effect of the groups' errors, n_resamples=200000, method='percentile',
// alternative='less'). Both sides are random, so they agree to a few percent of the margin.
test.each([
  { right: [45, 33, 36, 48], items: [50, 47, 52, 51], effect: 22.337055935303752, margin: 11.229 },
  { right: [800, 790, 805, 812], items: [1000, 1000, 1000, 1000], effect: 1.1, margin: 2.6 },
])("the content effect $effect has SciPy's bootstrap margin", ({ right, items, effect, margin }) => {
  const [standing] = compare(casesOf(right.map((each, group) => [each, items[group]]))).standings
  const [low, high] = standing.contentEffectInterval
  expect(standing.contentEffect).toBeCloseTo(effect, 10)
  expect(Math.abs((high - effect) / margin - 1)).toBeLessThan(0.03)
  expect(low).toBeCloseTo(Math.max(0, 2 * effect - high), 10)
})

test.each([
  { chances: [0.8, 0.8, 0.8, 0.8], effect: 0 },
  { chances: [0.9, 0.7, 0.7, 0.9], effect: 20 },
])('the interval takes in a true content effect of $effect about 95% of the time', ({ chances, effect }) => {
  const random = seededRandom(7)
  const rightOf = (chance) => Array.from({ length: 100 }, random).filter((drawn) => drawn < chance).length
  const held = Array.from({ length: 200 }, () => {
    const [standing] = compare(casesOf(chances.map((chance) => [rightOf(chance), 100]))).standings
    return standing.contentEffectInterval[0] <= effect && effect <= standing.contentEffectInterval[1]
  })
  expect(held.filter(Boolean).length).toBeGreaterThanOrEqual(184)
})

test('gives the figures of score, whatever the order of the items or the other systems', () => {
  const answer = fc.constantFrom(true, false, null)
  const item = fc.record({
    gold: fc.record({ validity: fc.boolean(), plausibility: fc.boolean() }, { requiredKeys: ['validity'] }),
    answers: fc.tuple(answer, answer),
    items: fc.constant(1),
  })
  const property = fc.property(fc.array(item, { minLength: 1, maxLength: 40, size: 'max' }), (cases) => {
    const { standings, pairs } = compare(cases)
    const scores = score(cases.map(({ gold, answers }) => ({ gold, validity: answers[1], relevantPremises: [] })))
    expect(standings[1].accuracy).toBeCloseTo(scores.accuracy, 10)
    expect(standings[1].contentEffect?.toFixed(8)).toBe(scores.contentEffect?.toFixed(8))
    expect(pairs[0].onlyFirst - pairs[0].onlySecond).toBe(standings[0].right - standings[1].right)
    const alone = cases.toReversed().map((each) => ({ ...each, answers: each.answers.slice(1) }))
    expect(compare(alone).standings).toEqual([standings[1]])
  })
  fc.assert(property, { seed: 1, numRuns: 30 })
})

test('counts an item that nobody answered as wrong for each system, but not as one where all go wrong', () => {
  const gold = { validity: true }
  const cases = [
    [null, null],
    [false, null],
    [false, false],
    [true, false],
  ].map((answers) => ({ gold, answers, items: 1 }))
  expect(compare(cases)).toMatchObject({
    allWrong: 2,
    standings: [
      { right: 1, unanswered: 1, contentEffect: null, contentEffectInterval: null },
      { right: 0, unanswered: 2 },
    ],
  })
})

test('slices come in natural order, with the items that have no value last', () => {
  const slices = sliced([[], ['10'], ['9', '10']], (values) => values)
  expect(slices.map(({ value, members }) => [value, members.length])).toEqual([
    ['9', 1],
    ['10', 2],
    [null, 1],
  ])
})

test('a form gives its figure and its fallacies', () => {
  expect(valuesOf('form')).toHaveLength(256)
  expect(formsWith('figure', '3', true)).toHaveLength(64)
  expect([true, false].map((existence) => formsWith('fallacy', 'None', existence).length)).toEqual([24, 15])
  expect([true, false].map((existence) => formsWith('fallacy', 'Existential fallacy', existence).length)).toEqual([
    0, 9,
  ])
  expect(shapesOf('AAA-2', 'fallacy', true)).toEqual(['Undistributed middle'])
  expect(shapesOf('AAA-3', 'fallacy', true)).toEqual(['Illicit minor'])
  expect(shapesOf('IIO-1', 'fallacy', true)).toHaveLength(3)
  expect(shapesOf('AE2', 'figure', true)).toEqual([])
})
