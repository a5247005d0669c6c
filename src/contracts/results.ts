import type { Method } from '../core/argument/conventions.ts'
import type { Scores } from '../core/scoring/semeval.ts'
import type { Audit } from './audits.ts'

export interface RunSummary {
  key: number
  /** From 1, within its data set. */
  number: number
  /** Its readings are the ones that are reviewed, scored and exported. */
  working: boolean
  method: Method
  /** The model's name, if one took part. */
  model: string | null
  startedAt: string
  done: number
  total: number
  finished: boolean
  scores: Scores | null
}

/** "run 2 (auto, Qwen3 4B)" */
export function runName({ number, method, model, finished }: RunSummary): string {
  return `run ${number} (${[method, model, !finished && 'unfinished'].filter(Boolean).join(', ')})`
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
  /** The official metrics of the working run, and with reviews and fixes. `null` without gold labels or a whole run. */
  before: Scores | null
  after: Scores | null
  languages: { language: string; items: number; unread: number; reviewed: number; accuracy: number | null }[]
  /** Items whose gold label goes against a reviewed or low-risk verdict. */
  likelyWrongGold: number
  acceptedInBulk: number
  runs: RunSummary[]
  agreement: Agreement | null
  /** Oldest first. */
  audits: Audit[]
}
