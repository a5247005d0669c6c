/** Patterns that look along a clause, with bounds that keep a very long sentence quick. */

/** Longer than any real frame. */
export const FRAME_WORDS = 14
/** Longer than any clause that a rule can cover. */
const CLAUSE_WORDS = 64

/** Named patterns for a language's `words`. */
export const lookahead = {
  withinReach: `!(${'* '.repeat(CLAUSE_WORDS)})`,
  /** Any words, or none. It gives up on a very long clause, where each look would cost its whole length. */
  ahead: '<withinReach> [*+]',
}

/** Consumes nothing, but holds only if the pattern comes further on. It is how a rule sees the ending of a term. */
export const later = (pattern: string): string => `&(<ahead> (${pattern}))`

/** The pattern once, or up to that many times. */
export const upTo = (times: number, pattern: string): string =>
  times === 1 ? pattern : `${pattern} [${upTo(times - 1, pattern)}]`
