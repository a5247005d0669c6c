import fs from 'node:fs'
import { basename, extname } from 'node:path'
import { InputError } from '../core/errors.ts'
import type { Agreement } from '../contracts/results.ts'
import { readDataset } from '../formats/read-dataset.ts'
import type { Delivery } from '../workspace/delivery.ts'
import type { Receipt } from '../workspace/intake.ts'
import type { JobOptions } from '../workspace/job.ts'
import { Workspace, WORKSPACE_EXTENSION } from '../workspace/workspace.ts'
import { withPlainFiles } from './encrypted.ts'
import { deliveryOfFile } from './import.ts'

export interface MergeRequest {
  /** Packets, other workspaces, or Celarent exports. */
  paths: string[]
  /** The default is, for each file, the one that it belongs to. */
  dataset?: number
  /** For those whose names end in `.age`. */
  passphrase?: string
}

export interface MergeSummary {
  /** The data sets that the files belong to. */
  datasets: { key: number; name: string; conflicts: number; agreement: Agreement | null }[]
  /** Where each file went. One that holds several data sets is listed for each. */
  files: { path: string; dataset: string; added: number; reviews: number }[]
  /** Items that were new. */
  added: number
  /** Items that gained a decision, counted once for each file that brought one. */
  reviews: number
}

/** Merges all of the files or none. The result does not depend on their order, or on how often each is merged. */
export async function mergePackets(
  workspace: Workspace,
  request: MergeRequest,
  options: JobOptions = {},
): Promise<MergeSummary> {
  return withPlainFiles(workspace, request, options, (plainOf) => mergeFiles(workspace, request, plainOf, options))
}

async function mergeFiles(
  workspace: Workspace,
  { paths, dataset }: MergeRequest,
  plainOf: (path: string) => string,
  options: JobOptions,
): Promise<MergeSummary> {
  const packets: Workspace[] = []
  const arrivals: { path: string; delivery: Delivery }[] = []
  const receipts: (Receipt & { path: string })[] = []
  const notices: string[] = []
  try {
    for (const path of new Set(paths)) {
      if (workspace.owns(path)) throw new InputError(`${path} is the workspace itself. Merge the other files into it.`)
      if (!fs.existsSync(path)) throw new InputError(`${path} does not exist.`)
      options.onProgress?.({ stage: `Reading ${basename(path)}`, done: 0, total: 0 })
      const plain = plainOf(path)
      if (extname(plain).toLowerCase() === `.${WORKSPACE_EXTENSION}`) {
        packets.push(Workspace.openToRead(plain))
        const deliveries = [...packets.at(-1)!.deliveries()]
        if (dataset !== undefined && deliveries.length > 1)
          throw new InputError(`${path} has several data sets, which cannot all go into one.`)
        arrivals.push(...deliveries.map((delivery) => ({ path, delivery })))
      } else {
        const file = await readDataset({ path: plain })
        notices.push(...file.notes.map((note) => `${file.name}: ${note}`))
        arrivals.push({ path, delivery: deliveryOfFile(file) })
      }
    }
    const job = { ...options, onNotice: (notice: string) => notices.push(notice) }
    await workspace.atomically(async () => {
      for (const { path, delivery } of arrivals.sort(inSettledOrder))
        receipts.push({ path, ...(await workspace.receive(delivery, { intent: 'merge', dataset }, job)) })
    })
  } finally {
    for (const packet of packets) packet.close()
  }
  for (const notice of notices) options.onNotice?.(notice)

  const keys = [...new Set(receipts.map(({ dataset }) => dataset))]
  for (const key of keys) await workspace.catchUp(key, { onProgress: options.onProgress })
  const datasets = keys.map((key) => {
    const { name, conflicts } = workspace.dataset(key)
    return { key, name, conflicts, agreement: workspace.agreement(key) }
  })
  const files = receipts
    .map(({ path, dataset, added, reviews }) => ({ path, dataset: workspace.dataset(dataset).name, added, reviews }))
    .sort((a, b) => paths.indexOf(a.path) - paths.indexOf(b.path))
  const sum = (field: 'added' | 'reviews') => receipts.reduce((total, receipt) => total + receipt[field], 0)
  return { datasets, files, added: sum('added'), reviews: sum('reviews') }
}

/** The first file to bring an item gives its wording and its place: a workspace before an export, and then the largest. */
function inSettledOrder(a: { path: string; delivery: Delivery }, b: typeof a): number {
  const [first, second] = [a.delivery, b.delivery]
  const byName = Number(a.path > b.path) - Number(a.path < b.path)
  return Number(!first.uid) - Number(!second.uid) || second.items.length - first.items.length || byName
}
