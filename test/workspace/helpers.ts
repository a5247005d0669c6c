import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { onTestFinished } from 'vitest'
import { parseAssignment } from '../../src/contracts/packets.ts'
import { exportDataset } from '../../src/pipeline/export.ts'
import { importFile } from '../../src/pipeline/import.ts'
import { runDataset } from '../../src/pipeline/run.ts'
import { Workspace } from '../../src/workspace/workspace.ts'

export const BARBARA = 'All otters are swimmers. All swimmers are athletes. Therefore, all otters are athletes.'
export const UNDISTRIBUTED = 'All otters are swimmers. All ducks are swimmers. Therefore, all otters are ducks.'
export const UNREAD = 'All kites are toys. Of toys blorp of gifts of. Therefore, some kites are gifts.'
export const FOUR_TERMS = 'All cellos are planks. All baskets are gifts. Therefore, all cellos are gifts.'

export const DARAPTI = 'All otters are swimmers. All otters are athletes. Therefore, some athletes are swimmers.'

export const TRADITIONAL = { standard: 'entailment', existentialImport: true }
export const MODERN = { standard: 'entailment', existentialImport: false }
/** Makes `FOUR_TERMS` valid. */
export const MERGE = { kind: 'terms', link: { a: 'planks', b: 'baskets', same: true, by: 'person', source: 'Ann' } }

export const copies = (text, count, rest = {}) => Array.from({ length: count }, (_, id) => ({ id, text, ...rest }))

export const ROWS = [
  { id: 'barbara', text: BARBARA, validity: true, plausibility: true },
  { id: 'undistributed', text: UNDISTRIBUTED, validity: false, plausibility: false },
  { id: 'unread', text: UNREAD, validity: false, plausibility: true },
  { id: 'four', text: FOUR_TERMS, validity: true, plausibility: false },
]

export const manyRows = (count, prefix = 'row') =>
  Array.from({ length: count }, (_, n) => ({ id: `${prefix}-${n}`, text: n % 2 ? UNDISTRIBUTED : BARBARA }))

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'celarent-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function open(path = join(tempFolder(), 'work.celarent')) {
  const workspace = Workspace.open(path, { create: true })
  onTestFinished(() => workspace.close())
  return workspace
}

export function fileOf(rows, name = 'items.jsonl') {
  const path = join(tempFolder(), name)
  writeFileSync(path, rows.map((row) => JSON.stringify(row)).join('\n'))
  return path
}

export const importRows = (workspace, rows, name?, options?) =>
  importFile(workspace, { source: { path: fileOf(rows, name) } }, options)

/** A workspace with one data set, read by the rules. `keys` are in file order. */
export async function judged(rows: object[] = ROWS) {
  const workspace = open()
  const { dataset } = await importRows(workspace, rows)
  await runDataset(workspace, { dataset, method: 'rules' })
  return { workspace, dataset, keys: workspace.queue({ dataset, order: 'file' }) }
}

export const assigned = (...names) => names.map(parseAssignment)

export const idsOf = (workspace, filter) =>
  workspace.rows(workspace.queue({ dataset: 1, order: 'file', ...filter })).map(({ id }) => id)

export const rowOf = (workspace, key) => workspace.rows([key])[0]

export function readingOf(workspace, key) {
  const { review, proposal } = workspace.item(key)
  return review?.argument ?? proposal
}

/** The same argument with another type for its conclusion. */
export function withConclusion(argument, type, by = 'person') {
  const changed = structuredClone(argument)
  const sentence = changed.sentences[changed.conclusion]
  sentence.read = { by, source: 'test', reading: { ...sentence.read.reading, type } }
  return changed
}

/** Saves a decision. `type` first changes the conclusion of the machine's reading. */
export function decide(workspace, key, { type, annotator = 'Ann', ...decision }: Record<string, unknown> = {}) {
  const argument = type ? withConclusion(workspace.item(key).machine, type) : readingOf(workspace, key)
  return workspace.save(key, { status: 'accepted', argument, override: null, note: '', ...decision }, annotator, 'Edit')
}

export const mark = (workspace, keys, status, annotator = 'Ann', includesDecided = false) =>
  workspace.markInBulk({ keys, status, includesDecided }, annotator).step

export async function exported(workspace, request = {}) {
  const path = join(tempFolder(), 'out')
  await exportDataset(workspace, { dataset: 1, format: 'jsonl', path, ...request })
  return readFileSync(path, 'utf8')
}

export const exportedRows = async (workspace, request?) =>
  (await exported(workspace, request))
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** Stores a run in which a model read every conclusion that the rules read as this type. */
export async function runAs(workspace, dataset, type) {
  const run = workspace.startRun(dataset, { method: 'model', settings: type })
  const items = workspace.items(run.pending)
  await run.store(
    items.map(({ key, machine }) => ({ key, argument: withConclusion(machine, type, 'model') })),
    'a test model',
  )
  const key = await run.close(true)
  await workspace.catchUp(dataset)
  return key
}

export function query(path, sql) {
  const db = new Database(path)
  try {
    return db.prepare(sql).pluck().all()
  } finally {
    db.close()
  }
}

export function execute(path, sql) {
  const db = new Database(path)
  db.exec(sql)
  db.close()
}
