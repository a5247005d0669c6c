import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { openItemReader } from '../../src/pipeline/item-reader.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import {
  decide,
  exportedRows,
  importRows,
  judged,
  manyRows,
  open,
  query,
  rowOf,
  runAs,
  withConclusion,
} from '../workspace/helpers.ts'

vi.mock('../../src/pipeline/item-reader.ts', { spy: true })

/** The next run reads with `before` called ahead of each item. Returns the ids that it is asked to read. */
function fakeReader({ before = async (item) => void item, concurrency = 1, type = '', hash = null } = {}) {
  const ids = []
  const read = async (item) => {
    await before(item)
    ids.push(item.id)
    return type ? withConclusion(readArgument(item.text), type, 'model') : readArgument(item.text)
  }
  const reader = {
    read,
    readAndCheck: async (item) => ({ argument: await read(item) }),
    concurrency,
    model: { name: 'Fake', hash: 'f' },
    serverHash: async () => hash,
    close: async () => {},
  }
  vi.mocked(openItemReader).mockResolvedValueOnce(reader)
  return ids
}

const failAt = (id) => async (item) => {
  if (item.id === id) throw new Error('The model crashed.')
}

async function imported(count) {
  const workspace = open()
  await importRows(workspace, manyRows(count))
  return workspace
}

const AUTO = { dataset: 1, method: 'auto' } as const

test('reads every item, and reports only what is stored', async () => {
  const workspace = await imported(600)
  const onProgress = ({ done }) => expect(workspace.dataset(1).judged).toBe(done)
  const run = await runDataset(workspace, { dataset: 1, method: 'rules' }, { onProgress })
  expect(run).toMatchObject({ method: 'rules', model: null, done: 600, total: 600, finished: true })
  expect(workspace.queue({ dataset: 1, order: 'file', verdict: 'syllogism' })).toHaveLength(300)
})

