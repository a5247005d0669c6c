import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { Editor } from '../../src/core/review/edits.ts'
import { reusableFixes } from '../../src/core/review/reusable.ts'
import { learnExamples } from '../../src/pipeline/examples.ts'
import { exportDataset } from '../../src/pipeline/export.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import { lesson } from '../core/teaching/teacher.ts'
import { assigned, decide, fileOf, idsOf, judged, mark, open, readingOf, rowOf, tempFolder } from './helpers.ts'

const NOUNS = 'ikan batu kayu mawar sapi rumah burung meja kursi pohon gajah'.split(' ')
const ALL = lesson('id', 'A', 'Semua [pudel] adalah {anjing}.')
const SOME = lesson('id', 'I', 'Beberapa [pudel] adalah {anjing}.')

const rowsOf = (count, minor = 'Semua', rest: object = { language: 'id' }) =>
  Array.from({ length: count }, (_, n) => {
    const [a, b, c] = [0, 1, 2].map((step) => NOUNS[(n + step) % NOUNS.length])
    return {
      id: `${minor}-${n}`,
      text: `Semua ${b} adalah ${c}. ${minor} ${a} adalah ${b}. ${minor} ${a} adalah ${c}.`,
      ...rest,
    }
  })

const verdictsOf = (workspace, keys) => workspace.rows(keys).map(({ verdict }) => verdict)

async function taught(rows = rowsOf(6)) {
  const opened = await judged(rows)
  opened.workspace.applyFix(1, ALL, 'Ann')
  return opened
}

const retype = (workspace, key, type) =>
  decide(workspace, key, { argument: new Editor(readingOf(workspace, key), 'Ann').setType(0, type) })

describe('a pattern in a workspace', () => {
  test('is previewed, applied, undone and switched like a fix, and is never stored by a run', async () => {
    const { workspace, keys } = await judged([...rowsOf(3), ...rowsOf(2, 'Beberapa')])
    const preview = workspace.previewFix(ALL)
    expect(preview).toMatchObject({ count: 5, verdicts: 3, isEstimate: false })
    expect(preview.examples[0]).toMatchObject({ before: 'unread', after: 'syllogism', reads: 'All batu are kayu.' })

    workspace.applyFix(1, ALL, 'Ann')
    const read = ['syllogism', 'syllogism', 'syllogism', 'unread', 'unread']
    expect(verdictsOf(workspace, keys)).toEqual(read)
    await runDataset(workspace, { dataset: 1, method: 'auto' })
    expect(JSON.stringify(workspace.item(keys[0]).machine)).not.toContain('taught')
    workspace.undo()
    expect(verdictsOf(workspace, keys)).not.toContain('syllogism')
    workspace.redo()

    expect(workspace.fixes()).toMatchObject([{ items: 5, standing: 'new' }])
    workspace.withdrawFix(workspace.fixes()[0].key)
    expect(workspace.fixes()).toMatchObject([{ items: 0, standing: 'off' }])
    workspace.applyFix(1, workspace.fixes()[0].fix, 'Ann')
    expect(workspace.fixes()).toMatchObject([{ items: 5, standing: 'new' }])
    expect(verdictsOf(workspace, keys)).toEqual(read)
  })

  test('is what a correction offers first, and reads the rest of the corrected item', async () => {
    const { workspace, keys } = await judged(rowsOf(1))
    const before = readingOf(workspace, keys[0])
    const after = new Editor(before, 'Ann').setReading(0, {
      type: 'A',
      subject: { text: 'batu' },
      predicate: { text: 'kayu' },
    })
    const fixes = reusableFixes(before, after)
    expect(fixes.map(({ kind }) => kind)).toEqual(['pattern', 'sentence'])
    const { sentences } = workspace.readWithLesson(after, fixes[0])
    expect(sentences.map(({ read }) => read.taught)).toEqual([undefined, 'new', 'new'])
  })

  test('is confirmed by three reviews one by one, and by none in bulk', async () => {
    const { workspace, keys } = await taught(rowsOf(8))
    const riskOfLast = () => rowOf(workspace, keys[7]).risk
    mark(workspace, keys.slice(0, 3), 'accepted')
    decide(workspace, keys[3])
    decide(workspace, keys[4])
    expect(riskOfLast()).toBeGreaterThan(0.3)
    decide(workspace, keys[5])
    expect(riskOfLast()).toBeLessThan(0.05)
    workspace.undo()
    expect(riskOfLast()).toBeGreaterThan(0.3)
  })

  test('is withdrawn by a correction, until that is undone or the pattern is taught again', async () => {
    const { workspace, keys } = await taught()
    retype(workspace, keys[0], 'E')
    expect(rowOf(workspace, keys[1]).verdict).toBe('unread')
    expect(workspace.fixes()).toMatchObject([{ standing: 'withdrawn' }])
    workspace.undo()
    expect(rowOf(workspace, keys[1]).verdict).toBe('syllogism')
    workspace.redo()
    workspace.applyFix(1, ALL, 'Ann')
    expect(rowOf(workspace, keys[1]).verdict).toBe('syllogism')
    expect(workspace.fixes()).toMatchObject([{ standing: 'new' }])
  })

  test('gives way to the one that its correction teaches', async () => {
    const { workspace, keys } = await taught()
    retype(workspace, keys[0], 'I')
    workspace.applyFix(1, { ...ALL, reading: { ...ALL.reading, type: 'I' } }, 'Ann')
    expect(rowOf(workspace, keys[1]).verdict).toBe('invalid')
  })

  test('leaves very many items to catching up, and previews them by a sample', async () => {
    const { workspace, keys } = await judged([...rowsOf(1100), ...rowsOf(20, 'Beberapa')])
    expect(workspace.previewFix(ALL)).toMatchObject({ isEstimate: true, count: 1120 })
    workspace.applyFix(1, ALL, 'Ann')
    expect(workspace.dataset(1).stale).toBe(true)
    await workspace.catchUp(1)
    expect(workspace.queue({ dataset: 1, order: 'file', verdict: 'syllogism' })).toEqual(keys.slice(0, 1100))
    expect(workspace.previewFix(SOME).verdicts).toBe(20)
  })

  test('travels in packets, both ways', async () => {
    const { workspace, keys } = await taught([...rowsOf(2), ...rowsOf(2, 'Beberapa')])
    const [{ path }] = await splitDataset(workspace, {
      dataset: 1,
      assignments: assigned('Ben'),
      overlap: 0,
      folder: tempFolder(),
    })
    const packet = open(path)
    expect(idsOf(packet, { verdict: 'syllogism' })).toEqual(['Semua-0', 'Semua-1'])
    packet.applyFix(1, SOME, 'Ben')
    await mergePackets(workspace, { paths: [path] })
    expect(verdictsOf(workspace, keys)).toEqual(Array(4).fill('syllogism'))
  })
})

