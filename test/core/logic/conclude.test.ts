import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatProposition, letter, parseCanonical } from '../../../src/core/logic/canonical.ts'
import { conclude, missingPremises } from '../../../src/core/logic/conclude.ts'
import { holds, modelsOf, randomArguments } from './models.ts'

const format = (statements) => statements.map(formatProposition).join(' ')

test.each([
  ['All B are C. All A are B.', 'All A are C.'],
  ['No B are C. All A are B.', 'No A are C.'],
  ['All B are A. No B are C.', 'Some A are not C.'],
  ['No A are B. No B are C.', ''],
  ['All B are C. A is B.', 'A is C.'],
  ['Most A are B. All B are C.', 'Most A are C.'],
  ['All non-A are B. All B are C.', 'All non-A are C.'],
  ['All (A and B) are C. No C are D.', 'No (A and B) are D.'],
  ['D is A. D is B. All (A and B) are C.', 'D is C.'],
  ['A is B. C is not B.', 'A is not the same as C.'],
])('the strongest that follows from %s is “%s”', (premises, expected) => {
  expect(format(conclude(parseCanonical(premises), true).conclusions)).toBe(expected)
})

test('all that follows is listed in both directions, by the reading of import', () => {
  const all = (existentialImport) =>
    format(conclude(parseCanonical('All A are B. No B are C.'), existentialImport, { all: true }).conclusions)
  expect(all(true)).toBe('No A are C. Some A are not C. No C are A. Some C are not A.')
  expect(all(false)).toBe('No A are C. No C are A.')
})

test('nothing is listed for a contradiction, or past the bound', () => {
  expect(conclude(parseCanonical('All A are B. No A are B.'), true)).toEqual({ state: 'inconsistent', conclusions: [] })
  const unrelated = [...Array(500).keys()].map((n) => `All ${letter(2 * n)} are ${letter(2 * n + 1)}.`)
  expect(conclude(parseCanonical(unrelated.join(' ')), true)).toEqual({ state: 'too-large', conclusions: [] })
})

test.each([
  ['All A are B. All A are C.', 'All B are C.'],
  ['A is B. A is not C.', 'No B are C.'],
  ['All A are B. Some C are B. Some C are A.', 'All B are A. All B are C.'],
  ['All A are B. No A are B.', ''],
])('%s lacks “%s”', (text, expected) => {
  const statements = parseCanonical(text)
  expect(format(missingPremises(statements.slice(0, -1), statements.at(-1), true))).toBe(expected)
})

test('what is listed is true in every model, and what is offered mends the argument', () => {
  fc.assert(
    fc.property(randomArguments('ABC', 'Z', { maxLength: 3 }), fc.boolean(), ([premises, claim], existentialImport) => {
      const isProved = (given, conclusion) => {
        const models = modelsOf(given, conclusion, existentialImport)
        return models.length > 0 && models.every((things) => holds(conclusion, things))
      }
      for (const conclusion of conclude(premises, existentialImport, { all: true }).conclusions) {
        expect(isProved(premises, conclusion)).toBe(true)
      }
      for (const premise of missingPremises(premises, claim, existentialImport)) {
        expect(isProved([...premises, premise], claim)).toBe(true)
      }
    }),
    { numRuns: 150 },
  )
})
