import { judge } from '../../core/judging/judge.ts'
import type { Conventions } from '../../core/argument/conventions.ts'
import { unreadFinding, type Judgement } from '../../core/judging/judgement.ts'
import type { Following } from '../../core/judging/what-follows.ts'
import type { Argument } from '../../core/argument/argument.ts'

/** An argument with its verdict: what the review screen and the scratch pad both show. */
export interface Examined {
  argument: Argument
  judgement: Judgement
  conventions: Conventions
}

export function examine(argument: Argument, conventions: Conventions): Examined {
  return { argument, conventions, judgement: judge(argument, conventions) }
}

/** With no conclusion, and so no verdict. */
export function asPremises({ argument, judgement, conventions }: Examined, following: Following): Examined {
  const { propositions, terms, uses, merges } = following
  const premises = { ...unreadFinding(-1, []), conclusions: [], propositions, terms, uses, merges }
  return { argument, conventions: { ...conventions, standard: 'entailment' }, judgement: { ...judgement, ...premises } }
}