test('the queue puts first the frame that most items wait for', async () => {
  const { workspace } = await taught([...rowsOf(3), ...rowsOf(4, 'Setiap'), ...rowsOf(9, 'Beberapa')])
  const ids = idsOf(workspace, { order: 'teaching' })
  expect(ids.slice(0, 2).map((id) => id.split('-')[0])).toEqual(['Beberapa', 'Setiap'])
  expect(new Set(ids).size).toBe(16)
})

describe('training pairs', () => {
  test('teach another workspace the patterns and the endings, once', async () => {
    const text = (a, b, c) => `Każdy ${a} jest ${b}em. Każdy ${b} jest ${c}em. Każdy ${a} jest ${c}em.`
    const { workspace, keys } = await judged([{ id: 1, language: 'pl', text: text('lis', 'kot', 'pilot') }])
    workspace.applyFix(1, lesson('pl', 'A', 'Każdy [wilk] jest {ssakiem}.'), 'Ann')
    decide(workspace, keys[0], {
      argument: new Editor(readingOf(workspace, keys[0]), 'Ann').link('kotem', 'kot', true),
    })
    const path = join(tempFolder(), 'pairs.jsonl')
    await exportDataset(workspace, { dataset: 1, format: 'pairs', path })

    const other = await judged([{ id: 1, text: text('aktor', 'student', 'pacjent') }])
    expect(await learnExamples(other.workspace, { dataset: 1, path })).toBe(2)
    expect(rowOf(other.workspace, other.keys[0]).verdict).toBe('syllogism')
    expect(await learnExamples(other.workspace, { dataset: 1, path })).toBe(0)
  })

  test('that are faulty change nothing, and say where', async () => {
    const { workspace } = await judged(rowsOf(1))
    const row = { language: 'id', sentence: ALL.text, type: 'A', subject: 'pudel', predicate: 'anjing' }
    const learn = (rows) => learnExamples(workspace, { dataset: 1, path: fileOf(rows, 'pairs.jsonl') })
    await expect(learn([row, { ...row, type: 'Z' }])).rejects.toThrow('pairs.jsonl: line 2: "Z" cannot be the type.')
    await expect(learn([{ sentence: 'x', type: 'A' }])).rejects.toThrow('It lacks language, subject, predicate.')
    expect(workspace.fixes()).toEqual([])
  })
})
