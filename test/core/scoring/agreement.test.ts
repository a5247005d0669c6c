import fc from 'fast-check'
import { expect, test } from 'vitest'
import { agreementOf, cohensKappa, krippendorffsAlpha } from '../../../src/core/scoring/agreement.ts'

/** One row for each annotator, one character for each item, and a dot for a gap. */
const ratings = (...rows: string[]) =>
  [...rows[0]].map((_, item) => new Map(rows.flatMap((row, n) => (row[item] === '.' ? [] : [[`a${n}`, row[item]]]))))

const pairsIn = (table: number[][]) =>
  table.flatMap((row, a) => row.flatMap((count, b) => Array(count).fill([String(a), String(b)])))

// The published examples were written down from memory, with no copy at hand. Each gives its published figure.

test('kappa of Cohen (1960), "A coefficient of agreement for nominal scales": 200 units, 0.492', () => {
  const table = [
    [88, 14, 18],
    [10, 40, 10],
    [2, 6, 12],
  ]
  expect(cohensKappa(pairsIn(table))).toBeCloseTo(0.492, 3)
  expect(cohensKappa(pairsIn(table))).toBeCloseTo((0.7 - 0.41) / (1 - 0.41), 12)
})

test.each([
  ['binary, two observers', 0.095, ['0100000010', '1110010000']],
  ['nominal, two observers', 0.692, ['aabbdcccedda', 'babbbccceddd']],
  ['nominal, four observers, with gaps', 0.743, ['123321412...', '1233224125.3', '.3332342251.', '12332441251.']],
])('alpha of Krippendorff (2011), "Computing Krippendorff\'s alpha-reliability": %s', (_, alpha, rows) => {
  expect(krippendorffsAlpha(ratings(...rows))).toBeCloseTo(alpha, 3)
})

test('neither is defined where everyone always says the same', () => {
  expect(agreementOf(ratings('111', '111'))).toEqual({ kappa: null, alpha: null })
  expect(agreementOf([])).toEqual({ kappa: null, alpha: null })
})

test('kappa is the mean over pairs, each on the items that both rated', () => {
  // The first two agree fully on four items, and the third disagrees fully with each on two.
  expect(agreementOf(ratings('0101', '0101', '10..')).kappa).toBeCloseTo((1 - 1 - 1) / 3, 12)
})

test('the order of annotators changes neither figure', () => {
  const row = fc.string({ unit: fc.constantFrom('x', 'y', 'z', '.'), minLength: 8, maxLength: 8 })
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 4 }), (rows) => {
      const [a, b] = [agreementOf(ratings(...rows)), agreementOf(ratings(...rows.toReversed()))]
      expect(a.kappa ?? 2).toBeCloseTo(b.kappa ?? 2, 12)
      expect(a.alpha ?? 2).toBeCloseTo(b.alpha ?? 2, 12)
    }),
  )
})
