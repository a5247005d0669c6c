/** Which of an item's decisions count. It depends on the set of them alone, so merging in any order gives one result. */
import type { Argument } from '../core/argument/argument.ts'
import { isReadByPerson, isReviewed, type Review, type Status } from '../core/argument/decision.ts'
import { readingSignature } from '../core/review/compare.ts'

/** One decision in an item's history. */
export interface Entry extends Omit<Review, 'argument'> {
  /** The workspace that it was made in. `null` if it came in an export, which does not say. */
  origin: string | null
  /** As JSON, which most callers never need to parse. */
  argument: string
  /** How often it was undone or redone. */
  reversals: number
  /** A `Before`, as JSON. An export does not carry it, and format 1 did not store it. */
  before?: string | null
}

/** An item as an annotator found it. */
export interface Before {
  status: Status | 'conflict'
  validity: boolean | null
  /** As JSON. Absent if the decision has the same. */
  argument?: string
}

export interface Standing {
  counts: Entry | null
  conflict: Entry[]
}

const WEIGHT: Record<Status, number> = { open: 0, skipped: 1, flagged: 2, accepted: 3, corrected: 3, outside: 3 }

/** Of two reviews that agree, one by a person who read the item counts before a bulk accept. */
const weightOf = (entry: Entry) => WEIGHT[entry.status] + Number(isReadByPerson(entry))

export const argumentOf = (entry: Pick<Entry, 'argument'>) => JSON.parse(entry.argument) as Argument

export function standingOf(history: readonly Entry[]): Standing {
  if (history.length === 0) return { counts: null, conflict: [] }
  const heads = headsOf(liveEntries(history))
  const opinions = heads.filter(({ draft, status }) => !draft && WEIGHT[status] >= WEIGHT.flagged)
  const review = opinions.find(({ status }) => isReviewed(status))
  if (review && !opinions.every((opinion) => agree(opinion, review))) {
    return { counts: heads.findLast(({ draft }) => draft) ?? null, conflict: opinions }
  }
  return { counts: heads.toSorted((a, b) => weightOf(a) - weightOf(b)).at(-1) ?? null, conflict: [] }
}

/** The work that the standing does not show: other decisions that stand, and each other annotator's last. */
export function othersOf(history: readonly Entry[], { counts, conflict }: Standing): Entry[] {
  const live = liveEntries(history)
  const heads = headsOf(live)
  const standing = new Set(heads.map(({ annotator }) => annotator))
  const latest = new Map(live.map((entry) => [entry.annotator, entry]))
  const isWork = (entry: Entry) =>
    heads.includes(entry) || (!standing.has(entry.annotator) && latest.get(entry.annotator) === entry)
  return live.filter((entry) => entry !== counts && !conflict.includes(entry) && isWork(entry))
}

/** Each annotator's latest review from before they saw anyone else's. Agreement is measured on these. */
export function independentReviews(history: readonly Entry[]): Entry[] {
  const live = liveEntries(history)
  const reviews = live.filter(isReadByPerson)
  const blind = live.filter((a) => !a.draft && !reviews.some((b) => a.annotator !== b.annotator && saw(a, b)))
  const latest = new Map(blind.map((entry) => [entry.annotator, entry]))
  return [...latest.values()].filter(isReadByPerson)
}

/** What a new decision by this annotator in this workspace has seen. */
export function seenBy(annotator: string, origin: string, history: readonly Entry[]): Entry['seen'] {
  const others = liveEntries(history).filter((entry) => entry.annotator !== annotator || entry.origin !== origin)
  return [...new Map(others.map((entry) => [entry.annotator, entry.at]))]
}

/** One decision, perhaps once from a packet and once from an export. */
export function isSameDecision(a: Entry, b: Entry): boolean {
  if (a.annotator !== b.annotator || a.at !== b.at) return false
  if (a.origin !== null && b.origin !== null) return a.origin === b.origin && a.status === b.status
  if (isReviewed(a.status) && isReviewed(b.status)) return a.override === b.override && readAlike(a, b)
  // An export calls a review open while it has no verdict.
  return a.status === b.status || (a.verdicts.length > 0 && b.verdicts.length > 0)
}

/**
 * Oldest first, without those undone. An export's copy of a decision gives way to the original. Format 1 wrote a
 * decision for each item of a fix, and the fix itself now does their work.
 */
export function liveEntries(history: readonly Entry[]): Entry[] {
  const order = (entry: Entry) => `${entry.at} ${entry.annotator} ${entry.origin} ${entry.status} ${entry.argument}`
  return history
    .filter((entry) => entry.reversals % 2 === 0 && entry.how !== 'fix' && !isCopy(entry, history))
    .sort((a, b) => ((a.at === b.at ? order(a) < order(b) : a.at < b.at) ? -1 : 1))
}

export const isCopy = (entry: Entry, history: readonly Entry[]): boolean =>
  entry.origin === null && history.some((other) => other.origin !== null && isSameDecision(entry, other))

const headsOf = (live: Entry[]) => live.filter((entry) => !live.some((other) => replaces(other, entry)))

const saw = (later: Entry, earlier: Entry) =>
  later.seen.some(([annotator, at]) => annotator === earlier.annotator && at >= earlier.at)

function replaces(later: Entry, earlier: Entry): boolean {
  if (later.at <= earlier.at || (later.draft && !earlier.draft)) return false
  const isOwn = later.annotator === earlier.annotator && (later.origin === null || later.origin === earlier.origin)
  return isOwn || saw(later, earlier)
}

/** Two reviews agree if their authors saw one verdict, for readings that logic cannot tell apart. */
function agree(a: Entry, b: Entry): boolean {
  if (!isReviewed(a.status) || !isReviewed(b.status)) return false
  if (a.status === 'outside' || b.status === 'outside') return a.status === b.status
  const [first, second] = [a.verdicts[0], b.verdicts[0]]
  const sawOtherwise = a.override === null && first && second && first.validity !== second.validity
  return a.override === b.override && !sawOtherwise && readAlike(a, b)
}

/** Readings that were alike when they were reviewed stay so, whatever a later version makes of them. */
function readAlike(a: Entry, b: Entry): boolean {
  const recorded = a.verdicts[0]?.signature
  if (a.argument === b.argument || (recorded !== undefined && recorded === b.verdicts[0]?.signature)) return true
  return readingSignature(argumentOf(a)) === readingSignature(argumentOf(b))
}
