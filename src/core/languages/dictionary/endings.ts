export type Ending = 's' | 'ed' | 'ing' | 'er' | 'est'

const ENDS_SHORT = /(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/

export const countSyllables = (word: string) => word.replace(/(?<=[^l])e$/, '').match(/[aeiouy]+/g)?.length ?? 1

/** The ways to spell a lemma with a regular ending. Stress is unknown, so a long word may double its last letter or not. */
export function withEnding(lemma: string, ending: Ending): string[] {
  const plain = lemma + ending
  const cut = lemma.slice(0, -1)
  if (ending !== 'ing' && /(?:[^aeiou]|qu)y$/.test(lemma)) return [cut + (ending === 's' ? 'ies' : `i${ending}`)]
  if (ending === 's') {
    if (/[sz]$/.test(lemma) && ENDS_SHORT.test(lemma)) return [`${lemma}es`, `${lemma}${lemma.at(-1)}es`]
    if (/(?:[sxz]|sh)$/.test(lemma)) return [`${lemma}es`]
    return /(?:o|ch)$/.test(lemma) ? [plain, `${lemma}es`] : [plain]
  }
  if (lemma.endsWith('e')) {
    if (ending !== 'ing') return [cut + ending]
    if (lemma.endsWith('ie')) return [`${lemma.slice(0, -2)}ying`]
    if (/[eoy]$/.test(cut) || /^sw?inge$/.test(lemma)) return [plain]
    return /[gu]e$/.test(lemma) ? [cut + ending, plain] : [cut + ending]
  }
  if (lemma.endsWith('c')) return [plain, `${lemma}k${ending}`]
  const doubled = lemma + lemma.at(-1) + ending
  if (!ENDS_SHORT.test(lemma)) return /[iu][ae]l$/.test(lemma) ? [plain, doubled] : [plain]
  return countSyllables(lemma) === 1 ? [doubled] : [plain, doubled]
}

/** Every string that would be spelt as the word if it took the ending. Few of them are words. */
export function withoutEnding(word: string, ending: Ending): string[] {
  if (!word.endsWith(ending)) return []
  const stem = word.slice(0, -ending.length)
  const cut = stem.slice(0, -1)
  const candidates =
    ending === 's'
      ? [stem, cut, stem.slice(0, -2), `${stem.slice(0, -2)}y`]
      : [stem, `${stem}e`, cut, cut + (ending === 'ing' ? 'ie' : 'y')]
  return [...new Set(candidates)].filter((lemma) => withEnding(lemma, ending).includes(word))
}
