import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCanonical } from '../../../src/core/logic/canonical.ts'
import { captionOf } from '../../../src/core/logic/diagrams/caption.ts'
import { diagramOf } from '../../../src/core/logic/diagrams/choose.ts'
import { formName } from '../../../src/core/logic/forms.ts'
import { plainProse } from '../../../src/core/logic/prose.ts'
import { randomArguments } from './models.ts'

const used = (premises) => premises.map((proposition) => ({ proposition, role: 'used' }))

function draw(text, existentialImport = true) {
  const statements = parseCanonical(text)
  return diagramOf(used(statements.slice(0, -1)), statements.at(-1), existentialImport)
}

const nameOf = ({ circles }, region) =>
  circles
    .flatMap(({ letter }, index) => (region & (1 << index) ? letter : []))
    .sort()
    .join('')
const marksOf = (diagram) =>
  diagram.marks.map(({ kind, label, regions }) => [
    kind,
    label,
    regions.map((region) => nameOf(diagram, region)).sort(),
  ])

const FIGURES = { 1: ['MP', 'SM'], 2: ['PM', 'SM'], 3: ['MP', 'MS'], 4: ['PM', 'MS'] }
const word = (type, [s, p]) =>
  ({ A: `All ${s} are ${p}.`, E: `No ${s} are ${p}.`, I: `Some ${s} are ${p}.`, O: `Some ${s} are not ${p}.` })[type]

test('of the 256 forms, the nine that need existential import mark it, in a place that shows the conclusion', () => {
  const moods = [...'AEIO'].flatMap((a) => [...'AEIO'].flatMap((b) => [...'AEIO'].map((c) => a + b + c)))
  const marked = {}
  for (const mood of moods) {
    for (const [figure, [major, minor]] of Object.entries(FIGURES)) {
      const text = [word(mood[0], major), word(mood[1], minor), word(mood[2], 'SP')].join(' ')
      expect(draw(text, false).imported).toBeNull()
      const diagram = draw(text)
      const mark = marksOf(diagram).find(([kind]) => kind === 'import')
      if (!mark) continue
      marked[formName(`${mood}-${figure}`)] = diagram.imported.term
      expect(captionOf(diagram)).toContain('existential import')
      for (const region of mark[2])
        expect([region.includes('S'), region.includes('P')]).toEqual([true, mood[2] === 'I'])
    }
  }
  expect(marked).toEqual({
    ...{ Barbari: 'S', Celaront: 'S', Cesaro: 'S', Camestros: 'S', Calemos: 'S' },
    ...{ Darapti: 'M', Felapton: 'M', Fesapo: 'M', Bamalip: 'P' },
  })
})

test('a graph marks existential import too', () => {
  const { nodes } = draw('All A are B. All B are C. All C are D. Some D are B.')
  expect(nodes.filter(({ imported }) => imported).map(({ label }) => label)).toEqual(['{B}'])
})

test('a bracket empties just its own regions', () => {
  const diagram = draw('All (A and B) are C. No A are C. No A are B.')
  expect(diagram.empty.map((region) => nameOf(diagram, region)).sort()).toEqual(['AB', 'ABC', 'AC'])
})

test.each([
  ['All A are B. C is A. C is B.', [['individual', 'C', ['AB']]]],
  ['C is (A or B). C is A.', [['individual', 'C', ['A', 'AB', 'B']]]],
  ['C is the same as D. D is A. C is not B. C is A.', [['individual', 'C=D', ['A']]]],
  ['Most A are B. All B are C. Most A are C.', [['some', 'most', ['ABC']]]],
  ['Few A are B. Some A are B.', [['some', '', ['A']]]],
])('the marks for %s', (text, marks) => {
  expect(marksOf(draw(text))).toEqual(marks)
})

test('a graph has a node for a bracket, and words for quantities and individuals', () => {
  const { nodes, edges } = draw('Most A are not B. All (C and non-B) are D. E is C. E is not the same as F. F is D.')
  expect(nodes.map(({ kind, label }) => `${kind} ${plainProse(label)}`)).toEqual(
    expect.arrayContaining(['compound C and non-B', 'individual E', 'class A']),
  )
  expect(edges.flatMap(({ word }) => word || [])).toEqual(['is', 'most not', 'all', 'is', 'not the same'])
})

test('any argument is drawn inside the box, with each lone mark inside its region', () => {
  const any = fc.oneof(
    randomArguments('ABC', 'YZ', { quantities: ['most', 'only-a-few'] }),
    randomArguments('ABCDEFGH', 'XYZ', { maxLength: 12, namesAsPredicates: true }),
  )
  fc.assert(
    fc.property(any, ([premises, conclusion]) => {
      const diagram = diagramOf(used(premises), conclusion, true)
      if (!diagram) return
      expect(JSON.stringify(diagram.edges ?? [])).not.toMatch(/NaN|null/)
      for (const { x, y, width } of diagram.nodes ?? []) {
        expect([x - width / 2 > 0, x + width / 2 < 280, y > 12, y < diagram.height - 12]).not.toContain(false)
      }
      if (diagram.marks?.length !== 1) return
      const regionAt = (point, slack) =>
        diagram.circles.reduce(
          (region, { x, y, radius }, index) =>
            region + (Math.hypot(point.x - x, point.y - y) < radius + slack) * 2 ** index,
          0,
        )
      const [{ regions, points }] = diagram.marks
      const touched = new Set(points.flatMap((point) => [regionAt(point, -1), regionAt(point, 1)]))
      expect([...touched].sort()).toEqual(regions)
    }),
    { numRuns: 1000 },
  )
})
