/** Some wordings are read only if the rest of the argument bears them out. `Traits.provided` lists the conditions. */
import { leavesOf, partsOf, type Phrase, type Reading } from '../argument/argument.ts'
import type { Lexer } from './lexer.ts'
import type { Match } from './match.ts'

export interface Chosen {
  match: Match
  reading: Reading
}

const isOneWord = ({ text }: Phrase) => !/\s/.test(text)

export function isBorneOut(all: readonly (Chosen | null)[], sentence: number, lexer: Lexer): boolean {
  const { match, reading } = all[sentence]!
  const { provided, verb } = match.traits
  const keyOf = ({ text }: Phrase) => lexer.termKey(text)
  const [subject, predicate] = [keyOf(reading.subject), keyOf(reading.predicate)]
  const anyOther = (holds: (other: Chosen) => boolean) =>
    all.some((other, index) => other !== null && index !== sentence && holds(other))
  const isAmong = (key: string) => anyOther((other) => partsOf(other.reading).some((part) => keyOf(part) === key))
  const recurs = (phrase: Phrase) => [phrase, ...leavesOf(phrase)].map(keyOf).some(isAmong)

  const hasAsNoun = (other: Chosen) =>
    (keyOf(other.reading.subject) === predicate &&
      !other.match.isRelative &&
      other.match.traits.lists === undefined &&
      isOneWord(other.reading.subject)) ||
    (keyOf(other.reading.predicate) === predicate &&
      !other.match.traits.verb &&
      other.match.traits.lists !== null &&
      isOneWord(other.reading.predicate))
  if (verb && isOneWord(reading.predicate) && anyOther(hasAsNoun)) return false

  if (match.isTolerant) {
    const tolerated = partsOf(reading).filter(({ text, joins }) => !joins && lexer.logicalWords(text).length > 0)
    if (!tolerated.every(recurs)) return false
  }

  switch (provided) {
    case undefined:
      return true
    case 'subject-is-no-class':
      return !anyOther(
        (other) =>
          keyOf(other.reading.predicate) === subject ||
          (keyOf(other.reading.subject) === subject && !other.match.traits.singular),
      )
    case 'name-is-no-predicate':
      return (
        !/^\p{Lu}\p{Ll}/u.test(reading.subject.text) ||
        !anyOther((other) => other.reading.predicate.text === reading.subject.text && !other.reading.identity)
      )
    case 'subject-keeps-tense':
      return !anyOther(
        (other) =>
          other.match.traits.provided !== provided &&
          (keyOf(other.reading.subject) === subject ||
            (other === all.at(-1) && keyOf(other.reading.predicate) === predicate)),
      )
    case 'terms-recur':
      return recurs(reading.subject) && recurs(reading.predicate)
    case 'predicate-recurs':
      return recurs(reading.predicate)
    case 'a-term-recurs':
      return recurs(reading.subject) || recurs(reading.predicate)
  }
}
