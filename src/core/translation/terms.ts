/** Compares which terms recur. No dictionary is needed: a term that recurs in one text must recur in the other. */
import { groupBy } from '../group-by.ts'
import type { Difference } from './difference.ts'
import { quote, type Side, type Slot } from './side.ts'
import { isObverted, isRestated, type ClausePair } from './statements.ts'

/** A term of the source, and the one that stands in its place. */
interface Counterparts {
  /** The translation's. */
  sentence: number
  source: Slot
  target: Slot
  /** One of the two is a complement, and the sentence's type does not make up for it. */
  isInverted: boolean
}

function counterpartsOf(pair: ClausePair): Counterparts[] {
  const { source, target, isTurned } = pair
  return source.slots.map((slot, at) => {
    const other = target.slots[isTurned ? 1 - at : at]!
    const isInverted = !slot.phrase.negated !== !other.phrase.negated
    return { sentence: target.sentence, source: slot, target: other, isInverted: isInverted && !isRestated(pair) }
  })
}

/**
 * Whether a denial may have moved into or out of the predicate's word. It may if the term recurs and is turned every
 * time, or if the text that has it twice has the opposite word in its other place.
 */
export function mayBeOpposite(pair: ClausePair, pairs: readonly ClausePair[], source: Side, target: Side): boolean {
  const [was, is] = [pair.source.slots[1], pair.target.slots[1]]
  const others = pairs.filter((other) => other !== pair)
  const uses = others.filter((other) => other.source.slots.some(({ first }) => first === was.first))
  if (uses.length > 0 && uses.every((other) => isObverted(other) && other.source.slots[1].first === was.first))
    return true
  return others
    .flatMap(counterpartsOf)
    .some(
      (other) =>
        [source.likeness(was, other.source), target.likeness(is, other.target)].sort().join() === 'opposed,same',
    )
}

export function compareTerms(pairs: readonly ClausePair[], source: Side, target: Side): Difference[] {
  const all = pairs.flatMap(counterpartsOf)
  const differences: Difference[] = []
  /** Each use of a term in one text, with its first use. */
  const repeatsIn = (side: 'source' | 'target') =>
    [...groupBy(all, (one) => one[side].first).values()].flatMap(([first, ...rest]) =>
      rest.map((later) => [first!, later] as const),
    )
  const note = (a: Counterparts, b: Counterparts, difference: Omit<Difference, 'sentences'>) =>
    differences.push({ sentences: [...new Set([a.sentence, b.sentence])], ...difference })

  for (const [a, b] of repeatsIn('source')) {
    const likeness = target.likeness(a.target, b.target)
    const [term, words] = [quote(a.source.phrase), `${quote(a.target.phrase)} and ${quote(b.target.phrase)}`]
    const wordings: [string, string] = [a.target.phrase.text, b.target.phrase.text]
    if (likeness === 'different') note(a, b, { kind: 'split', text: `${term} became two terms: ${words}.` })
    else if (likeness === 'opposed') note(a, b, { text: `${term} became ${words}, which may be opposites.` })
    else if (likeness === 'alike') note(a, b, { text: `${term} became ${words}. Are they one term?`, wordings })
    else if (a.isInverted !== b.isInverted)
      note(a, b, { kind: 'type', text: `A “non-” was lost or added: ${term} became ${words}.` })
  }
  for (const [a, b] of repeatsIn('target')) {
    const likeness = source.likeness(a.source, b.source)
    const text = `${quote(a.source.phrase)} and ${quote(b.source.phrase)} both became ${quote(a.target.phrase)}.`
    if (likeness === 'different') note(a, b, { kind: 'joined', text })
    else if (likeness !== 'same') note(a, b, { text: `${text} They may be one term in the source too.` })
  }
  return differences
}
