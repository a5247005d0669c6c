/** The history of a data set, as the window shows it and `export --format history` writes it. */
import type { Conventions } from '../core/argument/conventions.ts'
import type { Status, Way } from '../core/argument/decision.ts'

/** An item as a person found it, or left it. */
export interface ItemState {
  status: Status | 'conflict'
  validity: boolean | null
  /** A line for each sentence, and for each answer about two terms. */
  reading: string[]
}

interface Signed {
  at: string
  /** `null` where an earlier version did not record it. */
  annotator: string | null
}

export interface ItemEvent extends Signed {
  action: 'decide' | 'undo' | 'redo'
  how: Way
  /** `null` for a decision that came in an export, or from the first version. */
  before: ItemState | null
  after: ItemState | null
  override: boolean | null
  note: string
  /** It is the decision that counts today, or one side of a conflict. */
  counts: boolean
  undone: boolean
}

export type DatasetEvent = Signed &
  (
    | { action: 'conventions'; before: Conventions; after: Conventions }
    | { action: 'fix' | 'withdraw-fix' | 'restore-fix'; fix: string }
    | { action: 'import' | 'update' | 'undo-update' | 'redo-update'; file: string; sha256: string | null }
    | { action: 'audit'; size: number; seed: number }
  )

export type LogEvent = ItemEvent | DatasetEvent
