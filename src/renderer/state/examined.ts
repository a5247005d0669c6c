import { judge } from '../../core/judging/judge.ts'
import type { Conventions, Judgement } from '../../core/judging/judgement.ts'
import type { Argument } from '../../core/reading/argument.ts'

/** An argument with its verdict: what the review screen and the scratch pad both show. */
export interface Examined {
  argument: Argument
  judgement: Judgement
  conventions: Conventions
}

export function examine(argument: Argument, conventions: Conventions): Examined {
  return { argument, conventions, judgement: judge(argument, conventions) }
}
