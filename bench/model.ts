/**
 * Celarent's model path beside the baseline, on one GGUF, the same threads and the same items.
 *
 *   npm run bench:model -- --data FOLDER --model FILE.gguf [--part development] [--scale 0.5] [--table speed|methods] [--set NAME]
 */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { judge } from '../src/core/judging/judge.ts'
import type { Conventions } from '../src/core/argument/conventions.ts'
import type { Item } from '../src/core/argument/item.ts'
import { score, type Answer } from '../src/core/scoring/semeval.ts'
import { openItemReader, type ReaderOptions } from '../src/pipeline/item-reader.ts'
import { loadSet, type Part, type SetName } from './data.ts'
import { openBaseline, type Baseline } from './model-baseline.ts'

const CONVENTIONS: Conventions = { standard: 'semeval', existentialImport: true }
const GROUPS: { name: string; set: SetName; items: number }[] = [
  { name: 'English, short', set: 'train', items: 160 },
  { name: 'English, long', set: 'subtask-2', items: 80 },
  { name: 'Multilingual, short', set: 'subtask-3', items: 33 },
  { name: 'Multilingual, long', set: 'subtask-4', items: 11 },
]
const AUTO_ITEMS = 1000
const METHOD_ITEMS = 110
const WARM_UP: Item = { id: 0, text: 'All a are b. All b are c. So all a are c.', language: 'en', gold: {}, extra: {} }

const { values: flags } = parseArgs({
  options: {
    data: { type: 'string' },
    model: { type: 'string', default: process.env.CELARENT_MODEL ?? '' },
    part: { type: 'string', default: 'held-out' },
    scale: { type: 'string', default: '1' },
    table: { type: 'string', default: 'speed' },
    set: { type: 'string' },
  },
})
const { data, model } = flags
if (!data || !model) throw new Error('Give --data FOLDER and --model FILE.gguf.')

const allOf = (set: SetName) => loadSet(data, set, flags.part as Part)
const sampleOf = (set: SetName, items: number) => allOf(set).slice(0, Math.ceil(items * Number(flags.scale)))
const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`)
const header = (...titles: string[]) => (console.log(), row(...titles), row(...titles.map(() => '---')))

async function openCelarent(options: Pick<ReaderOptions, 'method' | 'pivot'>): Promise<Baseline> {
  const reader = await openItemReader({ ...options, conventions: CONVENTIONS, model })
  return { validity: async (item) => judge(await reader.read(item), CONVENTIONS).validity, close: reader.close }
}

/** Loading the model and reading the examples are left out on both sides. CPU time holds on a busy machine too. */
async function measure(system: Baseline, items: Item[]) {
  await system.validity(WARM_UP)
  const answers: Answer[] = []
  const [started, startedCpu] = [performance.now(), process.cpuUsage()]
  for (const item of items)
    answers.push({ gold: item.gold, validity: await system.validity(item), relevantPremises: [] })
  const ms = (performance.now() - started) / items.length
  const { user, system: kernel } = process.cpuUsage(startedCpu)
  await system.close()
  return {
    ms,
    cpuMs: (user + kernel) / 1000 / items.length,
    errors: answers.filter(({ gold, validity }) => validity !== gold.validity).length,
    scores: score(answers)!,
  }
}

/** The time for an item, when the command line judges 1,000 as a whole process. Items repeat if the set has fewer. */
function measureAuto(set: SetName): number {
  const items = allOf(set)
  const file = join(home, 'items.jsonl')
  const line = (_: unknown, id: number) =>
    JSON.stringify({ id, text: items[id % items.length]!.text, language: items[id % items.length]!.language })
  writeFileSync(file, Array.from({ length: AUTO_ITEMS }, line).join('\n'))
  const command = [
    join(import.meta.dirname, '../src/cli/main.ts'),
    'judge',
    file,
    '--standard',
    'semeval',
    '--model',
    model,
  ]
  const times = [0, 1, 2].map(() => {
    const started = performance.now()
    execFileSync(process.execPath, command, { stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: 1 << 28 })
    return performance.now() - started
  })
  return times.sort((a, b) => a - b)[1]! / AUTO_ITEMS
}

async function speedTable(): Promise<void> {
  header('Items', 'System', 'ms an item', 'Times as fast', 'By CPU time', 'Errors')
  for (const group of GROUPS.filter(({ set }) => set === (flags.set ?? set))) {
    const items = sampleOf(group.set, group.items)
    const baseline = await measure(await openBaseline(model, CONVENTIONS, true), items)
    const report = (system: string, { ms, cpuMs, errors }: { ms: number; cpuMs?: number; errors?: number }) =>
      row(
        group.name,
        system,
        ms.toFixed(ms < 10 ? 2 : 0),
        (baseline.ms / ms).toFixed(1),
        cpuMs ? (baseline.cpuMs / cpuMs).toFixed(1) : '',
        errors === undefined ? '' : `${errors} of ${items.length}`,
      )
    report('baseline', baseline)
    if (group.set === 'train')
      report('baseline that names no terms', await measure(await openBaseline(model, CONVENTIONS, false), items))
    report('`model`', await measure(await openCelarent({ method: 'model' }), items))
    report('`auto`, 1,000 items, whole process', { ms: measureAuto(group.set) })
  }
}

/** The paper's comparison. */
async function methodsTable(): Promise<void> {
  const items = sampleOf((flags.set ?? 'subtask-3') as SetName, METHOD_ITEMS)
  header(`Method, on ${items.length} items`, 'Accuracy', 'Content effect', 'ms an item')
  const methods = [
    { method: 'direct' },
    { method: 'model', pivot: false },
    { method: 'model' },
    { method: 'rules' },
    { method: 'auto' },
  ] as const
  for (const options of methods) {
    const { ms, scores } = await measure(await openCelarent(options), items)
    const name = `\`${options.method}${'pivot' in options ? ' --no-pivot' : ''}\``
    row(name, scores.accuracy.toFixed(1), scores.contentEffect?.toFixed(1) ?? '', ms.toFixed(ms < 10 ? 2 : 0))
  }
}

// Nothing that an earlier run stored takes part.
const home = (process.env.CELARENT_HOME = mkdtempSync(join(tmpdir(), 'celarent-bench-')))
try {
  console.log(`${basename(model)} on ${cpus().length} × ${cpus()[0]?.model}, ${flags.part} items.`)
  await (flags.table === 'methods' ? methodsTable() : speedTable())
} finally {
  rmSync(home, { recursive: true, force: true })
}
