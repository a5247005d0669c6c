import { validate } from '../logic/validate.ts'
import { occurrencesOf, type Occurrence } from '../terms/identity.ts'
import { presence } from '../terms/similarity.ts'
import type { Term } from '../terms/term.ts'
import { assignLetters } from './lettering.ts'
import { decisiveNestings } from './nested-terms.ts'
import type { Case, Ruling } from './ruling.ts'

/** Logic's own answer. */
export function ruleByEntailment(input: Case): Ruling {
  const lettered = assignLetters([...input.premises, input.conclusion])
  const { propositions } = lettered
  const { verdict, relevant, contradiction, placed } = validate(
    propositions.slice(0, -1),
    propositions.at(-1)!,
    input.conventions.existentialImport,
  )
  // One more premise never spoils a proof, so only an invalid verdict waits on unread ones.
  const blocking = verdict === 'invalid' ? unreadAndLinked(input) : []
  const nestings = verdict === 'invalid' ? decisiveNestings(input, lettered) : []
  const form = placed && { form: placed.syllogism.form, premises: placed.premises }
  return {
    verdict: blocking.length + nestings.length > 0 ? 'unread' : verdict,
    lettered,
    relevant,
    contradiction,
    form,
    blocking,
    nestings,
    fits: [],
  }
}

function unreadAndLinked(input: Case): number[] {
  if (input.unread.length === 0) return []
  const terms = [...new Set(linkedUses(input).map(({ term }) => term))]
  return input.unread
    .filter(({ text }) => {
      const stems = input.grammar.stems(text)
      return terms.some((term) => mentions(stems, term))
    })
    .map(({ sentence }) => sentence)
}

/** The uses of the conclusion's terms, and of all that premises link to them. */
export function linkedUses({ premises, conclusion }: Case): Occurrence[] {
  const neighbours = new Map<string, Occurrence[]>()
  for (const premise of premises) {
    for (const { id } of occurrencesOf(premise)) {
      if (!neighbours.has(id)) neighbours.set(id, [])
      neighbours.get(id)!.push(premise.subject, premise.predicate)
    }
  }
  const uses = new Set(occurrencesOf(conclusion))
  for (const { id } of uses) {
    for (const use of neighbours.get(id) ?? []) uses.add(use)
    neighbours.delete(id)
  }
  return [...uses]
}

/** It errs toward yes, since a wrong no would pass an unread argument off as invalid. */
function mentions(stems: readonly string[], term: Term): boolean {
  const words = term.key.split(' ')
  const longest = Math.max(...words.map((word) => word.length))
  const isTelling = (word: string) => word.length > 4 || (word.length === longest && longest > 1)
  return words.some((word) => isTelling(word) && stems.includes(word)) || presence(term, stems) >= 0.5
}
