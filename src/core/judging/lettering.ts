/** Gives an argument's terms their letters, in order of appearance, so that logic sees nothing else. */
import { letter } from '../logic/canonical.ts'
import { both, complement, EVERYTHING, isEverything, type Expression, type Proposition } from '../logic/proposition.ts'
import { isAtom, type Node, type Structured } from '../terms/structure.ts'
import type { Effect } from './suppositions.ts'

/** Where a letter's term stands. */
export interface LetterUse {
  letter: string
  sentence: number
  text: string
  /** Absent if it is not a span of the sentence. */
  start?: number
  /** The wording is the letter's complement, as "unhappy" is of "happy". */
  opposed?: true
}

export interface Lettered {
  /** One for each statement. */
  propositions: Proposition[]
  /** The first wording of each letter. */
  terms: Record<string, string>
  uses: LetterUse[]
  /** What is assumed and not stated. */
  background: Proposition[]
}

export type Letterable = Pick<Structured, 'sentence' | 'reading' | 'subject' | 'predicate' | 'except'>

/** The id that stands for another, and whether as its complement. `null` is everything. */
type Target = { id: string | null; negated: boolean }

export function assignLetters(
  statements: readonly Letterable[],
  effects: readonly Effect[] = [],
  existentialImport = false,
): Lettered {
  const targets = new Map<string, Target>()
  const targetOf = (id: string): Target => {
    let target: Target = { id, negated: false }
    for (let next = targets.get(id); next; next = next.id === null ? undefined : targets.get(next.id))
      target = { id: next.id, negated: target.negated !== next.negated }
    return target
  }
  for (const effect of effects) {
    if (effect.does === 'include' || effect.does === 'block') continue
    const from = targetOf(effect.id)
    const to = effect.does === 'dissolve' ? { id: null, negated: false } : targetOf(effect.other)
    const negated = (from.negated !== to.negated) !== (effect.does === 'oppose')
    if (from.id !== null && from.id !== to.id) targets.set(from.id, { id: to.id, negated })
  }

  const letters = new Map<string, string>()
  const lettered: Lettered = { propositions: [], terms: {}, uses: [], background: [] }
  const expressionOf = (node: Node, sentence: number): Expression => {
    if (!isAtom(node)) {
      const parts = node.parts.map((part) => expressionOf(part, sentence))
      const isAll = node.connective === 'or' && parts.some(isEverything)
      const joined = isAll
        ? EVERYTHING
        : node.connective === 'and'
          ? both(...parts)
          : { ...node, parts, negated: false }
      const marked = node.isSupposed && 'parts' in joined ? { ...joined, isSupposed: node.isSupposed } : joined
      return node.negated ? complement(marked) : marked
    }
    const { id, negated } = targets.size > 0 ? targetOf(node.id) : { id: node.id, negated: false }
    if (id === null) return negated === node.negated ? EVERYTHING : complement(EVERYTHING)
    let term = letters.get(id)
    if (term === undefined) letters.set(id, (term = letter(letters.size)))
    // "Immortal" does not word the letter of "mortal".
    if (!negated) lettered.terms[term] ??= node.text
    lettered.uses.push({
      letter: term,
      sentence,
      text: node.text,
      start: node.start,
      ...(negated && { opposed: true }),
    })
    return { term, negated: negated !== node.negated }
  }
  for (const { sentence, reading, subject, except, predicate } of statements) {
    const [first, excepted] = [expressionOf(subject, sentence), except && expressionOf(except, sentence)]
    const proposition: Proposition = {
      type: reading.type,
      subject: first,
      predicate: expressionOf(predicate, sentence),
    }
    if (reading.singular && 'term' in first && !first.negated) proposition.singular = true
    if (reading.identity && proposition.singular) proposition.identity = true
    if (reading.quantity) proposition.quantity = reading.quantity
    if (excepted) proposition.except = excepted
    lettered.propositions.push(proposition)
  }

  const known = (id: string): Expression | undefined => {
    const target = targetOf(id)
    const term = target.id === null ? undefined : letters.get(target.id)
    return term === undefined ? undefined : { term, negated: target.negated }
  }
  for (const effect of effects) {
    const subject = known(effect.id)
    const predicate = effect.does === 'include' ? known(effect.other) : undefined
    if (subject && predicate) lettered.background.push({ type: 'A', subject, predicate })
    // "Unhappy" is a term of the argument, and keeps its import when it is lettered as a complement.
    if (subject && effect.does === 'oppose' && existentialImport)
      lettered.background.push({ type: 'I', subject: EVERYTHING, predicate: subject })
  }
  return lettered
}
