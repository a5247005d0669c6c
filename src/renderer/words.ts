/** How the window words the core's values. */
import type { Standard, Verdict } from '../core/argument/conventions.ts'
import { count } from '../core/wording.ts'
import type { BulkPlan, DatasetSummary } from '../contracts/queue.ts'
import { LANGUAGES } from '../core/languages/index.ts'
import type { Reader } from '../core/argument/argument.ts'
import { REVIEWED_STATUSES, type Status } from '../core/argument/decision.ts'

export const STATUS_NAMES: Record<Status, string> = {
  open: 'Open',
  accepted: 'Accepted',
  corrected: 'Corrected',
  outside: 'Outside this logic',
  flagged: 'Flagged',
  skipped: 'Skipped',
}
export const READER_NAMES: Record<Reader, string> = { rules: 'Rules', model: 'Model', person: 'Person' }
export const VERDICT_NAMES: Record<Verdict, string> = {
  syllogism: 'Syllogism',
  chain: 'Chain',
  trivial: 'Trivial',
  inconsistent: 'Inconsistent',
  invalid: 'Invalid',
  unread: 'Unread',
}

export const STANDARD_NAMES: Record<Standard, [name: string, meaning: string]> = {
  entailment: [
    'Entailment',
    'Logic’s answer: valid whenever the conclusion follows. Terms are merged only on evidence.',
  ],
  semeval: [
    'SemEval',
    'The task’s convention: each item holds one syllogism of three terms, and the terms that fit best are paired.',
  ],
}

export const reviewedIn = ({ statuses }: DatasetSummary): number =>
  REVIEWED_STATUSES.reduce((sum, status) => sum + statuses[status], 0)

/** "2 items that are not open, 1 item with no verdict". Empty if there are none. */
export function wordPassedOver({ passedOver: { decided, noVerdict, conflict, already } }: BulkPlan): string {
  const kinds: [number, string][] = [
    [decided, 'no longer open'],
    [noVerdict, 'with no verdict'],
    [conflict, 'in conflict'],
    [already, 'already so'],
  ]
  return kinds.flatMap(([items, kind]) => (items > 0 ? `${count(items, 'item')} ${kind}` : [])).join(', ')
}

const languages = new Intl.DisplayNames('en', { type: 'language' })

export function languageName(tag: string): string {
  const known = LANGUAGES.find((language) => language.tag === tag)
  if (known) return known.name
  return tag !== 'und' && /^[a-z]{2,3}$/.test(tag) ? languages.of(tag)! : 'Unknown language'
}

export const figure = (value: number | null | undefined, digits = 1): string => value?.toFixed(digits) ?? '–'
export const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`
}
