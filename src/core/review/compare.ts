import { decide } from '../judging/decide.ts'
import { DEFAULT_CONVENTIONS } from '../argument/conventions.ts'
import { normalForm, pivotForm } from '../judging/normal-form.ts'
import type { Argument } from '../argument/argument.ts'
import type { Decision, Status } from '../argument/decision.ts'

/** Equal for two readings that logic cannot tell apart, whoever made them and wherever their spans end. */
export function readingSignature(argument: Argument): string {
  return `${argument.conclusion} ${normalForm(argument, decide(argument, DEFAULT_CONVENTIONS).outcome)}`
}

function content({ sentences, conclusion, links, direct }: Argument): string {
  return JSON.stringify([
    sentences.map(({ text, read, setAside }) => [
      text,
      setAside ? 'aside' : read?.reading ? pivotForm(read.reading) : null,
    ]),
    conclusion,
    links.map(({ a, b, same }) => [a, b, same]),
    direct?.validity,
  ])
}

/** Whether nothing was corrected between two readings, down to the wording of each term. */
export const sameReading = (a: Argument, b: Argument): boolean => a === b || content(a) === content(b)

/** A reviewed item is `accepted` if the person left it as the machine read it. */
export function reviewedStatus(
  { argument, override }: Pick<Decision, 'argument' | 'override'>,
  machine: Argument | null,
): Status {
  return override === null && machine !== null && sameReading(machine, argument) ? 'accepted' : 'corrected'
}
