import { isDeepStrictEqual } from 'node:util'
import { InputError } from '../core/errors.ts'
import type { Argument } from '../core/argument/argument.ts'
import { readArgument } from '../core/reading/read-argument.ts'
import { reviewedStatus } from '../core/review/compare.ts'
import { isReviewed, type Decision, type Status } from '../core/argument/decision.ts'
import type { Step } from '../contracts/queue.ts'
import { count } from '../core/wording.ts'
import type { Connection } from './connection.ts'
import { datasetOf } from './datasets.ts'
import { appendEntry, digestOf } from './history.ts'
import { recordOf, type ItemRecord } from './items.ts'
import { seenBy, type Entry } from './standing.ts'
import { refreshState } from './states.ts'
import { beginStep, stepOf } from './steps.ts'

type Change = Pick<Entry, 'status' | 'argument' | 'override' | 'note'> & {
  /** A person changed this item's reading, so no run may replace it. */
  touched: boolean
}

const VERBS = { open: 'Reopen', accepted: 'Accept', corrected: 'Accept', flagged: 'Flag', skipped: 'Skip' } as const

export function saveDecision(db: Connection, key: number, decision: Decision, annotator: string, label: string): Step {
  const record = recordOf(db, key)
  const { override, note } = decision
  const argument = JSON.stringify(decision.argument)
  const isSame = (other: string) => other === argument || isDeepStrictEqual(JSON.parse(other), JSON.parse(argument))
  // A run may have stored a newer reading since the window showed this one.
  const isMachines = db.column<string>('SELECT argument FROM readings WHERE item = ?', key).some(isSame)
  const before = asItStands(record)
  const isAsBefore = isSame(before.argument)
  const touched = override !== null || (!isMachines && (before.touched || !isAsBefore))
  // A colleague may have accepted the reading of a run that this workspace never had.
  const machine = isMachines || (isAsBefore && before.status === 'accepted') ? argument : baseline(record)
  const change = { status: decision.status, argument, override, note, touched }
  const step = beginStep(db, record.dataset, label)
  appendDecision(db, step, annotator, record, { ...change, status: statusOf(change, machine) })
  return stepOf(db, step)
}

/** Returns `null` if it changes no item. */
export function setStatus(db: Connection, keys: readonly number[], status: Status, annotator: string): Step | null {
  const changing = [...new Set(keys)].filter((key) => {
    const state = db.get<{ status: Status; conflict: number; validity: number | null }>(
      'SELECT status, conflict, validity FROM states WHERE item = ?',
      key,
    )
    if (!state || state.status === status) return false
    return !isReviewed(status) || !(isReviewed(state.status) || state.conflict || state.validity === null)
  })
  if (changing.length === 0) return null
  const { dataset } = recordOf(db, changing[0]!)
  const step = beginStep(db, dataset, `${VERBS[status]} ${count(changing.length, 'item')}`)
  for (const key of changing) {
    const record = recordOf(db, key)
    if (record.dataset !== dataset) throw new InputError('One step cannot change items of two data sets.')
    const change = { ...asItStands(record), status }
    appendDecision(db, step, annotator, record, { ...change, status: statusOf(change, baseline(record)) })
  }
  return stepOf(db, step)
}

export function asItStands(record: ItemRecord): Change {
  if (!record.counts) return { status: 'open', argument: baseline(record), override: null, note: '', touched: false }
  const { status, argument, override, note, follows } = record.counts
  return { status, argument, override, note, touched: follows === null }
}

/** Appends a decision that replaces all that its author can see of the item. */
export function appendDecision(
  db: Connection,
  step: number,
  annotator: string,
  record: ItemRecord,
  change: Change,
): void {
  const { touched, ...decision } = change
  const origin = db.value<string>('SELECT origin FROM identity')!
  const time = record.history.reduce((latest, { at }) => Math.max(latest, Date.parse(at) + 1 || 0), Date.now())
  appendEntry(db, record.key, step, {
    ...decision,
    annotator,
    at: new Date(time).toISOString(),
    origin,
    seen: seenBy(annotator, origin, record.history),
    draft: record.conflict.length > 0 && !isReviewed(change.status),
    follows: touched ? null : digestOf(record.machine),
    reversals: 0,
  })
  refreshState(db, record.key, datasetOf(db, record.dataset).conventions)
}

/** Before the first run, what the rules read stands in for the machine's reading. */
const baseline = ({ machine, item }: ItemRecord) => machine ?? JSON.stringify(readArgument(item.text, item.language))

function statusOf({ status, argument, override }: Change, machine: string): Status {
  if (!isReviewed(status)) return status
  if (override === null && argument === machine) return 'accepted'
  return reviewedStatus({ argument: JSON.parse(argument) as Argument, override }, JSON.parse(machine) as Argument)
}
