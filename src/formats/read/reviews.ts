/** Reads back the review that a row of a Celarent export carries. */
import { InputError } from '../../core/errors.ts'
import type { Argument } from '../../core/argument/argument.ts'
import { STATUSES, type Review } from '../../core/argument/decision.ts'
import { argumentSchema } from '../../core/argument/schemas.ts'
import { parseJson } from './json.ts'
import { labelIn } from './rows.ts'
import { isBlank, quote, textOf } from './table.ts'

export function reviewIn(record: Record<string, unknown>, text: string): Review | null {
  if (isBlank(record.reviewed_reading)) return null
  const argument = readingIn(record.reviewed_reading)
  // A sentence that a person joined may differ from the item in its spaces.
  const letters = withoutSpaces(text)
  if (!argument.sentences.every((sentence) => letters.includes(withoutSpaces(sentence.text)))) {
    throw new InputError('the text was changed after its review. Empty "reviewed_reading" to import it unreviewed.')
  }
  const status = STATUSES.find((known) => known === textOf(record.status).trim().toLowerCase())
  if (!status) throw new InputError(`"status" is ${quote(record.status)}. Write one of ${STATUSES.join(', ')}.`)
  const at = textOf(record.reviewed_at)
  if (!/^\d{4}-\d\d-\d\d/.test(at) || Number.isNaN(Date.parse(at))) {
    throw new InputError(`"reviewed_at" is ${quote(at)}. Write a time such as 2026-03-01T09:30:00Z.`)
  }
  const override = labelIn(record, 'override') ?? null
  return { status, argument, override, note: textOf(record.note), annotator: textOf(record.annotator), at }
}

const withoutSpaces = (text: string) => text.replace(/\s+/g, '')

function readingIn(cell: unknown): Argument {
  try {
    return argumentSchema.parse(typeof cell === 'string' ? parseJson(cell) : cell)
  } catch (error) {
    throw new InputError('"reviewed_reading" is damaged. Empty it to import the item unreviewed.', { cause: error })
  }
}
