/** Times every feature through the command line and the window, at each size. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { program } from 'commander'
import { makeRealItems } from './real-items.ts'
import { timeCommandLine, timeSingleArguments } from './speed-command-line.ts'
import { printTable } from './table.ts'

const flags = program
  .option('--sizes <items...>', 'how many items', ['200', '10000', '100000'])
  .option('--no-window', 'leave out what needs Electron and a display')
  .parse()
  .opts<{ sizes: string[]; window: boolean }>()

const sizes = flags.sizes.map(Number)
const folder = mkdtempSync(join(tmpdir(), 'celarent-bench-'))
const bySize: Map<string, number>[] = []
try {
  for (const size of sizes) {
    console.error(`${size} items`)
    const write = async (name: string, tags?: string[]) => {
      const path = join(folder, `${name}-${size}.jsonl`)
      writeFileSync(path, (await makeRealItems(size, tags)).map((item) => JSON.stringify(item) + '\n').join(''))
      return path
    }
    const [mixed, english] = [await write('mixed'), await write('english', ['en'])]
    const times = timeCommandLine(mixed, english, mkdtempSync(join(folder, 'work-')))
    if (flags.window)
      for (const entry of await (await import('./speed-window.ts')).timeWindow(mixed)) times.set(...entry)
    bySize.push(times)
  }

  console.log(
    `${cpus().length} cores of ${cpus()[0]!.model}, Node ${process.versions.node}. Milliseconds, unless a row says MB.\n`,
  )
  printTable(
    [...bySize[0]!.keys()].map((work) => ({
      work,
      ...Object.fromEntries(
        sizes.map((size, index) => [`${size.toLocaleString('en')} items`, bySize[index]!.get(work)!.toFixed(0)]),
      ),
      ...(sizes.length > 1 && { 'last ÷ one before': bySize.at(-1)!.get(work)! / bySize.at(-2)!.get(work)! }),
    })),
  )
  console.log()
  printTable([...timeSingleArguments(folder)].map(([work, time]) => ({ work, ms: time })))
} finally {
  rmSync(folder, { recursive: true, force: true })
}
