import { LANGUAGES } from '../languages/index.ts'
import { lazy } from '../memoize.ts'
import type { Language } from '../engine/language.ts'

const UNKNOWN_LANGUAGE = 'und'

/** The start of a text is enough to tell. */
const SAMPLE_CHARACTERS = 600
/** Below this share of known words, the text is in a language that has no rules. */
const LEAST_KNOWN_SHARE = 0.2

// Chinese has no spaces around a Latin letter.
const WORD = /\p{sc=Latin}+|(?:(?!\p{sc=Latin})[\p{L}\p{M}])+/gu
const LATIN = /\p{sc=Latin}/u
const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .match(WORD) ?? []
const usesLatin = ({ script }: Language) => script.test('a')

/** The languages of Latin script that use each grammar word. */
const languagesByWord = lazy(() => {
  const index = new Map<string, Language[]>()
  for (const language of LANGUAGES.filter(usesLatin)) {
    const { words, rules, frames, joins, terms } = language
    const patterns = [...Object.values(words), ...Object.values(joins), ...[...rules, ...frames].map((r) => r.pattern)]
    const text = [...patterns, terms.logical].join(' ').replace(/<[\w-]+>|\S*\*\S*|\b[SPX]\b/g, ' ')
    for (const word of new Set(wordsOf(text))) index.set(word, [...(index.get(word) ?? []), language])
  }
  return index
})

/** Tells a language by its script or, in Latin script, by its grammar words. The likeliest comes first. */
export function detectLanguages(text: string): string[] {
  const sample = text.slice(0, SAMPLE_CHARACTERS)
  const words = wordsOf(sample)
  // Rough translations leave many English nouns in place, so a little of another script decides.
  const foreign = words.filter((word) => !LATIN.test(word))
  const scores = new Map<Language, number>()
  const speakers = words.flatMap((word) => {
    const languages = languagesByWord().get(word)
    return languages ? [languages] : []
  })
  const known = speakers.length
  for (const languages of speakers) {
    for (const language of languages) scores.set(language, (scores.get(language) ?? 0) + 1 / languages.length)
  }
  if (foreign.length > known) {
    const share = ({ script }: Language) => foreign.filter((word) => script.test(word)).length / foreign.length
    return [LANGUAGES.find((language) => share(language) > 0.5)?.tag ?? UNKNOWN_LANGUAGE]
  }
  if (known === 0 || known < LEAST_KNOWN_SHARE * words.length) return [UNKNOWN_LANGUAGE]
  const [[likeliest, best], ...others] = [...scores].sort(([, a], [, b]) => b - a) as [
    [Language, number],
    ...[Language, number][],
  ]
  // A rival must know a word that the likeliest does not. Some languages' rules also take words left in English.
  const hasOwnWord = (rival: Language) => speakers.some((some) => some.includes(rival) && !some.includes(likeliest))
  return [
    likeliest,
    ...others.filter(([rival, score]) => score >= best / 2 && hasOwnWord(rival)).map(([rival]) => rival),
  ].map(({ tag }) => tag)
}
