/** One SMT-LIB script, with one `(check-sat)` for each item that has a verdict. */
import type { Conventions } from '../../core/argument/conventions.ts'
import { InputError } from '../../core/errors.ts'
import { smtOf } from '../../core/judging/formal.ts'
import { SMT_HEADER } from '../../core/logic/smt.ts'
import type { Encoder } from './encoder.ts'
import { wordValidity, type Outcome } from './row.ts'

const INTRODUCTION = '; Each item with a verdict has one check, in order. "unsat" means valid, and "sat" invalid.\n'

/** The formulas of such an item may not bear out its verdict. */
export const isNotLogics = ({ argument, judgement, final }: Outcome): boolean =>
  final !== null &&
  final.validity !== null &&
  (final.validity !== judgement!.validity || final.conventions.standard === 'semeval' || Boolean(argument!.direct))

export function smtEncoder({ standard }: Conventions): Encoder {
  if (standard === 'semeval') {
    throw new InputError(
      'SMT-LIB is for the entailment standard. The semeval standard counts only syllogisms, which no solver can confirm (--standard entailment).',
    )
  }
  let header = INTRODUCTION + SMT_HEADER
  const start = () => ([header, (header = '')] as const)[0]
  return { add: (outcome) => start() + blockOf(outcome), end: () => [start()] }
}

function blockOf(outcome: Outcome): string {
  const { item, judgement, final } = outcome
  // As JSON, no text can end its comment and be run as a command.
  const heading = `\n; Item ${JSON.stringify(item.id)}`
  if (!final || final.validity === null) return `${heading} has no verdict, and so no check.\n`
  const remark = isNotLogics(outcome) ? ', which is not what logic makes of these formulas' : ''
  const terms = Object.entries(judgement!.terms).map(([letter, text]) => `; ${letter} = ${JSON.stringify(text)}\n`)
  return `${heading}: ${wordValidity(final.validity)}${remark}\n${terms.join('')}${smtOf(judgement!, final.conventions)}`
}
