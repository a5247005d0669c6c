import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runDataset } from '../../src/pipeline/run.ts'
import {
  copies,
  BARBARA,
  decide,
  exportedRows,
  importRows,
  judged,
  mark,
  open,
  query,
  readingOf,
  rowOf,
  ROWS,
  runAs,
  withConclusion,
} from './helpers.ts'

describe('save', () => {
  test('judges the new reading, and keeps the machine’s beside it', async () => {
    const { workspace, keys } = await judged()
    const { machine } = workspace.item(keys[0])
    expect(decide(workspace, keys[0], { type: 'E', note: 'why' })).toMatchObject({ label: 'Edit', item: keys[0] })
    const review = { status: 'corrected', annotator: 'Ann', note: 'why', argument: withConclusion(machine, 'E') }
    expect(workspace.item(keys[0])).toMatchObject({ machine, review })
    expect(rowOf(workspace, keys[0])).toMatchObject({ status: 'corrected', verdict: 'invalid', validity: false })
    expect(workspace.datasets()[0].statuses).toEqual({
      open: 3,
      accepted: 0,
      corrected: 1,
      outside: 0,
      flagged: 0,
      skipped: 0,
    })
  })

  test('tells accepted from corrected by the reading and the override', async () => {
    const { workspace, keys } = await judged()
    decide(workspace, keys[0], { status: 'corrected', type: 'A' })
    decide(workspace, keys[1], { status: 'accepted', override: true })
    expect(workspace.rows(keys.slice(0, 2))).toMatchObject([
      { status: 'accepted', validity: true },
      { status: 'corrected', verdict: 'invalid', validity: true },
    ])
  })

  test('accepts the reading that was on the screen, though a run has just replaced it', async () => {
    const { workspace, dataset, keys } = await judged()
    const argument = readingOf(workspace, keys[0])
    await runAs(workspace, dataset, 'O')
    decide(workspace, keys[0], { argument })
    expect(rowOf(workspace, keys[0])).toMatchObject({ status: 'accepted', validity: true })
  })
})

describe('an item with no verdict', () => {
  test('is not reviewed, whatever is asked, and keeps the edit', async () => {
    const { workspace, keys } = await judged()
    decide(workspace, keys[2], { status: 'corrected', type: 'O', note: 'half done' })
    expect(rowOf(workspace, keys[2])).toMatchObject({ status: 'open', validity: null })
    expect(workspace.item(keys[2]).review).toMatchObject({ note: 'half done', touched: true })
    expect(await exportedRows(workspace, { scope: 'reviewed' })).toEqual([])
  })

  test('can be marked as outside this logic, and is exported so', async () => {
    const { workspace, keys } = await judged()
    for (const key of [keys[0], keys[2]]) decide(workspace, key, { status: 'outside' })
    const row = { status: 'outside', reviewed: true, validity: null, second_look: false }
    expect(await exportedRows(workspace, { scope: 'reviewed' })).toMatchObject([row, row])
    expect(await exportedRows(workspace, { format: 'pairs' })).toEqual([])
  })
})

describe('a bulk action', () => {
  test('changes only open items unless asked for more, and says what it passed over', async () => {
    const { workspace, keys } = await judged([...copies(BARBARA, 4), ROWS[2]])
    for (const [index, status] of ['flagged', 'skipped', 'accepted'].entries())
      decide(workspace, keys[index], { status })
    const statuses = () => workspace.rows(keys).map(({ status }) => status)
    const plan = { changes: 1, passedOver: { already: 1, decided: 2, noVerdict: 1, conflict: 0 } }
    expect(workspace.previewBulk({ keys, status: 'accepted' })).toEqual(plan)
    expect(workspace.markInBulk({ keys, status: 'accepted' }, 'Ann')).toMatchObject(plan)
    mark(workspace, keys, 'flagged')
    expect(statuses()).toEqual(['flagged', 'skipped', 'accepted', 'accepted', 'flagged'])
    mark(workspace, keys, 'open', 'Ann', true)
    expect(new Set(statuses())).toEqual(new Set(['open']))
  })

  test('is no reading by a person, even with a note, until the item is accepted by itself', async () => {
    const { workspace, keys } = await judged(copies(BARBARA, 2))
    mark(workspace, keys, 'accepted')
    workspace.save(keys[0], { ...workspace.item(keys[0]).review, note: 'later' }, 'Ann', 'Note', { resumes: true })
    expect(await exportedRows(workspace)).toMatchObject([
      { decided_how: 'bulk', note: 'later' },
      { decided_how: 'bulk' },
    ])
    expect(await exportedRows(workspace, { format: 'pairs' })).toEqual([])
    decide(workspace, keys[1])
    expect(await exportedRows(workspace, { format: 'pairs' })).toMatchObject([{ id: 1 }, { id: 1 }, { id: 1 }])
  })

  test('accepts no unread item, and is one step', async () => {
    const { workspace, keys } = await judged()
    decide(workspace, keys[1], { status: 'open', type: 'I', note: 'kept' })
    expect(mark(workspace, keys, 'accepted', 'Ann')).toMatchObject({ label: 'Accept 3 items', items: 3 })
    expect(workspace.rows(keys).map(({ status }) => status)).toEqual(['accepted', 'corrected', 'open', 'accepted'])
    expect(workspace.item(keys[1]).review.note).toBe('kept')
    expect(mark(workspace, keys, 'accepted', 'Ben')).toBeNull()
    workspace.undo()
    expect(workspace.datasets()[0].statuses.open).toBe(4)
  })

  test('accepts nothing before a run, but can flag', async () => {
    const workspace = open()
    const { dataset } = await importRows(workspace, ROWS)
    const keys = workspace.queue({ dataset, order: 'file' })
    expect(mark(workspace, keys, 'accepted', 'Ann')).toBeNull()
    mark(workspace, [keys[0]], 'flagged', 'Ann')
    await runDataset(workspace, { dataset, method: 'rules' })
    await runAs(workspace, dataset, 'O')
    expect(rowOf(workspace, keys[0])).toMatchObject({ status: 'flagged', validity: false })
  })
})

