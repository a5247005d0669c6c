/** Takes in a delivery: as a new data set, as more items, as a new version, or for the work on its items. */
import { randomUUID } from 'node:crypto'
import { InputError } from '../core/errors.ts'
import { sameConventions } from '../core/argument/conventions.ts'
import { count } from '../core/wording.ts'
import { describeChanges, listNames, type Changes, type Intent, type Revision } from '../contracts/revisions.ts'
import { basisOf, overlayOf, type Basis } from './basis.ts'
import { storeWork } from './carried-work.ts'
import type { Connection } from './connection.ts'
import { CARRIED_RUN, markStale, STALE } from './datasets.ts'
import { abandonedSources, discardSource } from './deletion.ts'
import type { Delivery } from './delivery.ts'
import { completeFingerprints, fingerprintsOf, storeFingerprints } from './fingerprints.ts'
import { receiveFixes } from './fixes.ts'
import { planAdditions, planUpdate, type Plan } from './intake-plan.ts'
import { insertItem } from './items.ts'
import { inBatches, type JobOptions } from './job.ts'
import { beginStep } from './journal.ts'
import { noteArrivals, putInPlace, retire, SIDES, stageRevised } from './revisions.ts'
import { rulesStamp } from './rules-stamp.ts'
import { searchLineOf, storeSearchBlock } from './search.ts'
import { findTarget, type Target } from './target.ts'

export interface Handling {
  /** The default is `add`. A `merge` keeps the data set's wording, labels and columns, whatever the delivery's are. */
  intent?: Intent | 'merge'
  /** The default is the one that the items belong to. */
  dataset?: number
  /** Lets the reviews of a large, new data set count as they were recorded. It is then stale, and a run or a catch-up judges them. */
  mayDefer?: boolean
}

/** Fewer are judged in about a second. */
const DEFERRED_FROM = 5000

export interface Receipt {
  dataset: number
  /** Items that were new. */
  added: number
  /** Items that the data set already had. */
  known: number
  /** Items that gained a decision. */
  reviews: number
  /** What an update changed. */
  changes?: Changes
  /** The reviews have yet to be judged by today's rules. */
  isDeferred?: boolean
}

/** A delivery on its way in. */
interface Intake {
  db: Connection
  delivery: Delivery
  target: Target | undefined
  plan: Plan
  isUpdate: boolean
  defers: boolean
  fingerprints: number[]
  options: JobOptions
  receipt: Receipt
  /** The ids of items whose decisions are of another wording, or were typed over. */
  remarks: Record<'shelved' | 'altered', (string | number)[]>
}

const fingerprintsIn = ({ items }: Delivery) => fingerprintsOf(items.map(({ text }) => text))

export async function findRevision(db: Connection, delivery: Delivery): Promise<Revision | null> {
  return (await findTarget(db, delivery, { fingerprints: fingerprintsIn(delivery) }))?.revision ?? null
}

/** Items change all at once or not at all. Decisions on known items are then merged, and only a merge can be cancelled. */
export async function receive(db: Connection, delivery: Delivery, handling: Handling, options: JobOptions) {
  const { intent = 'add', dataset } = handling
  const [isMerge, isUpdate] = [intent === 'merge', intent === 'update']
  for (const source of db.read(() => abandonedSources(db))) await discardSource(db, source)
  await completeFingerprints(db)
  const fingerprints = fingerprintsIn(delivery)
  for (;;) {
    const version = db.read(() => versionOfItems(db))
    const search = { dataset, isMerge, fingerprints, signal: options.signal }
    const found = intent === 'separate' ? undefined : await findTarget(db, delivery, search)
    const target = checkedTarget(found, delivery, intent, options)
    const plan = isUpdate ? planUpdate(target!.match, delivery) : planAdditions(target?.match, delivery, isMerge)
    const returning = isUpdate ? 0 : plan.revised.length
    const added = plan.arrivals.filter(({ isRetired }) => !isRetired).length + returning
    const receipt: Receipt = {
      dataset: target?.revision.dataset ?? 0,
      added,
      known: plan.known.size - returning,
      reviews: 0,
    }
    if (isUpdate) receipt.changes = target!.revision.changes
    const remarks = { shelved: [], altered: [] }
    const defers = !!handling.mayDefer && !target && plan.arrivals.length >= DEFERRED_FROM
    const intake: Intake = { db, delivery, target, plan, isUpdate, defers, fingerprints, options, receipt, remarks }
    options.signal?.throwIfAborted()
    // Another import may have come first, and brought the same items.
    if (plan.arrivals.length + plan.revised.length > 0 && !(await changeItems(intake, version))) continue
    await mergeWork(intake, isMerge)
    db.checkpoint()
    return receipt
  }
}

