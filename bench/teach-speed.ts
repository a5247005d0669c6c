/** Times teaching in a large workspace: `node bench/teach-speed.ts [ITEMS]`. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { PatternFix } from '../src/core/argument/fix.ts'
import { importFile } from '../src/pipeline/import.ts'
import { runDataset } from '../src/pipeline/run.ts'
import { Workspace } from '../src/workspace/workspace.ts'
import { printTable, type Row } from './table.ts'
import type { TeachItem } from './teach-annotator.ts'

const PATTERNS = 12
const size = Number(process.argv[2] ?? 100_000)
const lines = readFileSync(new URL('teach-set/id.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
const set = lines.map((line) => JSON.parse(line) as TeachItem)

/** Every item has terms of its own, so that nothing is remembered from one to the next. */
function itemAt(id: number) {
  const { sentences, language } = set[id % set.length]!
  const own = (term: string) => term + id.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]!)
  const texts = sentences.map(({ text, subject, predicate }) =>
    text.replace(subject, own(subject)).replace(predicate, own(predicate)),
  )
  return { id, language, text: texts.join(' ') }
}

const byFrame = new Map(set.flatMap(({ sentences }) => sentences.slice(0, 2)).map((one) => [one.frame, one]))
const fixes = [...byFrame.values()].slice(0, PATTERNS).map(({ text, type, subject, predicate }): PatternFix => ({
  kind: 'pattern',
  language: 'id',
  text,
  reading: { type, subject: { text: subject }, predicate: { text: predicate } },
}))

const folder = mkdtempSync(join(tmpdir(), 'celarent-bench-'))
const workspace = Workspace.open(join(folder, 'work.celarent'), { create: true })
try {
  const path = join(folder, 'items.jsonl')
  writeFileSync(path, Array.from({ length: size }, (_, id) => JSON.stringify(itemAt(id))).join('\n'))
  const { dataset } = await importFile(workspace, { source: { path } })
  await runDataset(workspace, { dataset, method: 'rules' })
  const rows: Row[] = []
  const time = async (work: string, act: () => unknown) => {
    const start = performance.now()
    await act()
    rows.push({ work, ms: (performance.now() - start).toFixed(0) })
  }
  await time('Preview the first pattern', () => workspace.previewFix(fixes[0]!))
  await time('Teach it', () => workspace.applyFix(dataset, fixes[0]!, 'bench'))
  for (const fix of fixes.slice(1, -1)) workspace.applyFix(dataset, fix, 'bench')
  await time('Judge every item again, in the background', () => workspace.catchUp(dataset))
  await time(`Preview pattern ${fixes.length}`, () => workspace.previewFix(fixes.at(-1)!))
  await time('Order the queue by what teaches most', () => workspace.queue({ dataset, order: 'teaching' }))
  await time('List the fixes', () => workspace.fixes())
  printTable(rows)
} finally {
  workspace.close()
  rmSync(folder, { recursive: true, force: true })
}
