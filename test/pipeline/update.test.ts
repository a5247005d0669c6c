import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import {
  decide,
  exported,
  exportedRows,
  fileOf,
  idsOf,
  judged,
  open,
  query,
  assigned,
  tempFolder,
} from '../workspace/helpers.ts'

const ANIMALS = ['cats', 'dogs', 'owls', 'bees', 'ants', 'elks', 'eels', 'hens']
const textOf = (animal, ending = 'animals') =>
  `All ${animal} are pets. All pets are animals. So all ${animal} are ${ending}.`
const FIRST = ANIMALS.slice(0, 5).map((animal) => ({ id: animal, text: textOf(animal), validity: true }))
const caseFile = (name) => join(import.meta.dirname, '../formats/cases/merge', name)

async function bring(workspace, rows, intent?, rest = {}) {
  const notices = []
  const request = { source: { path: typeof rows === 'string' ? rows : fileOf(rows) }, intent, ...rest }
  return { ...(await importFile(workspace, request, { onNotice: (notice) => notices.push(notice) })), notices }
}

async function merge(workspace, paths, dataset?) {
  const notices = []
  const summary = await mergePackets(workspace, { paths, dataset }, { onNotice: (notice) => notices.push(notice) })
  return { ...summary, notices }
}

async function exportFile(workspace, change = (text) => text) {
  const path = join(tempFolder(), 'export.jsonl')
  writeFileSync(path, change(await exported(workspace)))
  return path
}

const REVISED = [
  { ...FIRST[1], validity: false, topic: 'a' },
  { id: 'new', text: textOf('elks'), topic: 'b' },
  { ...FIRST[0], text: textOf('cats', 'plants'), topic: 'c' },
  { ...FIRST[2], topic: 'd' },
  { ...FIRST[3], topic: 'e' },
]

describe('a changed file', () => {
  test('is refused with its changes, until the user chooses', async () => {
    const { workspace } = await judged(FIRST)
    await expect(bring(workspace, REVISED)).rejects.toThrow(
      '1 item added, 1 item removed, 1 item reworded, 1 item relabelled, 1 column added ("topic"), another order',
    )
    for (const change of [{ validity: false }, { topic: 'a' }, { language: 'de' }])
      await expect(bring(workspace, [{ ...FIRST[0], ...change }])).rejects.toThrow('--update')
    const swapped = [{ ...FIRST[0], text: textOf('hens') }, ...FIRST.slice(1), { ...FIRST[0], id: 'new' }]
    await expect(bring(workspace, swapped)).rejects.toThrow('--update')
    expect(workspace.datasets()).toMatchObject([{ items: 5 }])
  })

  test('becomes a separate data set, as does a subset, and is then known as that', async () => {
    const { workspace } = await judged(FIRST)
    expect(await bring(workspace, FIRST.slice(3))).toMatchObject({
      dataset: 1,
      notices: [expect.stringMatching(/3 items removed/)],
    })
    expect(await bring(workspace, FIRST.slice(3), 'separate')).toMatchObject({ dataset: 2, added: 2 })
    expect(await bring(workspace, REVISED, 'separate')).toMatchObject({ dataset: 3, added: 5 })
    for (const [index, rows] of [FIRST, FIRST.slice(3), REVISED].entries())
      expect(await bring(workspace, rows)).toMatchObject({ dataset: index + 1, added: 0 })
  })

  test('updates the data set, and keeps the reviews that still apply', async () => {
    const { workspace, keys } = await judged(FIRST)
    for (const key of keys) decide(workspace, key, { note: `on ${key}` })
    expect((await bring(workspace, REVISED, 'update')).changes).toMatchObject({ decided: 2 })
    expect(await runDataset(workspace, { dataset: 1, method: 'rules' })).toMatchObject({
      number: 1,
      done: 5,
      finished: true,
    })
    const rows = await exportedRows(workspace)
    expect(
      rows.map(({ id, status, gold_validity, topic, validity }) => [id, status, gold_validity, topic, validity]),
    ).toEqual([
      ['dogs', 'accepted', false, 'a', true],
      ['new', 'open', undefined, 'b', true],
      ['cats', 'open', true, 'c', false],
      ['owls', 'accepted', true, 'd', true],
      ['bees', 'accepted', true, 'e', true],
    ])
    const cats = workspace.queue({ dataset: 1, order: 'file', search: 'cats' })
    expect(cats.map((key) => workspace.item(key).otherWordings)).toMatchObject([
      [{ text: FIRST[0].text, reviews: [{ note: 'on 1' }] }],
    ])
    expect(workspace.results(1).after).toMatchObject({ items: 4, accuracy: 50 })
    expect(workspace.previewFix({ kind: 'sentence', text: 'All pets are animals.', reading: null }).count).toBe(2)
  })

  test('needs a data set to update, which may be named', async () => {
    const { workspace } = await judged(FIRST)
    const other = fileOf([{ id: 'cats', text: textOf('hens') }], 'other.jsonl')
    await expect(bring(workspace, other, 'update')).rejects.toThrow('--dataset')
    expect((await bring(workspace, other, 'update', { dataset: 1 })).changes).toMatchObject({ reworded: 1, removed: 4 })
  })

  test('leaves no id twice when it is undone after another import', async () => {
    const { workspace } = await judged(FIRST)
    await bring(workspace, FIRST.slice(1), 'update')
    await bring(workspace, [...FIRST.slice(1), { id: 'cats', text: textOf('hens') }])
    workspace.undo()
    expect(idsOf(workspace, {})).toEqual(FIRST.map(({ id }) => id))
    workspace.redo()
    expect(idsOf(workspace, { search: 'hens' })).toEqual(['cats'])
    expect(workspace.dataset(1).items).toBe(5)
  })

  test('changes nothing if it is cancelled', async () => {
    const { workspace } = await judged(FIRST)
    const [before, controller] = [await exported(workspace), new AbortController()]
    const onProgress = ({ stage }) => stage === 'Updating' && controller.abort()
    const request = { source: { path: fileOf(REVISED) }, intent: 'update' }
    await expect(importFile(workspace, request, { signal: controller.signal, onProgress })).rejects.toThrow()
    expect([await exported(workspace), query(workspace.path, 'SELECT item FROM revised_items')]).toEqual([before, []])
  })
})

