/** What an export reads. */
import type { Argument } from '../core/argument/argument.ts'
import { sameConventions, type Conventions } from '../core/argument/conventions.ts'
import type { Review } from '../core/argument/decision.ts'
import type { Judgement } from '../core/judging/judgement.ts'
import type { TranslationCheck } from '../core/translation/difference.ts'
import type { ItemDetail } from '../contracts/queue.ts'
import { InputError } from '../core/errors.ts'
import type { Connection } from './connection.ts'
import { datasetOf } from './datasets.ts'
import { reviewOf } from './history.ts'
import { detailOf, recordReader } from './items.ts'

export type JudgedItem = ItemDetail & {
  /** The stored judgement of `machine`, if it holds under the conventions that were asked for. */
  machineJudgement?: Judgement
  /** The check of the reading that counts, where it found nothing to tell. */
  check?: TranslationCheck
  /** `review` as it was made, whatever the present conventions make of it. */
  recorded: Review | null
}

const FAITHFUL: TranslationCheck = { translation: 'same', changes: [], doubts: [] }

/** Throws if `run` is no longer the working run, since the items before these came from it. */
export function judgedItems(
  db: Connection,
  dataset: number,
  run: number,
  keys: readonly number[],
  conventions: Conventions,
) {
  const now = datasetOf(db, dataset)
  if (now.run !== run)
    throw new InputError('Another run finished during the export, so nothing was written. Export again.')
  const isStored = now.staleAfter === null && sameConventions(now.conventions, conventions)
  return keys.map(recordReader(db)).map((record): JudgedItem => {
    const detail = detailOf(record)
    const stored = isStored
      ? db.get<{ judgement: string; translation: string | null }>(
          `SELECT judgement, translation FROM states
           JOIN readings ON readings.item = states.item AND run = machine_run JOIN judgements ON reading = readings.key
         WHERE states.item = ?`,
          record.key,
        )
      : undefined
    const { counts } = record
    const recorded = counts && counts.status !== detail.review?.status ? reviewOf(counts) : detail.review
    return {
      ...detail,
      recorded,
      machineJudgement: stored && (JSON.parse(stored.judgement) as Judgement),
      // In a conflict the stored check may be of a draft, which is not exported.
      check: stored?.translation === 'same' && detail.conflict.length === 0 ? FAITHFUL : undefined,
    }
  })
}

/** What one run read, with no fix and no review. */
export function readingsBy(db: Connection, run: number, keys: readonly number[]): (Argument | null)[] {
  return keys.map((key) => {
    const json = db.value<string>('SELECT argument FROM readings WHERE item = ? AND run = ?', key, run)
    return json === undefined ? null : (JSON.parse(json) as Argument)
  })
}
