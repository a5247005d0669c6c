/** Undo and redo. Each appends to the journal, and withdraws or restores a step's decisions. */
import type { Fix } from '../core/argument/fix.ts'
import type { Step } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'
import { datasetOf } from './datasets.ts'
import { refreshState } from './states.ts'

export type Direction = 'undo' | 'redo'

const lastAction = (step: string) => `(SELECT action FROM journal WHERE step = ${step} ORDER BY key DESC LIMIT 1)`

const NEXT_STEP: Record<Direction, string> = {
  undo: `SELECT key FROM steps WHERE ${lastAction('steps.key')} != 'undo' ORDER BY key DESC LIMIT 1`,
  // A new step ends the chance to redo what was undone before it.
  redo: `SELECT step FROM journal AS entry
    WHERE key > (SELECT key FROM journal WHERE action = 'do' ORDER BY key DESC LIMIT 1)
      AND ${lastAction('entry.step')} = 'undo'
    ORDER BY key DESC LIMIT 1`,
}

export function beginStep(db: Connection, dataset: number, label: string, fix?: Fix): number {
  const step = db.insert(
    'INSERT INTO steps (dataset, label, fix) VALUES (?, ?, ?)',
    dataset,
    label,
    JSON.stringify(fix),
  )
  record(db, step, 'do')
  return step
}

export function stepOf(db: Connection, step: number): Step {
  return db.get<Step>(
    `SELECT label, dataset, (SELECT item FROM decisions WHERE step = steps.key ORDER BY key LIMIT 1) AS item,
       (SELECT count(*) FROM decisions WHERE step = steps.key) AS items
     FROM steps WHERE key = ?`,
    step,
  )!
}

export function nextStep(db: Connection, direction: Direction): Step | null {
  const step = db.value<number>(NEXT_STEP[direction])
  return step === undefined ? null : stepOf(db, step)
}

export function reverseStep(db: Connection, direction: Direction): Step | null {
  const key = db.value<number>(NEXT_STEP[direction])
  if (key === undefined) return null
  record(db, key, direction)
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
  const { conventions } = datasetOf(db, step.dataset)
  const items = db.column<number>('SELECT item FROM decisions WHERE step = ?', key)
  for (const item of items) refreshState(db, item, conventions)
  return step
}

/** The fixes whose steps are not undone, oldest first, as JSON. */
export function standingFixes(db: Connection): string[] {
  return db.column<string>(
    `SELECT fix FROM steps WHERE fix IS NOT NULL AND ${lastAction('steps.key')} != 'undo' ORDER BY key`,
  )
}

function record(db: Connection, step: number, action: 'do' | Direction): void {
  db.run('INSERT INTO journal (step, action, at) VALUES (?, ?, ?)', step, action, new Date().toISOString())
}
