import fc from 'fast-check'
import { expect, test } from 'vitest'
import { judgeText } from '../verdicts.ts'

// A wording comes with what it means: a test on a thing, which is a number with one bit for each term.
const TERMS = ['fan of Real Ambleside', 'regular user of Fern and fig soap', 'cousin of Will', 'buyer of Not So Pink']
const THINGS = [...Array(2 ** TERMS.length).keys()]

const PREDICATES = [
  [(a) => a, (p) => p],
  [(a) => `not ${a}`, (p) => !p],
  [(a, b) => `${a} and ${b}`, (p, q) => p && q],
  [(a, b) => `both ${a} and ${b}`, (p, q) => p && q],
  [(a, b) => `${a} but not ${b}`, (p, q) => p && !q],
  [(a, b) => `${a} or ${b}`, (p, q) => p || q],
  [(a, b) => `either ${a} or ${b} or both`, (p, q) => p || q],
  [(a, b) => `either ${a} or ${b} but not both`, (p, q) => p !== q],
  [(a, b) => `not ${a} or not ${b}`, (p, q) => !p || !q],
  [(a, b) => `not both ${a} and ${b}`, (p, q) => !(p && q)],
  [(a, b) => `neither ${a} nor ${b}`, (p, q) => !p && !q],
]
const STATEMENTS = [
  [(s, p) => `Whoever is ${s} is ${p}.`, (s, p) => !s || p],
  [(s, p) => `Everyone who is ${s} is ${p}, too.`, (s, p) => !s || p],
  [(s, p) => `Nobody who is ${s} is ${p}.`, (s, p) => !(s && p)],
  [(s, p) => `If someone is ${s}, then she is ${p}.`, (s, p) => !s || p],
]

const predicate = ([wording, means], first, second) => ({
  text: wording(`a ${TERMS[first]}`, `a ${TERMS[second]}`),
  holds: (thing) => means(((thing >> first) & 1) === 1, ((thing >> second) & 1) === 1),
})

const statements = fc
  .tuple(
    fc.constantFrom(...STATEMENTS),
    fc.constantFrom(...PREDICATES),
    fc.constantFrom(...PREDICATES),
    fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  )
  .map(([[wording, means], left, right, [a, b, c, d]]) => {
    const [subject, said] = [predicate(left, a, b), predicate(right, c, d)]
    return { text: wording(subject.text, said.text), holds: (thing) => means(subject.holds(thing), said.holds(thing)) }
  })

test('and, or and not get the verdict of their truth table', () => {
  fc.assert(
    fc.property(fc.array(statements, { minLength: 2, maxLength: 4 }), statements, (premises, conclusion) => {
      const text = [...premises.map(({ text }) => text), `Conclusion: ${conclusion.text}`].join(' ')
      const possible = THINGS.filter((thing) => premises.every(({ holds }) => holds(thing)))
      expect(judgeText(text, { existentialImport: false }).validity, text).toBe(possible.every(conclusion.holds))
    }),
    { numRuns: 150 },
  )
})
