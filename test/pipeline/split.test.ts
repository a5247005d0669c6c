import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { decryptFile, encryptWorkspace } from '../../src/pipeline/encrypted.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { planSplit, splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import { makeWorkingCopy } from '../../src/pipeline/working-copy.ts'
import { Workspace } from '../../src/workspace/workspace.ts'
import {
  assigned,
  BARBARA,
  copies,
  decide,
  execute,
  exported,
  exportedRows,
  FOUR_TERMS,
  idsOf,
  judged,
  mark,
  MERGE,
  open,
  rowOf,
  tempFolder,
} from '../workspace/helpers.ts'

const inLanguages = (sizes) =>
  Object.entries(sizes).flatMap(([language, size]) =>
    copies(BARBARA, size, { language }).map((row) => ({ ...row, id: `${language}${row.id}` })),
  )

const split = (workspace, names, rest = {}, options?) =>
  splitDataset(
    workspace,
    { dataset: 1, assignments: assigned(...names), overlap: 0, folder: tempFolder(), ...rest },
    options,
  )

describe('assignment', () => {
  test('goes by language, with the overlap inside each, and the rest to whoever names none', async () => {
    const { workspace } = await judged(inLanguages({ de: 20, ja: 10, nl: 10, fr: 6 }))
    const packets = await split(workspace, ['Ada:Japanese,nl', 'Bo:de, nl', 'Cy:de', 'Dee'], { overlap: 0.2 })
    const [ada, bo, cy, dee] = packets.map(({ path }) => idsOf(open(path), {}))
    const languagesOf = (ids) => ids.map((id) => id.slice(0, 2)).join(' ')
    expect(languagesOf(ada.filter((id) => bo.includes(id)))).toBe('nl nl')
    expect(languagesOf(cy.filter((id) => bo.includes(id)))).toBe('de de de de')
    expect([ada.length, bo.length, cy.length]).toEqual([16, 18, 12])
    expect(languagesOf(dee)).toBe('fr fr fr fr fr fr')
    expect(new Set([...ada, ...bo, ...cy, ...dee]).size).toBe(46)
  })

  test('says what nobody gets, and refuses an empty packet or an unknown language', async () => {
    const { workspace } = await judged(inLanguages({ de: 4, fr: 4, it: 4 }))
    const plan = (...names) => planSplit(workspace, { dataset: 1, assignments: assigned(...names), overlap: 0.1 })
    expect(plan('Ada:de').notes).toEqual(['Nobody gets 4 items in fr, 4 items in it.'])
    expect(plan('Ada', 'Bo').packets).toMatchObject([{ shared: 1 }, { shared: 1 }])
    expect(() => plan('Ada:de', 'Bo:ja')).toThrow(
      'Bo would get no item. Those to hand out are in: de (4), fr (4), it (4).',
    )
    expect(() => plan('Ada:Elvish')).toThrow('not a language')
  })

  test('by a filter leaves reviewed items out, unless it asks for a status', async () => {
    const { workspace, keys } = await judged(inLanguages({ de: 3, fr: 3 }))
    decide(workspace, keys[0], { override: true })
    expect(await split(workspace, ['Ada'], { filter: { language: 'de' } })).toMatchObject([{ items: 2 }])
    expect(await split(workspace, ['Ada'], { filter: { status: 'corrected' } })).toMatchObject([{ items: 1 }])
  })
})

test('a packet has no gold label unless asked, and no column that was left out, and merging it loses neither', async () => {
  const { workspace } = await judged(copies(BARBARA, 2, { label: 'valid', client: 'Zebulon', topic: 'Rivers' }))
  const [{ path }] = await split(workspace, ['Ada'], { leaveOut: ['client'] })
  expect(readFileSync(path, 'latin1')).not.toMatch(/Zebulon|"valid"/)
  const packet = open(path)
  expect(packet.item(1).item).toEqual({ id: 0, text: BARBARA, gold: {}, extra: { topic: 'Rivers' } })
  decide(packet, 1)
  const notices = []
  await mergePackets(workspace, { paths: [path] }, { onNotice: (notice) => notices.push(notice) })
  expect(notices).toEqual([])
  expect((await exportedRows(workspace))[0]).toMatchObject({
    status: 'accepted',
    gold_validity: true,
    client: 'Zebulon',
  })

  const [labelled] = await split(workspace, ['Bo'], { withGold: true })
  expect(open(labelled.path).item(1).item.gold).toEqual({ validity: true })
  await expect(split(workspace, ['Cy'], { leaveOut: ['cleint'] })).rejects.toThrow('There is no column "cleint"')
})

