import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DEFAULT_CONVENTIONS as conventions } from '../../src/core/argument/conventions.ts'
import { TYPES } from '../../src/core/logic/proposition.ts'
import { readArgument } from '../../src/core/reading/read-argument.ts'
import { STATUSES } from '../../src/core/argument/decision.ts'
import { OWN_COLUMNS } from '../../src/formats/own-columns.ts'
import { readDataset } from '../../src/formats/read-dataset.ts'
import { writeDataset } from '../../src/formats/write-dataset.ts'
import { correction, entryOf, INVALID, scratch, VALID } from './fixtures.ts'

const { path, read } = scratch()

const AWKWARD = [
  ...'=+-@\'",;|\t\r\n\0 \u00a0\u200b\ufeff<&é鸟🦊7',
  '\r\n',
  '_x0041_',
  'true',
  'null',
  'constructor',
  '__proto__',
]
const awkward = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 1 })),
  maxLength: 5,
})
const filled = awkward.filter((text) => text.trim() !== '')
const columnName = fc.oneof(
  filled,
  fc.constantFrom(...OWN_COLUMNS, 'user_note', 'syllogism', 'syllogism_t', 'Label', 'Text'),
)
const value = fc.oneof(
  awkward,
  fc.jsonValue({ maxDepth: 2 }).map((json) => JSON.parse(JSON.stringify(json))),
)
const isExact = (value) => !/\d{16}/.test(JSON.stringify(value))

const review = fc.record({
  type: fc.constantFrom(...TYPES),
  status: fc.constantFrom(...STATUSES),
  override: fc.option(fc.boolean()),
  note: awkward,
  annotator: filled,
})

const entry = (names) =>
  fc
    .record({
      id: fc.oneof(filled, fc.integer(), fc.constantFrom('007', '1e3', '-5')),
      text: fc.oneof(
        filled,
        fc.tuple(fc.constantFrom(VALID, INVALID), awkward).map((parts) => parts.join('\n')),
      ),
      language: fc.option(fc.constantFrom('en', 'en-GB'), { nil: undefined }),
      gold: fc.record(
        { validity: fc.boolean(), plausibility: fc.boolean(), relevantPremises: fc.array(fc.nat(9)) },
        { requiredKeys: [] },
      ),
      values: fc.tuple(...names.map(() => value.filter(isExact))),
      edit: fc.option(review, { freq: 2 }),
    })
    .map(({ values, edit, ...item }) => {
      const { type, ...decision } = edit ?? {}
      if (item.text.startsWith(`${VALID}\n`) && item.text.trim() !== VALID) item.conclusionAt = VALID.length + 1
      return {
        item: { ...item, extra: Object.fromEntries(names.map((name, index) => [name, values[index]])) },
        machine: readArgument(item.text),
        review: edit && item.text.startsWith('All') ? correction(item.text, type, decision) : null,
        conflict: false,
      }
    })

const datasets = fc
  .uniqueArray(columnName, { maxLength: 4 })
  .chain((names) =>
    fc.uniqueArray(entry(names), { minLength: 1, maxLength: 5, selector: ({ item }) => String(item.id) }),
  )

const comparable = ({ item, review, reviews = review ? [review] : [] }) =>
  JSON.parse(JSON.stringify({ item: { ...item, extra: Object.entries(item.extra) }, reviews }))

test.each(['jsonl', 'json', 'csv', 'tsv', 'xlsx'])(
  '%s keeps ids, order, text, columns and corrections',
  async (format) => {
    const file = path(`export.${format}`)
    const property = fc.asyncProperty(datasets, async (entries) => {
      await writeDataset(entries, { format, conventions, path: file })
      expect((await readDataset({ path: file })).entries.map(comparable)).toEqual(entries.map(comparable))
    })
    await fc.assert(property, { numRuns: 100 })
  },
)

test('the verdicts of judge do not come back as gold labels', async () => {
  await writeDataset([entryOf('a', VALID)], {
    format: 'csv',
    conventions,
    path: path('judged.csv'),
    withReviews: false,
  })
  expect((await readDataset({ path: path('judged.csv') })).entries).toEqual([
    { item: { id: 'a', text: VALID, gold: {}, extra: {} }, reviews: [] },
  ])
})

test.each(['ID,Text,Validity,Verdict,Read By', 'id,text,validity,verdict,normal_form'])(
  'nor do they under the header %s',
  async (header) => {
    const [{ item }] = (await read('tidied.csv', `${header}\na,x,true,syllogism,`)).entries
    expect([item.gold, Object.values(item.extra)]).toEqual([{}, ['true', 'syllogism', '']])
  },
)

test('a review is not attached to text that was changed after it', async () => {
  await writeDataset([entryOf('a', VALID, { review: correction(VALID, 'I') })], {
    format: 'jsonl',
    conventions,
    path: path('a.jsonl'),
  })
  const exported = readFileSync(path('a.jsonl'), 'utf8')
  await expect(read('b.jsonl', exported.replace('All poets', 'No poets'))).rejects.toThrow('changed after its review')
  await expect(read('b.jsonl', exported.replace('"conclusion":2', '"conclusion":9'))).rejects.toThrow('is damaged')
})
