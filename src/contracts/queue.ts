/** What the window asks of a workspace's items, and what it gets back. */
import type { Argument, Reader } from '../core/argument/argument.ts'
import type { Conventions, Verdict } from '../core/argument/conventions.ts'
import type { Review, Status } from '../core/argument/decision.ts'
import type { Item } from '../core/argument/item.ts'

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
  statuses: Record<Status, number>
  conflicts: number
  languages: string[]
  /** A change of conventions was cut short. Setting them again, or a run, judges the rest. */
  stale: boolean
}

export const GROUPS = ['valid-plausible', 'valid-implausible', 'invalid-plausible', 'invalid-implausible'] as const
export type Group = (typeof GROUPS)[number]

export const ORDERS = ['risk', 'file'] as const

/** Every field that is set must hold. */
export interface Filter {
  dataset: number
  order: (typeof ORDERS)[number]
  status?: Status | 'reviewed' | 'conflict'
  language?: string
  verdict?: Verdict
  reader?: Reader
  /** The final verdict against gold; `machine-disagrees` is the verdict before review. */
  gold?: 'agrees' | 'disagrees' | 'machine-disagrees' | 'likely-wrong'
  group?: Group
  /** Items on which these two runs give different validity. */
  runsDiffer?: [number, number]
  search?: string
}

export interface QueueRow {
  key: number
  id: Item['id']
  /** The start of the text. */
  preview: string
  language: string | null
  status: Status
  conflict: boolean
  /** `null` before the first run. */
  verdict: Verdict | null
  validity: boolean | null
  risk: number
}

export interface ItemDetail {
  key: number
  item: Item
  /** The latest run's reading. */
  machine: Argument | null
  /** The review that counts. */
  review: Review | null
  /** Each annotator's latest review, while they disagree and nobody has settled it. Otherwise empty. */
  conflict: Review[]
}

export interface FixPreview {
  /** Items of the data set, not yet reviewed, that the fix would change. */
  count: number
  /** The first few of them. */
  examples: { key: number; id: Item['id']; preview: string; before: Verdict; after: Verdict }[]
}

/** One undoable step. */
export interface Step {
  label: string
  dataset: number
  /** The first item that it touched. */
  item: number | null
  /** How many items it touched. */
  items: number
}