test('a cancelled run resumes, and repeats no item', async () => {
  const workspace = await imported(600)
  const controller = new AbortController()
  const first = fakeReader({ before: async ({ id }) => id === 'row-299' && controller.abort() })
  await expect(runDataset(workspace, AUTO, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' })
  expect(workspace.runs(1)).toMatchObject([{ done: 300, total: 600, finished: false, model: 'Fake' }])

  const second = fakeReader()
  await runDataset(workspace, AUTO)
  expect([...first, ...second]).toEqual(manyRows(600).map(({ id }) => id))
  expect(workspace.runs(1)).toMatchObject([{ done: 600, finished: true }])
})

test('a cancel from the event loop gets through a reader that never waits', async () => {
  const workspace = await imported(3000)
  const controller = new AbortController()
  const onProgress = () => setImmediate(() => controller.abort())
  await expect(runDataset(workspace, AUTO, { signal: controller.signal, onProgress })).rejects.toThrow()
  expect(workspace.dataset(1).judged).toBeLessThan(3000)
})

test('other settings start a run of their own, and the resumed run then counts again', async () => {
  const workspace = await imported(4)
  fakeReader({ before: failAt('row-2'), type: 'O' })
  await expect(runDataset(workspace, AUTO)).rejects.toThrow('The model crashed.')
  await runDataset(workspace, { dataset: 1, method: 'rules' })
  expect(rowOf(workspace, 1).validity).toBe(true)

  const ids = fakeReader({ type: 'O' })
  await runDataset(workspace, AUTO)
  expect(ids).toEqual(['row-2', 'row-3'])
  expect(rowOf(workspace, 1).validity).toBe(false)
  expect(workspace.runs(1).map(({ method }) => method)).toEqual(['auto', 'rules'])
})

test('an unfinished run reaches no figure and no export, and can be resumed after a restart', async () => {
  const { workspace } = await judged(manyRows(4).map((row, n) => ({ ...row, validity: n % 2 === 0 })))
  const before = await exportedRows(workspace)
  fakeReader({ before: failAt('row-2'), type: 'O' })
  await expect(runDataset(workspace, AUTO)).rejects.toThrow()
  const again = open(workspace.path)
  expect(again.results(1)).toMatchObject({ before: { accuracy: 100 }, runs: [{ working: true }, { scores: null }] })
  expect(await exportedRows(again)).toEqual(before)
  expect(again.dataset(1).unfinishedRun).toEqual({ method: 'auto', secondOpinion: false })

  fakeReader({ type: 'O' })
  await runDataset(again, AUTO)
  expect(again.results(1).before.accuracy).toBe(50)
  expect(await exportedRows(again)).toMatchObject(Array(4).fill({ machine_run: 'run 2 (auto, Fake)', validity: false }))
})

test('a run by direct is for comparison, and is exported only by its number', async () => {
  const { workspace } = await judged(manyRows(2))
  const before = await exportedRows(workspace)
  fakeReader({ type: 'O' })
  expect(await runDataset(workspace, { dataset: 1, method: 'direct' })).toMatchObject({ number: 2, working: false })
  expect(await exportedRows(workspace)).toEqual(before)
  expect(await exportedRows(workspace, { run: 2 })).toMatchObject([{ validity: false }, { validity: false }])
})

test('an identical run stores nothing more', async () => {
  const { workspace } = await judged(manyRows(3))
  await runDataset(workspace, { dataset: 1, method: 'rules' })
  for (let round = 0; round < 2; round++) await runAs(workspace, 1, 'O')
  expect(workspace.runs(1)).toMatchObject([{ method: 'rules' }, { method: 'model', working: true }])
  expect(query(workspace.path, 'SELECT count(*) FROM readings UNION SELECT count(*) FROM verdicts')).toEqual([6])
})

test('finished items are stored while a slow one is being read', async () => {
  const workspace = await imported(3)
  const waitForOthers = () => vi.waitUntil(() => workspace.dataset(1).judged === 2, { timeout: 20_000 })
  fakeReader({ before: async ({ id }) => id === 'row-2' && waitForOthers() })
  expect(await runDataset(workspace, AUTO)).toMatchObject({ done: 3 })
})

test('keeps as many reads under way as the reader wants', async () => {
  const workspace = await imported(20)
  let [underWay, most] = [0, 0]
  const before = async () => {
    most = Math.max(most, ++underWay)
    await sleep(2)
    underWay--
  }
  const ids = fakeReader({ before, concurrency: 4 })
  expect(await runDataset(workspace, AUTO)).toMatchObject({ done: 20 })
  expect([most, ids.length]).toEqual([4, 20])
})

test('an item reviewed while the run is reading it keeps its review', async () => {
  const { workspace, keys } = await judged(manyRows(1))
  fakeReader({ type: 'O', before: async () => decide(open(workspace.path), keys[0]) })
  await runDataset(workspace, AUTO)
  expect(rowOf(workspace, keys[0])).toMatchObject({ status: 'accepted', validity: true })
  expect(workspace.item(keys[0]).machine.sentences[2].read.by).toBe('model')
})

test('stored model outputs serve every data set, and survive a restart', async () => {
  const workspace = await imported(1)
  const { dataset } = await importRows(workspace, manyRows(1, 'other'), 'other.jsonl')
  workspace.memory(1).remember('request', 'output')
  workspace.close()
  const memory = open(workspace.path).memory(dataset)
  expect([memory.recall('request'), memory.recall('other')]).toEqual(['output', undefined])
})

test('an unfinished run is not resumed with another model behind the same server', async () => {
  const workspace = await imported(4)
  const request = { ...AUTO, server: { url: 'http://127.0.0.1:1' } }
  fakeReader({ before: failAt('row-2'), hash: 'first' })
  await expect(runDataset(workspace, request)).rejects.toThrow('The model crashed.')
  const ids = fakeReader({ hash: 'second' })
  await runDataset(workspace, request)
  expect(ids).toHaveLength(4)
})
