/** Takes off inflections and nothing else. Snowball also joins maan with man, and boom with bom. */

const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/(kind|^ei|blad|rund|volk|goed|lied|hoend|^rad)eren$/, '$1'],
  [/kalveren$/, 'kalf'],
  [/lammeren$/, 'lam'],
  [/(?<=...)(?:lieden|lui)$/, 'man'],
  [/(?<=..[ae]r)es$/, 'essen'],
  [/heden$/, 'heid'],
  [/steden$/, 'stad'],
  [/schepen$/, 'schip'],
  [/(?<!ge|over|ver)leden$/, 'lid'],
  [/(koe|vlo)o?ien$/, '$1'],
  // A short vowel that grows long in the plural.
  [/^(dag|dak|weg|god|blad|pad|gat|vat|slot|bad|dal|spel|hol|schot)en$/, '$1'],
  [/^gla(?:zen)$/, 'glas'],
  [/(?<=..)ic(?:us|i)$/, 'icus'],
  [/(?<=..[eir])(?:ums?|a)$/, 'a'],
]
/** Where a final t is far more often a verb's ending than part of a noun. */
const VERB_ENDING = /(?<=.(?:.[bdfgklmpw]|oei|aai|ooi|(?:eu|ij|ui|ie)n|(?:ee|oe|ie)r|...er))t$/
const ONE_SYLLABLE = /^[^aeiouy]*[aeiouy]+j?[^aeiouy]*$/

/** Spells a stem as it would stand alone: bomen gives boom, and bommen gives bom. */
function closeSyllable(open: string): string {
  const closed = /([^aeiou])\1$/.test(open)
    ? open.slice(0, -1)
    : open.replace(/(?<![aeiou])([aeou])([^aeiouwx])$/, '$1$1$2')
  return closed.replace(/v$/, 'f').replace(/z$/, 's')
}

export function stem(word: string): string {
  const irregular = IRREGULAR.find(([pattern]) => pattern.test(word))
  let root = (irregular ? word.replace(...irregular) : word).replace(/'s$|(?<=..e[lmnr]|..e|..[^aeiou][aoy]|eau)s$/, '')
  root = root
    .replace(/(?<=[ei]e)en$/, '')
    .replace(/^(.*[aeiouy].*[^aeo])en?$/, (_, open: string) => closeSyllable(open))
  // Again, so that "volwassenen" ends as "volwassen" does.
  root = root.replace(/^(.*[aeiouy].*[^aeiou])ee?n$/, (_, open: string) => closeSyllable(open))
  root = root.replace(/(?<=..[^aeious])s$(?<!^[^aeiou]*[aeiou]+[nlr]s)/, '').replace(VERB_ENDING, '')
  // Spelling does not show if a later syllable is long: wortelen, kamelen.
  return ONE_SYLLABLE.test(root)
    ? root.replace(/ee+$/, 'e')
    : root.replace(/([aeou])\1(?=[^aeiou]?$)/, '$1').replace(/e$/, '')
}
