/** The one place that says what a row of `judge` or `export` holds. */
import { summarize } from '../../core/judging/explain.ts'
import { firstOrder } from '../../core/judging/formal.ts'
import { judge } from '../../core/judging/judge.ts'
import { sameConventions, wordConventions, type Conventions } from '../../core/argument/conventions.ts'
import type { Finding, Judgement, Merge } from '../../core/judging/judgement.ts'
import { normalForm } from '../../core/judging/normal-form.ts'
import type { Argument, Sentence } from '../../core/argument/argument.ts'
import { conclusionOf, type Item } from '../../core/argument/item.ts'
import { isReviewed, type Review } from '../../core/argument/decision.ts'
import { finalVerdict, type FinalVerdict } from '../../core/argument/final-verdict.ts'
import { attemptOf } from '../../core/judging/ruling.ts'
import type { TranslationCheck } from '../../core/translation/difference.ts'
import { exportedName, type OwnColumn } from '../own-columns.ts'
import { translationColumns } from './translation.ts'

export interface ExportEntry {
  item: Item
  /** The working run's reading. */
  machine: Argument | null
  /** `machine` with the fixes laid over it. The default is that there are none. */
  proposal?: Argument | null
  /** The judgement of `machine`, if the caller already has it. */
  machineJudgement?: Judgement
  /** Likewise, the check of the reading that counts against the item's source. */
  check?: TranslationCheck
  review: Review | null
  /** Annotators disagree and nobody has settled it, so `review` does not count. */
  conflict: boolean
  /** Every annotator's latest decision besides `review`. */
  others?: Review[]
}

/** An entry with the reading that counts, judged. It has none before the first run. */
export interface Outcome extends ExportEntry {
  argument: Argument | null
  /** Today's, which for a review may differ from the verdict that counts. */
  judgement: Judgement | null
  final: FinalVerdict | null
}

export type Row = Partial<Record<OwnColumn, unknown>> & Record<string, unknown>

export function outcomeOf(entry: ExportEntry, conventions: Conventions): Outcome {
  const { item, machine, proposal = machine, conflict, others, check } = entry
  const review = conflict ? null : entry.review
  const machineJudgement = entry.machineJudgement ?? (machine ? judge(machine, conventions) : undefined)
  const proposed = proposal && proposal !== machine ? judge(proposal, conventions) : machineJudgement
  const argument = review?.argument ?? proposal
  const today = argument && (argument === proposal ? proposed! : judge(argument, conventions))
  const final = today && finalVerdict(review, { conventions, judgement: today, proposed })
  // A review from elsewhere is explained under the conventions that it was made with.
  const judgement =
    final && !sameConventions(final.conventions, conventions) ? judge(argument!, final.conventions) : today
  return { item, machine, proposal, machineJudgement, check, review, conflict, others, argument, judgement, final }
}

export const statusOf = ({ conflict, final }: Outcome) => (conflict ? 'conflict' : (final?.status ?? 'open'))

export function rowOf(
  outcome: Outcome,
  conventions: Conventions,
  withReviews: boolean,
  run: string | null = null,
): Row {
  const { item, argument, judgement, final } = outcome
  const row: Row = {
    id: item.id,
    text: item.text,
    language: argument?.language ?? item.language ?? null,
    validity: final?.validity ?? null,
    verdict: final?.verdict ?? null,
    relation: final && relationIn(judgement!, final.validity),
    relevant_premises: final?.relevantPremises ?? [],
    form: judgement?.verdict === final?.verdict ? (judgement?.form ?? null) : null,
    normal_form: argument && normalForm(argument, judgement!),
    terms: judgement?.terms ?? {},
    conclusions: conclusionsIn(outcome),
    fol: argument && firstOrder(argument, judgement!),
    read_by: argument?.sentences.map((sentence) => readerOf(sentence, final!.conventions)) ?? [],
    risk: judgement?.risk ?? 1,
    risk_reasons: judgement?.riskReasons ?? [],
    merges: judgement?.merges.map(mergeOf) ?? [],
    explanation: explanationOf(outcome),
  }
  if (withReviews) addReview(row, outcome, conventions, run)

  const { validity, plausibility, relevantPremises } = item.gold
  if (validity !== undefined) row.gold_validity = validity
  if (plausibility !== undefined) row.gold_plausibility = plausibility
  if (relevantPremises !== undefined) row.gold_relevant_premises = relevantPremises
  if (item.language !== undefined) row.given_language = item.language
  if (item.conclusionAt !== undefined) row.given_conclusion = conclusionOf(item)
  if (item.source !== undefined)
    Object.assign(row, translationColumns(item.source, argument, final?.conventions ?? conventions, outcome.check))
  const extra = Object.entries(item.extra).map(([name, value]) => [exportedName(name), value])
  return extra.length > 0 ? { ...row, ...Object.fromEntries(extra) } : row
}

