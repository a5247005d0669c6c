/** What the window asks of a workspace's items, and what it gets back. */
import type { Argument, Reader } from '../core/argument/argument.ts'
import type { Conventions, Method, Verdict } from '../core/argument/conventions.ts'
import type { Review, Status } from '../core/argument/decision.ts'
import type { SignedFix } from '../core/argument/fix.ts'
import type { Item } from '../core/argument/item.ts'
import type { Standing } from '../core/teaching/course.ts'
import type { Group } from '../core/scoring/semeval.ts'
import type { SystemId } from './systems.ts'
import type { Translation } from '../core/translation/difference.ts'

export interface DatasetSummary {
  key: number
  name: string
  conventions: Conventions
  /** The file looked like SemEval's, so the window proposes that standard. */
  looksLikeSemeval: boolean
  items: number
  /** Items that have a verdict, `unread` included. */
  judged: number
  hasGold: boolean
  /** Some item has been checked against its source. */
  hasTranslations: boolean
  /** The user's columns that give the gold labels away. */
  labelColumns: string[]
  statuses: Record<Status, number>
  conflicts: number
  /** Reviews whose verdict the machine would now give otherwise, or that a change of conventions changed. */
  secondLooks: number
  languages: string[]
  /** The rules, the conventions or the working run changed, and not every item has caught up. */
  stale: boolean
  /** The latest run, if it was paused or failed. */
  unfinishedRun: { method: Method; secondOpinion: boolean } | null
}

/** `teaching` is by risk, after one item for each frame or ending that unread items wait for. */
export const ORDERS = ['risk', 'file', 'teaching'] as const

export const STATUS_FILTERS = [
  'reviewed',
  'conflict',
  'second-look',
  'bulk',
  'shared',
  'audit',
  'audit-waiting',
  'audit-wrong',
] as const

/** With `machine-`, it is the result before review that is held against the gold labels. */
export const GOLD_FILTERS = [
  'agrees',
  'likely-wrong',
  'disagrees',
  'machine-disagrees',
  'premises-differ',
  'machine-premises-differ',
  'either-differs',
  'machine-either-differs',
] as const
export type GoldFilter = (typeof GOLD_FILTERS)[number]

/** Every field that is set must hold. */
export interface Filter {
  dataset: number
  order: (typeof ORDERS)[number]
  /** `bulk` is accepted in bulk. `shared` is read by two or more people, independently. `audit` is the latest sample. */
  status?: Status | (typeof STATUS_FILTERS)[number]
  language?: string
  verdict?: Verdict
  translation?: Translation
  reader?: Reader
  gold?: GoldFilter
  /** The run whose results `gold` looks at, in place of the working run's. */
  run?: number
  group?: Group
  /** Items on which these two runs give different validity. */
  runsDiffer?: [number, number]
  /** Items that this system gets wrong, or that all do. */
  errs?: SystemId | 'all'
  /** Items that this system gets right. */
  right?: SystemId
  /** Such as `AAA-2`, `2` and `Undistributed middle`, or `NO_FORM`. */
  form?: string
  figure?: string
  fallacy?: string
  search?: string
}

/** Its items would give the gold labels away. */
export const restsOnGold = ({ gold, group, errs, right }: Partial<Filter>): boolean =>
  !!(gold ?? group ?? errs ?? right)

export interface QueueRow {
  key: number
  id: Item['id']
  /** The start of the text. */
  preview: string
  language: string | null
  status: Status
  conflict: boolean
  secondLook: boolean
  /** `null` if it has no source. */
  translation: Translation | null
  /** `null` before the first run. */
  verdict: Verdict | null
  validity: boolean | null
  risk: number
}

export interface ItemDetail {
  key: number
  item: Item
  /** The working run's reading. */
  machine: Argument | null
  /** The machine's reading with the fixes laid over it, which is what a reviewer is offered. */
  proposal: Argument | null
  /** The review that counts. */
  review: Review | null
  /** Each annotator's latest review, while they disagree and nobody has settled it. Otherwise empty. */
  conflict: Review[]
  /** The latest decision of every annotator that is neither the review nor in the conflict. */
  others: Review[]
  /** What the item was before it was flagged, or marked as outside this logic. */
  unmarked: Review | null
  /** Only given for a single item. */
  otherWordings?: OtherWording[]
}

/** What an item said in another version of its data set. These reviews do not count. */
export interface OtherWording {
  text: string
  reviews: Review[]
}

export interface SaveOptions {
  /** Those that the window judged by. The default is the data set's. */
  conventions?: Conventions
  /** It takes up an earlier decision with this status and reading, as a note or a toggle does, and keeps its verdict. */
  resumes?: boolean
  /** It ends a conflict, even if it is no review. */
  settles?: boolean
}

export const BULK_STATUSES = ['accepted', 'flagged', 'skipped', 'open'] as const

export interface BulkRequest {
  keys: readonly number[]
  status: (typeof BULK_STATUSES)[number]
  /** Also change items that are reviewed, flagged or skipped. */
  includesDecided?: boolean
}

/** What a bulk action does, or would do. */
export interface BulkPlan {
  changes: number
  /** `decided` items are not open. They change only on request. */
  passedOver: { already: number; decided: number; conflict: number; noVerdict: number }
}

export interface ListedFix extends SignedFix {
  key: number
  /** Unreviewed items that it changes now. */
  items: number
  /** Of a pattern. Any lesson can be `off`. */
  standing?: Standing | 'off'
}

export interface FixPreview {
  /** Items of the workspace, not yet reviewed or edited, that the fix would change. */
  count: number
  /** For a lesson, how many of them would get another verdict. */
  verdicts?: number
  /** The counts come from a sample. */
  isEstimate?: boolean
  /** A few of them. `reads` is a sentence as a pattern would read it. */
  examples: { key: number; id: Item['id']; preview: string; before: Verdict; after: Verdict; reads?: string }[]
}

/** One undoable step. */
export interface Step {
  label: string
  dataset: number
  /** The first item that it touched. */
  item: number | null
  /** How many items it touched. */
  items: number
  /** It changed which items the data set has. Only `undo` and `redo` say so. */
  isUpdate?: true
}
