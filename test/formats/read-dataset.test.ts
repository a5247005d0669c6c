import { describe, expect, test } from 'vitest'
import { judge } from '../../src/core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../../src/core/argument/conventions.ts'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { previewDataset, readDataset } from '../../src/formats/read-dataset.ts'
import { INVALID, scratch, VALID } from './fixtures.ts'
import { workbook } from './workbook.ts'

const { read, items, file, path } = scratch()
const texts = async (...args) => (await items(...args)).map(({ text }) => text)
const verdictOf = (text) => judge(readArgument(text), DEFAULT_CONVENTIONS).verdict

describe('the same data set, as people save it', () => {
  const expected = [
    { id: 'a', text: VALID, gold: { validity: true }, extra: { topic: 'night' } },
    { id: '007', text: INVALID, gold: { validity: false }, extra: { topic: 'music' } },
  ]
  const records = expected.map(({ id, text, gold, extra }) => ({ id, syllogism: text, ...gold, ...extra }))
  const rows = [Object.keys(records[0]), ...records.map(Object.values)]
  const table = (separator) =>
    rows.map((row) => row.map((cell) => (/,/.test(cell) ? `"${cell}"` : cell)).join(separator))
  const csv = table(',').join('\n')
  const lines = records.map((record) => JSON.stringify(record))

  test.each([
    ['JSON', 'a.json', JSON.stringify(records, null, 2)],
    ['JSON with a byte-order mark', 'a.JSON', `\uFEFF${JSON.stringify(records)}`],
    ['JSON in a wrapper', 'a.json', JSON.stringify({ version: 2, data: records })],
    ['JSON in a wrapper, one item a line', 'a.json', `{"data": [\n${lines.join(',\n')}\n]}`],
    ['JSON Lines with empty lines', 'a.jsonl', `${lines.join('\r\n  \r\n')}\r\n`],
    ['JSON Lines under the wrong extension', 'a.json', lines.join('\n')],
    ['JSON in a code fence', 'a.txt', `\`\`\`json\n${JSON.stringify(records)}\n\`\`\`\n`],
    ['CSV', 'a.csv', csv],
    ['semicolons with a hint', 'a.csv', ['sep=;', ...table(';')].join('\r\n')],
    ['spaces after commas', 'a.csv', table(', ').join('\r')],
    ['a title and empty rows', 'a.csv', `Syllogism\nLanguage,English\n\n${table(',').join('\n,,,\n')}\n\n`],
    ['a header in capitals', 'a.csv', csv.replace('id,syllogism,validity', 'ID ,Argument,Is Valid')],
    ['two files joined', 'a.csv', [0, 1, 0, 2].map((row) => table(',')[row]).join('\n')],
    ['TSV without quotes', 'a.tsv', rows.map((row) => row.join('\t')).join('\n')],
    ["Excel's Unicode text", 'a.txt', Buffer.from(`\uFEFF${table('\t').join('\r\n')}`, 'utf16le')],
  ])('%s', async (_, name, content) => {
    expect(await items(name, content)).toEqual(expected)
  })

  test('a workbook with notes first, and the table out of the corner', async () => {
    const bytes = await workbook({ Notes: [['Exported today']], Data: [[], ...rows.map((row) => [null, ...row])] })
    expect(await items('a.xlsx', bytes)).toEqual(expected)
  })

  test('cells pasted from a spreadsheet', async () => {
    const { name, entries } = await readDataset({ text: table('\t').join('\n') })
    expect([name, entries.map(({ item }) => item)]).toEqual(['Pasted text', expected])
  })
})

describe('encodings', () => {
  test('reads a Windows code page, and says so', async () => {
    const text = 'Tous les poètes sont des rêveurs. Aucun élève n’est un poète. Donc aucun élève n’est un rêveur.'
    const { entries, notes } = await read('a.csv', Buffer.from(`text\n${text.replaceAll('’', '\x92')}`, 'latin1'))
    expect([entries[0].item.text, notes]).toEqual([text, [expect.stringContaining('windows-1252')]])
  })

  test('takes the encoding that is named', async () => {
    expect(await texts('a.txt', Buffer.from([0xb3, 0xf3, 0x64, 0x9f]), { encoding: 'windows-1250' })).toEqual(['łódź'])
  })

  test('refuses damaged UTF-8', async () => {
    const bytes = Buffer.concat([Buffer.from('Все поэты мечтатели. Все мечтатели спят.'), Buffer.from([0xff, 0x20])])
    await expect(read('a.txt', bytes)).rejects.toThrow('not UTF-8 text')
  })
})

