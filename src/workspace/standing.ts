/** Which of an item's decisions count. It depends on the set of them alone, so merging in any order gives one result. */
import { judge } from '../core/judging/judge.ts'
import { DEFAULT_CONVENTIONS } from '../core/argument/conventions.ts'
import type { Argument } from '../core/argument/argument.ts'
import { readingSignature } from '../core/review/compare.ts'
import { isReviewed, type Status } from '../core/argument/decision.ts'

/** One decision in an item's history. */
export interface Entry {
  annotator: string
  /** Later than every decision that its author saw on the item, whatever the clocks said. */
  at: string
  /** The workspace that it was made in. `null` if it came in an export, which does not say. */
  origin: string | null
  /** For each other annotator, the time of the latest of their decisions that the author had before them. */
  seen: [annotator: string, at: string][]
  /** Made during a conflict without settling it, so it replaces nobody's review. */
  draft: boolean
  /** The digest of the machine's reading, if the author did not touch the reading. */
  follows: string | null
  status: Status
  override: boolean | null
  note: string
  /** As JSON, which most callers never need to parse. */
  argument: string
  /** How often it was undone or redone. */
  reversals: number
}

export interface Standing {
  counts: Entry | null
  conflict: Entry[]
}

const WEIGHT: Record<Status, number> = { open: 0, skipped: 1, flagged: 2, accepted: 3, corrected: 3 }

export const argumentOf = (entry: Entry) => JSON.parse(entry.argument) as Argument

export function standingOf(history: readonly Entry[]): Standing {
  const live = liveEntries(history)
  const heads = live.filter((entry) => !live.some((other) => replaces(other, entry)))
  const opinions = heads.filter(({ draft, status }) => !draft && WEIGHT[status] >= WEIGHT.flagged)
  const review = opinions.find(({ status }) => isReviewed(status))
  if (review && !opinions.every((opinion) => agree(opinion, review))) {
    return { counts: heads.findLast(({ draft }) => draft) ?? null, conflict: opinions }
  }
  return { counts: heads.toSorted((a, b) => WEIGHT[a.status] - WEIGHT[b.status]).at(-1) ?? null, conflict: [] }
}

/** Each annotator's latest review from before they saw anyone else's. Agreement is measured on these. */
export function independentReviews(history: readonly Entry[]): Entry[] {
  const live = liveEntries(history)
  const reviews = live.filter(({ status }) => isReviewed(status))
  const blind = live.filter((a) => !a.draft && !reviews.some((b) => a.annotator !== b.annotator && saw(a, b)))
  const latest = new Map(blind.map((entry) => [entry.annotator, entry]))
  return [...latest.values()].filter(({ status }) => isReviewed(status))
}

/** What a new decision by this annotator in this workspace has seen. */
export function seenBy(annotator: string, origin: string, history: readonly Entry[]): Entry['seen'] {
  const others = liveEntries(history).filter((entry) => entry.annotator !== annotator || entry.origin !== origin)
  return [...new Map(others.map((entry) => [entry.annotator, entry.at]))]
}

/** One decision, perhaps once from a packet and once from an export. */
export function isSameDecision(a: Entry, b: Entry): boolean {
  if (a.annotator !== b.annotator || a.at !== b.at || a.status !== b.status) return false
  if (a.origin !== null && b.origin !== null) return a.origin === b.origin
  return !isReviewed(a.status) || agree(a, b)
}

/** Oldest first, without those undone. An export's copy of a decision gives way to the original. */
function liveEntries(history: readonly Entry[]): Entry[] {
  const isCopy = (entry: Entry) =>
    entry.origin === null && history.some((other) => other.origin !== null && isSameDecision(entry, other))
  const order = (entry: Entry) => `${entry.at} ${entry.annotator} ${entry.origin} ${entry.status} ${entry.argument}`
  return history
    .filter((entry) => entry.reversals % 2 === 0 && !isCopy(entry))
    .sort((a, b) => ((a.at === b.at ? order(a) < order(b) : a.at < b.at) ? -1 : 1))
}

const saw = (later: Entry, earlier: Entry) =>
  later.seen.some(([annotator, at]) => annotator === earlier.annotator && at >= earlier.at)

function replaces(later: Entry, earlier: Entry): boolean {
  if (later.at <= earlier.at || (later.draft && !earlier.draft)) return false
  const isOwn = later.annotator === earlier.annotator && (later.origin === null || later.origin === earlier.origin)
  return isOwn || saw(later, earlier)
}

/** Two reviews agree if logic cannot tell them apart, wherever the spans of their terms end. */
function agree(a: Entry, b: Entry): boolean {
  if (!isReviewed(a.status) || !isReviewed(b.status) || a.override !== b.override) return false
  return a.argument === b.argument || essenceOf(argumentOf(a)) === essenceOf(argumentOf(b))
}

/** The best fit of the `semeval` standard also goes by how terms are spelled. */
const essenceOf = (argument: Argument) =>
  `${readingSignature(argument)} ${judge(argument, { ...DEFAULT_CONVENTIONS, standard: 'semeval' }).validity}`
