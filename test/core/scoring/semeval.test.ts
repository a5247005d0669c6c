import { expect, test } from 'vitest'
import { score } from '../../../src/core/scoring/semeval.ts'

const answer = (validity, plausibility, given, goldPremises = [], relevantPremises = []) => ({
  gold: { validity, plausibility, relevantPremises: goldPremises },
  validity: given,
  relevantPremises,
})

test('the official metrics, on a case worked by hand', () => {
  const scores = score([
    answer(true, true, true, [0, 1], [0, 1]),
    answer(true, false, true, [0, 1], [1]),
    answer(false, true, null),
    answer(false, false, false),
  ])
  // One group is at 0 and three at 100. Precision is 1, and recall 3/4.
  expect(scores).toMatchObject({ accuracy: 75, contentEffect: 50 })
  expect(scores.f1Premises).toBeCloseTo(600 / 7)
  expect(scores.combinedScore).toBeCloseTo((75 + 600 / 7) / 2 / (1 + Math.log(51)))
})

test('a metric that the labels cannot give is null', () => {
  expect(score([{ gold: {}, validity: true, relevantPremises: [] }])).toBeNull()
  expect(score([answer(true, undefined, true)])).toMatchObject({ accuracy: 100, contentEffect: null, f1Premises: null })
})
