import { decide } from '../judging/decide.ts'
import { DEFAULT_CONVENTIONS } from '../argument/conventions.ts'
import { normalForm, pivotForm } from '../judging/normal-form.ts'
import {
  conclusionsOf,
  partsOf,
  type Argument,
  type Phrase,
  type Sentence,
  type TermLink,
} from '../argument/argument.ts'

/** Equal for two readings that logic cannot tell apart, whoever made them and wherever their spans end. */
export function readingSignature(argument: Argument): string {
  return `${argument.conclusion} ${normalForm(argument, decide(argument, DEFAULT_CONVENTIONS).outcome)}`
}

/** What the pivot form does not show of a term. */
const marksOf = ({ whole = false, among }: Phrase) => [whole, among]

/** Equal for two sentences that are read alike, by whomever. `null` if it is unread. */
export function meaningOf({ read, setAside }: Sentence): string | null {
  if (setAside) return 'aside'
  if (!read?.reading) return null
  const { reading } = read
  return JSON.stringify([pivotForm(reading), partsOf(reading).map(marksOf), reading.alternative])
}

/** What a link says, whoever said it. */
export const claimOf = ({ by, source, ...claim }: TermLink): string =>
  JSON.stringify(
    Object.entries(claim)
      .filter(([, value]) => value !== undefined)
      .sort(),
  )

function content(argument: Argument): string {
  const { sentences, links, direct } = argument
  return JSON.stringify([
    sentences.map((sentence) => [sentence.text, meaningOf(sentence)]),
    conclusionsOf(argument),
    links.map(claimOf),
    direct?.validity,
  ])
}

/** Whether nothing was corrected between two readings, down to the wording of each term. */
export const sameReading = (a: Argument, b: Argument): boolean => a === b || content(a) === content(b)
