/** Times `judge` beside another build of it, in turns, on the same files of varied wording. */
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { program } from 'commander'
import { makeRealItems } from './real-items.ts'
import { printTable } from './table.ts'

const [other] = program.argument('<folder>', 'another checkout, in which `npm ci` has run').parse().args as [string]
const JOBS = [
  { work: '200 items, twelve languages', size: 200, runs: 7 },
  { work: '100,000 items, twelve languages', size: 100_000, runs: 3 },
  { work: '100,000 items, English', size: 100_000, runs: 3, tags: ['en'] },
]

const home = mkdtempSync(join(tmpdir(), 'celarent-bench-'))
const file = join(home, 'items.jsonl')

function time(checkout: string): number {
  const started = performance.now()
  const command = [join(checkout, 'dist/celarent.js'), 'judge', file, '--method', 'rules']
  const { status } = spawnSync(process.execPath, command, { env: { CELARENT_HOME: home }, stdio: 'ignore' })
  if (status !== 0) throw new Error(`judge failed in ${checkout}`)
  return performance.now() - started
}

const rows = []
for (const { work, size, runs, tags } of JOBS) {
  writeFileSync(file, (await makeRealItems(size, tags)).map((item) => JSON.stringify(item) + '\n').join(''))
  const turns = Array.from({ length: runs }, () => [time(other), time(join(import.meta.dirname, '..'))])
  const [theirs, ours] = [0, 1].map((side) => Math.min(...turns.map((turn) => turn[side]!))) as [number, number]
  rows.push({
    work,
    'other, ms': theirs.toFixed(0),
    'this, ms': ours.toFixed(0),
    'this ÷ other': (ours / theirs).toFixed(2),
  })
}
rmSync(home, { recursive: true })
printTable(rows)