export const mergeOf = ({ question, a, b, by }: Merge) => (question ? { question, a, b, by } : { a, b, by })

/** A person who calls an argument invalid against logic has not said which of the other two it is. */
const relationIn = (finding: Finding, validity: boolean | null) =>
  validity === finding.validity ? finding.relation : validity ? 'entailment' : null

/** A lone conclusion has the verdict that counts. Several have logic's, since a person decides only the whole item. */
function conclusionsIn({ argument, judgement, final }: Outcome) {
  if (!argument || !judgement || !final || argument.sentences.length === 0) return []
  return judgement.conclusions.map((finding) => {
    const { validity, verdict, relevantPremises } = judgement.conclusions.length > 1 ? finding : final
    return {
      sentence: finding.sentence,
      text: argument.sentences[finding.sentence]!.text,
      validity,
      verdict,
      relation: relationIn(finding, validity),
      relevant_premises: relevantPremises,
      form: verdict === finding.verdict ? finding.form : null,
    }
  })
}

const readerOf = (sentence: Sentence, { standard }: Conventions) =>
  sentence.setAside ? 'person' : (attemptOf(sentence, standard)?.by ?? null)

export const wordValidity = (validity: boolean | null) =>
  validity === null ? 'unread' : validity ? 'valid' : 'invalid'

export function explanationOf({ argument, judgement, review, final }: Outcome): string {
  if (!argument || !judgement || !final) return 'Not run yet.'
  if (final.status === 'outside') return 'Marked as outside this logic.'
  const summary = summarize(argument, judgement, final.conventions)
  const word = wordValidity(final.validity)
  if (review && review.override !== null) return `Set to ${word} by hand. By logic: ${summary}`
  if (final.validity === judgement.validity) return summary
  return `Reviewed as ${word}, by ${wordConventions(final.conventions)}. Today it would be ${wordValidity(judgement.validity)}: ${summary}`
}

function addReview(row: Row, outcome: Outcome, conventions: Conventions, run: string | null): void {
  const { machine, machineJudgement: before, argument, review, others = [], final } = outcome
  const { standard, existentialImport } = final?.conventions ?? conventions
  const isOfFix = argument !== machine && argument === outcome.proposal && !isReviewed(final!.status)
  row.status = statusOf(outcome)
  row.reviewed = final !== null && isReviewed(final.status)
  row.annotator = review?.annotator ?? null
  row.reviewed_at = review?.at ?? null
  row.note = review?.note ?? null
  row.override = review?.override ?? null
  row.decided_how = review?.how ?? (isOfFix ? 'fix' : null)
  row.second_look = Boolean(final?.secondLook)
  row.other_reviews =
    others.length > 0
      ? others.map(({ annotator, status, note, ...rest }) => ({ annotator, status, note, ...rest }))
      : null
  row.machine_run = machine && run
  row.machine_validity = before?.validity ?? null
  row.machine_verdict = before?.verdict ?? null
  row.machine_normal_form = outcome.judgement === before ? row.normal_form : machine && normalForm(machine, before!)
  row.machine_terms = before?.terms ?? {}
  row.standard = standard
  row.existential_import = existentialImport
  row.reviewed_reading = review?.argument ?? null
  row.review_record = review && { verdicts: review.verdicts, touched: review.touched, seen: review.seen }
}
