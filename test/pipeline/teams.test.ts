import fs from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { exportDataset } from '../../src/pipeline/export.ts'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import {
  decide,
  exportedRows,
  idsOf,
  judged,
  manyRows,
  mark,
  open,
  rowOf,
  assigned,
  tempFolder,
} from '../workspace/helpers.ts'

async function team(items = 4, annotators = ['Ann', 'Ben'], overlap = 1) {
  const { workspace } = await judged(manyRows(items))
  const packets = await splitDataset(workspace, {
    dataset: 1,
    assignments: assigned(...annotators),
    overlap,
    folder: tempFolder(),
  })
  return { lead: workspace, packets: packets.map(({ path }) => open(path)) }
}

const merge = (workspace, files) => mergePackets(workspace, { paths: files.map((file) => file.path ?? file) })

async function exportOf(workspace, scope?) {
  const path = join(tempFolder(), 'export.jsonl')
  await exportDataset(workspace, { dataset: 1, format: 'jsonl', path, scope })
  return path
}

/** Ann reads the first item as valid, and Ben as invalid. */
async function inConflict() {
  const { lead, packets } = await team()
  decide(packets[0], 1, { annotator: 'Ann' })
  decide(packets[1], 1, { annotator: 'Ben', type: 'E' })
  await merge(lead, packets)
  return { lead, packets }
}

describe('split', () => {
  test('covers every item, with the chosen overlap and the machine’s readings', async () => {
    const { packets } = await team(100, ['Ann', 'Ben', '李 / Cy'], 0.1)
    const ids = packets.map((packet) => idsOf(packet, {}))
    expect(ids.map(({ length }) => length)).toEqual([40, 40, 40])
    expect(new Set(ids.flat()).size).toBe(100)
    expect(ids[0].filter((id) => ids[1].includes(id) && ids[2].includes(id))).toHaveLength(10)
    expect(packets[2].assignee()).toBe('李 / Cy')
    expect(packets[2].datasets()).toMatchObject([{ name: 'items.jsonl', judged: 40 }])
  })

  test('leaves out reviewed items, and refuses what it cannot do safely', async () => {
    const { workspace } = await judged(manyRows(5))
    decide(workspace, 1)
    const request = { dataset: 1, assignments: assigned('Ann', 'Ben'), overlap: 0, folder: tempFolder() }
    await expect(splitDataset(workspace, { ...request, assignments: assigned('Ann', 'ann') })).rejects.toThrow(
      /same name/,
    )
    await expect(splitDataset(workspace, { ...request, assignments: assigned(...'abcde') })).rejects.toThrow(
      /fewer items/,
    )
    await expect(splitDataset(workspace, { ...request, overlap: 20 })).rejects.toThrow(/overlap/)
    await expect(splitDataset(workspace, request, { signal: AbortSignal.abort() })).rejects.toThrow()
    expect(fs.readdirSync(request.folder)).toEqual([])
    expect(await splitDataset(workspace, request)).toMatchObject([{ items: 2 }, { items: 2 }])
    await expect(splitDataset(workspace, request)).rejects.toThrow(/already exists/)
  })
})

