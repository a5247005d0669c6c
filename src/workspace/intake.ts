/** Takes in items and the work done on them, from a file or from another workspace. */
import { randomUUID } from 'node:crypto'
import { InputError } from '../core/errors.ts'
import { sameConventions, type Conventions } from '../core/argument/conventions.ts'
import type { Argument } from '../core/argument/argument.ts'
import type { SignedFix } from '../core/argument/fix.ts'
import { count } from '../core/wording.ts'
import type { Item } from '../core/argument/item.ts'
import { basisOf, overlayOf, type Basis } from './basis.ts'
import type { Connection } from './connection.ts'
import { CARRIED_RUN, datasetKeys, inDataset, markStale, STALE } from './datasets.ts'
import { abandonedSources, discardSource } from './deletion.ts'
import { receiveFixes } from './fixes.ts'
import { mergeHistory } from './history.ts'
import { insertItem } from './items.ts'
import { inBatches, type JobOptions } from './job.ts'
import { bestMatch, matchItems, type Match } from './matching.ts'
import { rulesStamp } from './rules-stamp.ts'
import { searchLineOf, storeSearchBlock } from './search.ts'
import type { Entry } from './standing.ts'
import { outcomeOf, refreshState, storeOutcome } from './states.ts'

const IDS_NAMED = 10

export interface Work {
  machine: string | null
  history: Entry[]
}

export interface Delivery {
  /** What messages call it. */
  from: string
  /** The name, conventions and identity of the data set, if a new one is made. */
  name: string
  conventions: Conventions
  looksLikeSemeval: boolean
  uid?: string
  items: readonly Item[]
  /** Each item's place in the whole data set, if this is only a part of it. */
  positions?: readonly number[]
  /** The fixes that lie over its readings. */
  fixes?: readonly SignedFix[]
  workOn(index: number): Work
  /** Whether it is meant for this data set, so that a clash of ids is a fault and not the sign of another file. */
  isMeantFor(name: string): boolean
}

export interface Receipt {
  dataset: number
  /** Items that were new. */
  added: number
  /** Items that the data set already had. */
  known: number
  /** Items that gained a decision. */
  reviews: number
}

/** New items appear all at once or not at all. Decisions on known items are then merged, and cancelling is ignored. */
export async function receive(db: Connection, delivery: Delivery, options: JobOptions): Promise<Receipt> {
  for (const source of db.read(() => abandonedSources(db))) await discardSource(db, source)
  const sourcesBefore = db.read(() => publishedSources(db))
  const target = await targetOf(db, delivery, options)
  const known = target?.known ?? new Map<number, number>()
  const added = delivery.items.map((_, index) => index).filter((index) => !known.has(index))
  const receipt = { dataset: target?.dataset.key ?? 0, added: added.length, known: known.size, reviews: 0 }

  if (added.length > 0) {
    const source = await db.writeBatch(() => openSource(db, delivery.from), options.signal)
    try {
      const conventions = target?.dataset.conventions ?? delivery.conventions
      const basis = { conventions, run: CARRIED_RUN, rejudgeThrough: 0, overlay: db.read(() => overlayOf(db)) }
      let position = target ? db.read(() => nextPosition(db, target.dataset.key)) : 0
      for (const batch of inBatches(added, 'Importing', options)) {
        const rows = batch.map((index) => {
          const item = delivery.items[index]!
          const work = delivery.workOn(index)
          return { item, work, position: delivery.positions?.[index] ?? position++, line: searchLineOf(item) }
        })
        receipt.reviews += await db.writeBatch(() => storeItems(db, source, rows, basis), options.signal)
      }
      options.signal?.throwIfAborted()
      const dataset = await db.writeBatch(() =>
        publishedSources(db) === sourcesBefore ? publish(db, source, delivery, target, basis) : null,
      )
      if (dataset === null) {
        // Another import came first, and may have brought the same items.
        await discardSource(db, source)
        return await receive(db, delivery, options)
      }
      receipt.dataset = dataset
    } catch (error) {
      // If the disk is too full even for this, a later import clears it up.
      await discardSource(db, source).catch(() => {})
      throw error
    }
  } else options.signal?.throwIfAborted()

  for (const batch of inBatches([...known], 'Merging', { onProgress: options.onProgress })) {
    const rows = batch.map(([index, key]) => ({ key, work: delivery.workOn(index) }))
    if (rows.every(({ work }) => work.machine === null && work.history.length === 0)) continue
    receipt.reviews += await db.writeBatch(() => {
      const basis = basisOf(db, receipt.dataset)
      return rows.filter(({ key, work }) => storeWork(db, key, work, basis)).length
    })
  }
  const { fixes = [], from } = delivery
  const newFixes = fixes.length > 0 ? await db.writeBatch(() => receiveFixes(db, receipt.dataset, fixes)) : 0
  if (newFixes > 0) options.onNotice?.(`${from} brought ${count(newFixes, 'new correction')} to the list of fixes.`)
  db.checkpoint()
  return receipt
}

