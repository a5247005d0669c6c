/** The meaning of statements with brackets and names, by search over models. It shares no code with the validator. */
import fc from 'fast-check'
import { literal } from './brute-force.ts'

const THINGS = { connective: 'and', parts: [], negated: false }
const NAMES = 'XYZ'
const isName = (term) => NAMES.includes(term)

/** A thing is the list of the terms that are true of it. */
function is(thing, expression) {
  if (expression.term) return thing.includes(expression.term) !== expression.negated
  const method = expression.connective === 'and' ? 'every' : 'some'
  return expression.parts[method]((part) => is(thing, part)) !== expression.negated
}

const agrees = (thing, { type, predicate }) => is(thing, predicate) === 'AI'.includes(type)
const isUniversal = ({ type }) => 'AE'.includes(type)

function allows(statement, thing) {
  if (!isUniversal(statement)) return true
  if (statement.except && is(thing, statement.except)) return !agrees(thing, statement)
  return !is(thing, statement.subject) || agrees(thing, statement)
}

/** "Most" is more than half, and a number is at least so many. */
export function holds(statement, things) {
  if (isUniversal(statement)) return things.every((thing) => allows(statement, thing))
  const members = things.filter((thing) => is(thing, statement.subject))
  const count = members.filter((thing) => agrees(thing, statement)).length
  return statement.quantity === 'most' ? 2 * count > members.length : count >= (statement.quantity ?? 1)
}

const within = (expression) => [expression, ...(expression.parts ?? []).flatMap(within)]
const written = ({ subject, predicate, except }) => [subject, predicate, ...(except ? [except] : [])].flatMap(within)
const lettersOf = (statements) => [...new Set(statements.flatMap(written).flatMap(({ term }) => term ?? []))]
const subsets = (members) => members.reduce((all, member) => all.flatMap((set) => [set, [...set, member]]), [[]])
const kindsAllowed = (premises, letters) =>
  subsets(letters).filter((kind) => premises.every((premise) => allows(premise, kind)))
const exists = (things, expression) => things.some((thing) => is(thing, expression))

/** Each way to give every name to exactly one thing. */
function bearers(names, kinds) {
  if (names.length === 0) return [[]]
  const rest = (kind) => names.filter((name) => !kind.includes(name))
  return kinds
    .filter((kind) => kind.includes(names[0]) && kind.filter(isName).every((name) => names.includes(name)))
    .flatMap((kind) => bearers(rest(kind), kinds).map((others) => [kind, ...others]))
}

/** The simple terms that have existential import. */
export function inhabitedTerms(premises, conclusion) {
  const letters = lettersOf([...premises, conclusion])
  const isEmpty = (term, given) => !kindsAllowed(given, letters).some((kind) => kind.includes(term))
  const isAboutAll = ({ subject, predicate }) => [subject, predicate].some(({ parts }) => parts?.length === 0)
  const callsEmpty = (premise, term) =>
    isAboutAll(premise) && lettersOf([premise]).includes(term) && isEmpty(term, [premise])
  const others = premises.filter((premise) => !letters.some((term) => callsEmpty(premise, term)))
  const isExcused = (term) =>
    premises.some((premise) => callsEmpty(premise, term)) ||
    (lettersOf(premises).includes(term) && isEmpty(term, premises) && !isEmpty(term, others))
  return letters.filter((term) => !isExcused(term))
}

/** Things of one kind are alike to every statement without a quantity, so a model is a set of kinds. */
export function modelsOf(premises, conclusion, existentialImport) {
  const letters = lettersOf([...premises, conclusion])
  const kinds = kindsAllowed(premises, letters)
  const unnamed = kinds.filter((kind) => !kind.some(isName))
  const terms = existentialImport ? inhabitedTerms(premises, conclusion) : []
  const models = bearers(letters.filter(isName), kinds)
    .flatMap((named) => subsets(unnamed).map((others) => [...named, ...others]))
    .filter((things) => things.length > 0 && terms.every((term) => exists(things, literal(term))))
    .filter((things) => premises.every((premise) => holds(premise, things)))
  if (!existentialImport) return models

  const remainder = ({ subject, except }) =>
    except ? [{ connective: 'and', parts: [subject, { ...except, negated: !except.negated }] }] : []
  const compounds = [...premises.flatMap(written), ...premises.flatMap(remainder)]
    .flatMap((expression) => (expression.parts ? [{ ...expression, negated: false }] : []))
    .filter((compound) => !is([], compound) && models.some((things) => exists(things, compound)))
  const having = (some) => models.filter((things) => some.every((compound) => exists(things, compound)))
  const together = having(compounds)
  return together.length > 0 ? together : having(compounds.filter((compound) => exists(unnamed, compound)))
}

export const namesEachOne = (things, statements) =>
  lettersOf(statements)
    .filter(isName)
    .every((name) => things.filter((thing) => thing.includes(name)).length === 1)

const rarely = fc.constantFrom(false, false, false, true)

function expressions(terms) {
  const letter = fc.record({ term: fc.constantFrom(...terms), negated: rarely })
  const bracket = (part) =>
    fc.record({
      connective: fc.constantFrom('and', 'or'),
      parts: fc.array(part, { minLength: 2, maxLength: 3 }),
      negated: rarely,
    })
  return fc.oneof(
    { weight: 8, arbitrary: letter },
    { weight: 5, arbitrary: bracket(letter) },
    bracket(fc.oneof(letter, bracket(letter))),
    fc.constant(THINGS),
  )
}

export function statements(terms, names = '', { namesAsPredicates = false, quantities = [] } = {}) {
  const [subject, predicate] = [expressions(terms), expressions(namesAsPredicates ? terms + names : terms)]
  const universal = fc.constantFrom(...'AE')
  const kinds = [
    { weight: 10, arbitrary: fc.record({ type: fc.constantFrom(...'AAAEEIO'), subject, predicate }) },
    fc.record({ type: universal, subject, predicate, except: subject }),
  ]
  if (names) {
    const name = fc.constantFrom(...names).map((term) => literal(term))
    const singular = { type: universal, subject: name, singular: fc.constant(true) }
    kinds.push({ weight: 5, arbitrary: fc.record({ ...singular, predicate }) })
    kinds.push({ weight: 3, arbitrary: fc.record({ ...singular, predicate: name, identity: fc.constant(true) }) })
  }
  if (quantities.length > 0) {
    const quantity = fc.constantFrom(...quantities)
    kinds.push({ weight: 10, arbitrary: fc.record({ type: fc.constantFrom(...'IIO'), subject, predicate, quantity }) })
  }
  return fc.oneof(...kinds)
}

/** `[premises, conclusion]`. A name may be a predicate only if an identity shows it to be a name. */
export function randomArguments(terms, names, { maxLength = 4, ...options } = {}) {
  const each = statements(terms, names, options)
  const declared = [...(options.namesAsPredicates ? names : '')].map((name) => ({
    type: 'A',
    subject: literal(name),
    predicate: literal(name),
    singular: true,
    identity: true,
  }))
  const premises = fc.array(each, { minLength: 1, maxLength, size: 'max' }).map((some) => [...some, ...declared])
  return fc.tuple(premises, each)
}
