import { expect, test } from 'vitest'
import { importFile } from '../../src/pipeline/import.ts'
import {
  BARBARA,
  copies,
  DARAPTI,
  decide,
  exported,
  exportedRows,
  idsOf,
  judged,
  MODERN,
  open,
  rowOf,
  TRADITIONAL,
} from './helpers.ts'

const SEMEVAL = { ...TRADITIONAL, standard: 'semeval' }

test('a change of conventions is counted first, listed after, and taken back by changing back', async () => {
  const { workspace, dataset, keys } = await judged([...copies(DARAPTI, 3), { id: 3, text: BARBARA }])
  for (const key of [keys[0], keys[3]]) decide(workspace, key)
  decide(workspace, keys[1], { override: true })
  const before = await exportedRows(workspace)

  expect(await workspace.previewConventions(dataset, MODERN)).toBe(1)
  expect(await exportedRows(workspace)).toEqual(before)
  await workspace.setConventions(dataset, MODERN)
  expect(workspace.rows(keys).map(({ validity }) => validity)).toEqual([false, true, false, true])
  expect(idsOf(workspace, { status: 'second-look' })).toEqual([0])

  await workspace.setConventions(dataset, TRADITIONAL)
  expect(await exportedRows(workspace)).toMatchObject(before.map(({ review_record, ...row }) => row))
})

test('a review that loses its verdict to the conventions is open until they change back', async () => {
  const { workspace, dataset, keys } = await judged(
    copies('All cats are pets. Pets blorp animals zim. So all cats are animals.', 1),
  )
  const argument = structuredClone(workspace.item(keys[0]).machine)
  const reading = { type: 'A', subject: { text: 'pets' }, predicate: { text: 'animals' } }
  argument.sentences[1] = {
    text: argument.sentences[1].text,
    start: 19,
    guess: { by: 'rules', source: 'test', reading },
  }
  await workspace.setConventions(dataset, SEMEVAL)
  decide(workspace, keys[0], { argument, status: 'corrected' })
  const { status } = rowOf(workspace, keys[0])
  await workspace.setConventions(dataset, TRADITIONAL)
  expect(rowOf(workspace, keys[0])).toMatchObject({ status: 'open', validity: null, secondLook: true })
  await workspace.setConventions(dataset, SEMEVAL)
  expect(rowOf(workspace, keys[0])).toMatchObject({ status, validity: true, secondLook: false })
})

test('an export carries its conventions back, and its reviews keep them in a data set that has others', async () => {
  const { workspace, dataset, keys } = await judged(copies(DARAPTI, 1))
  await workspace.setConventions(dataset, MODERN)
  decide(workspace, keys[0], { annotator: 'Ada' })
  const source = { text: await exported(workspace) }
  const kept = { validity: false, status: 'accepted', annotator: 'Ada', existential_import: false }

  const empty = open()
  await importFile(empty, { source, conventions: TRADITIONAL })
  expect(await exportedRows(empty)).toMatchObject([{ ...kept, second_look: false }])
  const traditional = (await judged(copies(DARAPTI, 1))).workspace
  await importFile(traditional, { source })
  expect(await exportedRows(traditional)).toMatchObject([{ ...kept, second_look: true }])
})

test('conventions for one file change a review only if the user chose them', async () => {
  const { workspace, keys } = await judged(copies(DARAPTI, 2))
  decide(workspace, keys[0])
  const validities = async (rejudgesReviews) =>
    (await exportedRows(workspace, { conventions: MODERN, rejudgesReviews })).map(({ validity }) => validity)
  expect([await validities(false), await validities(true)]).toEqual([
    [true, false],
    [false, false],
  ])
  expect(rowOf(workspace, keys[0]).validity).toBe(true)
})