/** Refuses what the intent does not allow, and tells the user what it leaves aside. */
function checkedTarget(
  found: Target | undefined,
  { from, uid }: Delivery,
  intent: Handling['intent'],
  options: JobOptions,
) {
  if (intent === 'update') {
    if (found) return found
    throw new InputError(`${from} is no version of any data set here. Name the one to update (--dataset).`)
  }
  if (!found) return undefined
  const { name, changes, isSure, contradicts } = found.revision
  const differences = describeChanges(changes).join(', ')
  if (!isSure) {
    if (changes.reworded === 0) return undefined
    options.onNotice?.(`${from} is kept as a separate data set, as it has too little in common with "${name}".`)
    return undefined
  }
  if (intent === 'merge') {
    const { relabelled, columns } = changes
    const ignored = [
      relabelled > 0 && 'gold labels',
      ...[...columns.added, ...columns.changed].map((each) => `"${each}"`),
    ]
    if (contradicts && !uid && ignored.some(Boolean))
      options.onNotice?.(`Not taken from ${from}: ${ignored.filter(Boolean).join(', ')}. A merge takes only reviews.`)
  } else if (contradicts) {
    throw new InputError(
      `${from} is another version of "${name}": ${differences}. Nothing was imported. ` +
        'Update the data set (--update), make a separate one (--separate), or take only its reviews (celarent merge).',
    )
  } else if (describeChanges({ ...changes, added: 0 }).length > 0) {
    options.onNotice?.(`"${name}" only gains what is new in ${from}. An update would give: ${differences} (--update).`)
  }
  return found
}

/** Another value whenever any data set has other items. */
const versionOfItems = (db: Connection) =>
  db.value<string>(
    `SELECT json_array(
       (SELECT json_group_array(key) FROM sources WHERE dataset NOTNULL),
       (SELECT max(journal.key) FROM steps JOIN journal ON step = steps.key WHERE revision NOTNULL))`,
  )

/** Writes out of sight, and then shows it all. Returns false, with nothing changed, if the plan is out of date by then. */
async function changeItems(intake: Intake, version: string | undefined): Promise<boolean> {
  const { db, delivery, target, plan, options } = intake
  const values = [
    delivery.from,
    new Date().toISOString(),
    process.pid,
    delivery.sha256,
    JSON.stringify(delivery.labelColumns),
  ]
  const sql =
    'INSERT INTO sources (name, imported_at, process, sha256, label_columns, annotator) VALUES (?, ?, ?, ?, ?, ?)'
  const source = await db.writeBatch(() => db.insert(sql, values, options.annotator), options.signal)
  let isPublished = false
  try {
    const conventions = target?.match.dataset.conventions ?? delivery.conventions
    const basis = { conventions, run: CARRIED_RUN, rejudgeThrough: 0, overlay: db.read(() => overlayOf(db)) }
    const retired = await stageArrivals(intake, source, basis)
    for (const batch of inBatches(plan.revised, 'Updating', options)) {
      await db.writeBatch(() => batch.forEach((row) => stageRevised(db, source, row)), options.signal)
    }
    options.signal?.throwIfAborted()
    isPublished = await db.writeBatch(() => {
      if (versionOfItems(db) !== version) return false
      publish(intake, source, retired, basis)
      return true
    })
    return isPublished
  } finally {
    // If the disk is too full even for this, a later import clears it up.
    if (!isPublished) await discardSource(db, source).catch(() => {})
  }
}

