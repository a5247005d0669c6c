/** One person's decision on one item. */
import { isDeepStrictEqual } from 'node:util'
import type { Argument } from '../core/argument/argument.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { isReviewed, type Decision } from '../core/argument/decision.ts'
import { finalVerdict, statusOf, toRecord } from '../core/argument/final-verdict.ts'
import { judge } from '../core/judging/judge.ts'
import { readItem } from '../core/reading/read-argument.ts'
import { readingSignature, sameReading } from '../core/review/compare.ts'
import type { SaveOptions, Step } from '../contracts/queue.ts'
import { NO_FIXES } from './basis.ts'
import type { Connection } from './connection.ts'
import { appendEntry, fromBit } from './history.ts'
import { recordOf, type ItemRecord } from './items.ts'
import { beginStep } from './journal.ts'
import { argumentOf, liveEntries, seenBy, type Before, type Entry } from './standing.ts'
import { refreshState } from './states.ts'
import { stepOf } from './steps.ts'

export type Change = Pick<Entry, 'status' | 'argument' | 'override' | 'note' | 'touched' | 'how' | 'verdicts'>

export function saveDecision(
  db: Connection,
  key: number,
  decision: Decision,
  annotator: string,
  label: string,
  options: SaveOptions,
): Step {
  const record = recordOf(db, key)
  const step = beginStep(db, record.dataset, label)
  if (options.resumes && isRemark(record, decision, annotator)) {
    const remark = { status: 'open', override: null, touched: false, how: 'one-by-one' } as const
    appendDecision(
      db,
      step,
      annotator,
      record,
      { ...remark, argument: proposalOf(record), note: decision.note, verdicts: [] },
      true,
    )
    return stepOf(db, step)
  }
  const change =
    (options.resumes && resumed(record, decision)) ||
    decidedAfresh(db, record, decision, options.conventions ?? record.basis.conventions)
  appendDecision(
    db,
    step,
    annotator,
    record,
    change,
    record.conflict.length > 0 && !options.settles && !isReviewed(change.status),
  )
  return stepOf(db, step)
}

/** A note on a colleague's decision leaves that decision standing, and theirs. */
function isRemark(
  { decision: theirs }: ItemRecord,
  { status, argument, override }: Decision,
  annotator: string,
): boolean {
  if (!theirs || theirs.annotator === annotator || theirs.status === 'open') return false
  return theirs.status === status && theirs.override === override && sameReading(argumentOf(theirs), argument)
}

/** Appends a decision that replaces all that its author can see of the item, unless it is a draft. */
export function appendDecision(
  db: Connection,
  step: number,
  annotator: string,
  record: ItemRecord,
  change: Change,
  draft = false,
): void {
  const origin = db.value<string>('SELECT origin FROM identity')!
  const time = record.history.reduce((latest, { at }) => Math.max(latest, Date.parse(at) + 1 || 0), Date.now())
  const entry = appendEntry(db, record.key, step, {
    ...change,
    annotator,
    at: new Date(time).toISOString(),
    origin,
    seen: seenBy(annotator, origin, record.history),
    draft,
    reversals: 0,
    before: JSON.stringify(foundBefore(db, record, change)),
  })
  const basis = record.fixes.length > 0 ? record.basis : { ...record.basis, overlay: NO_FIXES }
  refreshState(db, record.key, basis, { history: [...record.history, entry], machine: record.machine })
}

function foundBefore(db: Connection, record: ItemRecord, change: Change): Before {
  const { status, validity } = db.get<{ status: Before['status']; validity: number | null }>(
    "SELECT iif(conflict, 'conflict', status) AS status, validity FROM states WHERE item = ?",
    record.key,
  )!
  const argument = record.decision?.argument ?? proposalOf(record)
  const isSame = argument === change.argument || sameReading(argumentOf({ argument }), argumentOf(change))
  return { status, validity: fromBit(validity), ...(!isSame && { argument }) }
}

/** Before the first run, what the rules read stands in for the machine's reading. */
export const proposalOf = ({ proposal, item }: ItemRecord): string => proposal ?? JSON.stringify(readItem(item))

/** The latest review with this status and reading, which then holds again with the verdict that it had. */
function resumed({ history, basis }: ItemRecord, { status, argument, override, note }: Decision): Change | null {
  const earlier = liveEntries(history).findLast(
    (entry) =>
      statusOf(entry, basis.conventions) === status &&
      entry.override === override &&
      sameReading(argumentOf(entry), argument),
  )
  return earlier && earlier.verdicts.length > 0 ? { ...earlier, note } : null
}

function decidedAfresh(db: Connection, record: ItemRecord, decision: Decision, conventions: Conventions): Change {
  const { argument, override, note } = decision
  const proposal = JSON.parse(proposalOf(record)) as Argument
  const touched = override !== null || !(sameReading(proposal, argument) || wasJustReplaced(db, record, argument))
  const change = { argument: JSON.stringify(argument), override, note, touched, how: 'one-by-one' as const }
  if (!isReviewed(decision.status)) return { ...change, status: decision.status, verdicts: [] }
  if (decision.status === 'outside') {
    return { ...change, status: 'outside', verdicts: [toRecord(judge(proposal, conventions), conventions)] }
  }

  const judgement = judge(argument, conventions)
  if (override === null && judgement.validity === null) return { ...change, status: 'open', verdicts: [] }
  const isAccepted = !touched || (override === null && confirmsAcceptance(record, argument, proposal))
  const seen = { ...toRecord(judgement, conventions), signature: readingSignature(argument) }
  return { ...change, status: isAccepted ? 'accepted' : 'corrected', verdicts: [seen] }
}

/** A run may have finished since the window showed this reading. */
function wasJustReplaced(db: Connection, { key, decision, machine, basis }: ItemRecord, argument: Argument): boolean {
  const shown = JSON.parse(JSON.stringify(argument)) as Argument
  const isShown = (json: string | null | undefined) => !!json && isDeepStrictEqual(JSON.parse(json), shown)
  if (isShown(decision?.argument) || isShown(machine)) return false
  const earlier = db.column<string>('SELECT argument FROM readings WHERE item = ?', key)
  return earlier.some((json) => isShown(basis.overlay.over(json).proposal))
}

/** The reading was accepted from an earlier run, or a colleague's, and the machine has no quarrel with its verdict. */
function confirmsAcceptance({ decision, basis }: ItemRecord, argument: Argument, proposal: Argument): boolean {
  if (decision?.status !== 'accepted' || !sameReading(argumentOf(decision), argument)) return false
  const { conventions } = basis
  const today = { conventions, judgement: judge(argument, conventions), proposed: judge(proposal, conventions) }
  return finalVerdict(decision, today).secondLook === null
}
