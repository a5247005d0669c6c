/** Reads back the reviews that a row of a Celarent export carries. */
import type { z } from 'zod'
import { InputError } from '../../core/errors.ts'
import type { Argument } from '../../core/argument/argument.ts'
import { validityOf, VERDICTS } from '../../core/argument/conventions.ts'
import { isReviewed, STATUSES, type RecordedVerdict, type Review } from '../../core/argument/decision.ts'
import { argumentSchema, reviewSchema } from '../../core/argument/schemas.ts'
import { conventionsIn } from './conventions.ts'
import { parseJson } from './json.ts'
import { isBlank, quote, textOf } from './table.ts'
import { parseLabel, parsePremiseNumbers } from './values.ts'

type Row = Record<string, unknown>

const recordSchema = reviewSchema.pick({ verdicts: true, touched: true, seen: true })
const othersSchema = reviewSchema.array()

/** The one that counts comes first. */
export function reviewsIn(record: Row, text: string): Review[] {
  const argument = jsonIn(record, 'reviewed_reading', argumentSchema)
  const others = jsonIn(record, 'other_reviews', othersSchema) ?? []
  const reviews = argument ? [reviewIn(record, argument), ...others] : others
  // A sentence that a person joined may differ from the item in its spaces.
  const letters = withoutSpaces(text)
  const fits = ({ argument }: Review) =>
    argument.sentences.every((sentence) => letters.includes(withoutSpaces(sentence.text)))
  if (!reviews.every(fits)) {
    throw new InputError(
      'the text was changed after its review. Empty "reviewed_reading" and "other_reviews" to import it unreviewed.',
    )
  }
  return argument ? [packed(reviews[0]!, textOf(record.reviewed_reading)), ...others] : others
}

/**
 * Holds the reading as JSON, which takes a third of the memory. The file's own order of keys is kept, so that an
 * accepted reading is known for the machine's and need not be judged again.
 */
function packed({ argument, ...review }: Review, given: string): Review {
  const checked = JSON.stringify(argument)
  return withReading(review, checked.length === given.length ? given : checked)
}

const READING = Symbol('reading')
/** One getter for all reviews: an object with a getter of its own is several times as large. */
const UNPACKED = {
  enumerable: true,
  get(this: { [READING]: string }) {
    return JSON.parse(this[READING]) as Argument
  },
}

function withReading(review: Omit<Review, 'argument'>, json: string): Review {
  return Object.defineProperties(review, { [READING]: { value: json }, argument: UNPACKED }) as Review
}

function reviewIn(record: Row, argument: Argument): Review {
  const status = STATUSES.find((known) => known === textOf(record.status).trim().toLowerCase())
  if (!status) throw new InputError(`"status" is ${quote(record.status)}. Write one of ${STATUSES.join(', ')}.`)
  const at = textOf(record.reviewed_at)
  if (!/^\d{4}-\d\d-\d\d/.test(at) || Number.isNaN(Date.parse(at))) {
    throw new InputError(`"reviewed_at" is ${quote(at)}. Write a time such as 2026-03-01T09:30:00Z.`)
  }
  const override = parseLabel(record.override)
  if (override === null)
    throw new InputError(`"override" is ${quote(record.override)}. Write true or false, or leave it empty.`)
  const how = textOf(record.decided_how).trim() === 'bulk' ? 'bulk' : 'one-by-one'
  const kept = jsonIn(record, 'review_record', recordSchema) ?? {
    verdicts: isReviewed(status) ? verdictShownIn(record) : [],
    touched: status !== 'accepted' && !showsMachinesReading(record),
    seen: [],
  }
  const signed = { annotator: textOf(record.annotator), at, how, draft: false } as const
  return { status, argument, override: override ?? null, note: textOf(record.note), ...signed, ...kept }
}

/** Version 0.1 wrote no `review_record`. Its row says what the reviewer saw. */
function verdictShownIn(record: Row): RecordedVerdict[] {
  const [verdict, conventions] = [VERDICTS.find((known) => known === record.verdict), conventionsIn(record)]
  if (!verdict || !conventions) return []
  const validity = validityOf(verdict)
  return [{ verdict, validity, relevantPremises: parsePremiseNumbers(record.relevant_premises) ?? [], conventions }]
}

const showsMachinesReading = (record: Row) =>
  isBlank(record.override) &&
  !isBlank(record.normal_form) &&
  record.normal_form === record.machine_normal_form &&
  !/"by":"person"|"setAside"/.test(textOf(record.reviewed_reading))

const withoutSpaces = (text: string) => text.replace(/\s+/g, '')

function jsonIn<Value>(record: Row, column: string, schema: z.ZodType<Value>): Value | null {
  const cell = record[column]
  if (isBlank(cell)) return null
  try {
    return schema.parse(typeof cell === 'string' ? parseJson(cell) : cell)
  } catch (error) {
    throw new InputError(`"${column}" is damaged. Empty it to import the item without it.`, { cause: error })
  }
}
