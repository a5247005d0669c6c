import { letter } from '../logic/canonical.ts'
import type { Literal, Proposition } from '../logic/proposition.ts'
import type { Occurrence, Statement } from '../terms/identity.ts'

export interface Lettered {
  /** One for each statement. */
  propositions: Proposition[]
  /** The first wording of each letter. */
  terms: Record<string, string>
}

/** Letters the terms in order of appearance. */
export function assignLetters(statements: readonly Statement[], idOf = (use: Occurrence) => use.id): Lettered {
  const letters = new Map<string, string>()
  const terms: Record<string, string> = {}
  const literalOf = (use: Occurrence): Literal => {
    const id = idOf(use)
    let term = letters.get(id)
    if (term === undefined) {
      letters.set(id, (term = letter(letters.size)))
      terms[term] = use.phrase.text
    }
    return { term, negated: use.phrase.negated === true }
  }
  const propositions = statements.map(({ reading: { type, singular }, subject, predicate }) => {
    const proposition: Proposition = { type, subject: literalOf(subject), predicate: literalOf(predicate) }
    if (singular) proposition.singular = true
    return proposition
  })
  return { propositions, terms }
}