describe('a file with no ids', () => {
  const rows = FIRST.map(({ text }) => ({ text }))

  test('is matched by its text, so an inserted row is only added', async () => {
    const { workspace } = await judged(rows)
    expect(await bring(workspace, [{ text: textOf('hens') }, ...rows])).toMatchObject({ added: 1, known: 5 })
    expect(idsOf(workspace, {})).toEqual([1, 2, 3, 4, 5, 6])
  })

  test('is numbered afresh by an update, and its reviews follow their text', async () => {
    const { workspace, keys } = await judged(rows)
    for (const key of [keys[0], keys[4]]) decide(workspace, key)
    const earlier = await exportFile(workspace)
    const revised = [{ text: textOf('cats', 'animal') }, ...rows.slice(2)]
    await expect(bring(workspace, revised)).rejects.toThrow('1 item removed, 1 item reworded')
    await bring(workspace, revised, 'update')
    expect([idsOf(workspace, { status: 'accepted' }), idsOf(workspace, { search: '"4 all ants"' })]).toEqual([[4], [4]])
    expect(await merge(workspace, [earlier])).toMatchObject({ added: 0, reviews: 0 })
  })
})

test('an update never loses a decision, and undoing it restores the export exactly', async () => {
  const row = fc.record(
    {
      id: fc.constantFrom(1, 2, 3, '4', 5, 'six'),
      text: fc.constantFrom(...ANIMALS.slice(0, 6)).map((animal) => textOf(animal)),
      validity: fc.boolean(),
      language: fc.constantFrom('en', 'en', 'fr'),
      topic: fc.constantFrom('a', 7, null),
    },
    { requiredKeys: ['id', 'text'] },
  )
  const version = fc.uniqueArray(row, { minLength: 1, selector: ({ id }) => id })
  const versions = fc.array(fc.tuple(version, fc.array(fc.nat(5), { maxLength: 3 })), { minLength: 2, maxLength: 4 })
  const property = fc.asyncProperty(versions, fc.boolean(), async ([[first], ...later], hasIds) => {
    const written = (rows) => rows.map(({ id, ...rest }) => (hasIds ? { id, ...rest } : rest))
    const { workspace } = await judged(written(first))
    for (const [rows, places] of later) {
      const keys = workspace.queue({ dataset: 1, order: 'file' })
      for (const place of places) decide(workspace, keys[place % keys.length], { note: `${place}` })
      const [before, was] = [await exported(workspace), await exportedRows(workspace)]
      const [decisions, steps] = [query(workspace.path, 'SELECT key FROM decisions'), workspace.nextSteps()]

      await bring(workspace, written(rows), 'update', { dataset: 1 })
      await runDataset(workspace, { dataset: 1, method: 'rules' })
      const [after, now] = [await exported(workspace), await exportedRows(workspace)]
      expect(
        now.map(({ id, text, gold_validity, given_language, topic }) => [
          id,
          text,
          gold_validity,
          given_language,
          topic,
        ]),
      ).toEqual(
        rows.map(({ id, text, validity, language, topic }, at) => [
          hasIds ? id : at + 1,
          text,
          validity,
          language,
          topic,
        ]),
      )
      expect(query(workspace.path, 'SELECT key FROM decisions')).toEqual(decisions)
      for (const { id, text, reviewed_at } of was) {
        const isAlone = (all) => all.filter((other) => other.text === text).length === 1
        const kept = now.find(
          (other) => other.text === text && ((hasIds && other.id === id) || (isAlone(was) && isAlone(now))),
        )
        if (kept && reviewed_at) expect(kept.reviewed_at).toBe(reviewed_at)
      }
      for (const { text, reviewed_reading } of now) expect(text).toContain(reviewed_reading?.sentences[0].text ?? '')

      if (after === before && JSON.stringify(workspace.nextSteps()) === JSON.stringify(steps)) continue
      workspace.undo()
      expect(await exported(workspace)).toBe(before)
      workspace.redo()
      expect(await exported(workspace)).toBe(after)
    }
  })
  await fc.assert(property, { numRuns: 40 })
}, 60_000)

