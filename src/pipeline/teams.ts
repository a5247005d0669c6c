import { hash } from 'node:crypto'
import fs from 'node:fs'
import { basename, extname, join } from 'node:path'
import { InputError, messageOf } from '../core/errors.ts'
import type { Agreement } from '../contracts/results.ts'
import type { Filter } from '../contracts/queue.ts'
import { readDataset } from '../formats/read-dataset.ts'
import type { Delivery } from '../workspace/delivery.ts'
import type { Receipt } from '../workspace/intake.ts'
import type { JobOptions } from '../workspace/job.ts'
import { Workspace, WORKSPACE_EXTENSION } from '../workspace/workspace.ts'
import { deliveryOfFile } from './import.ts'

export interface SplitRequest {
  dataset: number
  /** One packet is made for each. */
  annotators: string[]
  /** From 0 to 1: the share of the items that go into every packet. */
  overlap: number
  folder: string
  /** Which items to hand out. The default is all that are not yet reviewed. */
  filter?: Partial<Filter>
}

export interface Packet {
  annotator: string
  path: string
  items: number
}

export interface MergeRequest {
  /** Packets, other workspaces, or Celarent exports. */
  paths: string[]
  /** The default is, for each file, the one that it belongs to. */
  dataset?: number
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

/** Writes all of the packets or none, and never over a file. */
export async function splitDataset(
  workspace: Workspace,
  request: SplitRequest,
  options: JobOptions = {},
): Promise<Packet[]> {
  const { dataset, overlap, folder } = request
  const annotators = request.annotators.map((name) => name.trim())
  const paths = packetPaths(folder, workspace.dataset(dataset).name, annotators)
  if (!(overlap >= 0 && overlap <= 1)) throw new InputError('The overlap must be from 0 to 100%.')
  await workspace.catchUp(dataset, options)
  const shares = deal(keysToSplit(workspace, request), annotators.length, overlap)
  if (shares.some((keys) => keys.length === 0)) throw new InputError('There are fewer items to review than annotators.')

  const total = shares.flat().length
  const scratch = makeScratchFolder(folder)
  const draftOf = (path: string) => join(scratch, basename(path))
  try {
    let before = 0
    for (const [index, keys] of shares.entries()) {
      const packet = Workspace.open(draftOf(paths[index]!), { create: true })
      try {
        packet.assignTo(annotators[index]!)
        await packet.receive(
          workspace.delivery(dataset, keys),
          {},
          {
            signal: options.signal,
            onProgress: ({ done }) => options.onProgress?.({ stage: 'Writing packets', done: before + done, total }),
          },
        )
      } finally {
        packet.close()
      }
      before += keys.length
    }
    for (const path of paths) fs.renameSync(draftOf(path), path)
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
  }
  return annotators.map((annotator, index) => ({ annotator, path: paths[index]!, items: shares[index]!.length }))
}

/** Merges all of the files or none. The result does not depend on their order, or on how often each is merged. */
export async function mergePackets(
  workspace: Workspace,
  { paths, dataset }: MergeRequest,
  options: JobOptions = {},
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
      if (extname(path).toLowerCase() === `.${WORKSPACE_EXTENSION}`) {
        packets.push(Workspace.openToRead(path))
        const deliveries = [...packets.at(-1)!.deliveries()]
        if (dataset !== undefined && deliveries.length > 1)
          throw new InputError(`${path} has several data sets, which cannot all go into one.`)
        arrivals.push(...deliveries.map((delivery) => ({ path, delivery })))
      } else {
        const file = await readDataset({ path })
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

function keysToSplit(workspace: Workspace, { dataset, filter }: SplitRequest): number[] {
  const keys = workspace.queue({ ...filter, dataset, order: 'file' })
  const reviewed = new Set(filter ? [] : workspace.queue({ dataset, order: 'file', status: 'reviewed' }))
  return keys.filter((key) => !reviewed.has(key))
}

/** Shuffled by a hash, so that the shared items are a fair sample even of a sorted file. */
function deal(keys: readonly number[], hands: number, overlap: number): number[][] {
  const shuffled = keys
    .map((key) => ({ key, rank: hash('sha1', String(key), 'buffer').readUInt32BE() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ key }) => key)
  const shared = Math.round(keys.length * overlap)
  return Array.from({ length: hands }, (_, hand) =>
    shuffled.filter((_, index) => index < shared || index % hands === hand).sort((a, b) => a - b),
  )
}

function packetPaths(folder: string, dataset: string, annotators: readonly string[]): string[] {
  if (annotators.length === 0 || annotators.includes(''))
    throw new InputError('Each packet needs a name of an annotator.')
  const safe = (name: string) => [...name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-')].slice(0, 30).join('')
  const stem = safe(dataset.replace(/\.\w+$/, ''))
  const paths = annotators.map((name) => join(folder, `${stem}-${safe(name)}.${WORKSPACE_EXTENSION}`))
  if (new Set(paths.map((path) => path.toLowerCase())).size < paths.length) {
    throw new InputError('Two annotators have the same name, or names that give the same file name.')
  }
  const taken = paths.find((path) => fs.existsSync(path))
  if (taken) throw new InputError(`${taken} already exists, and may hold somebody's work. Choose another folder.`)
  return paths
}

function makeScratchFolder(folder: string): string {
  try {
    fs.mkdirSync(folder, { recursive: true })
    return fs.mkdtempSync(join(folder, '.celarent-'))
  } catch (error) {
    throw new InputError(`Packets cannot be written to ${folder}: ${messageOf(error)}`)
  }
}