test('a new run changes only readings that nobody reviewed or touched', async () => {
  const { workspace, dataset, keys } = await judged([0, 1, 2, 3, 4].map((id) => ({ ...ROWS[0], id })))
  decide(workspace, keys[0])
  decide(workspace, keys[1], { status: 'open', type: 'I' })
  decide(workspace, keys[2], { status: 'flagged', note: 'odd' })
  mark(workspace, [keys[3]], 'skipped', 'Ann')
  const before = workspace.items(keys).map(({ review }) => review)
  await runAs(workspace, dataset, 'O')
  expect(workspace.rows(keys).map(({ validity }) => validity)).toEqual([true, true, false, false, false])
  expect(workspace.items(keys.slice(0, 2)).map(({ review }) => review)).toEqual(before.slice(0, 2))
  const { review, machine } = workspace.item(keys[2])
  expect(review).toEqual({ ...before[2], argument: machine })
})

describe('undo and redo', () => {
  test('survive a restart, and delete no history', async () => {
    const { workspace, keys } = await judged()
    decide(workspace, keys[0])
    const first = workspace.item(keys[0]).review
    decide(workspace, keys[0], { type: 'E', annotator: 'Ben' })
    workspace.undo()
    workspace.close()

    const again = open(workspace.path)
    expect(again.item(keys[0]).review).toEqual(first)
    expect(again.nextSteps()).toMatchObject({ undo: { item: keys[0] }, redo: { item: keys[0] } })
    again.redo()
    expect(again.item(keys[0]).review.annotator).toBe('Ben')
    expect([again.undo(), again.undo(), again.undo()].map(Boolean)).toEqual([true, true, false])
    expect(again.item(keys[0]).review).toBeNull()
    expect(query(again.path, 'SELECT count(*) FROM decisions')).toEqual([2])
  })

  test('behave as two stacks', async () => {
    const action = fc.oneof(fc.constantFrom('undo', 'redo'), fc.integer({ min: 0, max: 1 }))
    const property = fc.asyncProperty(fc.array(action, { maxLength: 25, size: 'max' }), async (actions) => {
      const { workspace, keys } = await judged()
      const [done, undone] = [[], []]
      for (const [turn, action] of actions.entries()) {
        if (typeof action === 'number') {
          decide(workspace, keys[action], { note: `note ${turn}` })
          done.push({ item: keys[action], note: `note ${turn}` })
          undone.length = 0
        } else {
          const [from, to] = action === 'undo' ? [done, undone] : [undone, done]
          expect(workspace.nextSteps()[action]?.item).toBe(from.at(-1)?.item)
          expect(workspace[action]()?.item).toBe(from.at(-1)?.item)
          to.push(...from.splice(-1))
        }
        for (const key of keys)
          expect(workspace.item(key).review?.note).toBe(done.findLast((d) => d.item === key)?.note)
        expect(workspace.datasets()[0].statuses.accepted).toBe(new Set(done.map(({ item }) => item)).size)
      }
    })
    await fc.assert(property, { numRuns: 15 })
  })
})

test('the window’s place survives a restart', () => {
  const workspace = open()
  workspace.setPlace('queue', { dataset: 1, search: '水獭' })
  workspace.close()
  const again = open(workspace.path)
  expect([again.place('queue'), again.place('other')]).toEqual([{ dataset: 1, search: '水獭' }, undefined])
})
