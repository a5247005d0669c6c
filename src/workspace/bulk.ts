/** Gives many items one status, in one step. */
import { InputError } from '../core/errors.ts'
import { isReviewed, type Status } from '../core/argument/decision.ts'
import { toRecord } from '../core/argument/final-verdict.ts'
import { count } from '../core/wording.ts'
import type { BulkPlan, BulkRequest, Step } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'
import { datasetOf } from './datasets.ts'
import { datasetOfItem } from './basis.ts'
import { appendDecision, proposalOf, type Change } from './edits.ts'
import { recordReader, type ItemRecord } from './items.ts'
import { beginStep } from './journal.ts'
import { liveEntries } from './standing.ts'
import { findingOf, type Outcome } from './states.ts'
import { stepOf } from './steps.ts'

const VERBS = { open: 'Reopen', accepted: 'Accept', flagged: 'Flag', skipped: 'Skip' } as const

interface State {
  key: number
  status: Status
  conflict: number
  validity: number | null
}

function obstacleTo({ status, includesDecided }: BulkRequest, state: State): keyof BulkPlan['passedOver'] | null {
  if (state.conflict) return 'conflict'
  if (state.status === status || (isReviewed(status) && isReviewed(state.status))) return 'already'
  if (state.status !== 'open' && !includesDecided) return 'decided'
  return isReviewed(status) && state.validity === null ? 'noVerdict' : null
}

export function planBulk(db: Connection, request: BulkRequest): { plan: BulkPlan; changing: number[] } {
  const states = db.all<State>(
    'SELECT item AS key, status, conflict, validity FROM json_each(?) JOIN states ON item = value',
    JSON.stringify([...new Set(request.keys)]),
  )
  const passedOver = { already: 0, decided: 0, conflict: 0, noVerdict: 0 }
  const changing: number[] = []
  for (const state of states) {
    const obstacle = obstacleTo(request, state)
    if (obstacle) passedOver[obstacle]++
    else changing.push(state.key)
  }
  return { plan: { changes: changing.length, passedOver }, changing }
}

/** The step is `null` if no item changed. */
export function markInBulk(db: Connection, request: BulkRequest, annotator: string): BulkPlan & { step: Step | null } {
  const { plan, changing } = planBulk(db, request)
  if (changing.length === 0) return { ...plan, step: null }
  const dataset = datasetOfItem(db, changing[0]!)
  if (datasetOf(db, dataset).staleAfter !== null) {
    throw new InputError('The items are being judged again, so nothing was marked. Try again when that has finished.')
  }
  const step = beginStep(db, dataset, `${VERBS[request.status]} ${count(changing.length, 'item')}`)
  const recordOf = recordReader(db)
  for (const key of changing) {
    const record = recordOf(key)
    if (record.dataset !== dataset) throw new InputError('One step cannot change items of two data sets.')
    appendDecision(db, step, annotator, record, marked(db, record, request.status, annotator))
  }
  return { ...plan, step: stepOf(db, step) }
}

function marked(db: Connection, record: ItemRecord, status: Status, annotator: string): Change {
  const { argument = proposalOf(record), override = null, touched = false } = record.decision ?? {}
  const note = liveEntries(record.history).findLast((entry) => entry.annotator === annotator)?.note ?? ''
  const change = { argument, override, note, touched, how: 'bulk' as const }
  if (!isReviewed(status)) return { ...change, status, verdicts: [] }
  // The verdict that the queue shows. Under an override, logic's own validity is not in the state.
  const shown = db.get<Outcome>('SELECT verdict, validity, premises FROM states WHERE item = ?', record.key)!
  const verdicts = override === null ? [toRecord(findingOf(shown), record.basis.conventions)] : []
  return { ...change, status: touched ? 'corrected' : 'accepted', verdicts }
}