describe('a merge', () => {
  test('meets a revision in any order', async () => {
    const steps = {
      update: (workspace) => bring(workspace, caseFile('items-fixed.csv'), 'update'),
      Ada: (workspace) => merge(workspace, [caseFile('Ada.csv')]),
      Bo: (workspace) => merge(workspace, [caseFile('Bo.csv')]),
    }
    const results = new Set()
    for (const order of ['update Ada Bo', 'Ada update Bo', 'Bo Ada update']) {
      const workspace = open()
      await bring(workspace, caseFile('items.csv'))
      for (const step of order.split(' ')) await steps[step](workspace)
      expect(workspace.datasets()).toMatchObject([{ items: 10, conflicts: 2, statuses: { accepted: 4, corrected: 4 } }])
      results.add(await exported(workspace))
    }
    expect(results.size).toBe(1)
  })

  test('of exports gives one data set in any order, and says where each went', async () => {
    const [one, other, files] = [open(), open(), ['Ada.csv', 'Bo.csv'].map(caseFile)]
    expect((await merge(one, files)).files).toMatchObject(
      files.map((path) => ({ path, dataset: 'Ada.csv', reviews: 6 })),
    )
    await merge(other, files.toReversed())
    expect(await exported(other)).toBe(await exported(one))
  })

  test('brings back no removed item, and carries the history of other wordings', async () => {
    const { workspace } = await judged(FIRST)
    const [{ path }] = await splitDataset(workspace, {
      dataset: 1,
      assignments: assigned('Ann'),
      overlap: 0,
      folder: tempFolder(),
    })
    const packet = open(path)
    for (const key of [1, 5]) decide(packet, key)
    await bring(workspace, REVISED, 'update')
    expect(await merge(workspace, [path])).toMatchObject({
      added: 0,
      reviews: 2,
      notices: [expect.stringMatching(/"cats", "ants"/)],
    })
    const copy = open()
    await merge(copy, [workspace.path])
    expect(copy.dataset(1)).toMatchObject({ items: 5, statuses: { accepted: 0 } })
    await bring(copy, FIRST, 'update')
    expect(idsOf(copy, { status: 'accepted' })).toEqual(['cats', 'ants'])
  })

  test('is all or nothing, and goes where it is told', async () => {
    const workspace = open()
    for (const intent of ['add', 'separate']) await bring(workspace, caseFile('items-fixed.csv'), intent)
    const [files, controller] = [['Ada.csv', 'Bo.csv'].map(caseFile), new AbortController()]
    await expect(merge(workspace, [...files, fileOf([{ id: 1 }])])).rejects.toThrow('no column')
    const onProgress = ({ stage }) => stage === 'Merging' && controller.abort()
    await expect(mergePackets(workspace, { paths: files }, { signal: controller.signal, onProgress })).rejects.toThrow()
    expect(query(workspace.path, 'SELECT key FROM decisions')).toEqual([])
    expect((await merge(workspace, files, 2)).datasets).toMatchObject([{ key: 2, conflicts: 2 }])
  })

  test('names what was typed into a sheet and is not taken', async () => {
    const workspace = open()
    await bring(workspace, caseFile('items-fixed.csv'))
    await merge(workspace, [caseFile('Ada.csv')])
    const typed = join(tempFolder(), 'Ada.csv')
    writeFileSync(typed, readFileSync(caseFile('Ada.csv'), 'utf8').replace('Z,,,', 'Z,my note,,'))
    expect((await merge(workspace, [typed])).notices).toEqual([expect.stringMatching(/^Not taken.*note.*id "1"/)])
  })
})
