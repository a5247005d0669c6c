/** What the window asks of a workspace, and what it gets back. */
import type { Conventions, Method, Verdict } from '../judging/judgement.ts'
import type { Argument, Reader, Reading, TermLink } from '../reading/argument.ts'
import type { Scores } from '../scoring/semeval.ts'
import type { Item } from './item.ts'
import type { Review, Status } from './review.ts'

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

/** A correction that holds wherever the same sentence, or the same pair of terms, occurs. */
export type Fix =
  | { kind: 'sentence'; text: string; /** `null` sets it aside. */ reading: Reading | null }
  | { kind: 'terms'; link: TermLink }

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

export interface RunSummary {
  key: number
  method: Method
  /** The model's name, if one took part. */
  model: string | null
  startedAt: string
  done: number
  total: number
  finished: boolean
  scores: Scores | null
}

export interface Agreement {
  /** Items that two or more annotators reviewed. */
  items: number
  annotators: string[]
  /** `null` where the figure is undefined. Kappa is the mean over pairs of annotators. */
  verdicts: { kappa: number | null; alpha: number | null }
  readings: { kappa: number | null; alpha: number | null }
}

export interface Results {
  /** The official metrics of the latest run, and with reviews applied. `null` without gold labels. */
  before: Scores | null
  after: Scores | null
  languages: { language: string; items: number; unread: number; reviewed: number; accuracy: number | null }[]
  /** Items whose gold label goes against a reviewed or low-risk verdict. */
  likelyWrongGold: number
  runs: RunSummary[]
  agreement: Agreement | null
}

export interface Progress {
  done: number
  total: number
  /** What is being done, such as "Reading" or "Checking the model". */
  stage: string
}
