import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { fold } from '../../src/workspace/search.ts'
import { DARAPTI, decide, idsOf, MODERN, importRows, judged, manyRows, open, rowOf, ROWS, runAs } from './helpers.ts'

test('the riskiest come first, and a review moves nothing', async () => {
  const { workspace, keys } = await judged()
  const order = idsOf(workspace, { order: 'risk' })
  expect(order).toEqual(['unread', 'four', 'barbara', 'undistributed'])
  decide(workspace, keys[3], { type: 'O' })
  expect(idsOf(workspace, { order: 'risk' })).toEqual(order)
})

test('each filter, and two at once', async () => {
  const { workspace, keys } = await judged()
  decide(workspace, keys[0], { type: 'E' })
  decide(workspace, keys[1], { status: 'flagged' })
  for (const [filter, ids] of [
    [{ status: 'reviewed' }, ['barbara']],
    [{ status: 'open' }, ['unread', 'four']],
    [{ status: 'conflict' }, []],
    [{ language: 'fr' }, []],
    [{ language: 'en', verdict: 'unread' }, ['unread']],
    [{ reader: 'person' }, ['barbara']],
    [{ gold: 'agrees' }, ['undistributed']],
    [{ gold: 'disagrees' }, ['barbara', 'unread', 'four']],
    [{ gold: 'machine-disagrees' }, ['unread', 'four']],
    [{ gold: 'likely-wrong' }, ['barbara']],
    [{ group: 'invalid-plausible' }, ['unread']],
    [{ group: 'valid-implausible' }, ['four']],
    [{ status: 'flagged', search: 'otters' }, ['undistributed']],
  ]) {
    expect(idsOf(workspace, filter), JSON.stringify(filter)).toEqual(ids)
  }
})

describe('search', () => {
  const rows = [
    { id: 'zh', text: '所有水獭都是游泳者。' },
    { id: 'bn', text: 'সব ভোঁদড় সাঁতারু।' },
    { id: 'bn-other', text: 'সব সতর' },
    { id: 'te', text: 'అన్ని బాతు\u200cలు పక్షులు.' },
    { id: 'ru', text: 'Все ВЫДРЫ плавают.' },
    { id: 'fr', text: 'Aucun e\u0301le\u0300ve n’est\nun  héron.' },
    { id: 'de', text: 'Keine Straße ist 100% "eben".' },
    { id: 4711, text: 'All o_ters swim.' },
  ]
  test.each([
    ['獭', ['zh']],
    ['游泳', ['zh']],
    ['সাঁতা', ['bn']],
    ['সতর', ['bn-other']],
    ['ঁ', ['bn']],
    ['బాతులు', ['te']],
    ['выдры', ['ru']],
    ['ÉLÈVE', ['fr']],
    ['heron eleve', ['fr']],
    [`"n'est un héron"`, ['fr']],
    ['"héron un"', []],
    ['STRASSE', ['de']],
    ['%', ['de']],
    ['_', [4711]],
    ['"eben', ['de']],
    ['471', [4711]],
    ['BN-', ['bn-other']],
    ['獭 выдры', []],
    ["'; DROP TABLE items; --", []],
    ['  ', rows.map(({ id }) => id)],
    ['\u200b', rows.map(({ id }) => id)],
  ])('%s', async (search, ids) => {
    const workspace = open()
    await importRows(workspace, rows)
    expect(idsOf(workspace, { search })).toEqual(ids)
  })

  test('agrees with a plain scan, across blocks', async () => {
    const word = fc.string({ unit: fc.constantFrom('a', 'B', 'é', '獭', 'ত'), minLength: 1, maxLength: 4 })
    const texts = fc.sample(fc.array(word, { minLength: 1, maxLength: 4 }), 600).map((words) => words.join(' '))
    const workspace = open()
    await importRows(
      workspace,
      texts.map((text, id) => ({ id, text })),
    )
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 3 }), (words) => {
      const ids = texts.flatMap((text, id) => (words.every((word) => fold(text).includes(fold(word))) ? id : []))
      expect(idsOf(workspace, { search: words.join(' ') })).toEqual(ids)
    })
    fc.assert(property)
  })
})

