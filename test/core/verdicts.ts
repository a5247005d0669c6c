import { expect } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { readArgument } from '../../src/core/reading/read-argument.ts'

export const judgeText = (text, conventions = {}) =>
  judge(readArgument(text), { ...DEFAULT_CONVENTIONS, ...conventions })

/** Each row is `[expected, argument]`: `valid`, `invalid`, `unread`, or `valid or unread` and `invalid or unread`. */
export function expectVerdicts(rows, conventions = {}) {
  const wrong = rows.flatMap(([expected, text]) => {
    const { validity } = judgeText(text, conventions)
    const found = validity === null ? 'unread' : validity ? 'valid' : 'invalid'
    return expected.split(' or ').includes(found) ? [] : [`${found}, not ${expected}: ${text}`]
  })
  expect(wrong).toEqual([])
}
