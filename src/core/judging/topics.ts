/**
 * "People", "whoever" and "creatures" mostly name only what the argument is about, and so everything. That is in doubt
 * where it also speaks of something else: "All tall people are rich. All giraffes are tall."
 */
import type { Kind } from '../engine/lexicon.ts'
import { EVERYTHING } from '../logic/proposition.ts'
import { follows } from '../logic/validate.ts'
import type { Identities } from '../terms/identity.ts'
import { atomsIn, atomsOf, type Atom, type NarrowTopic, type Structured } from '../terms/structure.ts'
import type { TermSource } from '../terms/term.ts'
import { assignLetters } from './lettering.ts'
import { Supposer, type Effect, type Supposition } from './suppositions.ts'

/** What each takes in for certain, and what raises the question. */
const TAKES_IN: Record<NarrowTopic, (kind: Kind | undefined) => boolean> = {
  people: (kind) => kind === 'person',
  anyone: (kind) => kind !== 'animal' && kind !== 'thing',
  creatures: (kind) => kind !== 'thing',
}

export interface Topics {
  /** They go without saying. */
  effects: Effect[]
  suppositions: Supposition[]
}

export function settleTopics(
  premises: readonly Structured[],
  conclusions: readonly Structured[],
  identities: Identities,
  source: TermSource,
): Topics {
  const statements = [...premises, ...conclusions]
  const effects: Effect[] = []
  const supposer = new Supposer(identities)
  const marked = statements.flatMap(atomsOf).filter(({ topic }) => topic)
  for (const topic of new Set(marked.map((atom) => atom.topic!))) {
    const uses = marked.filter((atom) => atom.topic === topic)
    const predicates = new Set(statements.map(({ predicate }) => predicate))
    // Where it stands alone it is a term like any other: "All people are mortal", "All dogs are creatures".
    const alone = uses.find(
      (atom) => !atom.headOf && (topic === 'people' || predicates.has(atom) || isMeantAsTerm(atom, premises)),
    )
    const { id, text } = alone ?? uses.find(({ start }) => start !== undefined) ?? uses[0]!
    for (const use of uses) Object.assign(use, { id, text })
    const subjects = subjectsOutside(topic, statements, source)
    if (alone) {
      // "People are kind or cruel. Tom is not cruel." Nothing here says who is one, so a name may be meant to be.
      const isPredicated = statements.some(({ predicate }) =>
        atomsIn(predicate).some((atom) => atom.id === id && !atom.headOf),
      )
      for (const { atom } of isPredicated ? [] : subjects.filter(({ isName }) => isName))
        supposer.add({ question: 'among', a: atom.text, b: text }, [{ does: 'include', id: atom.id, other: id }])
      continue
    }

    const answerOn = (atom: Atom) => identities.answerTo('among', atom.text, text)
    const isTakenIn = ({ atom, kind }: Subject) => answerOn(atom)?.same ?? TAKES_IN[topic](kind)
    const doubted = subjects.filter((subject) => !isTakenIn(subject))
    for (const { atom } of subjects.filter(isTakenIn)) {
      const included: Effect[] = doubted.length > 0 ? [{ does: 'include', id: atom.id, other: id }] : []
      if (topic === 'people' || answerOn(atom))
        supposer.add({ question: 'among', a: atom.text, b: text }, included, 'rules')
      else effects.push(...included)
    }
    if (doubted.length === 0) effects.push({ does: 'dissolve', id })
    else if (!doubted.some(({ atom }) => answerOn(atom)))
      supposer.add({ question: 'among', a: doubted[0]!.atom.text, b: text }, [{ does: 'dissolve', id }])
    else
      for (const { atom } of doubted)
        supposer.add({ question: 'among', a: atom.text, b: text }, [{ does: 'include', id: atom.id, other: id }])
  }
  return { effects, suppositions: supposer.found }
}

/** Each premise costs a proof. */
const MAX_PREMISES = 20

/** "No dogs are pets. All creatures are pets." If creatures were everything, there would be no dogs to speak of. */
function isMeantAsTerm({ topic, id }: Atom, premises: readonly Structured[]): boolean {
  if (topic !== 'creatures' || premises.length > MAX_PREMISES) return false
  const beside = new Set(
    premises
      .map(atomsOf)
      .filter((atoms) => atoms.some((atom) => atom.id === id))
      .flat()
      .map(({ term }) => term.key),
  )
  const others = new Set(premises.flatMap(atomsOf).flatMap(({ term, text }) => (beside.has(term.key) ? [] : text)))
  const emptiesOne = (effects: Effect[]) => {
    const { propositions, terms } = assignLetters(premises, effects)
    const isEmpty = (term: string) =>
      follows(propositions, { type: 'E', subject: { term, negated: false }, predicate: EVERYTHING }, false)
    return Object.entries(terms).some(([term, text]) => others.has(text) && isEmpty(term))
  }
  return emptiesOne([{ does: 'dissolve', id }]) && !emptiesOne([])
}

interface Subject {
  atom: Atom
  kind: Kind | undefined
  isName: boolean
}

/** What the sentences speak of that do not name the topic themselves. */
function subjectsOutside(topic: NarrowTopic, statements: readonly Structured[], source: TermSource): Subject[] {
  const { kindOf } = source.language.lexicon
  const isInside = (atom: Atom) => atom.topic === topic || (atom.topic !== undefined && atom.topic !== 'creatures')
  // "Whoever is a fan…" says itself that fans are among them.
  const vouchedFor = statements
    .filter(({ subject }) => topic !== 'people' && atomsIn(subject).some(isInside))
    .flatMap(atomsOf)
  const seen = new Set(vouchedFor.map(({ id }) => id))
  return statements.flatMap(({ subject, reading }) => {
    const atoms = atomsIn(subject)
    if (atoms.some(isInside)) return []
    const heads = atoms.filter(({ headOf }) => headOf)
    return (heads.length > 0 ? heads : atoms).flatMap((atom) => {
      if (seen.has(atom.id)) return []
      seen.add(atom.id)
      const kind = atom.negated ? undefined : kindOf?.(atom.term.words)
      // A name is a person's, whatever else the word can mean.
      const isName = reading.singular === true && (kind === undefined || /^\p{Lu}\p{Ll}+$/u.test(atom.text))
      return [{ atom, kind: isName ? 'person' : kind, isName }]
    })
  })
}
