/** An audit, and how every place that states one words it. */
import { CONFIDENCE, sampleSizeFor } from '../core/scoring/error-bound.ts'
import { count, number } from '../core/wording.ts'

export const MAX_SEED = 2 ** 32 - 1

export interface AuditRequest {
  dataset: number
  size: number
  /** The default is a random one. */
  seed?: number
}

export interface Bound {
  /** In the sample. */
  wrong: number
  /** How many of the others can be wrong. `null` unless the audit stands. */
  atMost: number | null
}

/** The whole audit, or one language of it. */
export interface AuditPart {
  sampled: number
  /** The items that could have been drawn, and were not. */
  others: number
  verdicts: Bound
  readings: Bound
}

export interface Audit extends AuditPart {
  /** From 1, within its data set. */
  number: number
  annotator: string
  at: string
  seed: number
  state: 'open' | 'stands' | 'withdrawn'
  /** Why it is withdrawn. */
  reason: string | null
  /** Sampled items that no person has reviewed one by one. */
  waiting: number
  /** Items that it says nothing of, and that no person has reviewed: they had no verdict, were in conflict, or came later. */
  uncovered: number
  languages: (AuditPart & { language: string })[]
}

/** The sample that a wanted bound takes, for a few numbers of errors that it may turn out to hold. */
export const planAudit = (population: number, share: number): { wrong: number; size: number }[] =>
  [0, 1, 2, 5]
    .filter((wrong) => wrong < population)
    .map((wrong) => ({ wrong, size: sampleSizeFor(population, share, wrong) }))

/** Rounded up, so that it stays a bound. */
export function wordShare(items: number, of: number): string {
  const digits = items > 0 && items * 100 < of ? 2 : 1
  return `${(Math.ceil((items * 10 ** (digits + 2)) / of) / 10 ** digits).toFixed(digits)}%`
}

/** "0 wrong in 150: at most 2.0% of the other 8,400, at 95%" */
export function wordBound({ sampled, others }: AuditPart, { wrong, atMost }: Bound): string {
  if (sampled === 0) return `None of the ${number(others)} was drawn, so there is no bound`
  const found = `${number(wrong)} wrong in ${number(sampled)}`
  if (atMost === null) return found
  if (others === 0) return `${found}, and there are no others`
  return `${found}: at most ${wordShare(atMost, others)} of the other ${number(others)}, at ${CONFIDENCE * 100}%`
}

export const wordDraw = ({ number, annotator, at, seed }: Audit): string =>
  `Audit ${number}, drawn by ${annotator} on ${at.slice(0, 10)} with seed ${seed}.`

/** What can be said of it now, a sentence at a time. */
export function wordAudit(audit: Audit): string[] {
  const { state, sampled, waiting, verdicts, readings } = audit
  if (state === 'withdrawn') return [`Withdrawn: ${audit.reason}.`]
  if (state === 'stands')
    return [`Verdicts: ${wordBound(audit, verdicts)}.`, `Readings: ${wordBound(audit, readings)}.`]
  return [
    `No bound yet: ${number(waiting)} of ${count(sampled, 'item')} still to review, one by one.`,
    `Wrong so far: ${count(verdicts.wrong, 'verdict')} and ${count(readings.wrong, 'reading')}.`,
  ]
}

export const wordUncovered = ({ state, uncovered }: Audit): string[] =>
  state === 'stands' && uncovered > 0
    ? [`It says nothing of ${count(uncovered, 'further unreviewed item')}, such as those with no verdict.`]
    : []
