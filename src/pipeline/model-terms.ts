import { judge } from '../core/judging/judge.ts'
import type { Conventions } from '../core/argument/conventions.ts'
import { termsAsked, type AboutTerms } from '../core/judging/questions.ts'
import type { Argument } from '../core/argument/argument.ts'
import { withLink } from '../core/review/links.ts'
import type { Model } from '../model/model.ts'
import { CONTROL_PAIRS, termPairTask } from '../model/tasks/term-pair.ts'

interface Options {
  conventions: Conventions
  notify(message: string): void
}

const keyOf = ({ a, b }: AboutTerms) => `${a}\n${b}`

/** Has the model say which terms are one. It is asked only about pairs whose merge would change the verdict. */
export async function settleTerms(start: Argument, model: Model, options: Options): Promise<Argument> {
  const asked = new Set<string>()
  for (let argument = start; ;) {
    const pair = termsAsked(judge(argument, options.conventions).questions).find(
      (pair) => !pair.question && !asked.has(keyOf(pair)),
    )
    if (!pair) return argument
    asked.add(keyOf(pair))
    const { a, b } = pair
    // A "different" is not recorded: the merge stays on offer, and the item keeps its risk.
    if (!(await model.ask(termPairTask(a, b)))) continue
    if (!(await tellsTermsApart(model, options))) return argument
    argument = withLink(argument, { a, b, same: true, by: 'model', source: model.source })
  }
}

async function tellsTermsApart(model: Model, { notify }: Options): Promise<boolean> {
  for (const [a, b] of CONTROL_PAIRS) {
    if (!(await model.ask(termPairTask(a, b)))) continue
    notify(`${model.name} calls "${a}" and "${b}" one term, so its merges are not used.`)
    return false
  }
  return true
}
