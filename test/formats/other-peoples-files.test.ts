import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { writeXlsx } from 'hucre/xlsx'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { describe, expect, test } from 'vitest'
import { DEFAULT_CONVENTIONS as conventions } from '../../src/core/argument/conventions.ts'
import { judge } from '../../src/core/judging/judge.ts'
import { readItem } from '../../src/core/reading/read-argument.ts'
import { predictionsIn } from '../../src/formats/read-answers.ts'
import { withTable } from '../../src/formats/read/parse-source.ts'
import { previewDataset, readDataset } from '../../src/formats/read-dataset.ts'
import { readLargeExport } from '../../src/formats/read/large-export.ts'
import { writeDataset } from '../../src/formats/write-dataset.ts'
import { scratchPath } from '../../src/formats/write/scratch.ts'
import { exportDataset } from '../../src/pipeline/export.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { exportedRows, open } from '../workspace/helpers.ts'
import { correction, entryOf, INVALID, scratch, VALID } from './fixtures.ts'

const { read, items, file, path, folder } = scratch()
const caseFile = (name) => join(import.meta.dirname, 'cases', name)
const validityOf = (item) => judge(readItem(item), conventions).validity

async function through(source, mapping?) {
  const workspace = open()
  await importFile(workspace, { source: { path: source }, mapping })
  await runDataset(workspace, { dataset: 1, method: 'rules' })
  return { workspace, rows: await exportedRows(workspace) }
}

describe('imported with no choices, run and exported', () => {
  const valid = { validity: true }
  test.each([
    ['no-header.csv', [valid, valid, { ...valid, 'column 4': '1' }]],
    ['short-headers.tsv', [{ ...valid, gold_validity: true, NR: '1', VALIDITY: 'VALID' }]],
    [
      'nested.json',
      [
        { ...valid, gold_validity: true, label: ['valid'] },
        { validity: false, gold_validity: false },
      ],
    ],
    [
      'own-verdict-columns.csv',
      [{ gold_validity: true, Verdict: 'ok', 'Normal form': 'MaP SaM SaP', Note: 'my note', Annotator: 'Ada' }],
    ],
    [
      'judged-plus-note.csv',
      [{ user_note: 'check with Bo', user_status: 'done', user_annotator: 'Ada', comment: 'kept' }],
    ],
    ['a-sentence-a-line.txt', [{ validity: false }, valid]],
    ['mixed-paragraphs.txt', [valid, valid, valid]],
    ['hidden-sheet.xlsx', [{ id: 'new' }]],
    ['quoted-word.tsv', [{ text: expect.stringMatching(/^"Dogs" are/) }, valid]],
    ['french-cp1252.csv', [valid, { ...valid, text: expect.stringContaining('n’est un œuf') }]],
    ['mostly-english-cp1251.csv', [valid, { text: expect.stringMatching(/^Все кошки/) }, valid, valid]],
    ['reviewed-modern.jsonl', [{ validity: false, annotator: 'Ada' }]],
  ])('%s', async (name, expected) => {
    expect((await through(caseFile(name))).rows).toMatchObject(expected)
  })

  test.each(['chart-sheet.xlsx', 'cells-without-addresses.xlsx'])('%s', async (name) => {
    expect((await through(caseFile(name))).rows[0].validity).toBe(true)
  })

  test('three-way labels', async () => {
    const { rows } = await through(caseFile('three-way-labels.tsv'))
    expect(rows.map((row) => [row.gold_validity, row.gold_plausibility, row.gold, row.belief])).toEqual([
      [true, true, 'entailment', 'Believable'],
      [false, false, 'contradiction', 'Unbelievable'],
      [false, undefined, 'neutral', 'Neutral'],
    ])
  })

  test('half a surrogate pair is one item, also after a trip through CSV', async () => {
    const { workspace } = await through(caseFile('lone-surrogate.json'))
    await exportDataset(workspace, { dataset: 1, format: 'csv', path: path('trip.csv') })
    expect(await importFile(workspace, { source: { path: path('trip.csv') } })).toMatchObject({ dataset: 1, added: 0 })
  })
})

