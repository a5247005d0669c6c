import { expect, test } from 'vitest'
import { jsonLines, scratch } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

const { file } = scratch()
const CHAIN = 'All poets are dreamers. All dreamers are sleepers.'
const lines = (...args) =>
  celarent('conclude', ...args)
    .stdout.trim()
    .split('\n')

test('lists the strongest conclusions, or all, with or without existential import', () => {
  expect(lines(CHAIN)).toEqual(['All poets are sleepers.'])
  expect(lines('--all', CHAIN)).toEqual([
    'All poets are sleepers.',
    'Some poets are sleepers.',
    'Some sleepers are poets.',
  ])
  expect(lines('--all', '--no-existential-import', '-', { input: CHAIN })).toEqual(['All poets are sleepers.'])
})

test('goes through a file, or JSON on standard input, in order', () => {
  const input = [CHAIN, 'No poets are kings. No kings are cooks.']
    .map((text, n) => JSON.stringify({ id: `p${n}`, text }))
    .join('\n')
  expect(lines(file('premises.jsonl', input))).toEqual(['p0', '  All poets are sleepers.', 'p1', '  Nothing follows.'])
  expect(jsonLines(celarent('conclude', '--json', '-', { input }).stdout)).toMatchObject([
    { id: 'p0', state: 'follows', conclusions: [{ text: 'All poets are sleepers.', normal_form: 'All A are C.' }] },
    { id: 'p1', state: 'nothing', conclusions: [], questions: [], normal_form: 'No A are B. No B are C.' },
  ])
})

test.each([
  [['missing.csv'], 'missing.csv'],
  [[' '], 'no text'],
  [[CHAIN, '--method', 'direct'], 'reads no premises'],
])('refuses %j', (args, message) => {
  expect(celarent('conclude', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
})
