import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { INVALID, scratch, VALID } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

const { file, path } = scratch()
const json = (name, value) => file(name, JSON.stringify(value))
const gold = json(
  'gold.json',
  [true, true, false, false].map((validity, id) => ({
    id,
    syllogism: validity ? VALID : INVALID,
    validity,
    plausibility: id % 2 === 0,
    relevant_premises: validity ? [0, 1] : [],
  })),
)

test('matches by id, and counts what is missing or not a boolean as wrong', () => {
  const predictions = json('predictions.json', [
    { id: 'other', validity: true },
    { id: 2, validity: 'perhaps' },
    { id: '1', validity: true, relevant_premises: [0] },
    { id: 0, validity: true, relevant_premises: [0, 1] },
  ])
  const { status, stdout, stderr } = celarent('score', predictions, gold, '--json')
  // The groups score 100, 100, 0 and 0. Precision is 1 and recall 3/4.
  expect(JSON.parse(stdout)).toMatchObject({
    accuracy: 50,
    content_effect: 50,
    f1_premises: 85.7143,
    combined_score: 13.759,
  })
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/1 item .*no prediction.*\n1 item .*not true or false.*\n1 item left out/),
  ])
})

test.each(['jsonl', 'csv', 'xlsx'])(
  'reads the verdicts that judge wrote as %s, and not its copy of the labels',
  (format) => {
    const wrong = json('wrong.json', [
      { id: 0, syllogism: INVALID, validity: true },
      { id: 2, syllogism: INVALID, validity: false },
    ])
    celarent('judge', wrong, '-o', path(`judged.${format}`))
    expect(celarent('score', path(`judged.${format}`), wrong).stdout).toMatch(/^Accuracy +50\.0000/)
  },
)

test('takes items that share an id in order, and refuses two answers to one item', () => {
  const shared = json('shared.json', [
    { id: 0, syllogism: VALID, validity: true },
    { id: 0, syllogism: INVALID, validity: false },
  ])
  expect(celarent('judge', shared, '-o', path('shared.jsonl')).stderr).toContain('share an id')
  expect(JSON.parse(celarent('score', path('shared.jsonl'), shared, '--json').stdout).accuracy).toBe(100)
  expect(celarent('score', shared, gold)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('more predictions'),
  })
})

test('refuses a gold file without labels', () => {
  const unlabelled = json('unlabelled.json', [{ id: 0, syllogism: VALID }])
  expect(celarent('score', gold, unlabelled)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no validity labels'),
  })
})

const data = process.env.CELARENT_DATA
test.skipIf(!data)("gives the figures of the organizers' scorer", () => {
  const cases = Object.entries(JSON.parse(readFileSync(join(data, 'scoring/expected.json'), 'utf8')))
  expect(cases.length).toBeGreaterThan(0)
  for (const [predictions, { gold, ...expected }] of cases) {
    expect(JSON.parse(celarent('score', join(data, predictions), join(data, gold), '--json').stdout)).toMatchObject(
      expected,
    )
  }
})
