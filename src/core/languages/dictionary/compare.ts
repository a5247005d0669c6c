/** Compares words as they stand in a text, whether or not the dictionary has them. */
import pluralize from 'pluralize'
import type { WordRelation } from '../../engine/lexicon.ts'
import { analyse } from './analyse.ts'
import { verbOfIng, wordClasses } from './classes.ts'
import { areDerived, areOpposites, areSynonyms, negatedBase } from './relations.ts'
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

function withoutNumber(word: string): string {
  if (word.endsWith("'s")) return `${withoutNumber(word.slice(0, -2))}'`
  const analyses = analyse(word)
  // WordNet lists "physics" and "data" as plurals too, of words that are far rarer.
  const isCommon = (weight: number) => analyses.every((one) => one.form !== 'base' || one.weight <= 10 * weight)
  const inflected = analyses.filter(({ form, weight }) => (form === 'plural' || form === 'third') && isCommon(weight))
  const lemma = (inflected.find(({ form }) => form === 'plural') ?? inflected[0])?.lemma
  if (lemma ?? analyses.length > 0) return usualSpelling(lemma ?? word)
  const singular = pluralize.singular(word.replace(/men$/, 'man'))
  if (isKnown(singular)) return usualSpelling(singular)
  // Nothing tells whether an unknown word ends in -ie, -us or -oe, so those endings are evened out.
  return singular
    .replace(/ie$/, 'y')
    .replace(/(?<=..(?:ch|sh|x|z|o))e$/, '')
    .replace(/(?<=..[uai])se?$/, '')
}

/** These do not deny what is left without their "un". */
const NO_NEGATIONS = /^un(?:der|i[fotv]|easy|canny|toward|earthly|gainly|godly|assuming|becoming|dying|told|nerv|sung)/

/** "Un" denies nearly any adjective or participle, so it needs no entry of its own. Other affixes do. */
function denies(word: string, base: string): boolean {
  if (negatedBase(word) === base || word === `non${base}`) return true
  if (!word.startsWith('un') || NO_NEGATIONS.test(word)) return false
  const rest = word.slice(2)
  if (wordClasses.ing(rest) && verbOfIng(rest) === base) return true
  return rest === base && (wordClasses.adjective(base) || wordClasses.participle(base))
}

/** WordNet has these in one sense, but counts it as rare for "have". */
const OWNING = new Set(['have', 'own'])

const lemmasOf = (word: string) => [...new Set([word, ...analyse(word).map(({ lemma }) => lemma)])]

export function relate(a: string, b: string): WordRelation | undefined {
  const [one, other] = [withoutNumber(a), withoutNumber(b)]
  if (denies(one, other) || denies(other, one)) return 'complement'
  const [first, second] = [lemmasOf(a), lemmasOf(b)]
  const holds = (test: (x: string, y: string) => boolean) => first.some((x) => second.some((y) => test(x, y)))
  if (holds(areOpposites)) return 'opposite'
  if (holds((x, y) => x === y || areDerived(x, y))) return 'derived'
  return holds(areSynonyms) || holds((x, y) => OWNING.has(x) && OWNING.has(y)) ? 'synonym' : undefined
}
