/** Helpers for writing out a language's word forms. */

export const listed = (words: string) => words.trim().split(/\s+/)

/** A pattern for any one of these words. */
export const anyOf = (words: string) => `(${listed(words).join(' | ')})`

/** Makes a function that gives a pattern for every form of some words. */
export const inflecting = (formsOf: (word: string) => string[]) => (words: string) =>
  `(${listed(words).flatMap(formsOf).join(' | ')})`

/** Each word's ending is swapped for each of the endings that the table gives it. The first ending that fits counts. */
export const withEndings = (table: Record<string, string>) => (word: string) => {
  const [ending, endings] = Object.entries(table).find(([ending]) => word.endsWith(ending))!
  return endings.split(',').map((other) => word.slice(0, word.length - ending.length) + other)
}

/** Regular verbs from their infinitives, and irregular ones from rows with commas between. */
export const verbTable = (conjugate: (infinitive: string) => string[], regular: string, irregular: string) => [
  ...irregular.split(',').map(listed),
  ...listed(regular).map(conjugate),
]

/** From `form:base` pairs. */
export const lookup = (pairs: string): ReadonlyMap<string, string> =>
  new Map(listed(pairs).map((pair) => pair.split(':') as [string, string]))

export const wordSet = (words: string): ReadonlySet<string> => new Set(listed(words))

const ASCII = /^[\w'-]*$/

/** Leaves the tilde and the cedilla, which make other letters. */
export const withoutAccents = (word: string) =>
  ASCII.test(word)
    ? word
    : word
        .normalize('NFD')
        .replace(/[\u0300-\u0302\u0308]/g, '')
        .normalize('NFC')

/** People often leave accents out. On the last letter one tells words apart: é and e, está and esta, metà and meta. */
export const withFinalAccentOnly = (word: string) =>
  word.length <= 2 ? word : withoutAccents(word.slice(0, -1)) + word.slice(-1)