describe('merge', () => {
  test('gives one result in any order and any number of times, from packets and exports', async () => {
    const action = fc.record({
      who: fc.integer({ min: 0, max: 2 }),
      what: fc.constantFrom('decide', 'decide', 'decide', 'undo', 'redo', 'snapshot', 'export', 'consult'),
      key: fc.integer({ min: 1, max: 2 }),
      status: fc.constantFrom('accepted', 'accepted', 'flagged', 'skipped', 'open'),
      type: fc.constantFrom('A', 'E'),
    })
    const actions = fc.array(action, { minLength: 8, maxLength: 20 })
    const property = fc.asyncProperty(actions, fc.gen(), async (actions, generate) => {
      const names = ['Ann', 'Ben', 'Cy']
      const { packets } = await team(2, names)
      const files = packets.map(({ path }) => path)
      for (const { who, what, key, ...decision } of actions) {
        const packet = packets[who]
        if (what === 'decide') decide(packet, key, { ...decision, annotator: names[who] })
        else if (what === 'consult') await merge(packet, [packets[(who + 1) % 3]])
        else if (what === 'export') files.push(await exportOf(packet))
        else if (what === 'snapshot') {
          files.push(join(tempFolder(), 'earlier.celarent'))
          fs.copyFileSync(packet.path, files.at(-1))
        } else packet[what]()
      }
      const resultOf = async (order) => {
        const workspace = open()
        for (const file of order) await merge(workspace, [file])
        const keys = workspace.queue({ dataset: 1, order: 'file' })
        const result = () => [workspace.items(keys), workspace.rows(keys), workspace.results(1)]
        const first = result()
        expect(await merge(workspace, files)).toMatchObject({ added: 0, reviews: 0 })
        expect(result()).toEqual(first)
        return first
      }
      const shuffled = generate(fc.shuffledSubarray, files, { minLength: files.length })
      expect(await resultOf(shuffled)).toEqual(await resultOf(files))
    })
    await fc.assert(property, { numRuns: 20 })
  })

  test('rebuilds the data set in its order in an empty workspace, and changes no packet', async () => {
    const { lead, packets } = await team(20, ['Ann', 'Ben'], 0.2)
    for (const packet of packets) packet.close()
    const folder = dirname(packets[0].path)
    const snapshot = () => fs.readdirSync(folder).map((name) => fs.readFileSync(join(folder, name), 'base64'))
    const before = snapshot()
    const empty = open()
    await merge(empty, packets.toReversed())
    expect(idsOf(empty, {})).toEqual(idsOf(lead, {}))
    expect(snapshot()).toEqual(before)
  })

  test('starts only if every packet opens', async () => {
    const { lead, packets } = await team()
    decide(packets[0], 1)
    packets[1].close()
    fs.truncateSync(packets[1].path, 20_000)
    await expect(merge(lead, packets)).rejects.toThrow(/damaged/)
    await expect(merge(lead, [packets[0], lead])).rejects.toThrow(/the workspace itself/)
    expect(lead.item(1).review).toBeNull()
  })

  test('carries an undo, and a change of mind', async () => {
    const { lead, packets } = await team()
    decide(packets[0], 1)
    decide(packets[0], 2)
    await merge(lead, packets)
    packets[0].undo()
    decide(packets[0], 1, { type: 'E' })
    await merge(lead, packets)
    expect(lead.rows([1, 2])).toMatchObject([{ status: 'corrected', conflict: false }, { status: 'open' }])
  })

  test('colleagues’ exports merge, and add no rows', async () => {
    const { lead, packets } = await team()
    decide(packets[0], 1, { annotator: 'Ann' })
    decide(packets[0], 2, { annotator: 'Ann' })
    decide(packets[1], 1, { annotator: 'Ben', type: 'E' })
    const summary = await merge(lead, [await exportOf(packets[0], 'reviewed'), await exportOf(packets[1])])
    expect(summary).toMatchObject({ added: 0, reviews: 3, datasets: [{ conflicts: 1 }] })
    expect(lead.datasets()).toMatchObject([{ items: 4, statuses: { accepted: 1 } }])
  })

  test('measures agreement on verdicts and on readings', async () => {
    const { lead, packets } = await team()
    for (const key of [1, 2, 3, 4]) decide(packets[0], key)
    for (const key of [1, 2]) decide(packets[1], key, { annotator: 'Ben' })
    decide(packets[1], 3, { annotator: 'Ben', type: 'E' })
    decide(packets[1], 4, { annotator: 'Ben', type: 'E' })
    const [{ agreement, conflicts }] = (await merge(lead, packets)).datasets
    expect(conflicts).toBe(2)
    expect(agreement).toMatchObject({ items: 4, annotators: ['Ann', 'Ben'], verdicts: { kappa: 0.5 } })
    expect(agreement.verdicts.alpha).toBeCloseTo(1 - (7 * 2) / 30)
    expect(agreement.readings.kappa).toBeCloseTo((1 / 2 - 1 / 4) / (1 - 1 / 4))
  })
})

test('a bulk accept counts toward no agreement, and a person’s reading counts before it', async () => {
  const { lead, packets } = await team()
  decide(packets[0], 1)
  for (const packet of packets) mark(packet, [1, 2, 3, 4], 'accepted', packet.assignee())
  await merge(lead, packets)
  expect(lead.agreement(1)).toBeNull()
  expect(lead.item(1).review).toMatchObject({ annotator: 'Ann', how: 'one-by-one' })
})

