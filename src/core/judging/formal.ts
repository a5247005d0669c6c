/** A judged argument in notations that other programs check. */
import { conclusionsOf, type Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { formulasOf } from '../logic/formulas.ts'
import { smtBlock } from '../logic/smt.ts'
import { logicOf } from './explain.ts'
import type { Judgement } from './judgement.ts'
import { normalOrder } from './normal-form.ts'

/** In the order of the normal form. A sentence with no reading has `null`. */
export interface FirstOrder {
  premises: (string | null)[]
  /** What is taken for granted and not stated. Existential import is not listed. */
  assumed: string[]
  conclusions: (string | null)[]
}

const claimsOf = ({ conclusions, propositions }: Judgement) =>
  conclusions.flatMap(({ sentence }) => propositions[sentence] ?? [])

export function firstOrder(argument: Argument, judgement: Judgement): FirstOrder {
  const { propositions, background } = judgement
  const { premises } = logicOf(judgement)
  const formulas = formulasOf([...premises, ...background], claimsOf(judgement))
  const assumed = formulas.splice(premises.length, background.length)
  const next = (sentence: number) => (propositions[sentence] ? formulas.shift()! : null)
  const claims = judgement.conclusions.map(({ sentence }) => sentence).filter((index) => index < propositions.length)
  const marked = conclusionsOf(argument)
  const stated = normalOrder(argument).filter(
    (sentence) => !claims.includes(sentence) && (propositions[sentence] || !marked.includes(sentence)),
  )
  return { premises: stated.sort((a, b) => a - b).map(next), assumed, conclusions: claims.map(next) }
}

/** One `(check-sat)`, which is `unsat` if the argument is valid. A script starts with `SMT_HEADER`. */
export function smtOf(judgement: Judgement, { existentialImport }: Pick<Conventions, 'existentialImport'>): string {
  return smtBlock(logicOf(judgement).premises, claimsOf(judgement), existentialImport, judgement)
}
