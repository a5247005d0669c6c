import type { Reading, TermLink } from './argument.ts'

/** A correction that holds wherever the same sentence, or the same pair of terms, occurs. */
export type Fix =
  | { kind: 'sentence'; text: string; /** `null` sets it aside. */ reading: Reading | null }
  | { kind: 'terms'; link: TermLink }

/** A fix with who made it, and when. */
export interface SignedFix {
  fix: Fix
  annotator: string
  at: string
}
