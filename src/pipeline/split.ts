/** Deals a data set's items into one packet for each annotator. */
import { hash } from 'node:crypto'
import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError, messageOf } from '../core/errors.ts'
import { groupBy } from '../core/group-by.ts'
import { languageTag } from '../core/reading/language-tag.ts'
import { count } from '../core/wording.ts'
import { encryptedName } from '../contracts/encryption.ts'
import type { Assignment, SplitChoice, SplitPlan } from '../contracts/packets.ts'
import type { JobOptions } from '../workspace/job.ts'
import { Workspace, WORKSPACE_EXTENSION } from '../workspace/workspace.ts'
import { encryptFile, inScratchFolder, sealOf } from './encrypted.ts'

export interface SplitRequest extends SplitChoice {
  folder: string
  passphrase?: string
}

export interface Packet {
  annotator: string
  path: string
  items: number
}

interface Deal {
  hands: { annotator: string; keys: number[] }[]
  shared: Set<number>
  notes: string[]
}

/** What `splitDataset` would hand out. */
export function planSplit(workspace: Workspace, choice: SplitChoice): SplitPlan {
  const { hands, shared, notes } = deal(workspace, choice)
  const packets = hands.map(({ annotator, keys }) => ({
    annotator,
    items: keys.length,
    shared: keys.filter((key) => shared.has(key)).length,
  }))
  return { packets, notes }
}

/** Writes all of the packets or none, and never over a file. */
export async function splitDataset(
  workspace: Workspace,
  request: SplitRequest,
  options: JobOptions = {},
): Promise<Packet[]> {
  const { dataset, folder, passphrase, leaveOut = [] } = request
  await workspace.catchUp(dataset, options)
  const { hands, shared, notes } = deal(workspace, request)
  const paths = packetPaths(request, workspace.dataset(dataset).name, hands)
  const { labels, others } = workspace.columns(dataset)
  const unknown = leaveOut.find((name) => ![...labels, ...others].includes(name))
  if (unknown !== undefined)
    throw new InputError(`There is no column "${unknown}". The columns are: ${others.join(', ') || 'none'}.`)
  if (passphrase === undefined && workspace.seal())
    throw new InputError('This packet came encrypted, so its parts need a passphrase too (--encrypt).')

  const held = { gold: !request.withGold, columns: leaveOut, readings: request.unreadOverlap ? shared : undefined }
  const seal = passphrase === undefined ? null : await sealOf(passphrase)
  const total = hands.reduce((sum, { keys }) => sum + keys.length, 0)
  let before = 0
  const onProgress = ({ done }: { done: number }) =>
    options.onProgress?.({ stage: 'Writing packets', done: before + done, total })
  async function write(path: string, { annotator, keys }: Deal['hands'][number]): Promise<void> {
    const packet = Workspace.open(path, { create: true })
    try {
      packet.assignTo(annotator)
      if (seal) packet.sealWith(seal)
      await packet.receive(workspace.delivery(dataset, keys, held), {}, { signal: options.signal, onProgress })
    } finally {
      packet.close()
    }
    before += keys.length
  }

  makeFolder(folder)
  await inScratchFolder(folder, async (scratch) => {
    const drafts = paths.map((path) => join(scratch, basename(path)))
    for (const [index, hand] of hands.entries()) {
      if (passphrase === undefined) await write(drafts[index]!, hand)
      else {
        // The packets' folder may be a shared one, so no plain text goes there even for a moment.
        await inScratchFolder(dirname(workspace.path), async (near) => {
          const plain = join(near, `packet.${WORKSPACE_EXTENSION}`)
          await write(plain, hand)
          await encryptFile(plain, drafts[index]!, passphrase, options)
        })
      }
    }
    for (const [index, path] of paths.entries()) fs.renameSync(drafts[index]!, path)
  })
  const kept = others.filter((name) => !leaveOut.includes(name))
  if (kept.length > 0) notes.push(`The packets hold these columns of yours: ${kept.join(', ')} (--leave-out).`)
  for (const note of notes) options.onNotice?.(note)
  return hands.map(({ annotator, keys }, index) => ({ annotator, path: paths[index]!, items: keys.length }))
}

