import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_CONVENTIONS, judge, readArgument } from '../src/core/index.ts'
import { EXPORT_FORMAT_INFO, EXPORT_FORMATS } from '../src/contracts/files.ts'
import { Workspace } from '../src/workspace/workspace.ts'
import { nonsenseWord } from './items.ts'
import type { Files } from './speed-files.ts'

const COMMAND = join(import.meta.dirname, '../dist/celarent.js')
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("KB",process.resourceUsage().maxRSS))'

export interface Used {
  ms: number
  megabytes?: number
}

/** Runs the installed command as a whole process. */
function celarent(home: string, ...args: string[]): Used {
  const started = performance.now()
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, COMMAND, ...args], {
    env: { PATH: process.env.PATH, CELARENT_HOME: home },
    input: 'a benchmark passphrase',
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  })
  if (status !== 0) throw new Error(`celarent ${args.join(' ')}\n${stderr}`)
  return { ms: performance.now() - started, megabytes: Number(/KB (\d+)/.exec(stderr)![1]) / 1000 }
}

export function timeCommandLine(files: Files, folder: string): Map<string, Used> {
  const { mixed, english, translated, revised, predictions } = files
  const times = new Map<string, Used>()
  const time = (work: string, ...args: string[]) => times.set(work, celarent(folder, ...args))
  const at = (name: string) => join(folder, name)
  const workspace = ['--workspace', at('bench.celarent')]
  const packetsIn = (name: string) => readdirSync(at(name)).map((packet) => join(at(name), packet))

  time('judge, English', 'judge', english)
  time('judge, twelve languages', 'judge', mixed, '-o', at('judged.jsonl'))
  time('judge, checking translations', 'judge', translated, '--source-field', 'source')
  time('conclude', 'conclude', mixed)
  time('score', 'score', at('judged.jsonl'), mixed)
  time('compare two systems', 'compare', mixed, predictions)
  time('compare by form', 'compare', mixed, predictions, '--by', 'form')
  time('import', 'import', mixed, ...workspace)
  time('run', 'run', ...workspace)
  time('attach', 'attach', predictions, ...workspace)
  time('draw an audit', 'audit', '--draw', '150', ...workspace)
  for (const format of EXPORT_FORMATS) {
    const out = at(`${format}.${EXPORT_FORMAT_INFO[format].extension}`)
    time(`export ${format}`, 'export', '--format', format, '-o', out, ...workspace)
  }
  time('split in two', 'split', 'Ada', 'Bo', '--overlap', '10', '-o', at('packets'), ...workspace)
  time('merge', 'merge', ...packetsIn('packets'), ...workspace)
  time('split in two, encrypted', 'split', 'Ada', 'Bo', '--encrypt', '-o', at('sealed'), ...workspace)
  time('merge, encrypted', 'merge', ...packetsIn('sealed'), ...workspace)

  acceptAll(workspace[1]!)
  time('export, all reviewed', 'export', '-o', at('reviewed.jsonl'), ...workspace)
  time('export history, all reviewed', 'export', '--format', 'history', '-o', at('history.jsonl'), ...workspace)
  time('import that export', 'import', at('reviewed.jsonl'), '--workspace', at('second.celarent'))
  time('update', 'import', revised, '--update', ...workspace)
  time('undo the update', 'undo', ...workspace)
  return times
}

function acceptAll(path: string): void {
  const workspace = Workspace.open(path)
  workspace.markInBulk({ keys: workspace.queue({ dataset: 1, order: 'file' }), status: 'accepted' }, 'Ada')
  workspace.close()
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
