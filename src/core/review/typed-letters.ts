/** What the letters of a typed form stand for. */
import { groupBy } from '../group-by.ts'
import type { Judgement } from '../judging/judgement.ts'
import type { LetterUse } from '../judging/lettering.ts'
import { isLetter } from '../logic/canonical.ts'
import { expressionsOf, isLiteral, termsOf, type Expression, type Literal } from '../logic/proposition.ts'
import type { Proposition } from '../logic/proposition.ts'

/** One sentence, as it was judged and as it was typed. */
export interface Line {
  sentence: number
  before: Proposition | null
  after: Proposition | null
}

const literalsIn = (expression: Expression): Literal[] =>
  isLiteral(expression) ? [expression] : expression.parts.flatMap(literalsIn)

export const literalsOf = (proposition: Proposition | null): Literal[] =>
  proposition ? expressionsOf(proposition).flatMap(literalsIn) : []

export const usesBySentence = ({ uses }: Pick<Judgement, 'uses'>): Map<number, LetterUse[]> =>
  groupBy(uses, ({ sentence }) => sentence)

/**
 * The typed letter for each letter that was on the screen. A letter keeps its meaning, with two exceptions. She may
 * letter the whole argument her own way. And she may write another letter in every place of one, which joins the two.
 */
export function renaming(lines: readonly Line[]): (letter: string) => string | undefined {
  const inPlaceOf = new Map<string, string | null>()
  for (const { before, after } of lines) {
    const [old, typed] = [literalsOf(before), literalsOf(after)]
    old.forEach(({ term, negated }, at) => {
      // Where she added or dropped a term, places say nothing, but a letter that is still there has stayed itself.
      const other = old.length === typed.length ? typed[at] : typed.find((literal) => literal.term === term)
      if (!other) return
      const isAlike = isLetter(other.term) && (other.negated === negated || other.term === term)
      inPlaceOf.set(term, isAlike && [undefined, other.term].includes(inPlaceOf.get(term)!) ? other.term : null)
    })
  }
  const targets = new Set(inPlaceOf.values())
  const relettered = lines.filter(
    ({ before, after }) => before && after && termsOf(after).some((term) => !termsOf(before).includes(term)),
  )
  if (!targets.has(null) && relettered.length > (targets.size === inPlaceOf.size ? 0 : 1))
    return (letter) => inPlaceOf.get(letter) ?? (targets.has(letter) ? undefined : letter)
  const typed = new Set(lines.flatMap(({ after }) => (after ? termsOf(after) : [])))
  return (letter) => (typed.has(letter) ? letter : (inPlaceOf.get(letter) ?? undefined))
}
