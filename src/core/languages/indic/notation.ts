/** Shorthand for the patterns of languages whose grammar lies in word endings. */

/** A choice among single words that spaces divide. Each may also take one of the endings. */
export const anyOf = (list: string, ...endings: string[]): string =>
  list
    .trim()
    .split(/\s+/)
    .flatMap((word) => [word, ...endings.map((ending) => word + ending)])
    .join(' | ')

/** Consumes nothing, but holds only if the pattern comes further on. It is how a rule sees the ending of a term. */
export const later = (pattern: string): string => `&([*+] (${pattern}))`

/** The pattern once, or up to that many times. */
export const upTo = (times: number, pattern: string): string =>
  times === 1 ? pattern : `${pattern} [${upTo(times - 1, pattern)}]`

/** Replaces endings, the first that fits, until none does. */
export function withoutEndings(word: string, endings: readonly (readonly [RegExp, string])[]): string {
  for (const [ending, replacement] of endings) {
    const shorter = word.replace(ending, replacement)
    if (shorter !== word) return withoutEndings(shorter, endings)
  }
  return word
}
