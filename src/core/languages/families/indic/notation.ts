/** Shorthand for the patterns of languages whose grammar lies in word endings. */
import { lazy } from '../../../memoize.ts'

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

/** The words of a list that spaces divide, spelled as the rules see them. */
export const wordSet = (list: string, fold: (word: string) => string): (() => Set<string>) =>
  lazy(() => new Set(list.normalize('NFKC').trim().split(/\s+/).map(fold)))

/** Pairs such as `wet:dry`. It tells whether two words are one of them, in either order. */
export function pairList(list: string, stem: (word: string) => string): (a: string, b: string) => boolean {
  const pairs = wordSet(list, (pair) => pair.split(':').map(stem).join(':'))
  return (a, b) => pairs().has(`${stem(a)}:${stem(b)}`) || pairs().has(`${stem(b)}:${stem(a)}`)
}

/** A verb has more forms than the stemmers know, so a word that starts as a verb does may be another of them. */
export function mayBeOneVerb(a: string, b: string, isVerb: (word: string) => boolean): boolean {
  return (isVerb(a) || isVerb(b)) && a.slice(0, 2) === b.slice(0, 2)
}
