/** Times a lead's work on a file of items: `node bench/speed-teams.ts FILE…` */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { parseAssignment } from '../src/contracts/packets.ts'
import { exportDataset } from '../src/pipeline/export.ts'
import { importFile } from '../src/pipeline/import.ts'
import { runDataset } from '../src/pipeline/run.ts'
import { planSplit, splitDataset } from '../src/pipeline/split.ts'
import { mergePackets } from '../src/pipeline/teams.ts'
import { Workspace } from '../src/workspace/workspace.ts'
import { printTable, type Row } from './table.ts'

const rows = new Map<string, Row>()

async function timeAll(file: string, folder: string, workspace: Workspace): Promise<void> {
  async function time<Result>(step: string, work: () => Result): Promise<Awaited<Result>> {
    const start = performance.now()
    const result = await work()
    rows.set(step, { ms: step, ...rows.get(step), [basename(file)]: performance.now() - start })
    return result
  }
  const { dataset } = await importFile(workspace, { source: { path: file } })
  await runDataset(workspace, { dataset, method: 'rules' })
  const choice = { dataset, assignments: ['Ada', 'Bo'].map(parseAssignment), overlap: 0.1 }
  await time('plan a split', () => planSplit(workspace, choice))
  await time('list the columns', () => workspace.columns(dataset))
  for (const passphrase of [undefined, 'a benchmark passphrase']) {
    const kind = passphrase ? 'encrypted' : 'plain'
    const packets = await time(`split in two, ${kind}`, () =>
      splitDataset(workspace, { ...choice, folder, passphrase }),
    )
    await time(`merge, ${kind}`, () => mergePackets(workspace, { paths: packets.map(({ path }) => path), passphrase }))
  }

  await time('draw a sample of 150', () => workspace.drawAudit({ dataset, size: 150, seed: 1 }, 'Lea'))
  const keys = await time('its queue', () => workspace.queue({ dataset, order: 'risk', status: 'audit-waiting' }))
  for (const { key, proposal } of workspace.items(keys))
    workspace.save(key, { status: 'accepted', argument: proposal!, override: null, note: '' }, 'Lea', 'Accept')
  await time('state the bound', () => workspace.audits(dataset))
  await time('an item’s history', () => workspace.logOfItem(keys[0]!))

  workspace.markInBulk({ keys: workspace.queue({ dataset, order: 'file' }), status: 'accepted' }, 'Lea')
  const path = join(folder, 'export')
  await time('history, all accepted', () => exportDataset(workspace, { dataset, format: 'history', path }))
  await time('manifest', () => exportDataset(workspace, { dataset, format: 'manifest', path }))
  await time('export, plain', () => exportDataset(workspace, { dataset, format: 'jsonl', path }))
  await time('export, encrypted', () =>
    exportDataset(workspace, { dataset, format: 'jsonl', path, passphrase: 'a passphrase' }),
  )
}

for (const file of process.argv.slice(2)) {
  const folder = mkdtempSync(join(tmpdir(), 'celarent-bench-'))
  const workspace = Workspace.open(join(folder, 'work.celarent'), { create: true })
  await timeAll(file, folder, workspace).finally(() => {
    workspace.close()
    rmSync(folder, { recursive: true })
  })
}
printTable([...rows.values()])
