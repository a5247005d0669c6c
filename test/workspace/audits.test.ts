import { expect, test } from 'vitest'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import {
  assigned,
  BARBARA,
  copies,
  decide,
  exported,
  fileOf,
  FOUR_TERMS,
  idsOf,
  importRows,
  judged,
  manyRows,
  mark,
  MERGE,
  MODERN,
  open,
  runAs,
  tempFolder,
  TRADITIONAL,
  UNREAD,
} from './helpers.ts'

const FRENCH = 'Tous les chats sont des félins. Tous les félins sont des animaux. Donc tous les chats sont des animaux.'

const keysOf = (workspace, status) => workspace.queue({ dataset: 1, order: 'file', status })
const auditOf = (workspace) => workspace.audits(1).at(-1)
const draw = (workspace, size, seed = 1) => workspace.drawAudit({ dataset: 1, size, seed }, 'Lea')
const answer = (workspace) => keysOf(workspace, 'audit-waiting').forEach((key) => decide(workspace, key))

async function audited(rows) {
  const made = await judged(rows)
  draw(made.workspace, 5)
  answer(made.workspace)
  expect(auditOf(made.workspace).state).toBe('stands')
  return made
}

test('a seed draws the same ids in any order of the file, and another seed draws others', async () => {
  const drawn = async (rows, seed) => {
    const { workspace } = await judged(rows)
    draw(workspace, 8, seed)
    return idsOf(workspace, { status: 'audit' }).sort()
  }
  const first = await drawn(manyRows(40), 1)
  expect(first).toHaveLength(8)
  expect(await drawn(manyRows(40).reverse(), 1)).toEqual(first)
  expect(await drawn(manyRows(40), 2)).not.toEqual(first)
})

test('over many seeds, the sample bounds errors that lie together in the file', async () => {
  const { workspace, keys } = await judged(manyRows(100))
  const wrong = new Set(keys.slice(0, 15))
  const found = Array.from({ length: 100 }, (_, seed) => {
    draw(workspace, 20, seed)
    return keysOf(workspace, 'audit').filter((key) => wrong.has(key)).length
  })
  // Only a sample with no error gives a bound below the truth. Three are expected in each.
  expect(found.filter((errors) => errors === 0).length).toBeLessThanOrEqual(5)
  expect(found.reduce((sum, errors) => sum + errors) / 100).toBeCloseTo(3, 0)
})

test('bulk accepts are sampled and cannot answer, and neither can a flag or a skip', async () => {
  const { workspace, keys } = await judged([...manyRows(6), { id: 'unread', text: UNREAD }])
  decide(workspace, keys[0])
  mark(workspace, keys.slice(1, 3), 'accepted')
  expect(() => draw(workspace, 6)).toThrow('from 1 to 5 items')
  draw(workspace, 5)
  expect(keysOf(workspace, 'audit')).toEqual(keys.slice(1, 6))
  mark(workspace, [keys[3]], 'accepted')
  decide(workspace, keys[4], { status: 'flagged' })
  decide(workspace, keys[5], { status: 'skipped' })
  expect(auditOf(workspace)).toMatchObject({ state: 'open', waiting: 5, verdicts: { atMost: null } })
  answer(workspace)
  expect(auditOf(workspace)).toMatchObject({ state: 'stands', others: 0, uncovered: 1, readings: { wrong: 0 } })
})

