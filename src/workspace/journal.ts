/** The order in which steps were done, undone and redone. */
import type { Connection } from './connection.ts'

export type Direction = 'undo' | 'redo'

const lastAction = (step: string) => `(SELECT action FROM journal WHERE step = ${step} ORDER BY key DESC LIMIT 1)`

export const isUndone = (step: string): string => `(${lastAction(step)} IS 'undo')`

const NEXT_STEP: Record<Direction, string> = {
  undo: `SELECT key FROM steps WHERE ${lastAction('steps.key')} != 'undo' ORDER BY key DESC LIMIT 1`,
  // A new step ends the chance to redo what was undone before it.
  redo: `SELECT step FROM journal AS entry
    WHERE key > (SELECT key FROM journal WHERE action = 'do' ORDER BY key DESC LIMIT 1) AND ${isUndone('entry.step')}
    ORDER BY key DESC LIMIT 1`,
}

export const nextInJournal = (db: Connection, direction: Direction) => db.value<number>(NEXT_STEP[direction])

export function enter(db: Connection, step: number, action: 'do' | Direction, annotator?: string): void {
  const values = [step, action, new Date().toISOString(), annotator]
  db.run('INSERT INTO journal (step, action, at, annotator) VALUES (?, ?, ?, ?)', values)
}

export function beginStep(db: Connection, dataset: number, label: string, annotator?: string): number {
  const step = db.insert('INSERT INTO steps (dataset, label) VALUES (?, ?)', dataset, label)
  enter(db, step, 'do', annotator)
  return step
}
