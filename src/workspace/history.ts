import { hash } from 'node:crypto'
import { isReviewed, type Review } from '../core/argument/decision.ts'
import type { Connection } from './connection.ts'
import { argumentOf, isSameDecision, standingOf, type Entry, type Standing } from './standing.ts'

type Row = Omit<Entry, 'seen' | 'draft' | 'override'> & {
  key: number
  seen: string
  draft: number
  override: number | null
}

/** SQLite has no booleans. */
export const toBit = (value: boolean | null | undefined) => (typeof value === 'boolean' ? Number(value) : null)
export const fromBit = (bit: number | null) => (bit === null ? null : bit === 1)

export const digestOf = (machine: string | null) => hash('sha1', machine ?? '', 'base64url')

export function historyOf(db: Connection, item: number): (Entry & { key: number })[] {
  const rows = db.all<Row>(
    `SELECT key, annotator, at, origin, seen, draft, follows, status, override, note, argument,
       (SELECT ifnull(max(turn), 0) FROM reversals WHERE decision = decisions.key) AS reversals
     FROM decisions WHERE item = ?`,
    item,
  )
  return rows.map((row) => ({
    ...row,
    seen: JSON.parse(row.seen) as Entry['seen'],
    draft: row.draft === 1,
    override: fromBit(row.override),
  }))
}

export function appendEntry(db: Connection, item: number, step: number | null, entry: Entry): void {
  const { annotator, at, origin, seen, draft, follows, status, override, note, argument, reversals } = entry
  const key = db.insert(
    `INSERT INTO decisions (item, step, annotator, at, origin, seen, draft, follows, status, override, note, argument)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    [item, step, annotator, at, origin, JSON.stringify(seen), toBit(draft), follows, status, toBit(override)],
    [note, argument],
  )
  if (reversals > 0) db.run('INSERT INTO reversals VALUES (?, ?)', key, reversals)
}

/** Adds what is new in decisions made elsewhere, and returns whether anything was. */
export function mergeHistory(db: Connection, item: number, incoming: readonly Entry[]): boolean {
  const history = historyOf(db, item)
  let changed = false
  for (const entry of incoming) {
    const known = history.find(
      (other) => (entry.origin === null || other.origin !== null) && isSameDecision(entry, other),
    )
    if (!known) appendEntry(db, item, null, entry)
    else if (known.origin !== null && entry.reversals > known.reversals) {
      db.run('INSERT INTO reversals VALUES (?, ?)', known.key, entry.reversals)
    } else continue
    changed = true
  }
  return changed
}

/** The standing, with the machine's latest reading in place of one that nobody touched or reviewed. */
export function currentStanding(history: readonly Entry[], machine: string | null): Standing {
  const standing = standingOf(history)
  const { counts } = standing
  if (!counts || machine === null || counts.follows === null || isReviewed(counts.status)) return standing
  return counts.follows === digestOf(machine) ? standing : { ...standing, counts: { ...counts, argument: machine } }
}

export function reviewOf(entry: Entry, argument = argumentOf(entry)): Review {
  const { status, override, note, annotator, at } = entry
  return { status, argument, override, note, annotator, at }
}

/** A review from an export, which says nothing of where it was made or what its author saw. */
export function entryOf({ status, argument, override, note, annotator, at }: Review): Entry {
  const decision = { status, override, note, argument: JSON.stringify(argument) }
  const unknown = { origin: null, seen: [], draft: false, follows: null, reversals: 0 }
  return { ...decision, ...unknown, annotator, at: new Date(at).toISOString() }
}
