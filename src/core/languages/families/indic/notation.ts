/** Shorthand for the patterns of languages whose grammar lies in word endings. */

/** A choice among single words that spaces divide. Each may also take one of the endings. */
export const anyOf = (list: string, ...endings: string[]): string =>
  list
    .trim()
    .split(/\s+/)
    .flatMap((word) => [word, ...endings.map((ending) => word + ending)])
    .join(' | ')

/** Replaces endings, the first that fits, until none does. */
export function withoutEndings(word: string, endings: readonly (readonly [RegExp, string])[]): string {
  for (const [ending, replacement] of endings) {
    const shorter = word.replace(ending, replacement)
    if (shorter !== word) return withoutEndings(shorter, endings)
  }
  return word
}
