import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import app from '../../package.json' with { type: 'json' }
import { importFile } from '../../src/pipeline/import.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import {
  assigned,
  BARBARA,
  copies,
  decide,
  exported,
  exportedRows,
  fileOf,
  judged,
  mark,
  MERGE,
  MODERN,
  open,
  ROWS,
  runAs,
  tempFolder,
} from '../workspace/helpers.ts'

const historyOf = (workspace) => exportedRows(workspace, { format: 'history' })
const manifestOf = async (workspace) => JSON.parse(await exported(workspace, { format: 'manifest' }))

test('the history has who, when, how, before and after, whatever later runs read', async () => {
  const { workspace, keys } = await judged()
  decide(workspace, keys[0], { type: 'E', note: 'Hm' })
  workspace.undo('Ben')
  mark(workspace, [keys[0]], 'accepted', 'Cy')
  await runAs(workspace, 1, 'O')
  const read = {
    status: 'open',
    validity: true,
    reading: ['All otters are swimmers.', 'All swimmers are athletes.', '∴ All otters are athletes.'],
  }
  const corrected = { status: 'corrected', validity: false, reading: read.reading.with(2, '∴ No otters are athletes.') }
  const at = expect.stringMatching(/^\d{4}-.*Z$/)
  expect((await historyOf(workspace)).filter(({ id }) => id === 'barbara')).toMatchObject([
    {
      at,
      annotator: 'Ann',
      action: 'decide',
      how: 'one-by-one',
      before: read,
      after: corrected,
      note: 'Hm',
      undone: true,
    },
    { at, annotator: 'Ben', action: 'undo', before: corrected, after: read },
    { at, annotator: 'Cy', how: 'bulk', before: read, after: { ...read, status: 'accepted' }, counts: true },
  ])
})

test('the history has fixes, changes of conventions and audits, and an item’s has those that reach it', async () => {
  const { workspace, keys } = await judged()
  for (const step of [
    () => workspace.applyFix(1, MERGE, 'Ann'),
    () => workspace.withdrawFix(workspace.fixes()[0].key, 'Ben'),
    () => workspace.undo('Cy'),
    () => workspace.setConventions(1, MODERN, { annotator: 'Dee' }),
    () => workspace.drawAudit({ dataset: 1, size: 1, seed: 5 }, 'Eve'),
  ]) {
    await pause(2)
    await step()
  }
  expect(await historyOf(workspace)).toMatchObject([
    { action: 'import', file: 'items.jsonl' },
    { action: 'fix', annotator: 'Ann', fix: '“planks” and “baskets” are one term' },
    { action: 'withdraw-fix', annotator: 'Ben' },
    { action: 'restore-fix', annotator: 'Cy' },
    {
      action: 'conventions',
      annotator: 'Dee',
      before: { existential_import: true },
      after: { existential_import: false },
    },
    { action: 'audit', annotator: 'Eve', size: 1, seed: 5 },
  ])
  expect(workspace.logOfItem(keys[3]).map(({ annotator }) => annotator)).toEqual(['Ann', 'Ben', 'Cy', 'Dee'])
  expect(workspace.logOfItem(keys[0]).map(({ annotator }) => annotator)).toEqual(['Dee'])
})

test('a merged decision has what its author saw before it, and is listed once', async () => {
  const { workspace } = await judged(copies(BARBARA, 1))
  const packets = await splitDataset(workspace, {
    dataset: 1,
    assignments: assigned('Ada', 'Bo'),
    overlap: 1,
    folder: tempFolder(),
  })
  const paths = packets.map(({ path }) => path)
  for (const { path, annotator } of packets) {
    const packet = open(path)
    decide(packet, 1, { annotator, type: annotator === 'Ada' && 'E' })
    await mergePackets(workspace, { paths: [fileOf(await exportedRows(packet))] })
  }
  await mergePackets(workspace, { paths })
  expect(workspace.logOfItem(1)).toMatchObject([
    { annotator: 'Ada', before: { status: 'open', validity: true }, after: { validity: false } },
    { annotator: 'Bo', before: { status: 'open', validity: true }, after: { validity: true } },
  ])
})

test('an update is in the history and the manifest, and loses no decision from the history', async () => {
  const { workspace, keys } = await judged()
  decide(workspace, keys[0])
  const path = fileOf(ROWS.slice(1))
  await importFile(workspace, { source: { path }, intent: 'update' }, { annotator: 'Lea' })
  const sha256 = hash('sha256', readFileSync(path))
  expect((await historyOf(workspace)).slice(1)).toMatchObject([
    { action: 'update', annotator: 'Lea', sha256 },
    { id: 'barbara', earlier_version: true, counts: false },
  ])
  expect((await manifestOf(workspace)).inputs).toMatchObject([{}, { sha256 }])
  workspace.undo()
  expect((await manifestOf(workspace)).inputs).toHaveLength(1)
})

test('the manifest has the version, the conventions, the model and the counts, and no text', async () => {
  const { workspace, keys } = await judged(copies(BARBARA, 3, { validity: true }))
  expect((await manifestOf(workspace)).model).toBeNull()
  await runAs(workspace, 1, 'A')
  decide(workspace, keys[0], { type: 'E' })
  mark(workspace, [keys[1]], 'accepted')
  const manifest = await manifestOf(workspace)
  expect(manifest).toMatchObject({
    celarent: { version: app.version },
    conventions: { standard: 'entailment', existential_import: true },
    run: { number: 2, method: 'model' },
    model: { name: 'a test model', sources: ['test'] },
    counts: { items: 3, verdicts: { valid: 2, invalid: 1, none: 0 }, statuses: { corrected: 1 }, accepted_in_bulk: 1 },
  })
  expect(JSON.stringify(manifest)).not.toMatch(/otters|accuracy/)
  await expect(exported(workspace, { format: 'manifest', scope: 'reviewed' })).rejects.toThrow(/no filter/)
  await expect(exported(workspace, { format: 'history', conventions: MODERN })).rejects.toThrow(/as it is/)
})
