import { validate } from '../logic/validate.ts'
import { ALIKE } from '../terms/best-fit.ts'
import { countUses, occurrencesOf, type Occurrence } from '../terms/identity.ts'
import { similarity } from '../terms/similarity.ts'
import { linkedUses } from './entailment-standard.ts'
import type { TermPair } from './judgement.ts'
import { assignLetters } from './lettering.ts'
import type { Case, Ruling } from './ruling.ts'

const MAX_TERMS = 40
const MAX_TRIED = 8

/** Pairs of terms that may be one, and would each make an invalid argument valid. They are offered, never applied. */
export function doubtfulMerges(input: Case, { lettered, form }: Ruling): TermPair[] {
  if (Object.keys(lettered.terms).length < 4) return []
  const { premises, conclusion, identities, conventions } = input
  const statements = [...premises, conclusion]
  const counts = countUses(statements)
  const isAlone = ({ id }: Occurrence) => counts.get(id) === 1
  const linked = distinct(linkedUses(input))
  const terms = distinct([...linked, ...statements.flatMap(occurrencesOf)]).slice(0, MAX_TERMS)

  const candidates = terms.flatMap((a, index) =>
    (index < linked.length ? terms.slice(index + 1) : []).flatMap((b) => {
      const likeness = similarity(a.term, b.term)
      // Once three terms make a whole syllogism, no unlike word is missing from it.
      const isPlausible = likeness >= ALIKE || (form === null && isAlone(a) && isAlone(b))
      return isPlausible && !identities.areRelated(a, b) && !identities.keptApartBy(a, b) ? [{ a, b, likeness }] : []
    }),
  )
  return candidates
    .sort((first, second) => second.likeness - first.likeness)
    .slice(0, MAX_TRIED)
    .filter(({ a, b }) => {
      const { propositions } = assignLetters(statements, ({ id }) => (id === b.id ? a.id : id))
      const { verdict } = validate(propositions.slice(0, -1), propositions.at(-1)!, conventions.existentialImport)
      if (verdict === 'syllogism') return true
      return conventions.standard === 'entailment' && verdict !== 'invalid' && verdict !== 'inconsistent'
    })
    .map(({ a, b, likeness }) => ({ a: a.phrase.text, b: b.phrase.text, similarity: likeness }))
}

const distinct = (uses: Occurrence[]) => [...new Map(uses.map((use) => [use.id, use])).values()]
