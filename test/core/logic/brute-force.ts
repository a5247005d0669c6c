/** The meaning of the statements, by search over models. It shares no code with the validator. */
import fc from 'fast-check'

export const literal = (term, negated = false) => ({ term, negated })

const has = (thing, { term, negated }) => thing.includes(term) !== negated

export function isTrue({ type, subject, predicate, singular }, things) {
  const members = things.filter((thing) => has(thing, subject))
  if (singular && members.length === 0) return false
  const inside = members.filter((thing) => has(thing, predicate)).length
  return { A: inside === members.length, E: inside === 0, I: inside > 0, O: inside < members.length }[type]
}

const termsIn = (statements) => [...new Set(statements.flatMap((s) => [s.subject.term, s.predicate.term]))]
const subsets = (members) => members.reduce((all, member) => all.flatMap((set) => [set, [...set, member]]), [[]])

export const INDIVIDUAL = 'Z'

export function isModel(things, statements, existentialImport) {
  const count = (term) => things.filter((thing) => thing.includes(term)).length
  const isAllowed = (term) => (term === INDIVIDUAL ? count(term) === 1 : !existentialImport || count(term) > 0)
  return things.length > 0 && termsIn(statements).every(isAllowed)
}

/** Things of one kind are alike to every statement, so a model is a set of kinds. */
export function follows(premises, conclusion, existentialImport) {
  const statements = [...premises, conclusion]
  const universals = premises.filter(({ type }) => 'AE'.includes(type))
  const kinds = subsets(termsIn(statements)).filter((kind) =>
    universals.every((premise) => isTrue({ ...premise, singular: false }, [kind])),
  )
  return subsets(kinds).every(
    (things) =>
      !isModel(things, statements, existentialImport) ||
      !premises.every((premise) => isTrue(premise, things)) ||
      isTrue(conclusion, things),
  )
}

export function propositions(terms, { individuals = true } = {}) {
  const literals = fc.record({ term: fc.constantFrom(...terms), negated: fc.constantFrom(false, false, false, true) })
  const general = fc.record({ type: fc.constantFrom(...'AAEIO'), subject: literals, predicate: literals })
  const singular = fc.record({
    type: fc.constantFrom(...'AE'),
    subject: fc.constant(literal(INDIVIDUAL)),
    predicate: literals,
    singular: fc.constant(true),
  })
  return individuals ? fc.oneof({ weight: 4, arbitrary: general }, singular) : general
}
