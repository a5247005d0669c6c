import { entryOf, linkedWord, type Entry } from './entries.ts'
import { MARK, packWord } from './fields.ts'

const entryOfLemma = (lemma: string) => entryOf(lemma.replace(' ', '_'))

const hasSenseOf = ({ fields }: Entry, other: Entry) =>
  other.fields.some(
    (field) =>
      field[0] === MARK.sense && (fields.includes(field) || fields.includes(MARK.lesserSense + field.slice(1))),
  )

/** Two different lemmas share a sense that is common for one, and not rare for the other. Either may be a noun of two words. */
export function areSynonyms(a: string, b: string): boolean {
  const [first, second] = [entryOfLemma(a), entryOfLemma(b)]
  if (first.key === second.key) return false
  return hasSenseOf(first, second) || hasSenseOf(second, first)
}

function areLinked(a: string, b: string, mark: string): boolean {
  const [one, other] = [entryOf(a), entryOf(b)]
  const [first, second] = one.key < other.key ? [one, other] : [other, one]
  return first.fields.includes(mark + packWord(first.key, second.key))
}

export function areOpposites(a: string, b: string): boolean {
  return areLinked(a, b, MARK.opposite) || negatedBase(a) === entryOf(b).key || negatedBase(b) === entryOf(a).key
}

/** One lemma is made from the other, as "smoker" is from "smoke". */
export const areDerived = (a: string, b: string) => areLinked(a, b, MARK.derived)

/** "Unhappy" gives "happy", and "harmless" gives "harmful". Verbs give nothing: to untie is more than not to tie. */
export const negatedBase = (word: string) => linkedWord(entryOf(word), MARK.negationOf)
