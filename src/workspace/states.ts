/** Keeps the derived tables in step with the readings and the history. */
import { READERS, type Argument, type Reader } from '../core/argument/argument.ts'
import { sameConventions, type Conventions, type Verdict } from '../core/argument/conventions.ts'
import { isReviewed, type Finding } from '../core/argument/decision.ts'
import { awaitsVerdict, finalVerdict, toRecord } from '../core/argument/final-verdict.ts'
import { judge } from '../core/judging/judge.ts'
import { normalForm } from '../core/judging/normal-form.ts'
import { wordingsOf } from '../core/judging/wordings.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { readingSignature } from '../core/review/compare.ts'
import type { Basis } from './basis.ts'
import type { Connection } from './connection.ts'
import { CARRIED_RUN } from './datasets.ts'
import { appendVerdict, asOfNow, fromBit, historyOf, toBit, type StoredEntry } from './history.ts'
import { storeVotes } from './pattern-votes.ts'
import { argumentOf, independentReviews, standingOf, type Entry } from './standing.ts'
import { refreshTranslation } from './translations.ts'

/** What the queue and the metrics need of a judgement. */
export interface Outcome {
  language: string
  verdict: Verdict
  validity: number | null
  premises: string
  risk: number
  readers: number
  terms: string
  /** Mood and figure. */
  form: string | null
  normalForm: string
}

/** An outcome, with the whole judgement as JSON. */
export type FullOutcome = Outcome & { judgement: string }

export const readerBit = (reader: Reader) => 1 << READERS.indexOf(reader)

export function outcomeOf(argument: Argument, conventions: Conventions): FullOutcome {
  const judgement = judge(argument, conventions)
  const { verdict, validity, relevantPremises, risk, form } = judgement
  let readers = 0
  for (const { read } of argument.sentences) if (read) readers |= readerBit(read.by)
  for (const { by } of argument.links) readers |= readerBit(by)
  if (argument.direct) readers |= readerBit('model')
  const [premises, terms] = [JSON.stringify(relevantPremises), termKeysOf(argument)]
  const outcome = { language: argument.language, verdict, validity: toBit(validity), premises, risk, readers, terms }
  const numbered = `${argument.conclusion} ${normalForm(argument, judgement)}`
  return { ...outcome, form, normalForm: numbered, judgement: JSON.stringify(judgement) }
}

function termKeysOf(argument: Argument): string {
  const grammar = grammarOf(argument.language)
  return [...new Set([...wordingsOf(argument)].map((text) => grammar.termKey(text)))].join()
}

export function findingOf({
  verdict,
  validity,
  premises,
}: Pick<Outcome, 'verdict' | 'validity' | 'premises'>): Finding {
  return { verdict, validity: fromBit(validity), relevantPremises: JSON.parse(premises) as number[] }
}

export function storeOutcome(db: Connection, item: number, run: number, outcome: FullOutcome): void {
  const { language, verdict, validity, premises, risk, readers, terms } = outcome
  const values = [
    item,
    run,
    language,
    verdict,
    validity,
    premises,
    risk,
    readers,
    terms,
    outcome.normalForm,
    outcome.form,
  ]
  db.run('INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', values)
  const reading = db.value('SELECT key FROM readings WHERE item = ? AND run = ?', item, run)
  db.run('INSERT OR REPLACE INTO judgements VALUES (?, ?)', reading, outcome.judgement)
}

/** The stored outcome of this very reading. */
export const storedOutcomeOf = (db: Connection, item: number, argument: string) =>
  db.get<FullOutcome>(
    `SELECT language, verdict, validity, premises, risk, readers, terms, normal_form AS normalForm, form, judgement
     FROM readings JOIN verdicts USING (item, run) JOIN judgements ON reading = readings.key
     WHERE item = ? AND argument = ?`,
    [item, argument],
  )

/** The working run's, or else the one that came in a packet. Two lookups are faster than one with `IN`. */
function ofMachine<Found>(run: number, find: (run: number) => Found | undefined): Found | undefined {
  return find(run) ?? (run === CARRIED_RUN ? undefined : find(CARRIED_RUN))
}

export const machineReadingOf = (db: Connection, item: number, run: number): string | null =>
  ofMachine(run, (each) => db.value<string>('SELECT argument FROM readings WHERE item = ? AND run = ?', item, each)) ??
  null

/** What a caller has just read, and need not be read again. */
interface Known {
  history: StoredEntry[]
  machine: string | null
}

