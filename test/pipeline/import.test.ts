import { expect, test } from 'vitest'
import { InputError } from '../../src/core/errors.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { BARBARA, fileOf, idsOf, importRows, manyRows, open, query, ROWS, UNREAD } from '../workspace/helpers.ts'

test('keeps ids, labels and other columns, and proposes no standard by itself', async () => {
  const workspace = open()
  const rows = [
    { id: 7, syllogism: BARBARA, validity: true, batch: { n: 1 } },
    { id: '007', syllogism: UNREAD },
  ]
  expect(await importRows(workspace, rows)).toEqual({ dataset: 1, added: 2, known: 0, reviews: 0 })
  expect(workspace.datasets()).toMatchObject([
    { items: 2, judged: 0, hasGold: true, looksLikeSemeval: true, conventions: { standard: 'entailment' } },
  ])
  expect(workspace.item(1).item).toEqual({ id: 7, text: BARBARA, gold: { validity: true }, extra: { batch: { n: 1 } } })
  expect(idsOf(workspace, {})).toEqual([7, '007'])
})

test('a second import adds nothing, under any name and in any order', async () => {
  const workspace = open()
  await importRows(workspace, ROWS)
  expect(await importRows(workspace, ROWS.toReversed(), 'copy.jsonl')).toMatchObject({ dataset: 1, added: 0, known: 4 })
  expect(workspace.datasets()).toHaveLength(1)
})

test('two imports of one file at once add it once', async () => {
  const workspace = open()
  const source = { path: fileOf(manyRows(600)) }
  const receipts = await Promise.all([workspace, open(workspace.path)].map((each) => importFile(each, { source })))
  expect(receipts.map(({ added }) => added).sort()).toEqual([0, 600])
  expect(query(workspace.path, 'SELECT count(*) FROM items')).toEqual([600])
})

test('a file that has grown adds its new rows at the end', async () => {
  const workspace = open()
  await importRows(workspace, ROWS.slice(1))
  expect(await importRows(workspace, ROWS)).toMatchObject({ dataset: 1, added: 1, known: 3 })
  expect(idsOf(workspace, {})).toEqual(['undistributed', 'unread', 'four', 'barbara'])
  expect(idsOf(workspace, { search: 'otters' })).toEqual(['undistributed', 'barbara'])
})

test('pasted texts that only share their numbering are separate data sets', async () => {
  const workspace = open()
  for (const text of [BARBARA, UNREAD, BARBARA]) await importFile(workspace, { source: { text } })
  expect(workspace.datasets().map(({ name }) => name)).toEqual(['Pasted text', 'Pasted text (2)'])
})

test('nothing shows until all is in, and a cancel leaves nothing', async () => {
  const workspace = open()
  const controller = new AbortController()
  const onProgress = ({ done }) => {
    expect(workspace.datasets()).toEqual([])
    if (done >= 500) controller.abort()
  }
  const importing = importRows(workspace, manyRows(1000), undefined, { signal: controller.signal, onProgress })
  await expect(importing).rejects.toMatchObject({ name: 'AbortError' })
  expect(query(workspace.path, 'SELECT key FROM items UNION SELECT key FROM search_blocks')).toEqual([])
})

test('a bad row, or the workspace itself, imports nothing', async () => {
  const workspace = open()
  await expect(importRows(workspace, [...ROWS, { id: 'x', text: BARBARA, validity: 'perhaps' }])).rejects.toThrow(
    InputError,
  )
  await expect(importFile(workspace, { source: { path: workspace.path } })).rejects.toThrow(/is a workspace/)
  expect(workspace.datasets()).toEqual([])
})
