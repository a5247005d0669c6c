import { entails, minimalConflict } from '../logic/entailment.ts'
import type { Proposition } from '../logic/proposition.ts'
import { semanticsOf } from '../logic/theory.ts'
import { occurrencesOf, type Occurrence } from '../terms/identity.ts'
import { similarity } from '../terms/similarity.ts'
import type { Term } from '../terms/term.ts'
import type { TermPair } from './judgement.ts'
import type { Lettered } from './lettering.ts'
import type { Case } from './ruling.ts'

const MAX_TRIED_ALONE = 8

/**
 * "Small animals" are animals, but "former senators" are not senators, and a letter hides both. Returns the pairs of a
 * longer term and a term inside it on which the conclusion hangs: to call such an argument invalid would be a guess.
 */
export function decisiveNestings(
  { premises, conclusion, identities, conventions, grammar }: Case,
  lettered: Lettered,
): TermPair[] {
  const { propositions } = lettered
  const letters = new Map<string, { use: Occurrence; letter: string }>()
  ;[...premises, conclusion].forEach((statement, index) => {
    const { subject, predicate } = propositions[index]!
    occurrencesOf(statement).forEach((use, side) => {
      letters.set(use.term.key, { use, letter: (side === 0 ? subject : predicate).term })
    })
  })

  const nestings = [...letters.values()].flatMap((outer) => {
    const { key, core } = outer.use.term
    const opposed = (grammar.language.lexicon.opposites ?? []).flatMap((prefix) =>
      key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
    )
    return [...partsOf(outer.use.term), ...opposed].flatMap((part) => {
      const inner = letters.get(part)
      if (!inner || inner.letter === outer.letter || identities.keptApartBy(outer.use, inner.use) === 'person')
        return []
      const [whole, within] = [
        { term: outer.letter, negated: false },
        { term: inner.letter, negated: opposed.includes(part) },
      ]
      const steps: Proposition[] = [{ type: 'A', subject: whole, predicate: within }]
      // "Animals that are lions" may be no more than a wording of "lions", and "immortal" of "non-mortal".
      // So may "wise men" be of what the argument calls "wise" and "men".
      const isHalf = letters.has(key.replace(part, '').trim())
      if (part === core || within.negated || isHalf) steps.push({ type: 'A', subject: within, predicate: whole })
      return [{ outer: outer.use, inner: inner.use, steps }]
    })
  })
  const semantics = semanticsOf(propositions, conventions.existentialImport)
  const suffices = (some: typeof nestings) => {
    const stated = [...propositions.slice(0, -1), ...some.flatMap(({ steps }) => steps)]
    return entails(stated, propositions.at(-1)!, semantics) && !minimalConflict(stated, semantics)
  }
  if (nestings.length === 0 || !suffices(nestings)) return []
  const alone = nestings.slice(0, MAX_TRIED_ALONE).filter((nesting) => suffices([nesting]))
  return (alone.length > 0 ? alone : nestings).map(({ outer, inner }) => ({
    a: outer.phrase.text,
    b: inner.phrase.text,
    similarity: similarity(outer.term, inner.term),
  }))
}

/** The keys of a term's core, and of each start and end of it. One Chinese character is only part of a word. */
function partsOf({ key, core }: Term): string[] {
  const parts = new Set(core ? [core] : [])
  for (let at = key.indexOf(' '); at >= 0; at = key.indexOf(' ', at + 1))
    parts.add(key.slice(0, at)).add(key.slice(at + 1))
  return [...parts].filter((part) => !/^\p{sc=Han}$/u.test(part))
}