/** Derives an item's state again. Call it in the transaction that changed the item's readings or history. */
export function refreshState(db: Connection, item: number, basis: Basis, known?: Known): void {
  const { conventions, run, overlay } = basis
  const machine = ofMachine(run, (each) =>
    db.get<Outcome & { run: number }>(
      `SELECT run, language, verdict, validity, premises, risk, readers, terms, normal_form AS normalForm, form
     FROM verdicts WHERE item = ? AND run = ?`,
      [item, each],
    ),
  )
  const history = known?.history ?? historyOf(db, item)
  const reading = history.length + overlay.list.length > 0 ? (known?.machine ?? machineReadingOf(db, item, run)) : null
  const { proposal, fixes } = overlay.over(reading)
  const outcomes = new Map<string | null, Outcome | undefined>([[reading, machine]])
  const judged = (json: string | null) => {
    if (!outcomes.has(json)) outcomes.set(json, outcomeOf(JSON.parse(json!) as Argument, conventions))
    return outcomes.get(json)
  }
  const findingOn = ({ argument }: Entry) => findingOf(judged(argument)!)
  recordVerdicts(db, history, basis, findingOn)

  const { counts, conflict } = standingOf(history)
  const decision = counts && asOfNow(counts, proposal, conventions)
  const proposed = judged(proposal)
  const outcome = decision ? judged(decision.argument) : proposed
  const final =
    outcome &&
    finalVerdict(decision, { conventions, judgement: findingOf(outcome), proposed: proposed && findingOf(proposed) })
  const counted = () => decision?.argument ?? proposal ?? machineReadingOf(db, item, run)
  refreshTranslation(db, item, counted, final?.conventions ?? conventions)
  const status = final?.status ?? 'open'
  db.run(
    `UPDATE states SET form = ?, machine_run = ?, machine_validity = ?, machine_premises = ?, machine_risk = ?,
       has_history = ?, status = ?, conflict = ?, settled = ?, fixes = ?, bulk = ?, second_look = ?,
       language = ifnull(?, (SELECT language FROM items WHERE key = item)), risk = ?, readers = ?,
       verdict = ?, validity = ?, premises = ?, normal_form = ?
     WHERE item = ?`,
    // A review keeps its verdict, and today's form does not belong to another.
    [final?.verdict === outcome?.verdict ? outcome?.form : null],
    [machine?.run, machine?.validity, machine?.premises, proposed?.risk],
    [toBit(history.length > 0), status, toBit(conflict.length > 0), toBit(isReviewed(status) || !!decision?.touched)],
    [fixes.length > 0 ? JSON.stringify(fixes) : null, toBit(isReviewed(status) && decision?.how === 'bulk')],
    [toBit(!!final?.secondLook), outcome?.language, outcome?.risk ?? 0, outcome?.readers ?? 0],
    [final?.verdict, toBit(final?.validity), JSON.stringify(final?.relevantPremises), outcome?.normalForm, item],
  )
  if (history.length > 0) storeVotes(db, item, counts)
  if (history.length < 2) return

  db.run('DELETE FROM votes WHERE item = ?', item)
  const reviews = independentReviews(history)
  for (const review of reviews.length > 1 ? reviews : []) {
    const { validity } = finalVerdict(review, { conventions, judgement: findingOn(review) })
    const signature = review.status === 'outside' ? review.status : readingSignature(argumentOf(review))
    db.run('INSERT INTO votes VALUES (?, ?, ?, ?)', item, review.annotator, toBit(validity), signature)
  }
}

/**
 * Shows a new item's only review as it was recorded, without judging its reading. The risk, the form and the second look
 * are left to a catch-up. Returns false, with nothing written, if the history needs more than that.
 */
export function showAsRecorded(db: Connection, item: number, history: Entry[], conventions: Conventions): boolean {
  const review = history.length === 1 ? standingOf(history).counts : null
  const recorded = review?.verdicts.find((each) => sameConventions(each.conventions, conventions))
  if (!review || !recorded) return false
  const { status, verdict, validity, relevantPremises } = finalVerdict(review, { conventions, judgement: recorded })
  if (!isReviewed(status)) return false
  db.run(
    `UPDATE states SET has_history = 1, settled = 1, status = ?, bulk = ?, language = ? ->> 'language',
       verdict = ?, validity = ?, premises = ?
     WHERE item = ?`,
    [status, toBit(review.how === 'bulk'), review.argument],
    [verdict, toBit(validity), JSON.stringify(relevantPremises), item],
  )
  storeVotes(db, item, review)
  return true
}

/** Gives a verdict to each review that came with none, or that a user's change of conventions judges again. */
function recordVerdicts(db: Connection, history: StoredEntry[], basis: Basis, findingOn: (entry: Entry) => Finding) {
  const { conventions, rejudgeThrough } = basis
  for (const entry of history) {
    const isDue = entry.verdicts.length === 0 || entry.key <= rejudgeThrough
    if (isDue && awaitsVerdict(entry, conventions)) appendVerdict(db, entry, toRecord(findingOn(entry), conventions))
  }
}
