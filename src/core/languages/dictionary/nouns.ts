import { analyse } from './analyse.ts'
import { entryOf, has } from './entries.ts'
import { MARK } from './fields.ts'

export type Kind = 'person' | 'animal' | 'thing'

const nounLemmas = (word: string) => analyse(word).flatMap((each) => (each.class === 'noun' ? [each.lemma] : []))

/** What a singular or plural noun usually names. Null if it is unknown, mixed, or a group such as "committee". */
export function kindOf(noun: string): Kind | null {
  const [lemma] = nounLemmas(noun)
  if (!lemma) return null
  const entry = entryOf(lemma)
  if (has(entry, MARK.person)) return 'person'
  if (has(entry, MARK.animal)) return 'animal'
  return has(entry, MARK.mixedKind) ? null : 'thing'
}

/** A plural with a meaning that its singular lacks: goods, arms, manners. */
export const isNounOfItsOwn = (word: string) => has(entryOf(word), MARK.nounOfItsOwn)

/** The word is only ever the name of one person, place or thing: "socrates", but not "bill". */
export const isProperName = (word: string) => has(entryOf(word), MARK.name)

const compoundHas = (first: string, second: string, mark: string) =>
  [second, ...nounLemmas(second)].some((head) => has(entryOf(`${entryOf(first).key}_${entryOf(head).key}`), mark))

/** An apple tree is a tree, but a sea horse is no horse. False also where the pair is not listed. */
export const compoundIsKindOfHead = (first: string, second: string) => compoundHas(first, second, MARK.kindOfHead)

/** An adjective and a noun that together name another sort of thing: a hot dog. */
export const isIdiom = (first: string, second: string) => compoundHas(first, second, MARK.idiom)