test('results before and after review, by language and by run', async () => {
  const { workspace, dataset, keys } = await judged()
  decide(workspace, keys[3], { override: true })
  expect(workspace.results(dataset)).toMatchObject({
    before: { items: 4, accuracy: 50, groups: { 'valid-implausible': { items: 1, accuracy: 0 } } },
    after: { accuracy: 75, contentEffect: 50 },
    languages: [{ language: 'en', items: 4, unread: 1, reviewed: 1, accuracy: 75 }],
    likelyWrongGold: 0,
    agreement: null,
  })
  const second = await runAs(workspace, dataset, 'O')
  const { runs } = workspace.results(dataset)
  expect(runs).toMatchObject([
    { method: 'rules', model: null, done: 4, total: 4, finished: true, scores: { accuracy: 50 } },
    { method: 'model', model: 'a test model', scores: { accuracy: 25 } },
  ])
  expect(idsOf(workspace, { runsDiffer: [runs[0].key, second] })).toEqual(['barbara'])
})

test('each figure opens the items that cost it something', async () => {
  const premises = [[0, 1], [1, 0], [0], [0, 1, 2], []]
  const rows = premises.map((relevant_premises, id) => ({ ...ROWS[0], id, relevant_premises }))
  const { workspace, dataset, keys } = await judged([...rows, { ...ROWS[0], id: 5, validity: false }])
  decide(workspace, keys[0], { type: 'E' })
  expect(idsOf(workspace, { gold: 'machine-premises-differ' })).toEqual([2, 3])
  expect(idsOf(workspace, { gold: 'premises-differ' })).toEqual([0, 2, 3])
  expect(idsOf(workspace, { gold: 'machine-either-differs' })).toEqual([2, 3, 5])
  const run = await runAs(workspace, dataset, 'O')
  expect(idsOf(workspace, { gold: 'machine-disagrees', run })).toEqual([0, 1, 2, 3, 4])
  expect(idsOf(workspace, { gold: 'machine-disagrees', run: 1 })).toEqual([5])
})

test('an item that no longer fits the filter can keep its place', async () => {
  const { workspace, dataset, keys } = await judged()
  for (const key of keys.slice(1, 3)) decide(workspace, key, { status: 'flagged' })
  expect(workspace.queue({ dataset, order: 'file', status: 'open' }, keys[2])).toEqual([keys[0], keys[2], keys[3]])
})

test('premise F1 comes from the stored premises, and there are no scores without labels', async () => {
  const labelled = await judged([{ ...ROWS[0], relevant_premises: [0, 1] }])
  expect(labelled.workspace.results(labelled.dataset).after.f1Premises).toBe(100)
  const bare = await judged(manyRows(2))
  expect(bare.workspace.results(bare.dataset)).toMatchObject({ before: null, after: null, runs: [{ scores: null }] })
})

describe('setConventions', () => {
  const rows = manyRows(600).map((row) => ({ ...row, text: DARAPTI }))

  test('judges machine readings and reviews again', async () => {
    const { workspace, dataset, keys } = await judged(rows)
    decide(workspace, keys[0], { type: 'I' })
    expect(rowOf(workspace, keys[0]).validity).toBe(true)
    await workspace.setConventions(dataset, MODERN)
    expect(idsOf(workspace, { verdict: 'invalid' })).toHaveLength(600)
    expect(workspace.dataset(dataset)).toMatchObject({ conventions: MODERN, stale: false })
  })

  test('a stored judgement is given only under the conventions that it was made with', async () => {
    const { workspace, dataset, keys } = await judged(rows.slice(0, 1))
    const stored = () => workspace.judgedItems(dataset, 1, keys, MODERN)[0].machineJudgement
    expect(stored()).toBeUndefined()
    const judging = workspace.setConventions(dataset, MODERN)
    expect(stored()).toBeUndefined()
    await judging
    expect(stored()).toEqual(judge(workspace.item(keys[0]).machine, MODERN))
  })

  test('is finished later if it is cut short', async () => {
    const { workspace, dataset } = await judged(rows)
    const controller = new AbortController()
    const options = { signal: controller.signal, onProgress: () => controller.abort() }
    await expect(workspace.setConventions(dataset, MODERN, options)).rejects.toThrow()
    expect(workspace.dataset(dataset).stale).toBe(true)
    await workspace.catchUp(dataset)
    expect(idsOf(workspace, { verdict: 'invalid' })).toHaveLength(600)
  })

  test('the last of two at once wins', async () => {
    const { workspace, dataset } = await judged(rows)
    let second
    const onProgress = () => (second ??= workspace.setConventions(dataset, { ...MODERN, existentialImport: true }))
    await workspace.setConventions(dataset, MODERN, { onProgress })
    await second
    expect(idsOf(workspace, { verdict: 'syllogism' })).toHaveLength(600)
  })
})
