/** The files in `format-1/` were written by version 0.1.0. Later rules judge several of their items otherwise. */
import fs from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import { exportedRows, open, tempFolder } from './helpers.ts'

vi.mock('../../src/core/judging/judge.ts', { spy: true })
afterEach(() => vi.mocked(judge).mockReset())

const fixture = (name) => join(import.meta.dirname, 'format-1', name)
const NAMES = ['entailment-traditional', 'entailment-modern', 'semeval-traditional', 'semeval-modern']
const rowsThen = (name) =>
  fs
    .readFileSync(fixture(`${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const named = (rows, name) => rows.find(({ id }) => id.endsWith(`/${name}`))

function oldWorkspace() {
  const path = join(tempFolder(), 'work.celarent')
  fs.writeFileSync(path, gunzipSync(fs.readFileSync(fixture('work.celarent.gz'))))
  return path
}

const KEPT = ['validity', 'verdict', 'relevant_premises', 'status', 'override', 'standard', 'existential_import']
const SIGNED = ['annotator', 'reviewed_at', 'note']
const pick = (row, columns) => Object.fromEntries(['id', ...columns].map((column) => [column, row[column]]))

function expectKept(rows, name) {
  const then = rowsThen(name)
  expect(rows.map(({ id }) => id)).toEqual(then.map(({ id }) => id))
  const reviewed = then.filter(({ reviewed, validity }) => reviewed && validity !== null)
  expect(reviewed.length).toBeGreaterThan(9)
  for (const [index, row] of then.entries()) {
    if (row.note) expect(rows[index]).toMatchObject(pick(row, SIGNED))
    if (reviewed.includes(row)) expect(rows[index]).toMatchObject(pick(row, [...KEPT, ...SIGNED]))
    else expect(rows[index].reviewed, row.id).toBe(false)
  }
}

async function judgeEverythingOtherwise() {
  const actual = await vi.importActual('../../src/core/judging/judge.ts')
  const unread = { verdict: 'unread', validity: null, relevantPremises: [], form: null }
  vi.mocked(judge).mockImplementation((...args) => ({ ...actual.judge(...args), ...unread }))
}

describe.each([
  ['today’s rules', async () => {}],
  ['rules that give no verdict at all', judgeEverythingOtherwise],
])('under %s, every reviewed verdict, note and name is kept', (_, changeRules) => {
  test('by a workspace, before and after a run', async () => {
    await changeRules()
    const workspace = open(oldWorkspace())
    for (const [index, name] of NAMES.entries()) {
      const dataset = index + 1
      expectKept(await exportedRows(workspace, { dataset }), name)
      await runDataset(workspace, { dataset, method: 'auto' })
      const rows = await exportedRows(workspace, { dataset })
      expectKept(rows, name)
      expect(workspace.rows(workspace.queue({ dataset, order: 'file' })).map(({ validity }) => validity)).toEqual(
        rows.map(({ validity }) => validity),
      )
      expect(named(rows, 'agreed').other_reviews).toMatchObject([{ annotator: 'Bo', note: 'Bo on agreed' }])
      expect(named(rows, 'disputed')).toMatchObject({
        status: 'conflict',
        other_reviews: [{ annotator: 'Bo' }, { annotator: 'Cy' }],
      })
      expect([named(rows, 'bulk').decided_how, named(rows, 'four').decided_how]).toEqual(['bulk', 'one-by-one'])
    }
  })

  test('by a workspace that is merged', async () => {
    await changeRules()
    const workspace = open()
    await mergePackets(workspace, { paths: [oldWorkspace()] })
    for (const [index, name] of NAMES.entries()) expectKept(await exportedRows(workspace, { dataset: index + 1 }), name)
  })

  test.each([...NAMES.map((name) => `${name}.jsonl`), 'semeval-modern.csv'])('by the export %s', async (file) => {
    await changeRules()
    const workspace = open()
    await importFile(workspace, { source: { path: fixture(file) } })
    await runDataset(workspace, { dataset: 1, method: 'rules' })
    const name = file.split('.')[0]
    expectKept(await exportedRows(workspace), name)
    expect(workspace.dataset(1).conventions).toEqual({
      standard: name.split('-')[0],
      existentialImport: name.endsWith('traditional'),
    })
  })
})

test('unreviewed items are read and judged by today’s rules, and accepted ones that differ get a second look', async () => {
  const workspace = open(oldWorkspace())
  const { conventions, stale } = workspace.dataset(1)
  expect(stale).toBe(true)
  const rows = await exportedRows(workspace)
  const today = ({ text }) => judge(readArgument(text), conventions)
  expect(named(rows, 'open')).toMatchObject({
    validity: today(named(rows, 'open')).validity,
    risk: today(named(rows, 'open')).risk,
  })
  for (const row of rows.filter(({ status }) => status === 'accepted')) {
    expect(row.machine_validity).toBe(today(row).validity)
    if (row.validity !== row.machine_validity) expect(row.second_look, row.id).toBe(true)
  }
  expect(named(rows, 'bulk').second_look).toBe(false)
  expect(workspace.dataset(1)).toMatchObject({
    stale: false,
    secondLooks: rows.filter((row) => row.second_look).length,
  })
})

test('a fix that was written into decisions and readings can be withdrawn', async () => {
  const workspace = open(oldWorkspace())
  const fixed = async () =>
    Promise.all([1, 2].map(async (dataset) => named(await exportedRows(workspace, { dataset }), 'fixed')))
  expect(await fixed()).toMatchObject(Array(2).fill({ validity: true, machine_validity: false }))
  workspace.withdrawFix(workspace.fixes()[0].key)
  expect(await fixed()).toMatchObject(Array(2).fill({ validity: false }))
})