describe('a conclusion column', () => {
  test.each(['csv', 'xlsx', 'jsonl'])(
    'is the conclusion whatever the words say, also after an export as %s',
    async (format) => {
      const { workspace, rows } = await through(caseFile('conclusion-column.csv'))
      await exportDataset(workspace, { dataset: 1, format, path: path(`parts.${format}`) })
      expect((await through(path(`parts.${format}`))).rows).toEqual(rows)
      expect(rows.map(({ validity }) => validity === true)).toEqual([false, expect.any(Boolean), true, false])
      expect(await importFile(workspace, { source: { path: path(`parts.${format}`) } })).toMatchObject({ added: 0 })
    },
  )

  test.each([{}, { conclusion: 'Claim' }, { text: ['Reason 2', 'Reason 1', 'Claim'] }])(
    'may come first: %j',
    async (mapping) => {
      const { rows } = await through(caseFile('conclusion-first.csv'), mapping)
      expect(rows.map(({ validity, gold_validity }) => [validity, gold_validity])).toEqual(
        [true, false, true].map((each) => [each, each]),
      )
    },
  )

  test.each([
    { context: 'All owls are birds.<br>So all birds are owls.', hypothesis: 'Some owls are not birds' },
    { sentence1: 'Daher sind alle Eulen Vögel.', sentence2: 'Alle Vögel sind Eulen' },
    { data: { premises_zh: ['所以，所有的猫都是动物。'], conclusion_zh: '所有的动物都是猫' } },
  ])('is found in %j', async (record) => {
    expect((await items('a.json', JSON.stringify([record]))).map(validityOf)).toEqual([false])
  })
})

describe('labels', () => {
  const golds = async (labels, choices?, name = 'label') => {
    const json = JSON.stringify(labels.map((label) => ({ input: VALID, [name]: label })))
    return (await items('a.json', json, { mapping: { labels: choices } })).map(({ gold }) => gold.validity)
  }
  const choice = (value, meaning) => ({ role: 'validity', value, meaning })

  test('are known in our languages, and in lists', async () => {
    expect(await golds(['Ja', 'oui', 'Sí', 'да', '是', 'হ্যাঁ', 'అవును', 'ndiyo', "['valid']", '1,00'])).not.toContain(
      false,
    )
    expect(
      new Set(await golds(['nein', 'não', 'нет', '否', 'না', 'కాదు', 'hapana', 'Not_Entailment', 'Uncertain'])),
    ).toEqual(new Set([false]))
  })

  test('are mapped by the user where they are not known', async () => {
    await expect(golds(['yes', 'Maybe'])).rejects.toThrow('--label')
    expect(await golds(['yes', 'Maybe'], [choice('maybe', null), choice('YES', false)])).toEqual([false, undefined])
  })

  test('that number three classes are not guessed', async () => {
    await expect(golds([0, 1, 2], [choice('2', false)])).rejects.toThrow('"label" is "0"')
    expect(await golds([0, 1, 2], [choice('0', true), choice('1', false), choice('2', false)])).toEqual([
      true,
      false,
      false,
    ])
  })

  test('are in no column of a blind export, also after an export was imported', async () => {
    const rows = Array.from({ length: 12 }, (_, id) => ({
      id,
      text: VALID,
      data: { result: id % 2 ? 'yes' : 'no' },
      topic: 'x',
    }))
    const first = await through(file('nested-labels.json', JSON.stringify(rows)), { validity: 'data.result' })
    await exportDataset(first.workspace, { dataset: 1, format: 'csv', path: path('worded.csv') })
    for (const { workspace } of [first, await through(path('worded.csv'))]) {
      const [blind] = await exportedRows(workspace, { blind: true })
      expect([blind.data, blind.gold_validity, blind.topic]).toEqual([undefined, undefined, 'x'])
    }
    const [blind] = await exportedRows((await through(caseFile('three-way-labels.tsv'))).workspace, { blind: true })
    expect([blind.gold, blind.belief]).toEqual([undefined, undefined])
  })

  test('are not taken from an answer that is something else', async () => {
    expect(await golds(['yes', 'All poets are sleepers'], [], 'answer')).toEqual([undefined, undefined])
  })

  test('are read in the same way in predictions', async () => {
    const text = JSON.stringify(['valid', 'neutral', 'unread'].map((validity) => ({ validity })))
    expect((await withTable({ text }, {}, (table) => predictionsIn(table))).map(({ validity }) => validity)).toEqual([
      true,
      false,
      null,
    ])
  })
})

test('Parquet, with the names of its classes', async () => {
  const features = { label: { names: ['entailment', 'neutral', 'contradiction'], _type: 'ClassLabel' } }
  const bytes = parquetWriteBuffer({
    columnData: [
      { name: 'id', data: [7n, 2n ** 60n], type: 'INT64' },
      { name: 'text', data: [VALID, INVALID], type: 'STRING' },
      { name: 'label', data: [0n, 1n], type: 'INT64' },
    ],
    kvMetadata: [{ key: 'huggingface', value: JSON.stringify({ info: { features } }) }],
  })
  expect(await items('a.parquet', Buffer.from(bytes))).toEqual([
    { id: 7, text: VALID, gold: { validity: true }, extra: { label: 'entailment' } },
    { id: String(2n ** 60n), text: INVALID, gold: { validity: false }, extra: { label: 'neutral' } },
  ])
  await expect(read('a.parquet', Buffer.from(bytes).subarray(0, 99))).rejects.toThrow('damaged')
})

