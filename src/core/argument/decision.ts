import type { Argument } from './argument.ts'
import type { Conventions, Verdict } from './conventions.ts'

/** `outside` says that the argument is outside this logic: it is reviewed, and has no verdict. */
export const STATUSES = ['open', 'accepted', 'corrected', 'outside', 'flagged', 'skipped'] as const
export type Status = (typeof STATUSES)[number]

export const WAYS = ['one-by-one', 'bulk', 'fix'] as const
export type Way = (typeof WAYS)[number]

/** What a person decided about one item. It holds the whole reading, so no later run can change it. */
export interface Decision {
  status: Status
  argument: Argument
  /** A verdict set by hand, against or in place of logic's. */
  override: boolean | null
  note: string
}

/** The part of a judgement that a review keeps. */
export interface Finding {
  verdict: Verdict
  validity: boolean | null
  relevantPremises: number[]
}

/** What logic said of a reviewed reading at the time. No later version changes it. */
export interface RecordedVerdict extends Finding {
  conventions: Conventions
  /** The reading in letters, by which two people's reviews are compared. */
  signature?: string
}

export interface Review extends Decision {
  annotator: string
  /** An ISO 8601 time, later than every decision that its author saw on the item, whatever the clocks said. */
  at: string
  how: Way
  /** First the one that the reviewer saw, then one for each other set of conventions that a user chose since. */
  verdicts: RecordedVerdict[]
  /** The reading is a person's own, so no run or fix may replace it. */
  touched: boolean
  /** For each other annotator, the time of the latest of their decisions that the author had before them. */
  seen: [annotator: string, at: string][]
  /** A note on a colleague's decision, or an edit during a conflict. It replaces nobody's decision. */
  draft: boolean
}

export const REVIEWED_STATUSES: readonly Status[] = ['accepted', 'corrected', 'outside']

export const isReviewed = (status: Status): boolean => REVIEWED_STATUSES.includes(status)

/** A bulk accept is a review, but nobody read the item. */
export const isReadByPerson = ({ status, how }: Pick<Review, 'status' | 'how'>): boolean =>
  isReviewed(status) && how === 'one-by-one'
