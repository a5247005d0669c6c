import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  CanonicalError,
  formatProposition,
  letter,
  letterIndex,
  parseCanonical,
  quoteTerm,
  wordProposition,
} from '../../../src/core/logic/canonical.ts'
import { propositions } from './brute-force.ts'
import { statements as withBrackets } from './models.ts'

const anyStatement = withBrackets('ABN', 'YZ', { quantities: ['most', 'many', 'several', 'few', 'only-a-few', 12] })

test('parsing undoes formatting, in any letter case', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(propositions(['A', 'B', 'C2', 'N', 'S12']), anyStatement)), (statements) => {
      const text = statements.map(formatProposition).join(' ')
      expect(parseCanonical(text)).toEqual(statements)
      expect(parseCanonical(text.toLowerCase())).toEqual(statements)
    }),
  )
})

test('every index has its own letter', () => {
  fc.assert(fc.property(fc.nat(3000), (index) => letterIndex(letter(index)) === index))
})

test('a question mark stands for an unread sentence', () => {
  expect(parseCanonical('? All A are B\n?').map(Boolean)).toEqual([false, true, false])
})

test('an error gives its place', () => {
  expect(() => parseCanonical('All A are B. Lots A are C.')).toThrow(expect.objectContaining({ start: 13, end: 25 }))
  expect(() => parseCanonical('All A are not B.')).toThrow('Some only')
})

test('any text is parsed or refused', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      try {
        return Array.isArray(parseCanonical(text))
      } catch (error) {
        return error instanceof CanonicalError
      }
    }),
  )
})

test('terms may be words', () => {
  const [statement] = parseCanonical('All (honest and old men) are non-cheats', (words) => words)
  expect(statement.subject.parts.map(({ term }) => term)).toEqual(['honest', 'old men'])
  expect(statement.predicate).toEqual({ term: 'cheats', negated: true })
})

test('any words are one term, once they are quoted where they need it', () => {
  const word = fc.constantFrom(
    ...'all no 3 are is not non non-cats and or except things the same as only a few so, St. (x) "y" ? 貓 Owls'.split(
      ' ',
    ),
  )
  const wordings = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '))
  fc.assert(
    fc.property(anyStatement, fc.uniqueArray(wordings, { minLength: 5, maxLength: 5 }), (statement, words) => {
      const text = wordProposition(statement, (term) => quoteTerm(words['ABNYZ'.indexOf(term)]))
      expect(parseCanonical(text, (typed) => 'ABNYZ'[words.indexOf(typed)] ?? null)).toEqual([statement])
    }),
    { numRuns: 1000 },
  )
})

test.each([
  ['All A and B are C.', 'in brackets'],
  ['All (A and B or C) are D.', 'their own brackets'],
  ['All A are (B or C.', 'not closed'],
  ['All (A and B are C.', 'not closed'],
  ['Some A except B are C.', 'All and No only'],
  ['A is the same as (B or C).', 'two names'],
  [`All ${'('.repeat(100_000)}A are B.`, 'at most 50 deep'],
])('mistake %# gets a hint', (text, hint) => {
  expect(() => parseCanonical(text)).toThrow(hint)
})