test('every annotator’s note stays, in an export and through its import', async () => {
  const { lead, packets } = await team()
  const plans = [
    ['accepted', 'accepted'],
    ['flagged', 'flagged'],
    ['accepted', 'flagged'],
    ['accepted', 'flagged'],
  ]
  for (const [index, statuses] of plans.entries()) {
    for (const [who, annotator] of ['Ann', 'Ben'].entries()) {
      decide(packets[who], index + 1, { annotator, status: statuses[who], note: `${annotator}’s note` })
    }
  }
  await merge(lead, packets)
  decide(lead, 4, { annotator: 'Lead' })
  const copy = open()
  await merge(copy, [await exportOf(lead)])
  for (const workspace of [lead, copy]) {
    const rows = await exportedRows(workspace)
    expect(rows.map(({ status }) => status)).toEqual(['accepted', 'flagged', 'conflict', 'accepted'])
    for (const { note, other_reviews } of rows) {
      expect([note, ...other_reviews.map((other) => other.note)].filter(Boolean).sort()).toEqual([
        'Ann’s note',
        'Ben’s note',
      ])
    }
  }
})

describe('a conflict', () => {
  test('shows both reviews, and is never exported as reviewed', async () => {
    const { lead } = await inConflict()
    expect(lead.item(1)).toMatchObject({ review: null, conflict: [{ annotator: 'Ann' }, { annotator: 'Ben' }] })
    expect(idsOf(lead, { status: 'conflict' })).toEqual(['row-0'])
    expect(fs.readFileSync(await exportOf(lead, 'reviewed'), 'utf8')).toBe('')
    const [row] = fs.readFileSync(await exportOf(lead), 'utf8').split('\n')
    expect(JSON.parse(row)).toMatchObject({ status: 'conflict', reviewed: false })
  })

  test('is settled by a review, for good, without changing the agreement', async () => {
    const { lead, packets } = await inConflict()
    const agreement = lead.agreement(1)
    decide(lead, 1, { annotator: 'Ann', type: 'E' })
    await merge(lead, packets)
    await merge(packets[1], [lead])
    for (const each of [lead, packets[1]]) {
      expect(each.item(1)).toMatchObject({ review: { annotator: 'Ann', status: 'corrected' }, conflict: [] })
    }
    expect(lead.agreement(1)).toEqual(agreement)
  })

  test('is not settled by a skip, an unfinished edit or a bulk accept', async () => {
    const { lead } = await inConflict()
    decide(lead, 1, { status: 'skipped' })
    decide(lead, 1, { status: 'open', type: 'I', note: 'thinking' })
    expect(mark(lead, [1], 'accepted', 'Ann')).toBeNull()
    expect(lead.item(1)).toMatchObject({ review: { note: 'thinking' }, conflict: { length: 2 } })
  })

  test('opens again on undo, or on a review that the settler never saw', async () => {
    const { lead, packets } = await inConflict()
    decide(lead, 1, { annotator: 'Lead' })
    lead.undo()
    expect(rowOf(lead, 1).conflict).toBe(true)
    lead.redo()
    decide(packets[1], 1, { annotator: 'Ben', type: 'O' })
    await merge(lead, packets)
    expect(
      lead
        .item(1)
        .conflict.map(({ annotator }) => annotator)
        .sort(),
    ).toEqual(['Ben', 'Lead'])
  })

  test('is settled even if a colleague’s clock is ahead', async () => {
    const { lead, packets } = await team()
    decide(packets[0], 1, { annotator: 'Ann' })
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000)
    decide(packets[1], 1, { annotator: 'Ben', type: 'E' })
    clock.mockRestore()
    await merge(lead, packets)
    decide(lead, 1, { annotator: 'Lead' })
    expect(lead.item(1)).toMatchObject({ review: { annotator: 'Lead' }, conflict: [] })
  })

  test('arises from a flag against a review, and between namesakes, but not from a skip', async () => {
    const { lead, packets } = await team()
    mark(packets[0], [1, 2, 3, 4], 'accepted', 'user')
    mark(packets[1], [1], 'flagged', 'Ben')
    decide(packets[1], 2, { annotator: 'user', type: 'E' })
    mark(packets[1], [3], 'skipped', 'Ben')
    await merge(lead, packets)
    expect(idsOf(lead, { status: 'conflict' })).toEqual(['row-0', 'row-1'])
    expect(idsOf(lead, { status: 'reviewed' })).toEqual(['row-2', 'row-3'])
  })
})
