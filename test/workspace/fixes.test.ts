import { expect, test } from 'vitest'
import { runDataset } from '../../src/pipeline/run.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import {
  copies,
  decide,
  exportedRows,
  FOUR_TERMS,
  idsOf,
  importRows,
  judged,
  MERGE,
  open,
  query,
  readingOf,
  rowOf,
  ROWS,
  assigned,
  tempFolder,
  UNREAD,
} from './helpers.ts'

const reading = { type: 'A', subject: { text: 'toys' }, predicate: { text: 'gifts' } }
const SENTENCE = { kind: 'sentence', text: 'Of toys blorp of gifts of.', reading }
const validities = (workspace, dataset = 1) =>
  workspace.rows(workspace.queue({ dataset, order: 'file' })).map(({ validity }) => validity)

test('a fix changes unreviewed items, keeps their status, and is one step', async () => {
  const { workspace, dataset, keys } = await judged([...copies(FOUR_TERMS, 3), ROWS[0]])
  decide(workspace, keys[0])
  decide(workspace, keys[1], { status: 'flagged', note: 'odd', annotator: 'Ben' })
  const before = workspace.items(keys)

  const preview = workspace.previewFix(MERGE)
  expect(preview.count).toBe(2)
  expect(preview.examples[0]).toMatchObject({ id: 1, before: 'invalid', after: 'syllogism' })
  expect(workspace.items(keys)).toEqual(before)

  expect(workspace.applyFix(dataset, MERGE, 'Ann')).toMatchObject({ items: 2 })
  expect((await exportedRows(workspace)).slice(0, 3)).toMatchObject([
    { status: 'accepted', validity: false, second_look: true },
    { status: 'flagged', validity: true, note: 'odd', annotator: 'Ben' },
    { status: 'open', validity: true, machine_validity: false, decided_how: 'fix' },
  ])
  expect(workspace.previewFix(MERGE).count).toBe(0)
  expect(workspace.undo()).toMatchObject({ items: 2 })
  expect(workspace.items(keys)).toEqual(before)
})

test('a fix of terms finds their other inflections', async () => {
  const { workspace } = await judged(
    copies('Every cello is a mouse. Every vole is a gift. So every cello is a gift.', 1),
  )
  expect(workspace.previewFix({ ...MERGE, link: { ...MERGE.link, a: 'mice', b: 'voles' } }).count).toBe(1)
})

test('a fix of terms reaches the parts of a term, even one that another fix gave', async () => {
  const { workspace, dataset } = await judged(copies(UNREAD, 1))
  const predicate = {
    text: 'planks and baskets',
    joins: { connective: 'and', parts: [{ text: 'planks' }, { text: 'baskets' }] },
  }
  workspace.applyFix(dataset, { ...SENTENCE, reading: { ...reading, predicate } }, 'Ann')
  expect(workspace.applyFix(dataset, MERGE, 'Ann')).toMatchObject({ items: 1 })
})

test('a fix of a sentence goes to each item that has it', async () => {
  const { workspace, dataset, keys } = await judged([...copies(UNREAD, 7), ROWS[0]])
  expect(workspace.previewFix(SENTENCE)).toMatchObject({ count: 7, examples: { length: 5 } })
  workspace.applyFix(dataset, SENTENCE, 'Ann')
  expect(readingOf(workspace, keys[6]).sentences[1].read).toMatchObject({ by: 'person', reading })
})

test('no run or import bakes a fix in', async () => {
  const { workspace, dataset } = await judged([...copies(FOUR_TERMS, 1, { validity: true }), { id: 1, text: UNREAD }])
  workspace.applyFix(dataset, SENTENCE, 'Ann')
  workspace.applyFix(dataset, MERGE, 'Ann')
  const other = (await importRows(workspace, [{ id: 'later', text: FOUR_TERMS }], 'other.jsonl')).dataset
  for (const each of [dataset, other]) await runDataset(workspace, { dataset: each, method: 'auto' })
  expect(workspace.results(dataset)).toMatchObject({ before: { accuracy: 0 }, after: { accuracy: 100 } })
  expect(validities(workspace, other)).toEqual([true])
  expect(query(workspace.path, `SELECT key FROM readings WHERE instr(argument, '"by":"person"')`)).toEqual([])

  expect(workspace.undo()).toMatchObject({ items: 2 })
  expect([validities(workspace), validities(workspace, other)]).toEqual([[false, true], [false]])
})

test('a fix leaves alone what a person has edited', async () => {
  const { workspace, dataset, keys } = await judged(copies(FOUR_TERMS, 1))
  const argument = { ...readingOf(workspace, keys[0]), links: [{ ...MERGE.link, same: false }] }
  decide(workspace, keys[0], { status: 'flagged', argument })
  expect(workspace.applyFix(dataset, MERGE, 'Ann')).toMatchObject({ items: 0 })
  expect(readingOf(workspace, keys[0])).toEqual(argument)
})

test('any fix in the list can be withdrawn, and reviews that rested on it get a second look', async () => {
  const { workspace, dataset, keys } = await judged([...copies(FOUR_TERMS, 3), ROWS[2]])
  workspace.applyFix(dataset, MERGE, 'Ann')
  workspace.applyFix(dataset, SENTENCE, 'Ben')
  decide(workspace, keys[0])
  decide(workspace, keys[1], { status: 'flagged' })
  const listed = workspace.fixes()
  expect(listed).toMatchObject([
    { fix: SENTENCE, annotator: 'Ben', items: 1 },
    { fix: MERGE, items: 2 },
  ])

  expect(workspace.withdrawFix(listed[1].key)).toMatchObject({ items: 2 })
  expect(validities(workspace)).toEqual([true, false, false, true])
  expect(idsOf(workspace, { status: 'second-look' })).toEqual([0])
  workspace.undo()
  expect(workspace.fixes()).toEqual(listed)
  expect(workspace.dataset(dataset).secondLooks).toBe(0)
})

test('a fix made during a run reaches the items that the run has yet to store', async () => {
  const workspace = open()
  const { dataset } = await importRows(workspace, copies(FOUR_TERMS, 600))
  const onProgress = ({ done }) => {
    if (done > 0 && !workspace.nextSteps().undo) workspace.applyFix(dataset, MERGE, 'Ann')
  }
  await runDataset(workspace, { dataset, method: 'rules' }, { onProgress })
  expect(workspace.queue({ dataset, order: 'file', verdict: 'syllogism' })).toHaveLength(600)
})

test('a fix goes when its data set is deleted', async () => {
  const { workspace } = await judged(copies(FOUR_TERMS, 1))
  const other = (await importRows(workspace, ROWS, 'other.jsonl')).dataset
  workspace.applyFix(other, MERGE, 'Ann')
  expect(rowOf(workspace, 1).validity).toBe(true)
  workspace.deleteDataset(other)
  expect(rowOf(workspace, 1).validity).toBe(false)
})

test('a packet takes the fixes that it needs, and does not bring back a withdrawn one', async () => {
  const { workspace, dataset } = await judged(copies(FOUR_TERMS, 1))
  workspace.applyFix(dataset, SENTENCE, 'Ann')
  workspace.applyFix(dataset, MERGE, 'Ann')
  const [{ path }] = await splitDataset(workspace, {
    dataset,
    assignments: assigned('Ben'),
    overlap: 0,
    folder: tempFolder(),
  })
  const packet = open(path)
  expect([validities(packet), packet.fixes().length, packet.undo()]).toEqual([[true], 1, null])
  workspace.withdrawFix(workspace.fixes()[0].key)
  await mergePackets(workspace, { paths: [path] })
  expect(validities(workspace)).toEqual([false])
})
