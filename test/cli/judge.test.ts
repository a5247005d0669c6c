import { once } from 'node:events'
import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { describe, expect, test, vi } from 'vitest'
import { INVALID, jsonLines, scratch, UNREAD, VALID } from '../formats/fixtures.ts'
import { celarent, start } from './run-cli.ts'

const { file, path, folder } = scratch()
const records = [VALID, INVALID, UNREAD].map((syllogism, index) => ({
  id: `${7 + index}`,
  syllogism,
  validity: index > 0,
}))
const sample = file('sample.json', JSON.stringify(records))
const CONVERSION = 'All poets are dreamers. All dreamers are sleepers. So some sleepers are poets.'

test('writes one line an item with the fields of the contract, and nothing else on standard output', () => {
  const { status, stdout, stderr } = celarent('judge', sample)
  expect(jsonLines(stdout)).toMatchObject([
    {
      id: '7',
      language: 'en',
      validity: true,
      verdict: 'syllogism',
      relevant_premises: [0, 1],
      form: 'AAA-1',
      normal_form: 'All A are B. All B are C. All A are C.',
      terms: { A: 'poets', B: 'dreamers', C: 'sleepers' },
      read_by: ['rules', 'rules', 'rules'],
      risk: expect.any(Number),
      gold_validity: false,
    },
    { id: '8', validity: false, verdict: 'invalid', explanation: expect.stringContaining('Undistributed middle') },
    { id: '9', validity: null, verdict: 'unread', read_by: [null, 'rules', null], risk: 1 },
  ])
  expect([status, stderr]).toEqual([0, expect.stringContaining('1 valid, 1 invalid, 1 unread')])
})

test('reads standard input, with the conventions and the language that are asked for', () => {
  const judged = (...flags) => jsonLines(celarent('judge', '-', ...flags, { input: CONVERSION }).stdout)[0]
  expect(judged()).toMatchObject({ id: 1, validity: true })
  expect(judged('--no-existential-import', '--language', 'en-GB')).toMatchObject({
    validity: false,
    given_language: 'en-GB',
  })
})

test('takes the columns that are named', () => {
  const table = file('named.csv', 'Nr;Eins;Zwei;Also;Label\nk;All A are B;All B are C;All A are C;yes')
  const columns = ['Eins', 'Zwei', 'Also'].flatMap((name) => ['--text-field', name])
  const [row] = jsonLines(celarent('judge', table, ...columns, '--id-field', 'nr', '--validity-field', 'none').stdout)
  expect(row).toMatchObject({ id: 'k', form: 'AAA-1', Label: 'yes' })
})

describe('a submission', () => {
  const trivial = file('trivial.txt', 'No kettles are boats. Some pots are jugs. So no boats are kettles.')

  test('defaults to the semeval standard, and says so', () => {
    const { stdout, stderr } = celarent('judge', trivial, '--format', 'semeval')
    expect([JSON.parse(stdout), stderr]).toEqual([
      [{ id: 1, validity: false, relevant_premises: [] }],
      expect.stringContaining('--standard semeval'),
    ])
  })

  test('follows a standard that is named', () => {
    expect(
      JSON.parse(celarent('judge', trivial, '--format', 'semeval', '--standard', 'entailment').stdout)[0].validity,
    ).toBe(true)
  })
})

test('suggests the semeval standard only when many items ask whether two wordings are one term', () => {
  const near = 'All divans are sofas. All couches are seats. So all divans are seats.\n'
  expect(celarent('judge', '-', { input: near.repeat(4) }).stderr).toContain('use --standard semeval')
  expect(celarent('judge', '-', { input: near + `${VALID}\n`.repeat(3) }).stderr).not.toContain('--standard')
})

test("takes the format from the output's extension", () => {
  expect(celarent('judge', sample, '-o', path('out.TSV'))).toMatchObject({ status: 0, stdout: '' })
  expect(readFileSync(path('out.TSV'), 'utf8')).toMatch(/^id\ttext\tlanguage\tvalidity/)
})

test('never overwrites its input, under any name', () => {
  linkSync(sample, path('alias.json'))
  expect(celarent('judge', sample, '-o', path('alias.json'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is the input'),
  })
  expect(JSON.parse(readFileSync(sample, 'utf8'))).toEqual(records)
})

test.each([
  [[file('bad.jsonl', `${JSON.stringify(records[0])}\n{"id": }`)], 'bad.jsonl: line 2, column 8'],
  [[path('absent.json')], 'no such file'],
  [[sample, '--method', 'guess'], 'Allowed choices'],
  [[sample, '--method', 'model'], 'model'],
  [[sample, '--no-pivot'], 'needs --method model'],
  [[sample, '--language', 'Elvish'], 'is not a language'],
  [[sample, '--text-field', 'body'], 'no column "body"'],
])('bad input or usage exits with 2 and writes nothing: %#', (args, message) => {
  const { status, stdout, stderr } = celarent('judge', ...args, '-o', path('never.json'))
  expect([status, stdout, stderr, existsSync(path('never.json'))]).toEqual([
    2,
    '',
    expect.stringContaining(message),
    false,
  ])
  expect(stderr).not.toMatch(/^\s+at /m)
})

test.skipIf(!existsSync('/dev/full'))('a full disk exits with 1', () => {
  expect(celarent('judge', sample, '-o', '/dev/full')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('the disk is full'),
  })
})

describe.skipIf(process.platform === 'win32')('a long run', () => {
  const long = file('long.txt', `${VALID}\n`.repeat(100_000))

  test('ends quietly when its reader leaves', async () => {
    const child = start('judge', long)
    await once(child.stdout, 'data')
    child.stdout.destroy()
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]])
  })

  test('stops at Ctrl-C, and leaves no file behind', async () => {
    const before = readdirSync(folder)
    const child = start('judge', long, '-o', path('cancelled.jsonl'))
    await vi.waitUntil(() => readdirSync(folder).length > before.length, { timeout: 30_000, interval: 5 })
    child.kill('SIGINT')
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT'])
    expect(readdirSync(folder)).toEqual(before)
  })
})
