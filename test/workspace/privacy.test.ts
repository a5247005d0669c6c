import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { runDataset } from '../../src/pipeline/run.ts'
import { decide, importRows, judged, manyRows, open, query } from './helpers.ts'

const filesOf = ({ path }) => fs.readdirSync(dirname(path)).map((name) => join(dirname(path), name))

test.skipIf(process.platform === 'win32')('a workspace and its log are their owner’s alone', async () => {
  const { workspace } = await judged()
  const modes = () => filesOf(workspace).map((file) => fs.statSync(file).mode & 0o777)
  expect(modes()).toEqual([0o600, 0o600, 0o600])
  workspace.close()
  fs.chmodSync(workspace.path, 0o644)
  open(workspace.path)
  expect(modes()).toEqual([0o600, 0o600, 0o600])
})

test('deleting a data set leaves none of its text in the file or the log, and harms no other', async () => {
  const { workspace, keys } = await judged(manyRows(300))
  decide(workspace, keys[0], { note: 'stays' })
  const text = 'All quokkas are quokkafolk. All quokkakin are gifts. Therefore, all quokkas are gifts.'
  const rows = manyRows(700, 'quokka').map((row) => ({ ...row, text, comment: 'quokka' }))
  const { dataset } = await importRows(workspace, rows, 'quokka.jsonl')
  await runDataset(workspace, { dataset, method: 'rules' })
  const [key] = workspace.queue({ dataset, order: 'file' })
  const decision = { status: 'accepted', argument: workspace.item(key).machine, override: null, note: 'quokka' }
  workspace.save(key, decision, 'Ann', 'Merge quokka')
  const link = { a: 'quokkafolk', b: 'quokkakin', same: true, by: 'person', source: 'Ann' }
  workspace.applyFix(dataset, { kind: 'terms', link }, 'Ann')
  workspace.memory(dataset).remember('about quokkas', 'All quokkas are gifts.')
  workspace.setPlace('search', 'quokka')
  const other = open(workspace.path)
  const holdsText = () => filesOf(workspace).some((file) => fs.readFileSync(file).includes('quokka'))
  expect(holdsText()).toBe(true)

  workspace.deleteDataset(dataset)
  expect(holdsText()).toBe(false)
  expect(other.datasets()).toMatchObject([{ items: 300, judged: 300 }])
  expect(other.item(keys[0]).review.note).toBe('stays')
  expect(other.undo()).toMatchObject({ item: keys[0] })
  expect(() => other.item(key)).toThrow(/may have been deleted/)
  expect(query(workspace.path, 'PRAGMA foreign_key_check')).toEqual([])
})
