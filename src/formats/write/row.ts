/** The one place that says what a row of `judge` or `export` holds. */
import { summarize } from '../../core/judging/explain.ts'
import { judge } from '../../core/judging/judge.ts'
import type { Conventions } from '../../core/argument/conventions.ts'
import type { Judgement } from '../../core/judging/judgement.ts'
import { normalForm } from '../../core/judging/normal-form.ts'
import type { Argument, Sentence } from '../../core/argument/argument.ts'
import type { Item } from '../../core/argument/item.ts'
import { isReviewed, type Review } from '../../core/argument/decision.ts'
import { attemptOf } from '../../core/terms/identity.ts'
import { exportedName, type OwnColumn } from '../own-columns.ts'

export interface ExportEntry {
  item: Item
  /** The latest run's reading. */
  machine: Argument | null
  /** The judgement of `machine`, if the caller already has it. */
  machineJudgement?: Judgement
  review: Review | null
  /** Annotators disagree and nobody has settled it, so `review` does not count. */
  conflict: boolean
}

/** An entry with the reading that counts, judged. It has none before the first run. */
export interface Outcome extends ExportEntry {
  argument: Argument | null
  judgement: Judgement | null
  /** Logic's, unless a person set it by hand. */
  validity: boolean | null
  relevantPremises: number[]
}

export type Row = Partial<Record<OwnColumn, unknown>> & Record<string, unknown>

export function outcomeOf(entry: ExportEntry, conventions: Conventions): Outcome {
  const { item, machine, machineJudgement, conflict } = entry
  const review = conflict ? null : entry.review
  const argument = review?.argument ?? machine
  const judgement = argument && ((argument === machine && machineJudgement) || judge(argument, conventions))
  const validity = review?.override ?? judgement?.validity ?? null
  const relevantPremises = validity && judgement ? judgement.relevantPremises : []
  return { item, machine, machineJudgement, review, conflict, argument, judgement, validity, relevantPremises }
}

export const statusOf = ({ conflict, review }: Outcome) => (conflict ? 'conflict' : (review?.status ?? 'open'))

export const isSettled = ({ review }: Outcome): boolean => review !== null && isReviewed(review.status)

export function rowOf(outcome: Outcome, conventions: Conventions, withReviews: boolean): Row {
  const { item, argument, judgement } = outcome
  const row: Row = {
    id: item.id,
    text: item.text,
    language: argument?.language ?? item.language ?? null,
    validity: outcome.validity,
    verdict: judgement?.verdict ?? null,
    relevant_premises: outcome.relevantPremises,
    form: judgement?.form ?? null,
    normal_form: argument && normalForm(argument, judgement!),
    terms: judgement?.terms ?? {},
    read_by: argument?.sentences.map((sentence) => readerOf(sentence, conventions)) ?? [],
    risk: judgement?.risk ?? 1,
    risk_reasons: judgement?.riskReasons ?? [],
    merges: judgement?.merges.map(({ a, b, by }) => ({ a, b, by })) ?? [],
    explanation: explanationOf(outcome, conventions),
  }
  if (withReviews) addReview(row, outcome, conventions)

  const { validity, plausibility, relevantPremises } = item.gold
  if (validity !== undefined) row.gold_validity = validity
  if (plausibility !== undefined) row.gold_plausibility = plausibility
  if (relevantPremises !== undefined) row.gold_relevant_premises = relevantPremises
  if (item.language !== undefined) row.given_language = item.language
  const extra = Object.entries(item.extra).map(([name, value]) => [exportedName(name), value])
  return extra.length > 0 ? { ...row, ...Object.fromEntries(extra) } : row
}

const readerOf = (sentence: Sentence, { standard }: Conventions) =>
  sentence.setAside ? 'person' : (attemptOf(sentence, standard)?.by ?? null)

export function explanationOf({ argument, judgement, review }: Outcome, conventions: Conventions): string {
  if (!argument || !judgement) return 'Not run yet.'
  const summary = summarize(argument, judgement, conventions)
  const override = review?.override ?? null
  return override === null ? summary : `Set to ${override ? 'valid' : 'invalid'} by hand. By logic: ${summary}`
}

function addReview(row: Row, outcome: Outcome, conventions: Conventions): void {
  const { machine, review } = outcome
  const before = review ? machine && (outcome.machineJudgement ?? judge(machine, conventions)) : outcome.judgement
  row.status = statusOf(outcome)
  row.reviewed = isSettled(outcome)
  row.annotator = review?.annotator ?? null
  row.reviewed_at = review?.at ?? null
  row.note = review?.note ?? null
  row.override = review?.override ?? null
  row.machine_validity = before?.validity ?? null
  row.machine_verdict = before?.verdict ?? null
  row.machine_normal_form = review ? machine && normalForm(machine, before!) : row.normal_form
  row.machine_terms = before?.terms ?? {}
  row.standard = conventions.standard
  row.existential_import = conventions.existentialImport
  row.reviewed_reading = review?.argument ?? null
}