async function targetOf(db: Connection, delivery: Delivery, options: JobOptions): Promise<Match | undefined> {
  const { from, items, uid, name } = delivery
  const kin = db.read(() => db.value<number>('SELECT key FROM datasets WHERE uid = ?', uid))
  const matches: Match[] = []
  for (const key of kin ? [kin] : db.read(() => datasetKeys(db))) {
    matches.push(await matchItems(db, key, items, options.signal))
  }
  const match = kin ? matches[0] : bestMatch(matches, items.length)
  if (match?.clashes.length === 0) {
    if (match.relabelled > 0) options.onNotice?.(`${from} has other gold labels for known items. The first are kept.`)
    return match
  }
  if (match && delivery.isMeantFor(match.dataset.name)) {
    throw new InputError(
      `${from}: ${clashesIn(match)}. Nothing was imported. Give those rows new ids, or put their text back. ` +
        'A file with no reviews becomes a separate data set if it has another name.',
    )
  }
  const clashing = match ?? matches.find(({ dataset, clashes }) => dataset.name === name && clashes.length > 0)
  if (clashing) options.onNotice?.(`${from} is kept as a separate data set: ${clashesIn(clashing)}.`)
  return undefined
}

function clashesIn({ dataset, clashes }: Match): string {
  const named = clashes.slice(0, IDS_NAMED).map((id) => JSON.stringify(id))
  const more = clashes.length > IDS_NAMED ? ` and ${(clashes.length - IDS_NAMED).toLocaleString('en')} more` : ''
  return `"${dataset.name}" has another text under the ${clashes.length === 1 ? 'id' : 'ids'} ${named.join(', ')}${more}`
}

const publishedSources = (db: Connection) => db.column('SELECT key FROM sources WHERE dataset NOTNULL').join()

const nextPosition = (db: Connection, dataset: number) =>
  db.value<number>(`SELECT max(position) + 1 FROM states WHERE ${inDataset(db, dataset)}`)!

function openSource(db: Connection, name: string): number {
  const values = [name, new Date().toISOString(), process.pid]
  return db.insert('INSERT INTO sources (name, imported_at, process) VALUES (?, ?, ?)', values)
}

/** Returns how many of them came with decisions. */
function storeItems(
  db: Connection,
  source: number,
  rows: { item: Item; position: number; line: Buffer; work: Work }[],
  basis: Basis,
): number {
  const keys = rows.map(({ item, position }) => insertItem(db, source, position, item))
  const lines = rows.map(({ line }) => line)
  storeSearchBlock(db, source, keys, lines)
  return rows.filter(({ work }, index) => storeWork(db, keys[index]!, work, basis)).length
}

/** Returns whether the item gained a decision. */
function storeWork(db: Connection, item: number, { machine, history }: Work, basis: Basis): boolean {
  const hasNewReading = machine !== null && carryReading(db, item, machine, basis.conventions)
  const hasNewDecision = history.length > 0 && mergeHistory(db, item, history)
  if (hasNewReading || hasNewDecision) refreshState(db, item, basis)
  return hasNewDecision
}

/** It never replaces a reading made here. Between two carried ones, the order of arrival plays no part. */
function carryReading(db: Connection, item: number, argument: string, conventions: Conventions): boolean {
  const rival = 'SELECT 1 FROM readings WHERE item = ? AND (run != ? OR argument <= ?)'
  if (db.value(rival, item, CARRIED_RUN, argument)) return false
  db.run('INSERT OR REPLACE INTO readings (item, run, argument) VALUES (?, ?, ?)', item, CARRIED_RUN, argument)
  storeOutcome(db, item, CARRIED_RUN, outcomeOf(JSON.parse(argument) as Argument, conventions))
  return true
}

function publish(db: Connection, source: number, delivery: Delivery, target: Match | undefined, used: Basis) {
  const dataset = target?.dataset.key ?? createDataset(db, delivery)
  db.run('UPDATE sources SET dataset = ? WHERE key = ?', dataset, source)
  const now = basisOf(db, dataset)
  if (!sameConventions(now.conventions, used.conventions) || now.overlay !== used.overlay)
    markStale(db, dataset, STALE.verdicts)
  return dataset
}

function createDataset(db: Connection, { uid = randomUUID(), name, conventions, looksLikeSemeval }: Delivery): number {
  const taken = new Set(db.column<string>('SELECT name FROM datasets'))
  let free = name
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`
  const values = [uid, free, JSON.stringify(conventions), Number(looksLikeSemeval), rulesStamp()]
  return db.insert(
    'INSERT INTO datasets (uid, name, conventions, looks_like_semeval, rules) VALUES (?, ?, ?, ?, ?)',
    values,
  )
}
