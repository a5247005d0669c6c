import { analyse, INFLECTIONS, type Analysis } from './analyse.ts'
import { countSyllables, withEnding } from './endings.ts'
import { entryOf } from './entries.ts'

/** Stressed on the last syllable, so everyone doubles the l. */
const ALWAYS_DOUBLES = /(?:[^s]pel|dispel|trol|excel|rebel|annul|extol|corral)$/

function respell(word: string, { lemma, form }: Analysis): string {
  const usual = entryOf(lemma).key
  const ending = INFLECTIONS.find((inflection) => inflection.form === form)?.ending
  if (!ending) return usual
  if (usual === lemma) {
    const isBritish = word === `${lemma}l${ending}` && !ALWAYS_DOUBLES.test(lemma)
    return isBritish && (countSyllables(lemma) > 1 || /[iu][ae]l$/.test(lemma)) ? lemma + ending : word
  }
  const spellings = withEnding(usual, ending)
  // "Programmed" is right for "program" too.
  return spellings.includes(word) ? word : spellings[0]!
}

/** The American spelling of a word or of its inflection: "colours" gives "colors". */
export function usualSpelling(word: string): string {
  const listed = entryOf(word).key
  if (listed !== word) return listed
  const inflected = analyse(word).filter(({ form }) => form !== 'base')
  // "Analyses" stays, since it is also the plural of "analysis".
  const spellings = new Set(inflected.map((analysis) => respell(word, analysis)))
  return spellings.size === 1 ? [...spellings][0]! : word
}
