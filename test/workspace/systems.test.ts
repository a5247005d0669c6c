import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { attachPredictions } from '../../src/pipeline/attach.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { celarent } from '../cli/run-cli.ts'
import { DARAPTI, decide, exported, fileOf, idsOf, judged, MODERN, query, ROWS, runAs } from './helpers.ts'

const answers = (...validities) => validities.map((validity, index) => ({ id: ROWS[index].id, validity }))
const attach = (workspace, ...paths) => attachPredictions(workspace, { dataset: 1, paths })
const rightOf = (workspace) => {
  const { systems, standings } = workspace.sideBySide(1)
  return Object.fromEntries(systems.map(({ name }, index) => [name, standings[index].right]))
}

/** The labels are true, false, false, true. The rules get the first two right. */
async function withSystems() {
  const { workspace, keys } = await judged()
  const files = [fileOf(answers(true, true, false, false), 'large.jsonl'), fileOf(answers(false, false), 'small.jsonl')]
  await attach(workspace, ...files)
  return { workspace, keys, files }
}

test('attached predictions stand beside the runs, and change no export', async () => {
  const { workspace } = await withSystems()
  expect(rightOf(workspace)).toEqual({ 'run 1 (rules)': 2, large: 2, small: 1 })
  const { accuracy, contentEffect } = workspace.results(1).before
  expect(workspace.sideBySide(1).standings[0]).toMatchObject({ accuracy, contentEffect })
  expect(await exported(workspace)).toBe(await exported((await judged()).workspace))
})

test('every figure leads to as many items as it counts', async () => {
  const { workspace, keys } = await withSystems()
  await runAs(workspace, 1, 'I')
  const { systems, standings, pairs, items, allWrong, shapes } = workspace.sideBySide(1)
  const countOf = (filter) => idsOf(workspace, filter).length
  expect(systems).toHaveLength(4)
  expect(systems.map(({ id }) => countOf({ errs: id }))).toEqual(standings.map(({ right }) => items - right))
  for (const { first, second, onlyFirst } of pairs) {
    expect(countOf({ right: systems[first].id, errs: systems[second].id })).toBe(onlyFirst)
  }
  for (const [shape, rows] of Object.entries(shapes)) {
    for (const { value, items, accuracies } of rows) {
      const filter = { [shape]: value ?? 'other' }
      expect([countOf(filter), countOf({ ...filter, right: 'attached-1' })]).toEqual([items, accuracies[2].right])
    }
  }
  expect([allWrong, idsOf(workspace, { errs: 'all' })]).toEqual([1, ['four']])
  expect(workspace.systemAnswers(1, keys[3]).slice(2)).toEqual([
    { name: 'large', validity: false },
    { name: 'small', validity: null },
  ])
})

test("an item has the form of its reviewed reading, and the fallacies of the data set's conventions", async () => {
  const { workspace, keys } = await judged([ROWS[0], { id: 'darapti', text: DARAPTI, validity: true }])
  decide(workspace, keys[0], { type: 'E' })
  expect(workspace.sideBySide(1).shapes.form.map(({ value }) => value)).toEqual(['AAE-1', 'AAI-3'])
  expect(rightOf(workspace)).toEqual({ 'run 1 (rules)': 2 })
  expect(idsOf(workspace, { fallacy: 'Existential fallacy' })).toEqual([])
  await workspace.setConventions(1, MODERN)
  expect(idsOf(workspace, { fallacy: 'Existential fallacy' })).toEqual(['darapti'])
})

test('the same file replaces its predictions, and another of that name does not', async () => {
  const { workspace, files } = await withSystems()
  writeFileSync(files[0], JSON.stringify(answers(true)))
  expect((await attach(workspace, files[0])).message).toContain('in place of')
  const { names } = await attach(workspace, fileOf(answers(true, false, false, true), 'large.jsonl'))
  expect(names[0]).toMatch(/.\/large$/)
  expect(rightOf(workspace)).toEqual({ 'run 1 (rules)': 2, large: 1, small: 1, [names[0]]: 4 })
})

test('a bad file attaches nothing', async () => {
  const { workspace } = await judged()
  const good = fileOf(answers(true), 'good.jsonl')
  await expect(attach(workspace, good, fileOf([{ id: 'x', validity: true }]))).rejects.toThrow('none of its ids')
  await expect(attach(workspace, good, workspace.path)).rejects.toThrow('workspace itself')
  expect(workspace.systems(1)).toHaveLength(1)
})

test('a reworded item has no answer, until the update is undone', async () => {
  const { workspace } = await withSystems()
  const rows = ROWS.map((row, index) => (index === 0 ? { ...row, text: DARAPTI } : row))
  await importFile(workspace, { source: { path: fileOf(rows) }, intent: 'update' })
  expect(rightOf(workspace).large).toBe(1)
  workspace.undo()
  expect(rightOf(workspace).large).toBe(2)
})

test('predictions go with their system, and with their data set', async () => {
  const { workspace } = await withSystems()
  workspace.detach(1, 'attached-1')
  expect(query(workspace.path, 'SELECT system FROM predictions')).toEqual([2, 2])
  expect(idsOf(workspace, { errs: 'attached-1' })).toEqual([])
  workspace.deleteDataset(1)
  expect(query(workspace.path, 'SELECT item FROM predictions UNION SELECT name FROM systems')).toEqual([])
})

test("export has the window's filters", { timeout: 60_000 }, async () => {
  const { workspace } = await judged()
  await runAs(workspace, 1, 'E')
  const run = (...args) => celarent(...args, '-w', workspace.path)
  const ids = (...flags) => JSON.parse(run('export', '--format', 'json', ...flags).stdout).map(({ id }) => id)
  expect(run('attach', fileOf(answers(true, true, false, false), 'large.jsonl')).stdout).toBe('Attached large.\n')
  expect(ids('--errs', 'large', '--right', '1', '--fallacy', 'undistributed middle')).toEqual(['undistributed'])
  expect(ids('--all-err', '--group', 'valid-implausible', '--form', 'other')).toEqual(['four'])
  expect(ids('--runs-differ', '1,2', '--reader', 'model', '--figure', '1')).toEqual(['barbara'])
  expect(ids('--gold', 'disagrees', '--run', '1')).toEqual(['unread', 'four'])
  for (const flags of [
    ['--errs', 'tiny'],
    ['--form', 'AAA-5'],
    ['--runs-differ', '1,9'],
    ['--all-err', '--blind'],
  ]) {
    expect(run('export', ...flags)).toMatchObject({ status: 2, stdout: '' })
  }
  expect(run('detach', 'run 1').status).toBe(2)
  expect(run('detach', 'large').stdout).toBe('Removed large.\n')
})
