import { entryOf, linkedWord } from './entries.ts'
import { MARK, unpackWord } from './fields.ts'

/** What some lemmas are linked to. Every two terms are compared, so it is unpacked only once. */
export interface Links {
  keys: string[]
  opposites: string[]
  derived: string[]
  commonSenses: string[]
  senses: string[]
}

/** A lemma may be a noun of two words, with a space. */
export function linksOf(lemmas: readonly string[]): Links {
  const links: Links = { keys: [], opposites: [], derived: [], commonSenses: [], senses: [] }
  for (const lemma of lemmas) {
    const { key, fields } = entryOf(lemma.replace(' ', '_'))
    if (links.keys.includes(key)) continue
    links.keys.push(key)
    for (const field of fields) {
      const mark = field[0]
      if (mark === MARK.opposite || mark === MARK.negationOf) links.opposites.push(unpackWord(key, field.slice(1)))
      else if (mark === MARK.derived) links.derived.push(unpackWord(key, field.slice(1)))
      else if (mark === MARK.sense || mark === MARK.lesserSense) {
        links.senses.push(field.slice(1))
        if (mark === MARK.sense) links.commonSenses.push(field.slice(1))
      }
    }
  }
  return links
}

export function meet(some: readonly string[], others: readonly string[]): boolean {
  for (const one of some) if (others.includes(one)) return true
  return false
}

/** They share a sense that is common for one, and not rare for the other. */
export const areSynonyms = (a: Links, b: Links) => meet(a.commonSenses, b.senses) || meet(b.commonSenses, a.senses)

export const areOpposites = (a: Links, b: Links) => meet(a.opposites, b.keys) || meet(b.opposites, a.keys)

/** One is made from the other, as "smoker" is from "smoke". */
export const areDerived = (a: Links, b: Links) => meet(a.derived, b.keys) || meet(b.derived, a.keys)

/** "Unhappy" gives "happy", and "harmless" gives "harmful". Verbs give nothing: to untie is more than not to tie. */
export const negatedBase = (word: string) => linkedWord(entryOf(word), MARK.negationOf)