describe('plain text', () => {
  const bySentence = (text) => text.replaceAll('. ', '.\n')

  test('one argument a line, whatever empty lines there are', async () => {
    expect(await items('a.txt', `${VALID}\n${INVALID}\n \n${VALID}\n`)).toEqual(
      [VALID, INVALID, VALID].map((text, index) => ({ id: index + 1, text, gold: {}, extra: {} })),
    )
  })

  test('one argument a paragraph', async () => {
    const paragraphs = [VALID, INVALID].map(bySentence)
    expect(await texts('a.txt', paragraphs.join('\n\n'))).toEqual(paragraphs)
    expect(await texts('a.txt', paragraphs[0])).toEqual([paragraphs[0]])
  })

  test('hard-wrapped paragraphs', async () => {
    const wrapped = [VALID, INVALID].map((text) => text.replace(/(.{1,45}) /g, '$1\n'))
    expect((await texts('a.txt', wrapped.join('\n\n'))).map(verdictOf)).toEqual(['syllogism', 'invalid'])
  })
})

describe('columns', () => {
  test('uses syllogism_t, says so, and keeps the English source', async () => {
    const record = { id: 1, syllogism: VALID, syllogism_t: 'Tous…', lang: 'fr' }
    const { entries, notes, looksLikeSemeval } = await read(
      'a.json',
      JSON.stringify([record, { id: 2, syllogism: INVALID }]),
    )
    expect(entries[0].item).toEqual({ id: 1, text: 'Tous…', language: 'fr', gold: {}, extra: { syllogism: VALID } })
    expect([entries[1].item.text, notes, looksLikeSemeval]).toEqual([
      INVALID,
      [expect.stringMatching(/^Using syllogism_t/)],
      true,
    ])

    const [english] = await items('a.json', JSON.stringify([record]), { mapping: { text: ['Syllogism'] } })
    expect(english).toEqual({ id: 1, text: VALID, gold: {}, extra: { syllogism_t: 'Tous…', lang: 'fr' } })
  })

  test('joins premise columns in order, with the conclusion last', async () => {
    const csv =
      'Conclusion,Premise 10,Premise 2,Premise 3\nall poets are sleepers,all dreamers are sleepers,all poets are dreamers,'
    const [{ text, extra }] = await items('a.csv', csv)
    expect(text).toBe('all poets are dreamers.\nall dreamers are sleepers.\nall poets are sleepers.')
    expect([verdictOf(text), Object.keys(extra).length]).toEqual(['syllogism', 4])
  })

  test('joins a list of premises', async () => {
    const json = JSON.stringify([{ premises: ['All A are B.', 'All B are C.'], conclusion: 'All A are C.' }])
    expect((await texts('a.json', json)).map(verdictOf)).toEqual(['syllogism'])
  })

  test('one column keeps its commas, with a header or without', async () => {
    expect(await texts('a.csv', `Syllogism\n${VALID}\n"${INVALID}"`)).toEqual([VALID, INVALID])
    expect(await texts('a.csv', `"${VALID}"\n"${INVALID}"`)).toEqual([VALID, INVALID])
  })

  test('a table with no header has numbered columns', async () => {
    const mapping = { text: ['column 2'], validity: 'column 3' }
    const found = await items('a.csv', `x;${VALID};valid\ny;${INVALID};invalid`, { mapping })
    expect(found.map(({ text, gold }) => [text, gold.validity])).toEqual([
      [VALID, true],
      [INVALID, false],
    ])
  })

  test.each([
    [true, ['true', 'TRUE', '1', 'valid', 'Yes', ' Valid. ', 'WAHR', 1]],
    [false, ['false', 'False', '0', 'INVALID', 'no', 'not valid', 'FAUX', 0]],
    [undefined, ['', null, 'n/a']],
  ])('reads labels as %s', async (meaning, labels) => {
    const found = await items(
      'a.json',
      JSON.stringify(labels.map((label) => ({ text: VALID, label: true, valid: label }))),
    )
    expect(found.map(({ gold }) => gold.validity)).toEqual(labels.map(() => meaning))
  })

  test('reads relevant premises however they are listed', async () => {
    const found = await items(
      'a.tsv',
      ['text\tRelevant premises', ...['[0, 2]', '0,2', '0; 2'].map((cell) => `x\t${cell}`)].join('\n'),
    )
    expect(found.map(({ gold }) => gold.relevantPremises)).toEqual([
      [0, 2],
      [0, 2],
      [0, 2],
    ])
  })

  test('keeps an item with no text in its place, and says where it is', async () => {
    const { entries, notes } = await read('a.csv', 'id,text\n1,x\n2, \n3,y')
    expect([entries.map(({ item }) => item.text), notes]).toEqual([['x', '', 'y'], [expect.stringContaining('line 3')]])
  })

  test('tells a header with a long question from a row that holds the word "syllogism"', async () => {
    expect(await texts('a.tsv', `Argument\tDo you think that this one is valid or not?\n${VALID}\tyes`)).toEqual([
      VALID,
    ])
    const table = `Nr\tSatz\tArt\n1\t${VALID}\tsyllogism\n2\t${INVALID}\tsyllogism`
    await expect(read('a.tsv', table)).rejects.toThrow('Its columns are "Nr", "Satz", "Art"')
  })

  test('keeps a label column that holds something else', async () => {
    expect(await items('a.csv', 'text,label\nx,Barbara')).toEqual([
      { id: 1, text: 'x', gold: {}, extra: { label: 'Barbara' } },
    ])
  })

  test('keeps every digit of an id, and columns with awkward names', async () => {
    const [item] = await items(
      'a.json',
      '[{"id": 12345678901234567891, "text": "x", "__proto__": {"a": 1}, "备注": 2}]',
    )
    expect([item.id, Object.entries(item.extra)]).toEqual([
      '12345678901234567891',
      [
        ['__proto__', { a: 1 }],
        ['备注', 2],
      ],
    ])
    expect((await items('a.csv', 'text,note,note,\nx,a,b,c'))[0].extra).toEqual({
      note: 'a',
      'note (2)': 'b',
      'column 4': 'c',
    })
  })

  test('names the sheets that it left, and reads the one that is asked for', async () => {
    const bytes = await workbook({
      One: [
        ['text', 'day'],
        [VALID, new Date('2026-03-01')],
      ],
      Two: [['text'], [INVALID]],
    })
    const { entries, notes } = await read('a.xlsx', bytes)
    expect([entries[0].item.extra, notes]).toEqual([{ day: '2026-03-01' }, [expect.stringContaining('not "Two"')]])
    expect(await texts('a.xlsx', bytes, { sheet: 'two' })).toEqual([INVALID])
  })
})