test('an unread overlap stays unread through runs, fixes and new versions, and takes no reading’s place', async () => {
  const { workspace, keys } = await judged(copies(FOUR_TERMS, 4))
  workspace.applyFix(1, MERGE, 'Lea')
  mark(workspace, keys, 'flagged')
  const before = await exported(workspace)
  const [{ path }] = await split(workspace, ['Ada', 'Bo'], { overlap: 0.5, unreadOverlap: true })
  execute(path, "UPDATE datasets SET rules = 'older'")
  const packet = open(path)
  await runDataset(packet, { dataset: 1, method: 'rules' })
  const unread = packet.queue({ dataset: 1, order: 'file', verdict: 'unread' })
  expect([unread.length, packet.dataset(1).items]).toEqual([2, 3])
  expect(JSON.stringify(packet.items(unread))).not.toMatch(/"reading"|"same"/)

  await mergePackets(workspace, { paths: [path] })
  expect(await exported(workspace)).toBe(before)
  const fresh = open()
  await mergePackets(fresh, { paths: [path] })
  await runDataset(fresh, { dataset: 1, method: 'rules' })
  expect(idsOf(fresh, { verdict: 'unread' })).toEqual([])
})

test(
  'an encrypted packet shows no word, comes back encrypted, and yields to no other passphrase',
  { timeout: 240_000 },
  async () => {
    const passphrase = 'naïve otter 猫'
    const { workspace, keys } = await judged(copies(BARBARA, 2))
    const [{ path }] = await split(workspace, ['Ada'], { passphrase })
    expect(readdirSync(dirname(path))).toEqual(['items-Ada.celarent.age'])
    const PLAIN = /otters|swimmers|athletes|Therefore|SQLite/
    expect(readFileSync(path, 'latin1')).not.toMatch(PLAIN)

    const folder = tempFolder()
    const copy = await makeWorkingCopy({ path, passphrase, folder })
    let packet = Workspace.open(copy)
    decide(packet, 1, { annotator: 'Ada' })
    packet.close()
    // To open the file that came is to carry on, and not to start again.
    expect(await makeWorkingCopy({ path, passphrase, folder })).toBe(copy)
    packet = open(copy)
    await expect(split(packet, ['Bo'])).rejects.toThrow('need a passphrase too')
    const request = { path: join(tempFolder(), 'back'), passphrase }
    await expect(encryptWorkspace(packet, { ...request, passphrase: 'another one' })).rejects.toThrow(
      'wrong passphrase',
    )
    const back = await encryptWorkspace(packet, request)
    expect(readFileSync(back, 'latin1')).not.toMatch(PLAIN)

    const cut = join(tempFolder(), 'cut.celarent.age')
    writeFileSync(cut, readFileSync(back).subarray(0, -100))
    const files = readdirSync(dirname(workspace.path))
    await expect(mergePackets(workspace, { paths: [back], passphrase: 'another one' })).rejects.toThrow(
      'wrong passphrase',
    )
    await expect(mergePackets(workspace, { paths: [back, cut], passphrase })).rejects.toThrow('damaged, cut short')
    await expect(decryptFile(back, copy, passphrase)).rejects.toThrow('already exists')
    expect(rowOf(workspace, keys[0]).status).toBe('open')
    expect(await mergePackets(workspace, { paths: [back], passphrase })).toMatchObject({ reviews: 1 })
    expect(readdirSync(dirname(workspace.path))).toEqual(files)
  },
)