function deal(workspace: Workspace, { dataset, assignments, overlap, filter }: SplitChoice): Deal {
  if (!(overlap >= 0 && overlap <= 1)) throw new InputError('The overlap must be from 0 to 100%.')
  const hands = assignments.map(({ annotator }) => ({ annotator: annotator.trim(), keys: [] as number[] }))
  if (hands.length === 0 || hands.some(({ annotator }) => !annotator))
    throw new InputError('Each packet needs a name of an annotator.')
  const reviewed = new Set(filter?.status ? [] : workspace.queue({ dataset, order: 'file', status: 'reviewed' }))
  const keys = workspace.queue({ ...filter, dataset, order: 'file' }).filter((key) => !reviewed.has(key))
  const languages = workspace.languagesOf(dataset)
  const byLanguage = groupBy(shuffled(keys), (key) => languages.get(key)!)
  const named = assignments.map(tagsOf)
  const readersOf = (language: string) => {
    const readers = hands.filter((_, index) => named[index]!.includes(language))
    return readers.length > 0 ? readers : hands.filter((_, index) => named[index]!.length === 0)
  }

  const shared = new Set<number>()
  const [unassigned, alone]: [string[], string[]] = [[], []]
  let [sharable, turn] = [0, 0]
  for (const [language, items] of [...byLanguage].sort(([a], [b]) => a.localeCompare(b, 'en'))) {
    const readers = readersOf(language)
    if (readers.length === 0) unassigned.push(`${count(items.length, 'item')} in ${language}`)
    if (readers.length === 1) alone.push(language)
    // Rounding is carried from one language to the next, or many small ones would have no overlap at all.
    if (readers.length > 1) sharable += items.length
    const common = Math.round(sharable * overlap) - shared.size
    for (const [index, key] of readers.length > 0 ? items.entries() : []) {
      if (index < common) shared.add(key)
      for (const hand of index < common ? readers : [readers[turn++ % readers.length]!]) hand.keys.push(key)
    }
  }
  const idle = hands.find(({ keys }) => keys.length === 0)
  if (idle && named.flat().length === 0) throw new InputError('There are fewer items to review than annotators.')
  if (idle) {
    const held = [...byLanguage].map(([language, items]) => `${language} (${items.length})`).sort()
    throw new InputError(
      `${idle.annotator} would get no item. Those to hand out are in: ${held.join(', ') || 'no language'}.`,
    )
  }
  for (const { keys } of hands) keys.sort((a, b) => a - b)
  const notes = [
    unassigned.length > 0 && `Nobody gets ${unassigned.join(', ')}.`,
    overlap > 0 &&
      hands.length > 1 &&
      alone.length > 0 &&
      `No overlap where there is one annotator: ${alone.join(', ')}.`,
  ]
  return { hands, shared, notes: notes.filter((note) => note !== false) }
}

function tagsOf({ annotator, languages }: Assignment): string[] {
  return languages.map((name) => {
    const tag = name === 'und' ? name : languageTag(name)
    if (!tag) throw new InputError(`"${name}", given for ${annotator}, is not a language. Use a tag such as de.`)
    return tag
  })
}

/** By a hash, so that the shared items are a fair sample even of a sorted file. */
const shuffled = (keys: readonly number[]): number[] =>
  keys
    .map((key) => ({ key, rank: hash('sha1', String(key), 'buffer').readUInt32BE() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ key }) => key)

function packetPaths({ folder, passphrase }: SplitRequest, dataset: string, hands: Deal['hands']): string[] {
  const safe = (name: string) => [...name.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '-')].slice(0, 30).join('')
  const stem = safe(dataset.replace(/\.\w+$/, ''))
  const paths = hands
    .map(({ annotator }) => join(folder, `${stem}-${safe(annotator)}.${WORKSPACE_EXTENSION}`))
    .map((path) => (passphrase === undefined ? path : encryptedName(path)))
  if (new Set(paths.map((path) => path.toLowerCase())).size < paths.length) {
    throw new InputError('Two annotators have the same name, or names that give the same file name.')
  }
  const taken = paths.find((path) => fs.existsSync(path))
  if (taken) throw new InputError(`${taken} already exists, and may hold somebody's work. Choose another folder.`)
  return paths
}

function makeFolder(folder: string): void {
  try {
    fs.mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw new InputError(`Packets cannot be written to ${folder}: ${messageOf(error)}`)
  }
}
