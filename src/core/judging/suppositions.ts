/** What could be supposed about an argument's terms, beyond what it states, and what the evidence is. */
import { compare, longerFirst, overlap, type Kinship } from '../terms/compare.ts'
import { pairKey, type Identities, type Merge } from '../terms/identity.ts'
import { similarity } from '../terms/similarity.ts'
import { atomsIn, atomsOf, isAtom, type Atom, type Structured } from '../terms/structure.ts'
import type { TermSource } from '../terms/term.ts'
import type { AboutTerms } from './questions.ts'

/** What a yes does to the atoms with these ids. */
export type Effect =
  | { does: 'join' | 'oppose' | 'include'; id: string; other: string }
  | { does: 'dissolve'; id: string }
  | { does: 'block'; id: string; other: string }

export interface Supposition extends Omit<AboutTerms, 'about'> {
  effects: Effect[]
  /** Who holds it to be so. If nobody does, it is an open question. */
  by?: Merge['by']
  similarity: number
}

/** Every two are compared, so a very long argument gets only those nearest to its conclusion. */
const MAX_ATOMS = 60

/** Makes suppositions, and looks up whether each has been answered. One that was answered no is dropped. */
export class Supposer {
  readonly found: Supposition[] = []
  readonly #identities: Identities

  constructor(identities: Identities) {
    this.#identities = identities
  }

  add({ question, a, b }: Omit<AboutTerms, 'about'>, effects: Effect[], by?: Merge['by'], likeness = 0): void {
    const answer = this.#identities.answerTo(question, a, b)
    // To keep two terms apart answers every question about them.
    const isRefused = answer ? !answer.same : this.#identities.answerTo(undefined, a, b)?.same === false
    if (!isRefused) this.found.push({ question, a, b, effects, by: answer?.by ?? by, similarity: likeness })
  }
}

/** `atoms` has one use of each term, those nearest to the conclusion first. */
export function supposeOfTerms(
  statements: readonly Structured[],
  all: readonly Atom[],
  identities: Identities,
  source: TermSource,
): Supposition[] {
  const supposer = new Supposer(identities)
  const atoms = all.filter(({ topic, headOf }) => !(topic && headOf)).slice(0, MAX_ATOMS)
  const related = new Set(
    statements.flatMap(({ subject, predicate }) =>
      isAtom(subject) && isAtom(predicate) ? [pairKey(subject.id, predicate.id)] : [],
    ),
  )
  const lone = loneIds(statements)
  const names = new Set(
    statements.flatMap(({ subject, reading }) => (reading.singular && isAtom(subject) ? [subject.id] : [])),
  )
  for (const [first, second] of identities.doubtful)
    supposer.add({ a: first.text, b: second.text }, [{ does: 'join', id: second.id, other: first.id }], undefined, 1)
  atoms.forEach((one, index) => {
    for (const other of atoms.slice(index + 1)) {
      if (one.term.key === other.term.key) continue
      const [a, b] = longerFirst(one.term, other.term) ? [one, other] : [other, one]
      // A sentence that has both terms takes them for two, and says how they relate. Only one inside the other can add to that.
      const areRelated = related.has(pairKey(a.id, b.id))
      const isWorthALook = !areRelated || a.term.key.includes(b.term.key) || b.term.key.includes(a.term.key)
      const kinship = isWorthALook ? compare(a.term, b.term, source) : undefined
      if (kinship) supposeOfPair(a, b, kinship, areRelated, supposer, source)
      const isLoose = !kinship && lone.has(a.id)
      const shared = isLoose && !areRelated && lone.has(b.id) && !holds(a, b) ? overlap(a, b, source) : 0
      if (shared > 0.5) supposeOfPair(a, b, 'maybe-same', false, supposer, source)
      // "Designed Tower Bridge" holds an individual, and "has offices in big cities" a class, of which more is said.
      const turnsOnRelation =
        holdsRelation(a, b, atoms) ||
        (isLoose && holds(a, b) && (names.has(b.id) || (lone.has(b.id) && isOwnerIn(a, b, source)))) ||
        (shared > 0 && atoms.some((atom) => endsIn(a, atom) || endsIn(b, atom)))
      if (turnsOnRelation)
        supposer.add({ question: 'relation', a: a.text, b: b.text }, [{ does: 'block', id: a.id, other: b.id }])
    }
  })
  supposeOfHeads(statements, supposer, source)
  supposeOfNouns(statements, atoms, supposer, source)
  return supposer.found
}

/** The terms that are used only once. A syllogism has none, so each is a sign of two wordings for one term. */
function loneIds(statements: readonly Structured[]): Set<string> {
  const [seen, lone] = [new Set<string>(), new Set<string>()]
  for (const { id } of statements.flatMap(atomsOf)) {
    if (seen.has(id)) lone.delete(id)
    else lone.add(id)
    seen.add(id)
  }
  return lone
}

const endsIn = (outer: Atom, { term: { key } }: Atom) => key.includes(' ') && outer.term.key.endsWith(` ${key}`)

/** 玻璃 in 玻璃的熔点. Where the noun comes first, the same shape is mostly a measure: "a pair of pants". */
const isOwnerIn = (outer: Atom, inner: Atom, source: TermSource) =>
  source.language.headLast === true &&
  outer.term.parts().some(({ modifier }) => source.term(modifier).key === inner.term.key)

const holds = (outer: Atom, inner: Atom) => outer !== inner && ` ${outer.term.key} `.includes(` ${inner.term.key} `)

