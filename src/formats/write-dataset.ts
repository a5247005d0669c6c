import { setImmediate } from 'node:timers/promises'
import type { Conventions } from '../core/argument/conventions.ts'
import type { Audit } from '../contracts/audits.ts'
import type { ItemFormat } from '../contracts/files.ts'
import { count, number } from '../core/wording.ts'
import { termsAsked } from '../core/judging/questions.ts'
import type { Chunk, Encoder } from './write/encoder.ts'
import { jsonArrayEncoder, jsonLinesEncoder } from './write/json.ts'
import { writeOutput } from './write/output.ts'
import { pairsOf } from './write/pairs.ts'
import { outcomeOf, rowOf, type ExportEntry, type Outcome } from './write/row.ts'
import { Sheet } from './write/sheet.ts'
import { isNotLogics, smtEncoder } from './write/smt.ts'
import { TranslationTally } from './write/translation.ts'

export type { ExportEntry }

export interface WriteOptions {
  format: ItemFormat
  conventions: Conventions
  /** Written atomically. Without it, or if it is `-`, the data goes to standard output. */
  path?: string
  /** The heading of the HTML report. */
  title?: string
  /** The name of the run that the readings come from. */
  run?: string | null
  /** `false` leaves out the columns about reviews, as `judge` does. */
  withReviews?: boolean
  /** For the HTML report. */
  audits?: readonly Audit[]
  passphrase?: string
  /** Aborting leaves the file as it was. */
  signal?: AbortSignal
}

export interface WriteSummary {
  items: number
  valid: number
  /** Items with no validity: unread, or not yet run. */
  unread: number
  /** Unread items that ask whether two wordings are one term. */
  askingOfTerms: number
  /** Things to tell the user, such as how many unread items a submission holds as false. */
  notes: string[]
}

const CHUNK_CHARACTERS = 65_536
const CHUNK_MILLISECONDS = 50

/** Goes through `entries` once, in order, and awaits between them. */
export async function writeDataset(
  entries: Iterable<ExportEntry> | AsyncIterable<ExportEntry>,
  options: WriteOptions,
): Promise<WriteSummary> {
  const { format, conventions, signal } = options
  const path = options.path === undefined || options.path === '-' ? null : options.path
  const translations = new TranslationTally()
  const encoder = await encoderFor(options, path !== null, translations)
  const summary: WriteSummary = { items: 0, valid: 0, unread: 0, askingOfTerms: 0, notes: [] }
  let isEmpty = true
  let unconfirmable = 0

  async function* pieces() {
    for await (const entry of entries) {
      const outcome = outcomeOf(entry, conventions)
      summary.items++
      const validity = outcome.final?.validity ?? null
      if (validity === null) summary.unread++
      else if (validity) summary.valid++
      if (validity === null && termsAsked(outcome.judgement?.questions ?? []).some(({ question }) => !question))
        summary.askingOfTerms++
      if (format === 'smt2' && isNotLogics(outcome)) unconfirmable++
      const piece = encoder.add(outcome)
      isEmpty &&= piece === ''
      yield piece
    }
    yield* encoder.end()
  }
  await writeOutput(inChunks(pieces(), signal), path, options.passphrase)

  if (format === 'semeval' && summary.unread > 0) {
    const items = summary.unread === 1 ? '1 unread item is' : `${number(summary.unread)} unread items are`
    summary.notes.push(`A submission needs true or false, so ${items} written as false.`)
  }
  if (format === 'smt2' && summary.unread > 0)
    summary.notes.push(`The script has no check for ${count(summary.unread, 'item')} with no verdict.`)
  if (unconfirmable > 0)
    summary.notes.push(`A solver may differ on ${count(unconfirmable, 'item')} whose verdict is not logic’s own.`)
  if (format === 'pairs' && isEmpty)
    summary.notes.push('There are no pairs yet: they come from items that were reviewed one by one.')
  summary.notes.push(...translations.notes)
  return summary
}

async function encoderFor(options: WriteOptions, isFile: boolean, translations: TranslationTally): Promise<Encoder> {
  const { format, conventions, title = 'Celarent report', withReviews = true, run = null } = options
  const row = (outcome: Outcome) => translations.count(rowOf(outcome, conventions, withReviews, run))
  switch (format) {
    case 'jsonl':
      return jsonLinesEncoder((outcome) => [row(outcome)])
    case 'json':
      return jsonArrayEncoder(row)
    case 'semeval':
      return jsonArrayEncoder(submissionOf)
    case 'pairs':
      return jsonLinesEncoder(pairsOf)
    case 'smt2':
      return smtEncoder(conventions)
    case 'csv':
      // Without the mark, Excel reads the file in the machine's code page.
      return (await import('./write/csv.ts')).csvEncoder(new Sheet(withReviews), row, ',', isFile)
    case 'tsv':
      return (await import('./write/csv.ts')).csvEncoder(new Sheet(withReviews), row, '\t', false)
    case 'xlsx':
      return (await import('./write/xlsx.ts')).xlsxEncoder(new Sheet(withReviews), row)
    case 'html':
      return (await import('./write/html.ts')).htmlEncoder(title, conventions, run, options.audits ?? [])
  }
}

function submissionOf({ item, final }: Outcome) {
  return { id: item.id, validity: final?.validity ?? false, relevant_premises: final?.relevantPremises ?? [] }
}

/** Joins small pieces into few writes, yet lets a slow run show its results, and a cancel get through. */
async function* inChunks(pieces: AsyncIterable<Chunk>, signal?: AbortSignal): AsyncGenerator<Chunk> {
  let text = ''
  let due = performance.now() + CHUNK_MILLISECONDS
  for await (const piece of pieces) {
    if (typeof piece === 'string') text += piece
    else yield piece
    if (text.length < CHUNK_CHARACTERS && performance.now() < due) continue
    if (text) yield text
    text = ''
    await setImmediate()
    signal?.throwIfAborted()
    due = performance.now() + CHUNK_MILLISECONDS
  }
  signal?.throwIfAborted()
  if (text) yield text
}
