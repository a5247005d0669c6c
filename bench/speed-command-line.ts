import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_CONVENTIONS, judge, readArgument } from '../src/core/index.ts'
import { EXPORT_FORMAT_INFO, EXPORT_FORMATS } from '../src/contracts/files.ts'
import { Workspace } from '../src/workspace/workspace.ts'
import { nonsenseWord, type MadeItem } from './items.ts'

const COMMAND = join(import.meta.dirname, '../dist/celarent.js')
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("KB",process.resourceUsage().maxRSS))'

/** Runs the installed command as a whole process. */
function celarent(home: string, ...args: string[]): { ms: number; megabytes: number } {
  const started = performance.now()
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, COMMAND, ...args], {
    env: { PATH: process.env.PATH, CELARENT_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  })
  if (status !== 0) throw new Error(`celarent ${args.join(' ')}\n${stderr}`)
  return { ms: performance.now() - started, megabytes: Number(/KB (\d+)/.exec(stderr)![1]) / 1000 }
}

export function timeCommandLine(mixed: string, english: string, folder: string): Map<string, number> {
  const times = new Map<string, number>()
  let megabytes = 0
  const time = (work: string, ...args: string[]) => {
    const used = celarent(folder, ...args)
    times.set(work, used.ms)
    megabytes = Math.max(megabytes, used.megabytes)
  }
  const workspace = ['--workspace', join(folder, 'bench.celarent')]
  const [predictions, packets] = [join(folder, 'predictions.jsonl'), join(folder, 'packets')]

  time('judge, English', 'judge', english, '--method', 'rules')
  time('judge, twelve languages', 'judge', mixed, '--method', 'rules', '-o', predictions)
  time('score', 'score', predictions, mixed)
  // The labels themselves stand in for a second system.
  time('compare two systems', 'compare', mixed, predictions, mixed)
  time('compare by form, from an export', 'compare', predictions, predictions, mixed, '--by', 'form', '--json')
  time('import', 'import', mixed, ...workspace)
  time('run', 'run', '--method', 'rules', ...workspace)
  time('attach', 'attach', predictions, ...workspace)
  for (const format of EXPORT_FORMATS) {
    const out = join(folder, `${format}.${EXPORT_FORMAT_INFO[format].extension}`)
    time(`export ${format}`, 'export', '--format', format, '-o', out, ...workspace)
  }
  time('split in two', 'split', 'Ada', 'Bo', '--overlap', '10', '-o', packets, ...workspace)
  time('merge', 'merge', ...readdirSync(packets).map((name) => join(packets, name)), ...workspace)
  times.set('most memory of these, MB', megabytes)

  const timeAlone = (work: string, ...args: string[]) => {
    const used = celarent(folder, ...args)
    times.set(work, used.ms).set(`${work}, MB`, used.megabytes)
  }
  const reviewed = join(folder, 'reviewed.jsonl')
  times.set('bulk accept', timeBulkAccept(workspace[1]!))
  celarent(folder, 'export', '-o', reviewed, ...workspace)
  timeAlone('import an export, all reviewed', 'import', reviewed, '--workspace', join(folder, 'second.celarent'))
  timeAlone('update', 'import', writeRevision(mixed, folder), '--update', ...workspace)
  timeAlone('undo the update', 'undo', ...workspace)
  return times
}

function timeBulkAccept(path: string): number {
  const workspace = Workspace.open(path)
  const keys = workspace.queue({ dataset: 1, order: 'file' })
  const started = performance.now()
  workspace.markInBulk({ keys, status: 'accepted' }, 'Ada')
  const ms = performance.now() - started
  workspace.close()
  return ms
}

/** Every item gains a column. Of each hundred, one is removed, one reworded, one relabelled and one added. */
function writeRevision(file: string, folder: string): string {
  const items = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as MadeItem)
  const revised = items.flatMap((item, index) => {
    const changes = [[], [{ text: `${item.text}!` }], [{ validity: !item.validity }], [{}, { id: `new-${index}` }]]
    return (changes[index % 100] ?? [{}]).map((change) => JSON.stringify({ ...item, batch: index % 7, ...change }))
  })
  const path = join(folder, 'revised.jsonl')
  writeFileSync(path, revised.join('\n'))
  return path
}

const medianOf = (measure: () => number) => Array.from({ length: 7 }, measure).sort((a, b) => a - b)[3]!

export function timeSingleArguments(home: string): Map<string, number> {
  const word = (number: number) => nonsenseWord(number, 'en')
  // 73 is prime to 200, so the links of the chain come in a scattered order.
  const links = Array.from({ length: 200 }, (_, n) => (n * 73) % 200).map((n) => `All ${word(n)} are ${word(n + 1)}.`)
  const timeChain = (conclusion: string) => () => {
    const started = performance.now()
    judge(readArgument(`${links.join(' ')} ${conclusion}`), DEFAULT_CONVENTIONS)
    return performance.now() - started
  }
  return new Map([
    [
      'explain, whole process',
      medianOf(() => celarent(home, 'explain', 'All men are mortal. Socrates is a man. So Socrates is mortal.').ms),
    ],
    ['200 premises, a valid chain', medianOf(timeChain(`So all ${word(0)} are ${word(200)}.`))],
    ['200 premises, invalid', medianOf(timeChain(`So all ${word(200)} are ${word(0)}.`))],
  ])
}
