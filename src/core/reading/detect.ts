import { analyse } from '../languages/dictionary/index.ts'
import { lazy } from '../memoize.ts'
import { OTHER_LATIN } from './detect-others.ts'
import { OUR_LATIN, SISTERS } from './detect-ours.ts'
import { HAN, hanLanguage, scriptOf, type Script } from './detect-scripts.ts'
import { SignIndex, type Fit } from './detect-signs.ts'

const UNKNOWN_LANGUAGE = 'und'

/** The start of a text is enough to tell. */
const SAMPLE_CHARACTERS = 600
/** Below this share of a text's words, those that a language has are there by chance. */
const LEAST_SHARE = 0.1
/** Words of one or two letters prove less: Swahili's "ni" is a word in many languages. */
const LEAST_SHARE_OF_SHORT_WORDS = 0.25
const LEAST_ENGLISH_SHARE = 0.8
/** A sister language with this share of the best score is tried too. */
const CLOSE = 0.8

// Ranges, since Unicode properties take milliseconds to compile. Chinese has no spaces around a Latin letter.
const LATIN_WORD = /[\u0300-\u036fa-zß-öø-ʯḀ-ỿ]+/g
/** Letters of any other script, without the full stops of India. A lone Greek letter is a term. */
const OTHER_WORD = /[Ͱ-Ͽἀ-῿]{2,}|[\u0400-\u0963\u0966-\u1dff\u3040-\ud7af\u200c-\u200d]+/g
/** The A of "No A is B" is a term, and that of "A cat purrs" is a word. */
const TERM_LETTER = /(?<=[^\s.!?:;] +)[A-Z](?:['’]s)?(?![A-Za-zÀ-ỿ'’])/g

const latinIndex = lazy(() => new SignIndex({ ...OUR_LATIN, ...OTHER_LATIN }, Object.keys(OUR_LATIN)))
const indexes = new Map<Script, SignIndex>()

/**
 * Tells a language by its script, and within a script by its common words and its letters. The likeliest comes first,
 * and any others are its sisters. A language with no rules gets its own tag, or `und`.
 */
export function detectLanguages(text: string): string[] {
  const sample = text.slice(0, SAMPLE_CHARACTERS).normalize().replace(TERM_LETTER, '').toLowerCase()
  const latin = sample.match(LATIN_WORD) ?? []
  const other = sample.match(OTHER_WORD) ?? []
  if (other.length > latin.length) return [inOtherScript(other)]

  const fits = latinIndex().rank(latin)
  const known = latinIndex().knownTo(fits[0]!.tag, latin)
  // Rough translations leave many English nouns in place, so only Latin words of grammar count against another script.
  if (other.length > 0 && other.length >= known.filter((word) => word.length > 1).length) return [inOtherScript(other)]
  const leastShare = known.some((word) => word.length > 2) ? LEAST_SHARE : LEAST_SHARE_OF_SHORT_WORDS
  const isSure = known.length > 0 && fits[0]!.score >= leastShare * latin.length
  if (isSure) return withSisters(fits)
  // "Iron conducts heat. Metals conduct heat." has no grammar word, but the dictionary has its others.
  const english = latin.filter((word) => known.includes(word) || analyse(word).length > 0)
  return [latin.length > 2 && english.length >= LEAST_ENGLISH_SHARE * latin.length ? 'en' : UNKNOWN_LANGUAGE]
}

function withSisters(fits: readonly Fit[]): string[] {
  const best = fits[0]!
  const sisters = SISTERS.find((group) => group.includes(best.tag)) ?? [best.tag]
  return fits.filter(({ tag, score }) => score >= CLOSE * best.score && sisters.includes(tag)).map(({ tag }) => tag)
}

function inOtherScript(words: readonly string[]): string {
  const script = scriptOf(words)
  if (script === HAN) return hanLanguage(words.join(' '))
  if (!script?.languages) return script?.tag ?? UNKNOWN_LANGUAGE
  if (!indexes.has(script)) indexes.set(script, new SignIndex(script.languages))
  const best = indexes.get(script)!.rank(words)[0]!
  return best.score < 0 ? UNKNOWN_LANGUAGE : best.tag
}
