import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { DEFAULT_CONVENTIONS as conventions } from '../../src/core/argument/conventions.ts'
import { writeDataset } from '../../src/formats/write-dataset.ts'
import { correction, entryOf, INVALID, jsonLines, scratch, UNREAD, VALID } from './fixtures.ts'

const { folder, path, file } = scratch()

async function written(format, entries, options = {}) {
  const summary = await writeDataset(entries, { format, conventions, path: path('out'), ...options })
  const bytes = readFileSync(path('out'))
  return { bytes, text: bytes.toString(), summary }
}
const rowOf = async (entry) => jsonLines((await written('jsonl', [entry])).text)[0]

describe('a row', () => {
  test("carries the machine's reading, the final one, and who reviewed it", async () => {
    expect(await rowOf(entryOf(1, VALID, { review: correction(VALID, 'I', { note: 'only some' }) }))).toMatchObject({
      validity: false,
      normal_form: 'Some A are B. All B are C. All A are C.',
      read_by: ['person', 'rules', 'rules'],
      machine_validity: true,
      machine_normal_form: 'All A are B. All B are C. All A are C.',
      status: 'corrected',
      reviewed: true,
      annotator: 'Ada',
      reviewed_at: '2026-03-01T09:30:00.000Z',
      note: 'only some',
      override: null,
    })
  })

  test('in an open conflict is not reviewed', async () => {
    const row = await rowOf(entryOf(1, VALID, { review: correction(VALID, 'I'), conflict: true }))
    expect(row).toMatchObject({
      status: 'conflict',
      reviewed: false,
      validity: true,
      annotator: null,
      reviewed_reading: null,
    })
  })

  test('records an overridden verdict as such', async () => {
    const row = await rowOf(entryOf(1, VALID, { review: correction(VALID, 'A', { override: false }) }))
    expect(row).toMatchObject({ validity: false, override: false, verdict: 'syllogism', relevant_premises: [] })
    expect(row.explanation).toMatch(/^Set to invalid by hand/)
  })

  test('has no verdict before the first run', async () => {
    expect(await rowOf(entryOf(1, VALID, { machine: null }))).toMatchObject({
      validity: null,
      verdict: null,
      read_by: [],
    })
  })

  test("keeps gold labels and the user's columns apart from its own", async () => {
    const item = { id: 1, text: VALID, gold: { validity: false }, extra: { form: 'mine', topic: 'night' } }
    const row = await rowOf(entryOf(1, VALID, { item }))
    expect(row).toMatchObject({
      validity: true,
      gold_validity: false,
      form: 'AAA-1',
      user_form: 'mine',
      topic: 'night',
    })
  })
})

test('a submission writes unread items as false, and says how many', async () => {
  const { text, summary } = await written('semeval', [entryOf('a', VALID), entryOf(2, UNREAD)])
  expect(JSON.parse(text)).toEqual([
    { id: 'a', validity: true, relevant_premises: [0, 1] },
    { id: 2, validity: false, relevant_premises: [] },
  ])
  expect(summary).toMatchObject({ items: 2, unread: 1, notes: [expect.stringContaining('1 unread item')] })
})

test('training pairs come from settled reviews alone', async () => {
  const { text } = await written('pairs', [
    entryOf(1, VALID, { review: correction(VALID, 'I') }),
    entryOf(2, VALID, { review: correction(VALID, 'I'), conflict: true }),
    entryOf(3, VALID, { review: correction(VALID, 'I', { status: 'flagged' }) }),
    entryOf(4, INVALID),
  ])
  expect(jsonLines(text)).toMatchObject([
    { id: 1, sentence: 'All poets are dreamers.', pivot: 'Some poets are dreamers.', type: 'I', corrected: true },
    { id: 1, corrected: false },
    { id: 1, corrected: false },
  ])
})

describe("users' text stays text", () => {
  const hostile = [entryOf('=1+1', '@SUM(A1) <script>alert(1)</script> 鸟')]

  test('in CSV', async () => {
    expect((await written('csv', hostile)).text).toMatch(/^\uFEFFid,text,.*\n'=1\+1,'@SUM\(A1\).* 鸟,/)
  })

  test('in a workbook', async () => {
    const sheet = strFromU8(unzipSync((await written('xlsx', hostile)).bytes)['xl/worksheets/sheet1.xml'])
    expect(sheet).toContain('<is><t>=1+1</t></is>')
    expect(sheet).not.toContain('<f>')
  })

  test('in the report, which fetches nothing', async () => {
    const { text } = await written('html', hostile, { title: '<img>' })
    expect(text).toContain('&#60;script&#62;')
    expect(text).not.toMatch(/<script|<img|<link|https?:|url\(/)
  })
})

test('a workbook refuses a cell that Excel would cut short', async () => {
  await expect(written('xlsx', [entryOf('long', 'word '.repeat(7000))])).rejects.toThrow(
    'Item long: its "text" is longer',
  )
})

describe('the file', () => {
  const write = (entries, target, signal?) =>
    writeDataset(entries, { format: 'jsonl', conventions, path: target, signal })

  test.each(['fails', 'is cancelled'])('stays as it was if the export %s', async (how) => {
    const target = file('kept.jsonl', 'earlier work')
    const before = readdirSync(folder)
    const controller = new AbortController()
    function* entries() {
      for (let id = 0; id < 500; id++) yield entryOf(id, VALID)
      if (how === 'fails') throw new Error('stop')
      controller.abort(new Error('stop'))
    }
    await expect(write(entries(), target, controller.signal)).rejects.toThrow('stop')
    expect([readFileSync(target, 'utf8'), readdirSync(folder)]).toEqual(['earlier work', before])
  })

  test.skipIf(process.platform === 'win32')('keeps its mode, and a link to it', async () => {
    chmodSync(file('private.jsonl', ''), 0o600)
    symlinkSync(path('private.jsonl'), path('link.jsonl'))
    await write([entryOf(1, VALID)], path('link.jsonl'))
    expect(lstatSync(path('link.jsonl')).isSymbolicLink()).toBe(true)
    expect(statSync(path('private.jsonl')).mode & 0o777).toBe(0o600)
    expect(readFileSync(path('private.jsonl'), 'utf8')).toContain(VALID)
  })

  test('is never a workspace', async () => {
    await expect(write([], file('work.celarent', 'SQLite format 3\0'))).rejects.toThrow('is a workspace')
  })
})
