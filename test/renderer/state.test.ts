import { describe, expect, test } from 'vitest'
import { importFile } from '../../src/pipeline/import.ts'
import { forWindow } from '../../src/renderer/state/window-words.ts'
import {
  BARBARA,
  copies,
  DARAPTI,
  decide,
  exported,
  FOUR_TERMS,
  judged,
  mark,
  MODERN,
  rowOf,
  UNREAD,
} from '../workspace/helpers.ts'
import { openWindow } from './window.ts'

/** A workspace that has merged one colleague's decision on its first item for each of `decisions`. */
async function withColleagues(rows, decisions, conventions?) {
  const { workspace } = await judged(rows)
  for (const decision of decisions) {
    const theirs = (await judged(rows)).workspace
    if (conventions) await theirs.setConventions(1, conventions)
    decide(theirs, 1, decision)
    await importFile(workspace, { source: { text: await exported(theirs) } })
  }
  return workspace
}

describe('a toggle goes back', () => {
  test.each([
    ['flag', 'previous', 'flag'],
    ['outside', 'previous', 'outside'],
    ['override', 'override'],
    ['negatePredicate', 'negatePredicate'],
  ])('%s', async (...commands) => {
    const { workspace, keys } = await judged(copies(BARBARA, 2))
    mark(workspace, [keys[0]], 'accepted')
    const { act, item } = await openWindow(workspace)
    await act(...commands)
    expect(item.decision.status).toBe('accepted')
    expect(workspace.item(keys[0]).review).toMatchObject({ status: 'accepted', how: 'bulk', touched: false })
  })

  test('to open, with the note that was written meanwhile', async () => {
    const { workspace, keys } = await judged(copies(BARBARA, 1))
    const { act, item } = await openWindow(workspace)
    await act('flag', () => item.writeNote('hm'), 'flag')
    expect(workspace.item(keys[0]).review).toMatchObject({ status: 'open', note: 'hm' })
  })
})

test('an unread item stays open through edits and Enter, until it has a verdict', async () => {
  const { workspace, keys } = await judged(copies(UNREAD, 1))
  const { act, item } = await openWindow(workspace)
  await act(() => (item.sentence = 0), 'typeI', 'accept')
  expect([item.decision.status, rowOf(workspace, keys[0]).status]).toEqual(['open', 'open'])
  await act('override')
  expect([item.decision.status, rowOf(workspace, keys[0]).status]).toEqual(['corrected', 'corrected'])
})

describe('a second look', () => {
  const opened = async () => {
    const workspace = await withColleagues(copies(DARAPTI, 2), [{ annotator: 'Ada' }], MODERN)
    return { workspace, ...(await openWindow(workspace)) }
  }

  test('shows the reviewed verdict, which a note or a flag taken off does not change', async () => {
    const { workspace, item, act } = await opened()
    expect(item.final).toMatchObject({ validity: false, secondLook: 'logic' })
    await act(() => item.writeNote('why?'), 'flag', 'previous', 'flag')
    expect(rowOf(workspace, 1)).toMatchObject({ status: 'accepted', validity: false, secondLook: true })
  })

  test('ends when Enter keeps the verdict on the screen', async () => {
    const { workspace, act } = await opened()
    await act('accept')
    expect(rowOf(workspace, 1)).toMatchObject({ validity: false, secondLook: false })
  })

  test('ends when the machine’s reading is accepted', async () => {
    const { workspace, act } = await opened()
    await act('revert', 'accept')
    expect(rowOf(workspace, 1)).toMatchObject({ status: 'accepted', validity: true, secondLook: false })
  })
})

test('taking a flag settles the conflict as flagged, and leaves each note with its author', async () => {
  const decisions = [
    { annotator: 'Ada', note: 'fine' },
    { annotator: 'Bo', status: 'flagged', note: 'odd' },
  ]
  const workspace = await withColleagues(copies(BARBARA, 1), decisions)
  const { item, act } = await openWindow(workspace)
  await act(() => item.take(item.detail.conflict.find(({ annotator }) => annotator === 'Bo')))
  expect(item.detail).toMatchObject({
    review: { status: 'flagged', annotator: 'Ann', note: '' },
    conflict: [],
    others: decisions,
  })
})

