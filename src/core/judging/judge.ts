import type { Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { decide } from './decide.ts'
import { unreadFinding, type Finding, type Judgement } from './judgement.ts'
import { assessRisk } from './risk.ts'

/** The one validator, for what rules, models and people have read alike. */
export function judge(argument: Argument, conventions: Conventions): Judgement {
  if (argument.direct) return directJudgement(argument, argument.direct.validity)
  const decided = decide(argument, conventions)
  return Object.assign(decided.outcome, assessRisk(decided))
}

function directJudgement({ sentences, conclusion }: Argument, validity: boolean): Judgement {
  const finding: Finding = { ...unreadFinding(conclusion, []), verdict: validity ? 'syllogism' : 'invalid', validity }
  return {
    ...finding,
    conclusions: [finding],
    propositions: sentences.map(() => null),
    terms: {},
    uses: [],
    merges: [],
    background: [],
    contradiction: [],
    risk: 0.5,
    riskReasons: ['A model gave the verdict itself, and no logic checked it'],
  }
}