test('cells are read as Excel shows them', async () => {
  const formats = ['0000', 'General', 'hh:mm', '0%', 'General']
  const cells = new Map(formats.map((numFmt, column) => [`1,${column}`, { style: { numFmt } }]))
  const rows = [
    ['id', 'text', 'time', 'share', 'n'],
    [1, VALID, 9.5 / 24, 0.25, 3],
  ]
  const [{ id, extra }] = await items('a.xlsx', await writeXlsx({ sheets: [{ name: 'One', rows, cells }] }))
  expect([id, extra]).toEqual(['0001', { time: '09:30', share: '25%', n: 3 }])
})

test('the user may say what the first row is', async () => {
  const rowsIn = async (name, hasHeader) => (await previewDataset({ path: caseFile(name), hasHeader })).preview.rowCount
  expect([await rowsIn('no-header.csv', true), await rowsIn('short-headers.tsv', false)]).toEqual([2, 2])
  expect(await items('a.csv', 'All cats are pets,All pets are tame,All cats are tame,valid\n'.repeat(2))).toHaveLength(
    2,
  )
})

test('a chain with one sentence a line stays one argument', async () => {
  const chain =
    'All a are b.\nAll b are c.\nSo all a are c.\nAll c are d.\nSo all a are d.\nAll d are e.\nSo all a are e.'
  expect(await items('a.txt', chain)).toHaveLength(1)
})

test('an unclear encoding is asked for', async () => {
  const line = Buffer.from(
    'All the cats are \xe6\xe8\xe2\xee\xf2\xed\xfb\xe5 and so are all of the other ones in the house.',
    'latin1',
  )
  await expect(read('a.txt', line)).rejects.toThrow('--encoding')
})

test('what was typed into an exported sheet is named as not taken', async () => {
  const { notes } = await readDataset({ path: caseFile('merge/filled-in-sheet.csv') })
  expect(notes).toEqual([expect.stringMatching(/^Not taken.*"status" \(line 2.*"note" \(line 2.*"override" \(line 2/)])
})

describe('an export', () => {
  test.each(['csv', 'jsonl', 'xlsx'])('of as many columns as an import takes imports again as %s', async (format) => {
    const extra = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`c${n}`, 'x']))
    const item = { id: 1, text: VALID, gold: {}, extra }
    await writeDataset([entryOf(1, VALID, { item })], { format, conventions, path: path(`wide.${format}`) })
    expect((await readDataset({ path: path(`wide.${format}`) })).entries[0].item).toEqual(item)
  })

  test.each(['jsonl', 'json', 'csv', 'tsv'])(
    'that is large is read as a stream, with the same result: %s',
    async (format) => {
      const entries = Array.from({ length: 90 }, (_, id) => {
        const item = {
          id,
          text: VALID,
          gold: { validity: true },
          extra: { sum: '=1+1', long: 'é\n'.padEnd(100_000, '.') },
        }
        return entryOf(id, VALID, { item, review: id % 2 ? correction(VALID, 'I') : null })
      })
      const out = path(`large.${format}`)
      await writeDataset(entries, { format, conventions, path: out })
      const [streamed, whole] = [
        await readDataset({ path: out }),
        await readDataset({ text: readFileSync(out), name: `large.${format}` }),
      ]
      expect((await readLargeExport(out)).table.records).toHaveLength(90)
      expect(JSON.stringify(streamed) === JSON.stringify(whole)).toBe(true)
    },
  )

  test('is readable by its owner alone, and has no raw line separator', async () => {
    const out = file('private.jsonl', '')
    await writeDataset([entryOf('a\u2028\x9b', VALID)], { format: 'jsonl', conventions, path: out })
    expect(readFileSync(out, 'utf8')).toContain('"a\\u2028\\u009b"')
    if (process.platform !== 'win32') expect(statSync(out).mode & 0o777).toBe(0o600)
  })

  test('clears away what a killed one left, and not what a running one holds', async () => {
    const own = file(scratchPath(folder).slice(folder.length), '')
    const left = file(
      own.slice(folder.length).replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['-v']).pid}-`),
      '',
    )
    await writeDataset([], { format: 'jsonl', conventions, path: path('next.jsonl') })
    expect([existsSync(own), existsSync(left)]).toEqual([true, false])
  })
})
