import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { splitDataset } from '../../src/pipeline/split.ts'
import { mergePackets } from '../../src/pipeline/teams.ts'
import { openDatabase } from '../../src/workspace/open.ts'
import { decide, importRows, judged, manyRows, mark, open, query, assigned, tempFolder } from './helpers.ts'

const CHILD = fileURLToPath(new URL('child.ts', import.meta.url))
const JOBS = ['edit', 'import', 'run', 'merge']
const KILLS = Number(process.env.CELARENT_KILLS ?? 8)

/** Resolves once the child is at work. */
async function start(...args: string[]) {
  const child = spawn(process.execPath, [CHILD, ...args], { stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  const messages = []
  const lines = createInterface(child.stdout).on('line', (line) => messages.push(JSON.parse(line)))
  const closed = once(child, 'close')
  await Promise.race([once(lines, 'line'), closed])
  async function kill() {
    child.kill('SIGKILL')
    const [, signal] = await closed
    expect(messages.filter(({ error }) => error)).toEqual([])
    expect(signal).toBe('SIGKILL')
    return messages
  }
  return { messages, kill }
}

function expectSound(path) {
  expect(query(path, 'PRAGMA integrity_check')).toEqual(['ok'])
  expect(query(path, 'PRAGMA foreign_key_check')).toEqual([])
  expect(query(path, 'SELECT sum(done) FROM runs')).toEqual(query(path, 'SELECT count(*) FROM readings'))
  expect(query(path, "SELECT total(items) FROM tallies WHERE status = 'accepted'")).toEqual(
    query(path, 'SELECT count(DISTINCT item) FROM decisions'),
  )
}

/** Items up to 400 are left for edits. */
async function reviewedPackets(workspace) {
  const request = { dataset: 1, assignments: assigned('Ben', 'Cy', 'Dee'), overlap: 1, folder: tempFolder() }
  const packets = await splitDataset(workspace, request)
  return packets.map(({ path, annotator }) => {
    const packet = open(path)
    mark(packet, packet.queue({ dataset: 1, order: 'file' }).slice(400), 'accepted', annotator)
    packet.close()
    return path
  })
}

test(`${KILLS} kills lose nothing that was acknowledged`, { timeout: 30_000 + KILLS * 5_000 }, async () => {
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 250 })), KILLS)
  let path, packets, notes
  let acknowledged = 0
  for (const [kill, delay] of delays.entries()) {
    if (kill % JOBS.length === 0) {
      const { workspace } = await judged(manyRows(1500))
      ;[path, packets, notes] = [workspace.path, await reviewedPackets(workspace), new Map()]
      workspace.close()
    }
    const child = await start(JOBS[kill % JOBS.length], path, `kill${kill}`, ...packets)
    // On a busy machine, no edit might be saved before any kill.
    while (kill === 0 && !child.messages.some(({ saved, error }) => saved ?? error)) await sleep(10)
    await sleep(delay)
    const messages = await child.kill()

    const workspace = open(path)
    expectSound(path)
    const datasets = workspace.datasets()
    expect(datasets.filter(({ items }) => items !== 1500)).toEqual([])
    for (const { saved, note, imported, run, done, merged } of messages) {
      if (saved) notes.set(saved, note)
      if (imported) expect(datasets.map(({ name }) => name)).toContain(imported)
      if (run) expect(workspace.runs(1).find(({ key }) => key === run).done).toBeGreaterThanOrEqual(done)
      if (merged) expect((await mergePackets(workspace, { paths: [merged] })).reviews).toBe(0)
      if (saved) acknowledged++
    }
    // The edit that was under way may have been saved too.
    const { saving, note } = messages.at(-1)
    if (saving && workspace.item(saving).review?.note === note) notes.set(saving, note)
    for (const [key, note] of notes) expect(workspace.item(key).review.note).toBe(note)
    workspace.close()
  }
  expect(acknowledged).toBeGreaterThan(0)
})

test('the next import clears away one that was killed', async () => {
  const { workspace } = await judged()
  const hidden = () =>
    query(workspace.path, 'SELECT count(*) FROM items JOIN sources ON sources.key = source WHERE dataset ISNULL')[0]
  while (hidden() === 0) {
    const child = await start('import', workspace.path, `try${workspace.datasets().length}`)
    while (hidden() === 0) await sleep(1)
    await child.kill()
  }
  await importRows(workspace, manyRows(1), 'next.jsonl')
  expect(hidden()).toBe(0)
})

test.each(['import', 'run'])('edits go through during another process’s %s', async (job) => {
  const { workspace, keys } = await judged(manyRows(1500))
  const child = await start(job, workspace.path, 'other')
  let edits = 0
  while (edits < 50 || child.messages.length < 4) {
    decide(workspace, keys[edits++ % keys.length], { type: 'E' })
    await sleep(3)
  }
  await child.kill()
  const corrected = workspace.queue({ dataset: 1, order: 'file', status: 'corrected', verdict: 'invalid' })
  expect(corrected).toEqual(keys.slice(0, edits))
})

test.skipIf(process.platform === 'win32')('a disk that takes no more loses nothing that was saved', async () => {
  const { workspace } = await judged(manyRows(400))
  workspace.close()
  const blocks = Math.ceil(fs.statSync(workspace.path).size / 512) + 64
  const command = [
    '-c',
    `ulimit -f ${blocks}; exec "$@"`,
    'sh',
    process.execPath,
    CHILD,
    'edit',
    workspace.path,
    'full',
  ]
  const { stdout } = spawnSync('sh', command, { encoding: 'utf8' })
  const messages = JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)
  expect(messages.at(-1).error).toMatch(/is full.*All earlier work is kept/)

  const again = open(workspace.path)
  const notes = new Map(messages.filter(({ saved }) => saved).map(({ saved, note }) => [saved, note]))
  expect(notes.size).toBeGreaterThan(0)
  for (const [key, note] of notes) expect(again.item(key).review.note).toBe(note)
  expectSound(again.path)
})

test('a connection works again once there is room', async () => {
  const { workspace } = await judged()
  const db = openDatabase(workspace.path)
  const write = () => db.write(() => db.run("INSERT INTO places VALUES ('large', ?)", 'x'.repeat(100_000)))
  db.sqlite.pragma('max_page_count = 1')
  expect(write).toThrow(/is full, so the last change was not saved/)
  db.sqlite.pragma('max_page_count = 1000000')
  expect(write()).toBe(1)
  db.close()
})
