/** What endings and short lists tell of nouns and adjectives. */
import type { Lexicon, WordUse } from '../../../engine/lexicon.ts'
import { lazy } from '../../../memoize.ts'
import type { Member, OpenClass } from './member.ts'
import { listed } from './spelling.ts'

export const NEGATIVE_PREFIXES = ['in', 'im', 'il', 'ir', 'i', 'des', 'dis', 'de', 'mal']

type Knowledge = Required<Pick<Lexicon, 'classes' | 'areOneWord' | 'relate' | 'kindOf'>>

export function wordKnowledge({ lexicon, fold }: Member): Knowledge {
  const { persons, animals, adjectives, antonyms, negatable, verbs, morphology } = lexicon
  const { stem, differInGender, doer } = morphology
  const stemOf = (word: string) => stem(fold(word))
  const among = (words: string, keyOf = stem) => {
    const keys = lazy(() => new Set(listed(words).map((word) => keyOf(fold(word)))))
    return (word: string) => keys().has(keyOf(word))
  }
  const inClass = ({ listed, endings }: OpenClass) => {
    const isListed = among(listed)
    return (word: string) => isListed(word) || (endings?.test(word) ?? false)
  }
  const isListedAdjective = among(`${adjectives.listed} ${negatable} ${antonyms.replaceAll(':', ' ')}`)
  const isListedVerb = among(verbs.flat().join(' '), String)
  const isAdjective = (word: string) => isListedAdjective(word) || adjectives.endings!.test(word)
  const [isPerson, isAnimal, isNegatable] = [inClass(persons), inClass(animals), among(negatable)]
  const [isDeterminer, isBeforeEither] = [morphology.determiners, morphology.beforeEither].map((words) =>
    among(words, String),
  )
  const opposed = lazy(() => new Set(listed(antonyms).map((pair) => pair.split(':').map(stemOf).sort().join())))

  const isNoun = ({ after }: WordUse) => after === '' || isDeterminer!(after)
  const mayBeNoun = (use: WordUse) => isNoun(use) || isBeforeEither!(use.after)
  const hasBothGenders = ({ word }: WordUse) => isAdjective(word) || isPerson(word) || isAnimal(word)
  const negates = (word: string, base: string) =>
    isNegatable(base) &&
    NEGATIVE_PREFIXES.some((prefix) => word.startsWith(prefix) && stem(word.slice(prefix.length)) === stem(base))
  const doesVerb = (noun: string, verb: string) => {
    const root = stem(noun).replace(doer, '')
    return root.length > 2 && root !== stem(noun) && root === stem(verb).replace(/[aeo]n?$/, '')
  }
  /** An irregular verb that no list holds: lit and lisent, esce and escono. */
  const mayBePluralOf = (many: string, one: string) =>
    morphology.verbOfMany.test(many) &&
    morphology.verb.test(one) &&
    !morphology.verbOfMany.test(one) &&
    many.startsWith(one.slice(0, Math.max(2, one.length - 2)))
  const isDerived = (a: string, b: string) => doesVerb(a, b) || mayBePluralOf(a, b)
  const fits = (ending: RegExp) => (word: string) => ending.test(word)

  return {
    classes: {
      adjective: isAdjective,
      listedAdjective: isListedAdjective,
      noun: (word) => !isListedVerb(word) && (isPerson(word) || isAnimal(word) || morphology.noun.test(word)),
      person: among(persons.listed),
      verb: fits(morphology.verb),
      verbOfMany: (word) => morphology.verbOfMany.test(word) && !isListedAdjective(word) && !isPerson(word),
      past: fits(morphology.past),
      participle: fits(morphology.participle),
      plural: fits(morphology.plural),
    },
    // Adjectives and the names of people and animals change their gender. Any other noun becomes another: ramo, rama.
    areOneWord: (a, b) =>
      !differInGender(a, b) ||
      hasBothGenders(a) ||
      hasBothGenders(b) ||
      !((isNoun(a) && mayBeNoun(b)) || (isNoun(b) && mayBeNoun(a))),
    relate(a, b) {
      if (negates(a, b) || negates(b, a)) return 'complement'
      if (opposed().has([stem(a), stem(b)].sort().join())) return 'opposite'
      return isDerived(a, b) || isDerived(b, a) ? 'derived' : undefined
    },
    kindOf(words) {
      const kinds = words.slice(0, 2).map((word) => (isPerson(word) ? 'person' : isAnimal(word) ? 'animal' : undefined))
      if (isListedVerb(words[0] ?? '')) return 'quality'
      if (kinds[0] || !isListedAdjective(words[0] ?? '')) return kinds[0]
      return words.length === 1 ? 'quality' : kinds[1]
    },
  }
}
