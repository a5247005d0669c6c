import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Workspace } from '../../src/workspace/workspace.ts'
import { correction, INVALID, jsonLines, scratch, UNREAD, VALID } from '../formats/fixtures.ts'
import { celarent } from './run-cli.ts'

const { file, path } = scratch()
const sample = file(
  'sample.tsv',
  ['id\ttext\ttopic', ...[VALID, INVALID, UNREAD].map((text, id) => `${id}\t${text}\tt${id}`)].join('\n'),
)

function commandsFor(name) {
  return (...args) => {
    const { status, stdout, stderr } = celarent(...args, '--workspace', path(name))
    expect(status, stderr).toBe(0)
    return stdout
  }
}

function reviewFirstItem(packet, annotator, type) {
  const workspace = Workspace.open(packet)
  const [key] = workspace.queue({ dataset: workspace.datasets()[0].key, order: 'file' })
  const { status, argument, override, note } = correction(VALID, type)
  workspace.save(key, { status, argument, override, note }, annotator, 'Correct')
  workspace.close()
}

test('imports once, runs, and exports all or some', () => {
  const run = commandsFor('solo.celarent')
  expect(run('import', sample)).toBe('sample.tsv: 3 items added.\n')
  expect(JSON.parse(run('import', sample, '--json'))).toMatchObject({ added: 0, known: 3 })
  expect(run('run', '--method', 'rules')).toBe('sample.tsv: 3 items judged by entailment, 1 unread.\n')
  expect(jsonLines(run('export'))).toMatchObject([
    { id: '0', validity: true, status: 'open', topic: 't0' },
    { id: '1', validity: false },
    { id: '2', validity: null },
  ])
  expect(jsonLines(run('export', '--verdict', 'invalid', '--language', 'English'))).toMatchObject([{ id: '1' }])
  expect(run('export', '--reviewed')).toBe('')
  expect(celarent('export', '-w', path('solo.celarent'), '-o', path('solo.celarent')).status).toBe(2)
})

test('keeps the standard with the data set, and asks which one is meant', () => {
  const run = commandsFor('two.celarent')
  run('import', sample, '--standard', 'semeval')
  expect(
    celarent('import', '-', '-w', path('two.celarent'), '--name', 'piped', '--language', 'en', { input: VALID }).status,
  ).toBe(0)
  expect(JSON.parse(run('run', '--json')).map(({ standard }) => standard)).toEqual(['semeval', 'entailment'])
  expect(celarent('export', '-w', path('two.celarent'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('piped'),
  })
  expect(jsonLines(run('export', '--dataset', 'piped'))).toMatchObject([{ text: VALID, given_language: 'en' }])
})

test('splits and merges, and an open conflict is not exported as reviewed', () => {
  const run = commandsFor('team.celarent')
  run('import', sample)
  run('run')
  const [ada, bo] = JSON.parse(run('split', 'Ada', 'Bo', '--overlap', '100', '-o', path('packets'), '--json'))
  reviewFirstItem(ada.path, 'Ada', 'I')
  reviewFirstItem(bo.path, 'Bo', 'E')

  run('merge', ada.path)
  expect(jsonLines(run('export', '--reviewed'))).toMatchObject([{ id: '0', annotator: 'Ada', validity: false }])
  run('export', '-o', path('ada.xlsx'))
  expect(commandsFor('copy.celarent')('import', path('ada.xlsx'))).toContain('1 review taken in')

  expect(run('merge', bo.path, ada.path)).toMatch(/1 open conflict[^]*Agreement of Ada, Bo on 1 item/)
  expect(run('export', '--reviewed')).toBe('')
  expect(jsonLines(run('export'))[0]).toMatchObject({ status: 'conflict', reviewed: false })
})

test.each([
  ['import', file('bad.csv', 'id,text\n1,')],
  ['run'],
  ['export'],
  ['merge', path('absent.celarent')],
  ['split', 'Ada', '--overlap', '0.2'],
])('a refused %s leaves no workspace behind', (...args) => {
  expect(celarent(...args, '-w', path('never.celarent')).status).toBe(2)
  expect(existsSync(path('never.celarent'))).toBe(false)
})

test('an export keeps its conventions, and a change of them is told first', () => {
  const workspace = ['-w', path('modern.celarent')]
  const reviewed = join(import.meta.dirname, '../workspace/format-1/entailment-modern.jsonl')
  const barbari = (...flags) => jsonLines(celarent('export', '--search', 'barbari', ...flags, ...workspace).stdout)
  celarent('import', reviewed, ...workspace)
  expect(barbari()).toMatchObject([{ validity: false, annotator: 'Ada', existential_import: false }])
  const { stderr } = celarent('run', '--existential-import', ...workspace)
  expect(stderr).toMatch(/\d reviewed verdicts? will change[^]*due a second look/)
  expect(barbari('--status', 'second-look')).toMatchObject([{ validity: true, machine_run: 'run 1 (auto)' }])
})
