import { readFileSync, truncateSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../src/core/errors.ts'
import { DEFAULT_CONVENTIONS as conventions } from '../../src/core/argument/conventions.ts'
import { LIMITS } from '../../src/core/limits.ts'
import { TABLE_LIMITS } from '../../src/formats/limits.ts'
import { readDataset } from '../../src/formats/read-dataset.ts'
import { writeDataset } from '../../src/formats/write-dataset.ts'
import { correction, entryOf, INVALID, scratch, VALID } from './fixtures.ts'
import { workbookWithSheet } from './workbook.ts'

const { read, file, path } = scratch()

describe('input past a limit is refused', () => {
  const manyKeys = Object.fromEntries(Array.from({ length: TABLE_LIMITS.columns + 1 }, (_, key) => [key, 0]))
  test.each(
    [
      ['a.json', '['.repeat(1e6), 'nests more than 64 levels'],
      ['a.json', `[${'{},'.repeat(TABLE_LIMITS.rows)}{}]`, 'more than 1,048,576 rows'],
      ['a.json', JSON.stringify([{ text: 'x', ...manyKeys }]), 'more than 2,000 columns'],
      ['a.jsonl', '{}\n'.repeat(TABLE_LIMITS.lines + 1), 'more than 1,048,576 lines'],
      ['a.txt', 'x\n'.repeat(TABLE_LIMITS.lines + 1), 'more than 1,048,576 lines'],
      ['a.txt', 'x'.repeat(LIMITS.itemCharacters + 1), 'line 1: the argument has 100,001 characters'],
      ['a.csv', `id,text\n1${','.repeat(TABLE_LIMITS.cells)}`, 'more than 20,000,000 cells'],
      ['a.csv', 'text\n'.repeat(TABLE_LIMITS.lines + 1), 'more than 1,048,576 lines'],
      ['a.csv', `id,text${',a'.repeat(1990)}\n${'1,x\n'.repeat(20_000)}`, 'more than 20,000,000 cells'],
      ['a.csv', `id,text\n1,"${'x'.repeat(5e6)}"`, 'line 2: the row is too long'],
    ].map(([name, content, message]) => ({ name, message, content: () => content })),
  )('$name: $message', async ({ name, content, message }) => {
    await expect(read(name, content())).rejects.toThrow(message)
  })

  test('a file that is too large', async () => {
    truncateSync(file('large.csv', ''), LIMITS.fileBytes + 1)
    await expect(readDataset({ path: path('large.csv') })).rejects.toThrow('larger than 256 MB')
  })

  test.each([
    ['XFD2', 'more than 2,000 columns'],
    ['ZZ1000000', 'more than 20,000,000 cells'],
    ['A999999999', 'more than 1,048,576 rows'],
  ])('a workbook with a cell at %s', async (address, message) => {
    await expect(read('a.xlsx', await workbookWithSheet(`<row><c r="${address}"><v>1</v></c></row>`))).rejects.toThrow(
      message,
    )
  })

  test('a workbook with endless rows, or an endless cell', async () => {
    await expect(read('a.xlsx', await workbookWithSheet('<row/>'.repeat(TABLE_LIMITS.rows + 1)))).rejects.toThrow(
      '1,048,576 rows',
    )
    await expect(read('a.xlsx', await workbookWithSheet('x'.repeat(5e6)))).rejects.toThrow('bytes in one cell')
  })

  test.each([
    [LIMITS.fileBytes + 1, 'unpacks to more than 256 MB'],
    [100, 'damaged'],
  ])('a workbook whose sheet claims to be %i bytes', async (size, message) => {
    const bytes = Buffer.from(await workbookWithSheet(' '.repeat(1e6)))
    // An entry of the zip directory has its size 22 bytes before its name.
    bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/worksheets/sheet1.xml') - 22)
    await expect(read('a.xlsx', bytes)).rejects.toThrow(message)
  })
})

describe('a damaged file is read or refused, and nothing else', () => {
  const SYNTAX = [...'{}[]",:;\t\r\n\\\0 1é', 'null', '""', 'text', 'id', '```']
  const edit = fc.record({
    at: fc.nat(),
    cut: fc.oneof(fc.nat(3), fc.nat(400)),
    put: fc.oneof(
      fc.constantFrom(...SYNTAX).map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 3 }),
    ),
  })

  test.each(['jsonl', 'json', 'csv', 'tsv', 'xlsx', 'txt'])('%s', async (format) => {
    const sample = file(`sample.${format}`, `${VALID}\n${INVALID}\n`)
    const entries = [entryOf(1, VALID, { review: correction(VALID, 'I') }), entryOf('b', INVALID)]
    if (format !== 'txt') await writeDataset(entries, { format, conventions, path: sample })
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
      let bytes = readFileSync(sample)
      for (const { at, cut, put } of edits) {
        const start = at % (bytes.length + 1)
        bytes = Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(start + cut)])
      }
      const result = await read(`damaged.${format}`, bytes).catch((error) => error)
      if (result instanceof Error) expect(result).toBeInstanceOf(InputError)
      else expect(result.entries.some(({ item }) => item.text.trim() !== '')).toBe(true)
    })
    await fc.assert(property, { numRuns: 200 })
  })
})
