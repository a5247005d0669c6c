/** Times every feature through the command line and the window, at each size. */
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { program } from 'commander'
import { timeCommandLine, timeSingleArguments, type Used } from './speed-command-line.ts'
import { writeFiles } from './speed-files.ts'
import { printTable } from './table.ts'

const flags = program
  .option('--sizes <items...>', 'how many items', ['200', '100000'])
  .option('--no-window', 'leave out what needs Electron and a display')
  .option('--no-command-line', 'time the window alone')
  .parse()
  .opts<{ sizes: string[]; window: boolean; commandLine: boolean }>()

const sizes = flags.sizes.map(Number)
const folder = mkdtempSync(join(tmpdir(), 'celarent-bench-'))
const bySize: Map<string, Used>[] = []
try {
  for (const size of sizes) {
    console.error(`${size} items`)
    const work = mkdtempSync(join(folder, 'work-'))
    const files = await writeFiles(size, work)
    const times = flags.commandLine ? timeCommandLine(files, work) : new Map<string, Used>()
    if (flags.window)
      for (const [name, ms] of await (await import('./speed-window.ts')).timeWindow(files)) times.set(name, { ms })
    bySize.push(times)
  }

  console.log(
    `${cpus().length} cores of ${cpus()[0]!.model}, Node ${process.versions.node}. Times are in milliseconds.\n`,
  )
  printTable(
    [...bySize[0]!.keys()].map((work) => ({
      work,
      ...Object.fromEntries(
        sizes.map((size, index) => [`${size.toLocaleString('en')} items`, bySize[index]!.get(work)!.ms.toFixed(0)]),
      ),
      'most memory, MB': bySize.at(-1)!.get(work)!.megabytes?.toFixed(0),
    })),
  )
  console.log()
  printTable([...timeSingleArguments(folder)].map(([work, time]) => ({ work, ms: time })))
} finally {
  rmSync(folder, { recursive: true, force: true })
}
