import type { Reading, TermLink } from './argument.ts'

/** A corrected sentence, from which its pattern is taught: `semua S adalah P`. */
export interface PatternFix {
  kind: 'pattern'
  language: string
  text: string
  reading: Reading
  /** Whether the sentence was a conclusion, if that is known. It tells "therefore" from other lead-ins. */
  concludes?: boolean
  /** How many sentences of a file of examples have this pattern. */
  examples?: number
  /** Words that the data has beside terms, and that may belong to an untaught frame. Absent if no data was looked at. */
  strays?: string[]
}

/** Two wordings of one term, from which it is taught that their endings make no difference. */
export interface FormsFix {
  kind: 'forms'
  language: string
  a: string
  b: string
}

/** A fix that teaches something about a language. */
export type Lesson = PatternFix | FormsFix

/** A correction that holds wherever the same sentence, pair of terms, pattern or ending occurs. */
export type Fix =
  | { kind: 'sentence'; text: string; /** `null` sets it aside. */ reading: Reading | null }
  | { kind: 'terms'; link: TermLink }
  | Lesson

export const isLesson = (fix: Fix): fix is Lesson => fix.kind === 'pattern' || fix.kind === 'forms'

/** A fix with who made it, and when. */
export interface SignedFix {
  fix: Fix
  annotator: string
  at: string
}
