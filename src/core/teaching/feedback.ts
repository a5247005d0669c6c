/** What reviews say of the patterns that read their sentences. */
import type { Argument, Reading } from '../argument/argument.ts'

/** This many reviews must keep a pattern's reading before it stops raising the risk. */
export const CONFIRMATIONS = 3

/** A sentence that a pattern read, and a person then read otherwise. */
export interface Correction {
  /** The pattern, as its readings name it. */
  source: string
  text: string
  /** `null` if she set it aside. */
  reading: Reading | null
}

export interface Feedback {
  /** The sources of the patterns that have enough confirmations. */
  confirmed: readonly string[]
  corrections: readonly Correction[]
}

export const NO_FEEDBACK: Feedback = { confirmed: [], corrections: [] }

/** The sources of the taught readings that a person left standing in an argument, and those that she corrected. */
export function feedbackIn({ sentences }: Argument): { kept: string[]; corrections: Correction[] } {
  const kept = new Set<string>()
  const corrections: Correction[] = []
  for (const { text, read, guess, setAside } of sentences) {
    const taught = [read, guess].find((attempt) => attempt?.taught && attempt.taught !== 'doubtful')
    if (!taught) continue
    if (taught === read && !setAside) kept.add(taught.source)
    else corrections.push({ source: taught.source, text, reading: setAside ? null : (read?.reading ?? null) })
  }
  return { kept: [...kept], corrections }
}

/** Whether two readings of a sentence differ in more than where their terms end. */
export function contradicts(a: Reading | null, b: Reading): boolean {
  const isReversed = ({ subject, predicate }: Reading) => (subject.start ?? 0) > (predicate.start ?? Infinity)
  const senseOf = (reading: Reading) => {
    const { type, singular, quantity, subject, predicate } = reading
    return [type, !singular, quantity, !subject.negated, !predicate.negated, isReversed(reading)].join()
  }
  return a === null || senseOf(a) !== senseOf(b)
}
