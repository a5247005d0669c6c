/** Compares words as they stand in a text, whether or not the dictionary has them. */
import pluralize from 'pluralize'
import type { WordRelation } from '../../engine/lexicon.ts'
import { memoize } from '../../memoize.ts'
import { analyse } from './analyse.ts'
import { verbOfIng, wordClasses } from './classes.ts'
import { areDerived, areOpposites, areSynonyms, linksOf, meet, negatedBase } from './relations.ts'
import { usualSpelling } from './spelling.ts'

export const isKnown = (word: string): boolean => analyse(word).length > 0

/** The stem of a verb's past tense, however that is spelt. */
export const pastStem = (verb: string): string => `${usualSpelling(verb)}_ed`

/** One form for singular and plural, for "swim" and "swims", and for both spellings. Tenses stay apart. */
export function stem(word: string): string {
  const [likeliest, ...others] = analyse(word)
  const isPast =
    likeliest?.form === 'past' &&
    others.every((one) => one.form !== 'base' || one.class === 'adjective' || 40 * one.weight <= likeliest.weight)
  return isPast ? pastStem(likeliest.lemma) : withoutNumber(word)
}

const withoutNumber = memoize((word): string => {
  if (word.includes(' ')) return word
  if (word.endsWith("'s")) return `${withoutNumber(word.slice(0, -2))}'`
  const analyses = analyse(word)
  // WordNet lists "physics" and "data" as plurals too, of words that are far rarer.
  const isCommon = (weight: number) => analyses.every((one) => one.form !== 'base' || one.weight <= 10 * weight)
  const inflected = analyses.filter(({ form, weight }) => (form === 'plural' || form === 'third') && isCommon(weight))
  const lemma = (inflected.find(({ form }) => form === 'plural') ?? inflected[0])?.lemma
  if (lemma ?? analyses.length > 0) return usualSpelling(lemma ?? word)
  const singular = pluralize.singular(word.replace(/men$/, 'man'))
  if (isKnown(singular)) return usualSpelling(singular)
  // The dictionary may have only what looks like its plural: "mips".
  if (isKnown(`${singular}s`)) return withoutNumber(`${singular}s`)
  // Nothing tells whether an unknown word ends in -ie, -us or -oe, so those endings are evened out.
  return singular
    .replace(/ie$/, 'y')
    .replace(/(?<=..(?:ch|sh|x|z|o))e$/, '')
    .replace(/(?<=..[uai])se?$/, '')
})

/** These do not deny what is left without their "un". */
const NO_NEGATIONS = /^un(?:der|i[fotv]|easy|canny|toward|earthly|gainly|godly|assuming|becoming|dying|told|nerv|sung)/

/** "Un" denies nearly any adjective or participle, so it needs no entry of its own. Other affixes do. */
function wordsDeniedBy(word: string): string[] {
  const listed = negatedBase(word)
  const denied = listed ? [listed] : []
  if (word.startsWith('non')) denied.push(word.slice(3))
  if (!word.startsWith('un') || NO_NEGATIONS.test(word)) return denied
  const rest = word.slice(2)
  if (wordClasses.ing(rest)) denied.push(verbOfIng(rest))
  if (wordClasses.adjective(rest) || wordClasses.participle(rest)) denied.push(rest)
  return denied
}

/** WordNet does not link these, or counts their shared sense as rare. */
const ALSO_AKIN = new Map([
  ['own', 'have'],
  ['dead', 'die'],
  ['alive', 'live'],
  ['asleep', 'sleep'],
  ['afraid', 'fear'],
])

/** "Hornless" and "uncrackable" give "horn" and "crack", and "ill" in "ill-fed" gives "well". */
function oppositesByAffix(word: string): string[] {
  const root = /^(.{3,})less$/.exec(word)?.[1] ?? /^un(.{3,})able$/.exec(word)?.[1]
  return root ? [root, `${root}e`] : word === 'ill' ? ['well'] : []
}

const meaningOf = memoize((word) => {
  const singular = withoutNumber(word)
  const links = linksOf([word, ...analyse(word).map(({ lemma }) => lemma)])
  links.opposites.push(...oppositesByAffix(word))
  links.derived.push(...links.keys.flatMap((key) => ALSO_AKIN.get(key) ?? []))
  return { singular, denied: wordsDeniedBy(singular), links }
})

const isPluralOf = (word: string, other: string) =>
  word === `${other}s` || word === `${other}es` || word === other.replace(/y$/, 'ies')

export function relate(a: string, b: string): WordRelation | undefined {
  const one = meaningOf(a)
  const other = meaningOf(b)
  if (one.denied.includes(other.singular) || other.denied.includes(one.singular)) return 'complement'
  if (areOpposites(one.links, other.links)) return 'opposite'
  if (meet(one.links.keys, other.links.keys) || areDerived(one.links, other.links)) return 'derived'
  if (isPluralOf(a, b) || isPluralOf(b, a)) return 'derived'
  return areSynonyms(one.links, other.links) ? 'synonym' : undefined
}