function supposeOfPair(
  a: Atom,
  b: Atom,
  kinship: Kinship,
  areRelated: boolean,
  supposer: Supposer,
  source: TermSource,
) {
  const likeness = similarity(a.term, b.term)
  const add = (
    question: Supposition['question'],
    does: 'join' | 'oppose' | 'include',
    one: Atom,
    other: Atom,
    isSure = false,
  ) =>
    supposer.add(
      { question, a: one.text, b: other.text },
      [{ does, id: one.id, other: other.id }],
      isSure ? 'rules' : undefined,
      likeness,
    )
  if (kinship === 'complement' || kinship === 'maybe-opposite') {
    const [longer, shorter] = a.term.key.length >= b.term.key.length ? [a, b] : [b, a]
    add('opposite', 'oppose', longer, shorter, kinship === 'complement')
    return
  }
  if (kinship === 'narrower' || kinship === 'longer') {
    const isItsHead = a.term
      .parts()
      // Only the dictionary says that a capital city is a city, so it cannot prove a sentence that says just that.
      .some(
        ({ rule, head }) =>
          rule.kind === 'relation' && !(rule.when && areRelated) && source.term(head).key === b.term.key,
      )
    add('under', 'include', a, b, isItsHead && !a.whole)
    // Whoever has done it, 犯了错, is one who does it, 会犯错.
    if (source.language.lexicon.fallsUnder?.(b.term.words, a.term.words)) add('under', 'include', b, a, true)
  }
  if (kinship !== 'narrower' && !areRelated) add(undefined, 'join', a, b, kinship === 'spelling')
}

/** "Heads of horses" and "heads of animals" share a word, and each holds another of the argument's terms. */
function holdsRelation(a: Atom, b: Atom, atoms: readonly Atom[]): boolean {
  if (!a.term.key.includes(' ') || !b.term.key.includes(' ')) return false
  const innerOf = (one: Atom, other: Atom) =>
    atoms.find((atom) => holds(one, atom) && !holds(other, atom) && atom !== other)
  const [first, second] = [innerOf(a, b), innerOf(b, a)]
  if (!first || !second) return false
  const rest = (outer: Atom, inner: Atom) => ` ${outer.term.key} `.replace(` ${inner.term.key} `, ' ').trim().split(' ')
  const shared = rest(b, second)
  return rest(a, first).some((word) => shared.some((other) => word.slice(0, 4) === other.slice(0, 4)))
}

/** A noun that never stands alone may only name the topic: "boats" in "narrow boats". */
function supposeOfHeads(statements: readonly Structured[], supposer: Supposer, source: TermSource): void {
  const { fallsUnder } = source.language.lexicon
  const uses = statements.flatMap(atomsOf)
  const settled = new Set(uses.filter(({ headOf, topic }) => !headOf || topic).map(({ id }) => id))
  // An argument with both "fans of Ajax" and "fans of Porto" is not only about either.
  const named = new Set(uses.filter(({ text }) => / \p{Lu}/u.test(text)).map(({ id }) => id))
  for (const { id, text, term, headOf } of uses) {
    if (settled.has(id) || (named.size > 2 && named.has(id))) continue
    settled.add(id)
    // It is assumed where every sentence is about such things: "animals with four legs" among poodles.
    const isAbout = (atom: Atom) => atom.id === id || (!atom.negated && fallsUnder?.(atom.term.words, term.words))
    const isSure = statements.every(({ subject }) => atomsIn(subject).some(isAbout))
    supposer.add({ question: 'topic', a: text, b: headOf! }, [{ does: 'dissolve', id }], isSure ? 'rules' : undefined)
  }
}

/** "Books that are fiction" may be "fiction books", and "animals that are dogs" may be all the dogs. */
function supposeOfNouns(
  statements: readonly Structured[],
  atoms: readonly Atom[],
  supposer: Supposer,
  source: TermSource,
): void {
  const asked = new Set<string>()
  const ask = (a: Atom, b: Atom, ...also: Atom[]) => {
    if (asked.has(pairKey(a.id, b.id))) return
    asked.add(pairKey(a.id, b.id))
    const effects = [b, ...also].map(({ id }): Effect => ({ does: 'include', id: a.id, other: id }))
    supposer.add({ question: 'under', a: a.text, b: b.text }, effects)
  }
  for (const { subject } of statements) {
    if (isAtom(subject) || subject.connective !== 'and' || subject.parts.length !== 2) continue
    const parts = subject.parts.filter(isAtom).filter(({ negated, topic }) => !negated && !topic)
    const [head, other] = [parts.find(({ headOf }) => headOf), parts.find(({ headOf }) => !headOf)]
    if (!head || !other) continue
    if (source.language.lexicon.fallsUnder?.(other.term.words, head.term.words)) ask(other, head)
    const compounds = [' ', ''].map((gap) => other.term.key + gap + head.term.key)
    for (const atom of atoms) if (compounds.includes(atom.term.key)) ask(atom, other, head)
  }
}

/** An adjective is not carried from one noun to another, so each such use becomes a term of its own. */
export function partAdjectives(statements: readonly Structured[], identities: Identities): Supposition[] {
  const supposer = new Supposer(identities)
  const byId = new Map<string, Atom[]>()
  for (const atom of statements.flatMap(atomsOf)) {
    if (atom.describes) byId.set(atom.id, [...(byId.get(atom.id) ?? []), atom])
  }
  for (const [id, uses] of byId) {
    const nouns = [...new Map(uses.map(({ describes }) => [describes!.noun, describes!.text]))]
    if (nouns.length < 2) continue
    for (const use of uses) use.id = `${id}@${use.describes!.noun}`
    const effects = nouns.map(([noun]): Effect => ({ does: 'join', id: `${id}@${noun}`, other: id }))
    supposer.add({ question: 'carried', a: nouns[0]![1], b: nouns[1]![1] }, effects)
  }
  return supposer.found
}