test('it counts wrong verdicts and readings, by language too, in the report and the manifest', async () => {
  const { workspace } = await judged([
    ...copies(BARBARA, 150),
    ...copies(FRENCH, 50).map((row) => ({ ...row, id: `fr${row.id}` })),
  ])
  draw(workspace, 50)
  answer(workspace)
  const clean = '0 wrong in 50: at most 6.7% of the other 150, at 95%'
  expect(await exported(workspace, { format: 'html' })).toContain(`Verdicts: ${clean}`)
  expect(await exported(workspace, { format: 'html', conventions: MODERN })).not.toContain('Audit')

  const [a, b, c, d] = keysOf(workspace, 'audit')
  decide(workspace, a, { type: 'I' })
  decide(workspace, b, { type: 'E' })
  decide(workspace, c, { override: false })
  decide(workspace, d, { status: 'outside' })
  expect(keysOf(workspace, 'audit-wrong')).toEqual([a, b, c, d])
  const [audit] = JSON.parse(await exported(workspace, { format: 'manifest' })).audits
  expect(audit).toMatchObject({ annotator: 'Lea', seed: 1, verdicts: { wrong: 3 }, readings: { wrong: 4 } })
  const [english, french] = audit.languages
  expect([english.sampled + english.others, french.sampled + french.others]).toEqual([150, 50])
  expect([english.readings.wrong, french.readings.wrong]).toEqual([4, 0])
})

test('a fix that changes the others withdraws it, until the fix is undone', async () => {
  const { workspace } = await audited(copies(FOUR_TERMS, 20))
  workspace.applyFix(1, MERGE, 'Ann')
  expect(auditOf(workspace)).toMatchObject({ state: 'withdrawn', verdicts: { atMost: null } })
  const report = await exported(workspace, { format: 'html' })
  expect(report).toContain('Withdrawn: a run, a fix or a new version changed 15 of its items')
  expect(report).not.toContain('at most')
  workspace.undo()
  expect(auditOf(workspace).state).toBe('stands')
})

test('a sampled item that a fix put right still counts as wrong', async () => {
  const { workspace } = await judged(copies(FOUR_TERMS, 3))
  draw(workspace, 3)
  workspace.applyFix(1, MERGE, 'Ann')
  answer(workspace)
  expect(auditOf(workspace).verdicts.wrong).toBe(3)
})

test('a run withdraws it only if a reading changes, even with the same verdict', async () => {
  const { workspace } = await audited(copies(BARBARA, 20))
  await runAs(workspace, 1, 'A')
  expect(auditOf(workspace).state).toBe('stands')
  await runAs(workspace, 1, 'I')
  expect(auditOf(workspace).state).toBe('withdrawn')
  await runDataset(workspace, { dataset: 1, method: 'rules' })
  expect(auditOf(workspace).state).toBe('stands')
})

test('other conventions and an update withdraw it, but reviews and new items do not', async () => {
  const rows = manyRows(20)
  const { workspace } = await audited(rows)
  const [first, ...rest] = keysOf(workspace, 'open')
  decide(workspace, first, { type: 'E' })
  mark(workspace, rest, 'accepted')
  await importRows(workspace, manyRows(22))
  await runDataset(workspace, { dataset: 1, method: 'rules' })
  expect(auditOf(workspace)).toMatchObject({ state: 'stands', others: 15, uncovered: 2 })
  await workspace.setConventions(1, MODERN)
  expect(auditOf(workspace).reason).toMatch(/conventions/)
  await workspace.setConventions(1, TRADITIONAL)
  expect(auditOf(workspace).state).toBe('stands')
  await importFile(workspace, { source: { path: fileOf(rows.slice(1)) }, intent: 'update' })
  expect(auditOf(workspace).reason).toMatch(/an update removed or reworded 1 /)
})

test('colleagues can answer it in packets, but not with a conflict', async () => {
  const { workspace } = await judged(copies(BARBARA, 20))
  draw(workspace, 4)
  const request = { dataset: 1, assignments: assigned('Ada', 'Bo'), overlap: 1, folder: tempFolder() }
  const packets = await splitDataset(workspace, { ...request, filter: { status: 'audit-waiting' } })
  for (const { path, annotator } of packets) {
    const packet = open(path)
    keysOf(packet).forEach((key, n) => decide(packet, key, { annotator, type: annotator === 'Bo' && n === 0 && 'E' }))
  }
  await mergePackets(workspace, { paths: packets.map(({ path }) => path) })
  expect(auditOf(workspace)).toMatchObject({ state: 'open', waiting: 1 })
})
