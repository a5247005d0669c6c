import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { exportDataset } from '../../src/pipeline/export.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import { celarent } from '../cli/run-cli.ts'
import { jsonLines } from '../formats/fixtures.ts'
import {
  assigned,
  decide,
  exportedRows,
  fileOf,
  idsOf,
  open,
  readingOf,
  tempFolder,
  withConclusion,
} from '../workspace/helpers.ts'

const english = 'No harps are drums. All lyres are harps. So no lyres are drums.'
const FRENCH = 'Aucune harpe n’est un tambour. Toutes les lyres sont des harpes. Donc aucune lyre n’est un tambour.'
const ROWS = [
  { id: 'same', english, text: FRENCH },
  { id: 'changed', english, text: FRENCH.replace('Toutes les', 'Certaines') },
  { id: 'unread', english, text: FRENCH.replace('un tambour.', 'un tanbour.') },
  { id: 'original', english: '', text: FRENCH.replaceAll('lyre', 'viole') },
]
const mapping = { source: 'english' }
const outcomes = (workspace) => ['same', 'changed', 'unread'].map((translation) => idsOf(workspace, { translation }))

async function checked(rows = ROWS, choices = { mapping }) {
  const workspace = open()
  const { dataset } = await importFile(workspace, { source: { path: fileOf(rows) }, ...choices })
  await runDataset(workspace, { dataset, method: 'rules' })
  return { workspace, dataset, keys: workspace.queue({ dataset, order: 'file' }) }
}

test('judge gives the columns to each item that has a source, and counts the outcomes', () => {
  const { stdout, stderr } = celarent('judge', fileOf(ROWS), '--source-field', 'english', '--method', 'rules')
  const rows = jsonLines(stdout)
  expect(rows.map(({ translation }) => translation)).toEqual(['same', 'changed', 'unread', undefined])
  expect(rows[1]).toMatchObject({
    given_source: english,
    translation_changes: [{ kind: 'type', sentences: [1] }, { kind: 'verdict' }],
  })
  expect(rows[2].translation_doubts).toEqual(['“drums” became “tanbour” and “tambour”. Are they one term?'])
  expect(stderr).toContain('Translations: 1 same, 1 changed, 1 unread.')
})

test('the source is never taken for the argument', async () => {
  const { workspace } = await checked([{ id: 'same', text_en: english, text_fr: FRENCH }], {
    mapping: { source: 'text_en' },
  })
  expect(workspace.item(1).item).toMatchObject({ text: FRENCH, source: english })
  await expect(checked(ROWS, { mapping: { text: ['english'], source: 'english' } })).rejects.toThrow('cannot be both')
})

test('a source that is too long, or no text, is a bad row', async () => {
  await expect(checked([{ text: FRENCH, english: 'a'.repeat(100_001) }])).rejects.toThrow('the source has 100,001')
  await expect(checked([{ text: FRENCH, english: 7 }])).rejects.toThrow('not text')
})

test('the filter follows a correction, a fix and an undo', async () => {
  const { workspace, dataset, keys } = await checked()
  expect(workspace.dataset(dataset).hasTranslations).toBe(true)
  expect(outcomes(workspace)).toEqual([['same'], ['changed'], ['unread']])
  const argument = withConclusion(readingOf(workspace, keys[0]), 'A')
  workspace.save(keys[0], { status: 'corrected', argument, override: null, note: '' }, 'Ada', 'Correct')
  expect(outcomes(workspace)).toEqual([[], ['same', 'changed'], ['unread']])
  await workspace.undo()
  const link = { a: 'tanbour', b: 'tambour', same: true, by: 'person', source: 'Ada' }
  await workspace.applyFix(dataset, { kind: 'terms', link }, 'Ada')
  expect(outcomes(workspace)).toEqual([['same', 'unread'], ['changed'], []])
})

test('an export checks the reading that it writes: a correction, but not a draft in a conflict', async () => {
  const { workspace, dataset, keys } = await checked(ROWS.slice(0, 2))
  const translations = async () => (await exportedRows(workspace)).map(({ translation }) => translation)
  const split = { dataset, assignments: assigned('Ann', 'Ben'), overlap: 1, folder: tempFolder() }
  const paths = (await splitDataset(workspace, split)).map(({ path }) => path)
  expect(await translations()).toEqual(['same', 'changed'])
  decide(workspace, keys[0], { type: 'A' })
  expect(await translations()).toEqual(['changed', 'changed'])

  decide(open(paths[0]), 2, { annotator: 'Ann' })
  decide(open(paths[1]), 2, { annotator: 'Ben', type: 'I' })
  await mergePackets(workspace, { paths })
  const argument = structuredClone(workspace.item(keys[1]).machine)
  argument.sentences[1].read.reading.type = 'A'
  decide(workspace, keys[1], { status: 'open', argument, annotator: 'Cy' })
  expect(outcomes(workspace)[0]).toEqual(['changed'])
  expect(await translations()).toEqual(['changed', 'changed'])
})

test('an update gives a data set its sources, and undo takes them back', async () => {
  const { workspace, dataset } = await checked(ROWS, {})
  expect(workspace.dataset(dataset).hasTranslations).toBe(false)
  await importFile(workspace, { source: { path: fileOf(ROWS) }, mapping, intent: 'update' })
  await workspace.catchUp(dataset)
  expect(outcomes(workspace)).toEqual([['same'], ['changed'], ['unread']])
  await workspace.undo()
  await workspace.catchUp(dataset)
  expect(outcomes(workspace)).toEqual([[], [], []])
  expect(workspace.item(1).item.extra).toEqual({ english })
})

test.each(['jsonl', 'csv', 'xlsx'])(
  'an export as %s brings the sources back, beside a “translation” of the user’s',
  async (format) => {
    const first = await checked(ROWS.map((row) => ({ ...row, translation: 'by Bo' })))
    const path = join(tempFolder(), `out.${format}`)
    await exportDataset(first.workspace, { dataset: first.dataset, scope: 'all', format, path })
    const workspace = open()
    const { dataset } = await importFile(workspace, { source: { path } })
    await runDataset(workspace, { dataset, method: 'rules' })
    expect(first.keys.map((key) => workspace.item(key).item)).toEqual(
      first.keys.map((key) => first.workspace.item(key).item),
    )
    expect(outcomes(workspace)).toEqual([['same'], ['changed'], ['unread']])
  },
)

test('export narrows to one outcome', async () => {
  const [workspace, out] = ['work.celarent', 'out.jsonl'].map((name) => join(tempFolder(), name))
  celarent('import', fileOf(ROWS), '--source-field', 'english', '-w', workspace)
  celarent('run', '--method', 'rules', '-w', workspace)
  celarent('export', '--translation', 'changed', '-o', out, '-w', workspace)
  expect(jsonLines(readFileSync(out, 'utf8'))).toMatchObject([{ id: 'changed', translation: 'changed' }])
})