describe('a malformed file is refused with its name, the place and the cause', () => {
  test.each([
    ['a.json', '[\n  {"text": "x"}\n  {"text": "y"}\n]', 'line 3, column 3: not valid JSON (comma expected'],
    ['a.json', '[{"text": "x"}, {"text": "y', 'line 1, column 26: not valid JSON (unexpected end of string'],
    ['a.jsonl', '{"text": "x"}\n\n{"text": y}\n', 'line 3, column 10: not valid JSON'],
    ['a.json', '[{"text": "x"}, 7]', 'item 2: "7" is not an object or a text'],
    ['a.json', '[{"text": "x"}, {"text": 7}]', 'item 2: "text" is "7", which is not text'],
    ['a.json', '[{"id": 7, "text": "x"}, {"id": "7", "text": "y"}]', 'item 2: the id "7" is already that of item 1'],
    ['a.json', '[]', 'it has no items'],
    ['a.csv', 'id,text,valid\n1,"two\nlines",yes\n2,x,maybe', 'line 4: "valid" is "maybe"'],
    [
      'a.jsonl',
      '{"text": "x"}\n{"id": 2}\n{"id": 3}',
      '2 rows cannot be read:\n  line 2: "text" is missing.\n  line 3',
    ],
    ['a.csv', 'id,text\n1,\n2,', '"text" is empty throughout'],
    ['a.csv', `id,text\n1,${VALID}`, 'line 2: it has 3 cells'],
    ['a.csv', 'id,text\n1,x\n2,"never closed\n3,y\n', 'line 3: a double quote is never closed'],
    ['a.csv', 'id,text\n1,"never closed\n2,"closed"\n', 'line 2: a double quote is never closed'],
    ['a.csv', 'premise1,premise2,conclusion\nAll A are B,All B are C,', 'line 2: "conclusion" is empty'],
    ['a.csv', 'text,conclusion\nx,y', '"text" may hold the whole argument, or only the premises'],
    ['a.csv', 'text,Text\nx,y', 'two columns have the name "text"'],
    ['a.csv', 'Nr;Satz\n1;x', 'no column is known to hold the argument. Its columns are "Nr", "Satz"'],
    ['a.txt', ' \n', 'it is empty'],
    ['a.txt', Buffer.from(VALID, 'utf16le'), 'it is not text'],
    ['a.xlsx', 'PK\x03\x04 and no more', 'it is not an Excel workbook, or it is damaged'],
    ['a.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'it is an old Excel workbook'],
  ])('%s: %j', async (name, content, message) => {
    await expect(read(name, content)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(`${name}: ${message}`),
    })
  })

  test('a path that is not a file', async () => {
    await expect(readDataset({ path: path('absent.csv') })).rejects.toThrow('there is no such file')
    await expect(readDataset({ path: path('') })).rejects.toThrow('it is a folder')
  })
})

test('a preview shows the columns and why they cannot be mapped, until the user maps them', async () => {
  const source = { path: file('a.csv', `Bericht\n\nNr;Satz\n1;${VALID}\n2;${INVALID}`) }
  expect((await previewDataset(source)).preview).toMatchObject({
    columns: ['Nr', 'Satz'],
    rows: [
      ['1', VALID],
      ['2', INVALID],
    ],
    rowCount: 2,
    mapping: { text: [] },
    problem: expect.stringContaining('No column is known'),
  })
  const mapping = { text: ['Satz'], id: 'Nr' }
  expect((await previewDataset(source, { mapping })).preview).toMatchObject({ mapping, problem: null })
})
