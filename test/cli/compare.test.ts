import { mkdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { accuracyOf } from '../../src/core/scoring/comparison.ts'
import { compareFiles } from '../../src/pipeline/compare.ts'
import { INVALID, scratch, UNREAD, VALID } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

const { file, path } = scratch()
const json = (name, value) => file(name, JSON.stringify(value))
const GERMAN = 'Alle Otter sind Schwimmer. Alle Schwimmer sind Tiere. Also sind alle Otter Tiere.'
const ITEMS = [
  { id: 'a', text: VALID, validity: true, plausibility: true, source: 'book' },
  { id: 'b', text: GERMAN, validity: true, plausibility: false, source: 'book' },
  { id: 'c', text: INVALID, validity: false, plausibility: true, source: 'exam' },
  { id: 'd', text: UNREAD, validity: false, plausibility: false },
  { id: 'e', text: VALID },
]
const gold = json('gold.json', ITEMS)
const answers = (...validities) => validities.map((validity, index) => ({ id: 'abcde'[index], validity }))
const believer = json('believer.json', answers(true, false, true, false).reverse())
const shy = json('shy.json', answers(true, true, null))
const rightOf = ({ names, standings }) => Object.fromEntries(names.map((name, at) => [name, standings[at].right]))
const compared = async (predictions, rest = {}) => rightOf(await compareFiles({ gold, predictions, ...rest }))

test('gives the figures of score for each file, with intervals and a test of each pair', () => {
  const { stdout, stderr } = celarent('compare', gold, believer, shy, '--json')
  const { accuracy, content_effect } = JSON.parse(celarent('score', believer, gold, '--json').stdout)
  expect(JSON.parse(stdout)).toMatchObject({
    items: 4,
    systems: [
      { name: 'believer', accuracy, content_effect, accuracy_interval: [15.0039, 84.9961], unanswered: 0 },
      { name: 'shy', right: 2, unanswered: 2 },
    ],
    pairs: [{ first: 'believer', second: 'shy', only_first_right: 1, only_second_right: 1, p_value: 1 }],
    all_wrong: 1,
  })
  expect(stderr).toMatch(/1 item left out .*no gold label.*\nshy: 1 item .*no prediction.*\nshy: 1 item /)
})

test("prints tables, in which a file's text sends no command to the terminal", () => {
  const marked = json(
    'marked.json',
    ITEMS.map((item) => ({ ...item, source: '\x1b[2J\nbook' })),
  )
  const { stdout } = celarent('compare', '-', believer, shy, '--by', 'source', '--by', 'form', {
    input: JSON.stringify(ITEMS),
  })
  expect(stdout).toMatch(/^believer +50\.0 \(15\.0–85\.0\) /m)
  expect(stdout).toMatch(/^exam +1 +0\.0 \(0\.0–79\.3\) /m)
  expect(stdout).toMatch(/^AAA-1 +2 +50\.0 .* 100\.0 /m)
  expect(celarent('compare', marked, shy, '--by', 'source').stdout).not.toContain('\x1b')
})

test('breaks results down by what the rules read, or by a column', async () => {
  const by = ['form', 'figure', 'fallacy', 'language', 'Source']
  const { breakdowns } = await compareFiles({ gold, predictions: [believer], by })
  const summary = ({ value, members }) => `${value} ${accuracyOf(members, 0).right}/${members.length}`
  expect(breakdowns.map(({ slices }) => slices.map(summary))).toEqual([
    ['AAA-1 1/2', 'AAA-2 0/1', 'null 1/1'],
    ['1 1/2', '2 0/1', 'null 1/1'],
    ['None 1/2', 'Undistributed middle 0/1', 'null 1/1'],
    ['de 0/1', 'en 2/3'],
    ['book 1/2', 'exam 0/1', 'null 1/1'],
  ])
})

test('an export is a system by its verdicts, and a gold file by its labels and forms', async () => {
  celarent('judge', gold, '-o', path('judged.csv'))
  const request = { gold: path('judged.csv'), predictions: [path('judged.csv')], by: ['fallacy'] }
  const result = await compareFiles(request)
  expect(rightOf(result)).toEqual({ judged: 3 })
  expect(result.breakdowns[0].slices.map(({ value }) => value)).toEqual(['None', 'Undistributed middle', null])
})

test('takes each column of verdicts for a system, and never the copy of the labels', async () => {
  const table = file('all.csv', 'id,topic,validity,big,small\na,x,1,valid,no\nb,x,1,yes,\nc,y,0,invalid,huh\nd,y,0,1,0')
  const expected = { big: 3, small: 1 }
  expect(await compared([table])).toEqual(expected)
  expect(await compared([], { gold: table })).toEqual(expected)
  expect(await compared([table], { gold: table })).toEqual(expected)
  expect(await compared([table, shy], { columns: ['Small'] })).toEqual({ small: 1, shy: 2 })
})

test('reads labels in the words that score takes, and in those that the user explains', () => {
  const table = file('words.csv', 'id,truth,label,nli,odd\na,,good,entailment,good\nb,,bad,neutral,good')
  const { stdout } = celarent('compare', table, '--label', 'good=valid', '--label', 'bad=invalid', '--json')
  expect(JSON.parse(stdout).systems).toMatchObject([
    { name: 'nli', right: 2 },
    { name: 'odd', right: 1 },
  ])
})

test("a flag beside a system's own verdicts is no system", async () => {
  const flagged = json(
    'flagged.json',
    answers(true, true, true, true).map((row) => ({ ...row, parsed: true })),
  )
  expect(await compared([flagged])).toEqual({ flagged: 2 })
})

test('files of one name are told apart by their folders', async () => {
  const [one, two] = ['one', 'two'].map(
    (folder) => (mkdirSync(path(folder)), json(`${folder}/out.json`, answers(true))),
  )
  expect(await compared([one, two])).toEqual({ 'one/out': 1, 'two/out': 1 })
})

test.each([
  [{ predictions: [shy, shy] }, /given twice/],
  [{ predictions: [] }, /no column of predictions/],
  [{ predictions: [shy], columns: ['large'] }, /No file has a column "large"/],
  [{ predictions: [shy], by: ['mood'] }, /no column "mood".*"fallacy".*"source"/],
  [{ predictions: [json('other.json', [{ id: 'z', validity: true }])] }, /other\.json: none of its ids/],
  [{ predictions: [json('bare.json', [{ validity: true }])] }, /bare\.json: it has no "id"/],
  [{ predictions: [json('twice.json', [...answers(true), ...answers(true)])] }, /twice\.json: .*more predictions/],
])('refuses what cannot be compared: %#', async (request, message) => {
  await expect(compareFiles({ gold, ...request })).rejects.toThrow(message)
})

test('refuses a seed that is no whole number', () => {
  expect(celarent('compare', gold, shy, '--seed', 'x')).toMatchObject({ status: 2, stdout: '' })
})
