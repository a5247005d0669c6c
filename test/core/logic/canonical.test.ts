import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  CanonicalError,
  formatProposition,
  letter,
  letterIndex,
  parseCanonical,
} from '../../../src/core/logic/canonical.ts'
import { propositions } from './brute-force.ts'

test('parsing undoes formatting, in any letter case', () => {
  fc.assert(
    fc.property(fc.array(propositions(['A', 'B', 'C2', 'N', 'S12'])), (statements) => {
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
