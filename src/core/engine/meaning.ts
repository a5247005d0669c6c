/** Terms as trees over a sentence's words, and the formulas by which rules build them: `S and not Q`. */
import type { Connective } from '../logic/proposition.ts'
import { memoize } from '../memoize.ts'
import type { Slot } from './pattern.ts'
import type { Span } from './template.ts'

export type Lead = string | Span[]

export interface TermTree {
  /** Absent if no one run of words says it. */
  span?: Span
  negated?: boolean
  joins?: { connective: Connective; parts: TermTree[] }
  /** What its words start with, besides the span: a rule's own text, or words from elsewhere in the sentence. */
  lead?: Lead
  /** It is the noun that the other parts describe. */
  isHead?: true
}

export type Meaning = (slots: Partial<Record<Slot, TermTree>>) => TermTree

const negate = (tree: TermTree): TermTree => ({ ...tree, negated: !tree.negated })

export function joined(connective: Connective, trees: readonly TermTree[]): TermTree {
  const parts = trees.flatMap((tree) =>
    tree.joins?.connective === connective && !tree.negated ? tree.joins.parts : [tree],
  )
  return parts.length === 1 ? parts[0]! : { joins: { connective, parts } }
}

/** "Cannot swim or fly" denies "can swim" and "can fly". */
export function withLead(tree: TermTree, lead: Lead): TermTree {
  if (!tree.joins) return { ...tree, lead }
  return { ...tree, lead, joins: { ...tree.joins, parts: tree.joins.parts.map((part) => withLead(part, lead)) } }
}

export const meaningOf = memoize((formula): Meaning => {
  const lexemes = formula.match(/\w+|[()]/g)!.reverse()
  const chain = (connective: Connective, operand: () => Meaning) => (): Meaning => {
    const operands = [operand()]
    while (lexemes.at(-1) === connective && lexemes.pop()) operands.push(operand())
    if (operands.length === 1) return operands[0]!
    return (slots) =>
      joined(
        connective,
        operands.map((meaning) => meaning(slots)),
      )
  }
  const operand = (): Meaning => {
    const lexeme = lexemes.pop()
    if (lexeme === 'things') return () => joined('and', [])
    if (lexeme !== 'not' && lexeme !== '(') {
      return (slots) => {
        const tree = slots[lexeme as Slot]
        if (!tree) throw new Error(`The meaning "${formula}" names a slot that its pattern lacks`)
        return lexeme === 'H' ? { ...tree, isHead: true } : tree
      }
    }
    const inner = lexeme === 'not' ? operand() : either()
    if (lexeme === 'not') return (slots) => negate(inner(slots))
    lexemes.pop()
    return inner
  }
  const either = chain('or', chain('and', operand))
  return either()
})
