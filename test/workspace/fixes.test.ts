import { expect, test } from 'vitest'
import { runDataset } from '../../src/pipeline/run.ts'
import { decide, FOUR_TERMS, importRows, judged, readingOf, rowOf, ROWS, UNREAD } from './helpers.ts'

const MERGE = { kind: 'terms', link: { a: 'fiddles', b: 'violins', same: true, by: 'person', source: 'Ann' } }
const reading = { type: 'A', subject: { text: 'toys' }, predicate: { text: 'gifts' } }
const SENTENCE = { kind: 'sentence', text: 'Most toys are gifts.', reading }
const copies = (text, count) => Array.from({ length: count }, (_, id) => ({ id, text }))

test('a fix changes unreviewed items, keeps their status, and is one step', async () => {
  const { workspace, dataset, keys } = await judged([...copies(FOUR_TERMS, 3), ROWS[0]])
  decide(workspace, keys[0])
  decide(workspace, keys[1], { status: 'flagged', note: 'odd' })
  const before = workspace.items(keys)

  const preview = workspace.previewFix(dataset, MERGE)
  expect(preview.count).toBe(2)
  expect(preview.examples[0]).toMatchObject({ id: 1, before: 'invalid', after: 'syllogism' })
  expect(workspace.items(keys)).toEqual(before)

  expect(workspace.applyFix(dataset, MERGE, 'Ann')).toMatchObject({ item: keys[1], items: 2 })
  expect(workspace.rows(keys.slice(0, 3))).toMatchObject([
    { status: 'accepted', validity: false },
    { status: 'flagged', validity: true },
    { status: 'open', validity: true },
  ])
  expect(workspace.item(keys[1]).review.note).toBe('odd')
  expect(workspace.previewFix(dataset, MERGE).count).toBe(0)
  workspace.undo()
  expect(workspace.items(keys)).toEqual(before)
})

test('a fix of terms finds their other inflections', async () => {
  const { workspace, dataset } = await judged(
    copies('Every cello is a mouse. Every vole is a gift. So every cello is a gift.', 1),
  )
  expect(workspace.previewFix(dataset, { ...MERGE, link: { ...MERGE.link, a: 'mice', b: 'voles' } }).count).toBe(1)
})

test('a fix of a sentence goes to each item that has it', async () => {
  const { workspace, dataset, keys } = await judged([...copies(UNREAD, 7), ROWS[0]])
  expect(workspace.previewFix(dataset, SENTENCE)).toMatchObject({ count: 7, examples: { length: 5 } })
  workspace.applyFix(dataset, SENTENCE, 'Ann')
  expect(readingOf(workspace, keys[6]).sentences[1].read).toMatchObject({ by: 'person', reading })
})

test('later runs of any data set reuse a fix, until it is undone', async () => {
  const { workspace, dataset } = await judged()
  workspace.applyFix(dataset, MERGE, 'Ann')
  const other = (await importRows(workspace, copies(FOUR_TERMS, 1), 'other.jsonl')).dataset
  const validityAfterRun = async () => {
    await runDataset(workspace, { dataset: other, method: 'rules' })
    return rowOf(workspace, workspace.queue({ dataset: other, order: 'file' })[0]).validity
  }
  expect(await validityAfterRun()).toBe(true)
  workspace.undo()
  expect(await validityAfterRun()).toBe(false)
  workspace.redo()
  expect(await validityAfterRun()).toBe(true)
})

test('a fix made during a run reaches the items that the run has yet to store', async () => {
  const { workspace, dataset } = await judged(copies(FOUR_TERMS, 600))
  const onProgress = ({ done }) => {
    if (done > 0 && !workspace.nextSteps().undo) workspace.applyFix(dataset, MERGE, 'Ann')
  }
  await runDataset(workspace, { dataset, method: 'rules' }, { onProgress })
  expect(workspace.queue({ dataset, order: 'file', verdict: 'syllogism' })).toHaveLength(600)
})