/** Returns the keys of those that are retired. */
async function stageArrivals(intake: Intake, source: number, basis: Basis): Promise<number[]> {
  const { db, delivery, plan, options, receipt, remarks } = intake
  const retired: number[] = []
  const firstWordings = new Map<string, number>()
  for (const batch of inBatches(plan.arrivals, 'Importing', options)) {
    const items = batch.map(({ index, id }) => ({ ...delivery.items[index]!, id }))
    const lines = items.map(searchLineOf)
    await db.writeBatch(() => {
      const keys = batch.map(({ index, id, position, lineage = firstWordings.get(String(id)), isRetired }, at) => {
        const key = insertItem(db, source, position, items[at]!, lineage)
        if (delivery.retiredFrom !== undefined && lineage === undefined) firstWordings.set(String(id), key)
        if (storeWork(db, key, delivery, index, basis, intake.defers).isNew) receipt.reviews++
        if (isRetired) retired.push(key)
        if (isRetired && intake.target) remarks.shelved.push(id)
        return key
      })
      storeSearchBlock(db, source, keys, lines)
    }, options.signal)
  }
  return retired
}

function publish(intake: Intake, source: number, retired: number[], used: Basis): void {
  const { db, delivery, plan, receipt, fingerprints } = intake
  const dataset = (receipt.dataset ||= createDataset(db, delivery))
  if (plan.revised.length > 0) putInPlace(db, dataset, source, SIDES.after)
  if (intake.isUpdate) {
    noteArrivals(db, source)
    const step = beginStep(db, dataset, `Update from ${delivery.from}`, intake.options.annotator)
    db.run('UPDATE steps SET revision = ? WHERE key = ?', source, step)
  }
  retire(db, dataset, retired)
  const arrived = plan.arrivals.map(({ index }) => fingerprints[index]!)
  storeFingerprints(db, source, arrived)
  db.run('UPDATE sources SET dataset = ? WHERE key = ?', dataset, source)
  if (intake.defers && receipt.reviews > 0) {
    receipt.isDeferred = true
    markStale(db, dataset, STALE.states)
  }
  const now = basisOf(db, dataset)
  if (!sameConventions(now.conventions, used.conventions) || now.overlay !== used.overlay)
    markStale(db, dataset, STALE.verdicts)
}

async function mergeWork({ db, delivery, plan, options, receipt, remarks }: Intake, isMerge: boolean): Promise<void> {
  const { fixes = [], from, items } = delivery
  const { onProgress, onNotice, signal } = options
  for (const batch of inBatches([...plan.known], 'Merging', isMerge ? { onProgress, signal } : { onProgress })) {
    if (!delivery.readingOf && batch.every(([index]) => delivery.historyOf(index).length === 0)) continue
    await db.writeBatch(() => {
      const basis = basisOf(db, receipt.dataset)
      for (const [index, { key, isPresent }] of batch) {
        const { isNew, isAltered } = storeWork(db, key, delivery, index, basis)
        if (isNew) receipt.reviews++
        if (isNew && isMerge && !isPresent) remarks.shelved.push(items[index]!.id)
        if (isAltered) remarks.altered.push(items[index]!.id)
      }
    })
  }
  const newFixes = fixes.length > 0 ? await db.writeBatch(() => receiveFixes(db, receipt.dataset, fixes)) : 0
  if (newFixes > 0) onNotice?.(`${from} brought ${count(newFixes, 'new correction')} to the list of fixes.`)
  const { shelved, altered } = remarks
  if (shelved.length > 0) {
    const what = `${from} has ${count(shelved.length, 'item')} with other wording, or removed here (id ${listNames(shelved)})`
    onNotice?.(`${what}. Such a review is kept in the history, and counts once the text matches.`)
  }
  if (altered.length > 0) {
    const what = `a note, status or override that differs from the stored review (id ${listNames(altered)})`
    onNotice?.(`Not taken from ${from}: ${what}. Make that change in the window.`)
  }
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
