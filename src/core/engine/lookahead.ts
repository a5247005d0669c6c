/** Patterns that look along a clause. */

/** Longer than any real frame. */
export const FRAME_WORDS = 14

/** Named patterns for a language's `words`. */
export const lookahead = {
  /** Any words, or none. */
  ahead: '[*+]',
}

/** Consumes nothing, but holds only if the pattern comes further on. It is how a rule sees the ending of a term. */
export const later = (pattern: string): string => `&(<ahead> (${pattern}))`

/** The pattern once, or up to that many times. */
export const upTo = (times: number, pattern: string): string =>
  times === 1 ? pattern : `${pattern} [${upTo(times - 1, pattern)}]`
