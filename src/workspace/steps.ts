/** Undo and redo. Each appends to the journal, and withdraws or restores a step's decisions, fix or update. */
import type { Step } from '../contracts/queue.ts'
import { basisOf, storedFix } from './basis.ts'
import type { Connection } from './connection.ts'
import { refreshUnder } from './fixed-items.ts'
import { enter, nextInJournal, type Direction } from './journal.ts'
import { putInPlace, SIDES } from './revisions.ts'
import { refreshState } from './states.ts'

export function stepOf(db: Connection, step: number): Step {
  return db.get<Step>(
    `SELECT label, dataset, (SELECT item FROM decisions WHERE step = steps.key ORDER BY key LIMIT 1) AS item,
       (SELECT count(*) FROM decisions WHERE step = steps.key) AS items
     FROM steps WHERE key = ?`,
    step,
  )!
}

export function nextStep(db: Connection, direction: Direction): Step | null {
  const step = nextInJournal(db, direction)
  return step === undefined ? null : stepOf(db, step)
}

export function reverseStep(db: Connection, direction: Direction, annotator?: string): Step | null {
  const key = nextInJournal(db, direction)
  if (key === undefined) return null
  enter(db, key, direction, annotator)
  // A merge may already have brought the same reversal from a copy of this file.
  db.run(
    `INSERT INTO reversals
     SELECT key, turn + 1 FROM (
       SELECT key, (SELECT ifnull(max(turn), 0) FROM reversals WHERE decision = decisions.key) AS turn
       FROM decisions WHERE step = ?
     ) WHERE turn % 2 = ?`,
    [key, direction === 'undo' ? 0 : 1],
  )
  const step = stepOf(db, key)
  const revision = db.value<number | null>('SELECT revision FROM steps WHERE key = ?', key)
  if (!revision) return carryOut(db, key)
  putInPlace(db, step.dataset, revision, direction === 'undo' ? SIDES.before : SIDES.after)
  return { ...step, isUpdate: true }
}

/** Brings the states into line with a step that was just done, undone or redone, and tells what that changed. */
export function carryOut(db: Connection, key: number): Step {
  const step = stepOf(db, key)
  const fix = db.value<number | null>('SELECT iif(fix IS NULL, withdraws, key) FROM steps WHERE key = ?', key)
  if (fix) return { ...step, item: null, items: refreshUnder(db, [storedFix(db, fix).fix]) }
  const basis = basisOf(db, step.dataset)
  for (const item of db.column<number>('SELECT item FROM decisions WHERE step = ?', key)) refreshState(db, item, basis)
  return step
}
