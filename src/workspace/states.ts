/** Keeps the derived tables in step with the readings and the history. */
import { judge } from '../core/judging/judge.ts'
import type { Conventions, Verdict } from '../core/argument/conventions.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { READERS, type Argument, type Reader } from '../core/argument/argument.ts'
import { readingSignature } from '../core/review/compare.ts'
import type { Connection } from './connection.ts'
import { currentStanding, historyOf, toBit } from './history.ts'
import { argumentOf, independentReviews, type Entry } from './standing.ts'

/** What the queue and the metrics need of a judgement. */
export interface Outcome {
  language: string
  verdict: Verdict
  validity: number | null
  premises: string
  risk: number
  readers: number
  terms: string
}

/** An outcome, with the whole judgement as JSON. */
type FullOutcome = Outcome & { judgement: string }

export const readerBit = (reader: Reader) => 1 << READERS.indexOf(reader)

export function outcomeOf(argument: Argument, conventions: Conventions): FullOutcome {
  const judgement = judge(argument, conventions)
  const { verdict, validity, relevantPremises, risk } = judgement
  let readers = 0
  for (const { read } of argument.sentences) if (read) readers |= readerBit(read.by)
  for (const { by } of argument.links) readers |= readerBit(by)
  if (argument.direct) readers |= readerBit('model')
  const [premises, terms] = [JSON.stringify(relevantPremises), termKeysOf(argument)]
  const outcome = { language: argument.language, verdict, validity: toBit(validity), premises, risk, readers, terms }
  return { ...outcome, judgement: JSON.stringify(judgement) }
}

function termKeysOf({ language, sentences }: Argument): string {
  const grammar = grammarOf(language)
  const keys = new Set<string>()
  for (const { read, guess } of sentences) {
    const reading = read?.reading ?? guess?.reading
    if (reading) keys.add(grammar.termKey(reading.subject.text)).add(grammar.termKey(reading.predicate.text))
  }
  return [...keys].join()
}

export function storeOutcome(db: Connection, item: number, run: number, outcome: FullOutcome): void {
  const { language, verdict, validity, premises, risk, readers, terms } = outcome
  const values = [item, run, language, verdict, validity, premises, risk, readers, terms]
  db.run('INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', values)
  const reading = db.value('SELECT key FROM readings WHERE item = ? AND run = ?', item, run)
  db.run('INSERT OR REPLACE INTO judgements VALUES (?, ?)', reading, outcome.judgement)
}

/** Derives an item's state again. Call it in the transaction that changed the item's readings or history. */
export function refreshState(db: Connection, item: number, conventions: Conventions): void {
  const machine = db.get<Outcome & { run: number }>(
    `SELECT run, language, verdict, validity, premises, risk, readers, terms
     FROM verdicts JOIN runs ON runs.key = run WHERE item = ? ORDER BY turn DESC LIMIT 1`,
    item,
  )
  const history = historyOf(db, item)
  const reading = machine && history.length > 0 ? readingOf(db, item, machine.run) : null
  const { counts, conflict } = currentStanding(history, reading)
  const outcomeOfEntry = (entry: Entry): Outcome => {
    const outcome = entry.argument === reading ? machine! : outcomeOf(argumentOf(entry), conventions)
    if (entry.override === null) return outcome
    return { ...outcome, validity: toBit(entry.override), premises: entry.override ? outcome.premises : '[]' }
  }
  const final = counts ? outcomeOfEntry(counts) : machine
  db.run(
    `UPDATE states SET machine_run = ?, machine_validity = ?, machine_premises = ?, machine_risk = ?,
       has_history = ?, status = ?, conflict = ?,
       language = ifnull(?, (SELECT language FROM items WHERE key = item)),
       verdict = ?, validity = ?, premises = ?, risk = ?, readers = ?
     WHERE item = ?`,
    [machine?.run, machine?.validity, machine?.premises, machine?.risk],
    [toBit(history.length > 0), counts?.status ?? 'open', toBit(conflict.length > 0)],
    [final?.language, final?.verdict, final?.validity, final?.premises, final?.risk ?? 0, final?.readers ?? 0, item],
  )
  if (history.length < 2) return

  db.run('DELETE FROM votes WHERE item = ?', item)
  const reviews = independentReviews(history)
  for (const review of reviews.length > 1 ? reviews : []) {
    const vote = [review.annotator, outcomeOfEntry(review).validity, readingSignature(argumentOf(review))]
    db.run('INSERT INTO votes VALUES (?, ?, ?, ?)', item, vote)
  }
}

export function readingOf(db: Connection, item: number, run: number): string | null {
  return db.value<string>('SELECT argument FROM readings WHERE item = ? AND run = ?', item, run) ?? null
}
