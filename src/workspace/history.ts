import { sameConventions, type Conventions } from '../core/argument/conventions.ts'
import { isReviewed, type RecordedVerdict, type Review } from '../core/argument/decision.ts'
import { statusOf } from '../core/argument/final-verdict.ts'
import type { Connection } from './connection.ts'
import { argumentOf, isSameDecision, type Entry } from './standing.ts'

export type StoredEntry = Entry & { key: number }

type Row = Omit<StoredEntry, 'seen' | 'verdicts' | 'draft' | 'touched' | 'override'> & {
  seen: string
  verdicts: string
  draft: number
  touched: number
  override: number | null
}

/** SQLite has no booleans. */
export const toBit = (value: boolean | null | undefined) => (typeof value === 'boolean' ? Number(value) : null)
export const fromBit = (bit: number | null) => (bit === null ? null : bit === 1)

export function historyOf(db: Connection, item: number): StoredEntry[] {
  const rows = db.all<Row>(
    `SELECT key, annotator, at, origin, seen, draft, touched, how, status, override, note, argument, before,
       (SELECT ifnull(max(turn), 0) FROM reversals WHERE decision = decisions.key) AS reversals,
       (SELECT json_group_array(json(record) ORDER BY turn) FROM recorded_verdicts WHERE decision = decisions.key) AS verdicts
     FROM decisions WHERE item = ?`,
    item,
  )
  return rows.map((row) => ({
    ...row,
    seen: JSON.parse(row.seen) as Entry['seen'],
    verdicts: JSON.parse(row.verdicts) as RecordedVerdict[],
    draft: row.draft === 1,
    touched: row.touched === 1,
    override: fromBit(row.override),
  }))
}

export function appendEntry(db: Connection, item: number, step: number | null, entry: Entry): StoredEntry {
  const { annotator, at, origin, seen, draft, touched, how, status, override, note, argument, reversals } = entry
  const key = db.insert(
    `INSERT INTO decisions (item, step, annotator, at, origin, seen, draft, touched, how, status, override, note, argument,
       before)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [item, step, annotator, at, origin, JSON.stringify(seen), toBit(draft), toBit(touched), how, status],
    [toBit(override), note, argument, entry.before],
  )
  const stored = { ...entry, key, verdicts: [] }
  for (const verdict of entry.verdicts) appendVerdict(db, stored, verdict)
  if (reversals > 0) db.run('INSERT INTO reversals VALUES (?, ?)', key, reversals)
  return stored
}

/** Adds it to the entry too, unless that has one for the same conventions. Returns whether it did. */
export function appendVerdict(db: Connection, entry: Pick<StoredEntry, 'key' | 'verdicts'>, verdict: RecordedVerdict) {
  if (entry.verdicts.some(({ conventions }) => sameConventions(conventions, verdict.conventions))) return false
  db.run('INSERT INTO recorded_verdicts VALUES (?, ?, ?)', entry.key, entry.verdicts.length, JSON.stringify(verdict))
  entry.verdicts.push(verdict)
  return true
}

export interface Merged {
  isNew: boolean
  /** Somebody typed over a known decision in an export. That is not taken. */
  isAltered: boolean
}

/** Adds what is new in decisions made elsewhere. */
export function mergeHistory(db: Connection, item: number, incoming: readonly Entry[]): Merged {
  const history = historyOf(db, item)
  const merged = { isNew: false, isAltered: false }
  for (const entry of incoming) {
    const known = history.find(
      (other) => (entry.origin === null || other.origin !== null) && isSameDecision(entry, other),
    )
    if (known && entry.origin === null) merged.isAltered ||= isTypedOver(known, entry)
    if (!known) appendEntry(db, item, null, entry)
    else if (known.origin !== null && entry.reversals > known.reversals) {
      db.run('INSERT INTO reversals VALUES (?, ?)', known.key, entry.reversals)
    } else continue
    merged.isNew = true
  }
  return merged
}

function isTypedOver(known: Entry, { note, override, status }: Entry): boolean {
  const statuses = [known.status, ...known.verdicts.map(({ conventions }) => statusOf(known, conventions))]
  const words = (text: string) => text.split(/\s+/).join('')
  return words(note) !== words(known.note) || override !== known.override || !statuses.includes(status)
}

/** A decision as it holds today. A reading that nobody touched or reviewed gives way to the machine's latest. */
export function asOfNow(entry: Entry, proposal: string | null, conventions: Conventions): Entry {
  const status = statusOf(entry, conventions)
  const follows = proposal !== null && !entry.touched && !isReviewed(status)
  return { ...entry, status, argument: follows ? proposal : entry.argument }
}

export function reviewOf(entry: Entry, argument = argumentOf(entry)): Review {
  const { status, override, note, annotator, at, how, verdicts, touched, seen, draft } = entry
  return { status, argument, override, note, annotator, at, how, verdicts, touched, seen, draft }
}

/** A review from an export, which does not say where it was made. */
export function entryOf(review: Review): Entry {
  const { argument, at, ...rest } = review
  return { ...rest, argument: JSON.stringify(argument), at: new Date(at).toISOString(), origin: null, reversals: 0 }
}
