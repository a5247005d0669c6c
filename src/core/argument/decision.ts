import type { Argument } from './argument.ts'

export const STATUSES = ['open', 'accepted', 'corrected', 'flagged', 'skipped'] as const
export type Status = (typeof STATUSES)[number]

/** What a person decided about one item. It holds the whole reading, so no later run can change it. */
export interface Decision {
  status: Status
  argument: Argument
  /** A verdict set by hand, against or in place of logic's. */
  override: boolean | null
  note: string
}

export interface Review extends Decision {
  annotator: string
  /** An ISO 8601 time. */
  at: string
}

export const isReviewed = (status: Status): boolean => status === 'accepted' || status === 'corrected'