test('a colleague’s review and note stay theirs, whatever the user adds', async () => {
  const workspace = await withColleagues(copies(BARBARA, 1), [{ annotator: 'Ada', note: 'fine' }])
  const { item, act } = await openWindow(workspace)
  expect(item.decision.note).toBe('')
  await act(
    () => item.writeNote('is it?'),
    () => item.reload(),
  )
  expect(item.decision).toMatchObject({ status: 'accepted', note: 'is it?' })
  expect(item.detail).toMatchObject({
    review: { annotator: 'Ada', note: 'fine' },
    others: [{ annotator: 'Ann', note: 'is it?' }],
  })
  await act('accept')
  expect(item.detail).toMatchObject({
    review: { annotator: 'Ann', note: 'is it?' },
    others: [{ annotator: 'Ada', note: 'fine' }],
  })
})

test('a correction can be applied everywhere after moving on or coming back, and not after its undo', async () => {
  const { workspace } = await judged(copies(FOUR_TERMS, 2))
  const { item, act } = await openWindow(workspace)
  await act(() => item.correct('Merge', item.editor.link('planks', 'baskets', true)), 'accept')
  expect([item.key, item.fixes.available.length]).toEqual([2, 1])
  expect((await openWindow(workspace)).item.fixes.available).toMatchObject([{ kind: 'terms' }])
  await act('undo', 'undo')
  expect(item.fixes.available).toEqual([])
})

test('after a restart in a filtered queue, Enter goes on from the item on the screen', async () => {
  const { workspace, keys } = await judged(copies(BARBARA, 4))
  decide(workspace, keys[2])
  const { item, act } = await openWindow(workspace, {
    place: { filter: { dataset: 1, order: 'file', status: 'open' }, item: keys[2] },
  })
  await act('accept')
  expect(item.key).toBe(keys[3])
})

test('work asked for during other work is not dropped', async () => {
  const { workspace } = await judged()
  const asked = []
  const runJob = (name) => new Promise((end) => asked.push({ name, end }))
  const { app, act } = await openWindow(workspace, { runJob })
  await act(
    () => void app.run({ dataset: 1, method: 'rules', secondOpinion: false }),
    () => void app.setConventions(1, MODERN),
  )
  expect(asked.map(({ name }) => name)).toEqual(['run', 'setConventions'])
  await act(() => asked[1].end(null))
  expect(app.job).toMatchObject({ progress: { stage: 'Starting' }, canResume: true })
})

test('blind mode hides gold labels, and restores no filter that rests on them', async () => {
  const { workspace } = await judged()
  const place = { filter: { dataset: 1, order: 'file', gold: 'disagrees', group: 'valid-plausible' }, item: null }
  const { app } = await openWindow(workspace, { place, blind: true })
  expect([app.showsGold, app.queue.filter]).toEqual([false, { dataset: 1, order: 'file' }])
})

test('the scratch pad starts with entailment, whatever the data set has', async () => {
  const { workspace } = await judged()
  await workspace.setConventions(1, { ...MODERN, standard: 'semeval' })
  const { app } = await openWindow(workspace)
  expect([app.conventions.standard, app.scratchConventions]).toEqual([
    'semeval',
    { standard: 'entailment', existentialImport: true },
  ])
})

test('a notice gives its count once, and a button in place of a command', async () => {
  const { workspace, keys } = await judged(copies(BARBARA, 3))
  mark(workspace, keys, 'accepted')
  const { app, act } = await openWindow(workspace)
  await act('undo')
  expect(app.notices.shown).toMatchObject([{ text: 'Undone: Accept 3 items' }])
  expect(forWindow('Download one (celarent model pull), or choose a file (celarent model use FILE).')).toEqual({
    text: 'Download one, or choose a file.',
    command: 'models',
  })
  expect(forWindow('Choose it (--text-field on the command line).')).toEqual({ text: 'Choose it.' })
})
