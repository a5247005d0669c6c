import { judge } from '../../core/judging/judge.ts'
import type { Conventions } from '../../core/argument/conventions.ts'
import type { Judgement } from '../../core/judging/judgement.ts'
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
