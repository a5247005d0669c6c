import fs from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { exportDataset } from '../../src/pipeline/export.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { BARBARA, decide, exported, judged, open, runAs, tempFolder, UNDISTRIBUTED } from '../workspace/helpers.ts'

test('writes all, the reviewed or a filter, in input order', async () => {
  const { workspace, dataset, keys } = await judged()
  decide(workspace, keys[3])
  decide(workspace, keys[0], { type: 'E' })
  const path = join(tempFolder(), 'out.json')
  const exported = async (scope) => {
    await exportDataset(workspace, { dataset, format: 'json', path, scope })
    return JSON.parse(fs.readFileSync(path, 'utf8'))
  }
  expect((await exported('all')).map(({ id }) => id)).toEqual(['barbara', 'undistributed', 'unread', 'four'])
  expect(await exported('reviewed')).toMatchObject([
    { id: 'barbara', status: 'corrected', annotator: 'Ann', validity: false, machine_validity: true },
    { id: 'four', status: 'accepted' },
  ])
  expect(await exported({ order: 'risk', gold: 'disagrees' })).toMatchObject([
    { id: 'barbara' },
    { id: 'unread' },
    { id: 'four' },
  ])
})

test.each(['html', 'jsonl', 'csv'])('%s holds no gold label or figure in blind mode', async (format) => {
  const { workspace } = await judged()
  expect(await exported(workspace, { format })).toMatch(/gold/)
  expect(await exported(workspace, { format, blind: true })).not.toMatch(/gold|accuracy|content effect/)
})

test('never writes over the workspace or its log, by any name', async () => {
  const { workspace, dataset } = await judged()
  const link = join(tempFolder(), 'out.jsonl')
  fs.symlinkSync(workspace.path, link)
  for (const path of [workspace.path, `${workspace.path}-wal`, link]) {
    await expect(exportDataset(workspace, { dataset, format: 'jsonl', path })).rejects.toThrow(/the workspace itself/)
  }
})

test.each(['jsonl', 'json', 'csv', 'tsv', 'xlsx'])(
  '%s: importing an export keeps items and reviews',
  async (format) => {
    const cell = fc.constantFrom('=1+1', 'two\nlines', '"quoted", with\ta tab', '水獭 🦦', '007')
    const row = fc.record({
      text: fc.constantFrom(BARBARA, UNDISTRIBUTED),
      validity: fc.boolean(),
      comment: cell,
      decision: fc.option(
        fc.record({
          status: fc.constantFrom('open', 'accepted', 'flagged', 'skipped'),
          type: fc.constantFrom('', 'E', 'I'),
          override: fc.option(fc.boolean()),
          note: cell,
        }),
      ),
    })
    const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), async (rows) => {
      const { workspace, dataset, keys } = await judged(
        rows.map(({ decision, ...row }, n) => ({ ...row, id: `0${9 - n}` })),
      )
      rows.forEach(({ decision }, n) => decision && decide(workspace, keys[n], decision))
      await runAs(workspace, dataset, 'O')
      const path = join(tempFolder(), `out.${format}`)
      await exportDataset(workspace, { dataset, format, path })

      const other = open()
      await importFile(other, { source: { path } })
      const contents = (from) =>
        from.items(from.queue({ dataset, order: 'file' })).map(({ item, review }) => ({ item, review }))
      expect(contents(other)).toEqual(contents(workspace))
      for (const each of [workspace, other]) {
        expect(await importFile(each, { source: { path } })).toMatchObject({ added: 0, reviews: 0 })
      }
    })
    await fc.assert(property, { numRuns: 6 })
  },
)
