/** Gives a clause that stops at its auxiliary the predicate before it: "All fish have gills, but whales don't." */
import type { Reading } from '../argument/argument.ts'
import type { Lexer } from './lexer.ts'
import type { Match } from './match.ts'
import type { Choice } from './references.ts'

export function resolveEllipses(choices: (Choice | null)[], matches: readonly (Match | null)[], lexer: Lexer): void {
  choices.forEach((choice, at) => {
    const elides = matches[at]?.traits.elides
    if (!choice || !elides) return
    const [before, match] = [choices[at - 1], matches[at - 1]]
    const isFound =
      before &&
      match &&
      endsInPredicate(before.reading, match) &&
      elides(before.reading.predicate.text, Boolean(match.traits.verb ?? match.traits.lead)) &&
      // In "Tom is a man. Tom is too.", something earlier is meant.
      lexer.termKey(before.reading.subject.text) !== lexer.termKey(choice.reading.subject.text)
    if (!isFound) {
      choices[at] = null
      return
    }
    const { start, ...predicate } = before.reading.predicate
    choices[at] = { reading: { ...choice.reading, predicate }, sure: choice.sure && before.sure }
  })
}

/** "Only members are voters" has its terms the other way round, and a condition brings a second predicate. */
const endsInPredicate = ({ subject, predicate }: Reading, { traits }: Match) =>
  !predicate.joins && !traits.restricts && (subject.start ?? 0) < (predicate.start ?? Infinity)
