/** Who did what, and when. It only reads what the other modules have stored. */
import type { Argument } from '../core/argument/argument.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { isReviewed } from '../core/argument/decision.ts'
import type { Fix } from '../core/argument/fix.ts'
import { judge } from '../core/judging/judge.ts'
import { linesOf, wordFix } from '../core/review/wording.ts'
import type { DatasetEvent, ItemEvent, ItemState, LogEvent } from '../contracts/log.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset } from './datasets.ts'
import { historyOf, type StoredEntry } from './history.ts'
import { itemAt, recordOf } from './items.ts'
import { argumentOf, isCopy, standingOf, type Before } from './standing.ts'

const byTime = (a: LogEvent, b: LogEvent) => Number(a.at > b.at) - Number(a.at < b.at)

/** One item's decisions, with each undo and redo that was made in this file. */
function eventsOn(db: Connection, item: number, conventions: Conventions): ItemEvent[] {
  const history = historyOf(db, item)
  const { counts, conflict } = standingOf(history)
  return history
    .filter((entry) => !isCopy(entry, history))
    .flatMap((entry) => {
      const { at, annotator, how, override, note } = entry
      const { before, after } = statesAround(entry, conventions)
      const rest = { how, override, note, counts: false, undone: false }
      const decided: ItemEvent = { at, annotator, action: 'decide', before, after, ...rest }
      decided.counts = entry === counts || conflict.includes(entry)
      decided.undone = entry.reversals % 2 === 1
      if (entry.reversals === 0) return [decided]
      const reversals = db.all<{ at: string; annotator: string | null; action: 'undo' | 'redo' }>(
        `SELECT journal.at, journal.annotator, action FROM decisions JOIN journal USING (step)
         WHERE decisions.key = ? AND action != 'do' ORDER BY journal.key`,
        entry.key,
      )
      const sides = { undo: { before: after, after: before }, redo: { before, after } }
      return [decided, ...reversals.map((each) => ({ ...each, ...sides[each.action], ...rest }))]
    })
    .sort(byTime)
}

function statesAround(entry: StoredEntry, conventions: Conventions): { before: ItemState | null; after: ItemState } {
  const argument = argumentOf(entry)
  const reading = linesOf(argument)
  const stored = entry.before ? (JSON.parse(entry.before) as Before) : null
  const before = stored && {
    status: stored.status,
    validity: stored.validity,
    reading: stored.argument ? linesOf(JSON.parse(stored.argument) as Argument) : reading,
  }
  // A flag or a skip records no verdict, and leaves the one that the reading had.
  const logic = () =>
    stored && !stored.argument && !isReviewed(entry.status) && stored.status === 'open'
      ? stored.validity
      : judge(argument, conventions).validity
  const validity = entry.status === 'outside' ? null : (entry.override ?? entry.verdicts[0]?.validity ?? logic())
  return { before, after: { status: entry.status, validity, reading } }
}

/** Those of these items that have a history, with their ids. */
export function itemLogs(db: Connection, dataset: number, keys: readonly number[]) {
  const { conventions } = datasetOf(db, dataset)
  return keys.flatMap((key) => {
    const events = eventsOn(db, key, conventions)
    if (events.length === 0) return []
    const isRetired = !db.value(`SELECT 1 FROM states WHERE item = ? AND ${inDataset(db, dataset)}`, key)
    return { id: itemAt(db, key).id, isRetired, events }
  })
}

/** With the fixes that lie over the item, and the changes of conventions. */
export function logOfItem(db: Connection, key: number): LogEvent[] {
  const { dataset, basis, fixes } = recordOf(db, key)
  const around = [
    ...fixEvents(db, `made.key IN (${fixes.map(() => '?').join()})`, fixes),
    ...conventionEvents(db, dataset),
  ]
  return [...eventsOn(db, key, basis.conventions), ...around].sort(byTime)
}

/** What was done to the data set as a whole. A fix holds in every data set, so all are listed. */
export function logOfDataset(db: Connection, dataset: number): DatasetEvent[] {
  const imports = db.all<DatasetEvent>(
    `SELECT ifnull(journal.at, imported_at) AS at, iif(journal.key IS NULL, sources.annotator, journal.annotator) AS annotator,
       CASE action WHEN 'do' THEN 'update' ELSE ifnull(action || '-update', 'import') END AS action, name AS file, sha256
     FROM sources LEFT JOIN steps ON revision = sources.key LEFT JOIN journal ON step = steps.key
     WHERE sources.dataset = ? AND NOT is_attic`,
    dataset,
  )
  const audits = db.all<DatasetEvent>(
    "SELECT at, annotator, 'audit' AS action, size, seed FROM audits WHERE dataset = ?",
    dataset,
  )
  return [...imports, ...conventionEvents(db, dataset), ...fixEvents(db, 'TRUE', []), ...audits].sort(byTime)
}

function conventionEvents(db: Connection, dataset: number): DatasetEvent[] {
  return db
    .all<{ at: string; annotator: string | null; before: string; after: string }>(
      'SELECT at, annotator, before, after FROM convention_changes WHERE dataset = ? ORDER BY key',
      dataset,
    )
    .map(({ at, annotator, before, after }) => ({
      at,
      annotator,
      action: 'conventions',
      before: JSON.parse(before) as Conventions,
      after: JSON.parse(after) as Conventions,
    }))
}

function fixEvents(db: Connection, condition: string, values: number[]): DatasetEvent[] {
  type Row = { at: string; annotator: string | null; action: 'fix' | 'withdraw-fix' | 'restore-fix'; fix: string }
  // To undo a fix withdraws it, and to undo its withdrawal restores it.
  const rows = db.all<Row>(
    `SELECT at, annotator, 'fix' AS action, fix FROM steps AS made WHERE fix NOTNULL AND ${condition}
     UNION ALL
     SELECT journal.at, journal.annotator, iif((action = 'undo') = (step = made.key), 'withdraw-fix', 'restore-fix'), made.fix
     FROM steps AS made JOIN journal
       ON step IN (SELECT made.key UNION SELECT key FROM steps WHERE withdraws = made.key)
     WHERE made.fix NOTNULL AND ${condition} AND NOT (step = made.key AND action = 'do')`,
    values,
    values,
  )
  return rows.map((row) => ({ ...row, fix: wordFix(JSON.parse(row.fix) as Fix) }))
}
