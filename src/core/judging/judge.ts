import type { Argument } from '../argument/argument.ts'
import { decide } from './decide.ts'
import { doubtfulMerges } from './doubtful-merges.ts'
import type { Conventions } from '../argument/conventions.ts'
import type { Judgement } from './judgement.ts'
import { assessRisk } from './risk.ts'

/** The one validator, for what rules, models and people have read alike. */
export function judge(argument: Argument, conventions: Conventions): Judgement {
  if (argument.direct) return directJudgement(argument, argument.direct.validity)
  const decided = decide(argument, conventions)
  const { outcome, grounds } = decided
  const mergesInDoubt =
    grounds && outcome.verdict === 'invalid'
      ? doubtfulMerges(grounds.input, grounds.ruling)
      : (grounds?.ruling.nestings ?? [])
  return Object.assign(outcome, { mergesInDoubt }, assessRisk(argument, decided, mergesInDoubt))
}

function directJudgement({ sentences }: Argument, validity: boolean): Judgement {
  return {
    verdict: validity ? 'syllogism' : 'invalid',
    validity,
    relevantPremises: [],
    form: null,
    formPremises: null,
    propositions: sentences.map(() => null),
    terms: {},
    merges: [],
    contradiction: [],
    sentencesInDoubt: [],
    mergesInDoubt: [],
    risk: 0.5,
    riskReasons: ['A model gave the verdict itself, and no logic checked it'],
  }
}
