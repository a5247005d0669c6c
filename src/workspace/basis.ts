/** All that an item's state rests on, besides its own readings and history. */
import { InputError } from '../core/errors.ts'
import type { Argument } from '../core/argument/argument.ts'
import type { Fix, SignedFix } from '../core/argument/fix.ts'
import { Fixes } from '../core/review/fixes.ts'
import { NO_FEEDBACK, type Feedback } from '../core/teaching/feedback.ts'
import { sourceOfFix } from '../core/teaching/pattern.ts'
import type { Connection } from './connection.ts'
import { datasetOf, type DatasetRecord } from './datasets.ts'
import { isUndone } from './journal.ts'
import { feedbackOf, votesOf } from './pattern-votes.ts'
import { isWithheld } from './withheld.ts'

export type StoredFix = SignedFix & { key: number }

/** The workspace's fixes, as they lie over the machine's readings. */
export class Overlay {
  readonly list: StoredFix[]
  readonly feedback: Feedback
  readonly fixes: Fixes
  readonly #keys: Map<Fix, number>

  constructor(list: StoredFix[], feedback = NO_FEEDBACK) {
    this.list = list
    this.feedback = feedback
    this.fixes = new Fixes(
      list.map(({ fix }) => fix),
      feedback,
    )
    this.#keys = new Map(list.map(({ fix, key }) => [fix, key]))
  }

  /** As it would be with one more fix. */
  with(fix: Fix): Overlay {
    const source = fix.kind === 'pattern' && sourceOfFix(fix)
    const corrections = this.feedback.corrections.filter((correction) => correction.source !== source)
    return new Overlay([...this.list, { key: 0, fix, annotator: '', at: '' }], { ...this.feedback, corrections })
  }

  /** Takes and gives a reading as JSON, with the keys of the fixes that changed it. */
  over(machine: string | null): { proposal: string | null; fixes: number[] } {
    if (machine === null || this.list.length === 0 || isWithheld(machine)) return { proposal: machine, fixes: [] }
    const used = new Set<number>()
    const fixed = this.fixes.apply(JSON.parse(machine) as Argument, (fix) => used.add(this.#keys.get(fix)!))
    return { proposal: used.size > 0 ? JSON.stringify(fixed) : machine, fixes: [...used] }
  }
}

export const NO_FIXES = new Overlay([])

export type Basis = Pick<DatasetRecord, 'conventions' | 'run' | 'rejudgeThrough'> & { overlay: Overlay }

const overlays = new WeakMap<Connection, { state: string; overlay: Overlay }>()

/** The same object for as long as the same fixes stand: those that are neither undone nor withdrawn.
 * Reviews that confirm or correct a pattern make a new one too. */
export function overlayOf(db: Connection): Overlay {
  const keys = db.value<string>(
    `SELECT json_group_array(key ORDER BY at, key) FROM steps AS made
     WHERE fix IS NOT NULL AND NOT ${isUndone('made.key')}
       AND NOT EXISTS (SELECT 1 FROM steps WHERE withdraws = made.key AND NOT ${isUndone('steps.key')})`,
  )!
  const votes = votesOf(db)
  if (overlays.get(db)?.state !== keys + votes) {
    const list = (JSON.parse(keys) as number[]).map((key) => storedFix(db, key))
    overlays.set(db, { state: keys + votes, overlay: new Overlay(list, feedbackOf(votes, list)) })
  }
  return overlays.get(db)!.overlay
}

export function storedFix(db: Connection, key: number): StoredFix {
  const row = db.get<{ fix: string; annotator: string; at: string }>(
    'SELECT fix, annotator, at FROM steps WHERE key = ?',
    key,
  )!
  return { key, ...row, fix: JSON.parse(row.fix) as Fix }
}

export const basisOf = (db: Connection, dataset: number): Basis & DatasetRecord => ({
  ...datasetOf(db, dataset),
  overlay: overlayOf(db),
})

export function datasetOfItem(db: Connection, item: number): number {
  const dataset = db.value<number | null>(
    'SELECT dataset FROM items JOIN sources ON sources.key = source WHERE items.key = ?',
    item,
  )
  if (!dataset) throw new InputError('That item is not in the workspace. Its data set may have been deleted.')
  return dataset
}
