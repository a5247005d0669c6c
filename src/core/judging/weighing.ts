/** Finds the open questions that a verdict turns on. A yes only ever adds to what can be proved. */
import type { Validation } from '../logic/validate.ts'
import type { Supposition } from './suppositions.ts'

/** Each trial is a whole verdict. */
const MAX_WEIGHED = 32

/**
 * The questions that would each make an invalid argument valid or, failing that, a smallest set that would together.
 * Answers that make the premises contradict each other are no reading of them, and do not count.
 */
export function decisive(
  open: readonly Supposition[],
  validateWith: (yes: Supposition[]) => Validation,
): Supposition[] {
  const weighed = open.slice(0, MAX_WEIGHED)
  if (weighed.length === 0) return []
  const isSound = ({ verdict, contradiction }: Validation) => verdict !== 'inconsistent' && contradiction.length === 0
  const turns = (validation: Validation) => validation.verdict !== 'invalid' && isSound(validation)

  const together = validateWith(weighed)
  if (together.verdict === 'invalid') return []
  if (together.reason === 'too-large') return weighed
  const alone = weighed.filter((one) => turns(validateWith([one])))
  if (alone.length > 0) return alone

  // Which of two clashing answers is kept depends on their order, so each gets its turn to come first.
  for (let first = 0; first < (isSound(together) ? 1 : weighed.length); first++) {
    let yes: Supposition[] = []
    for (const one of [...weighed.slice(first), ...weighed.slice(0, first)])
      if (isSound(validateWith([...yes, one]))) yes.push(one)
    if (!turns(validateWith(yes))) continue
    for (const one of yes.toReversed()) {
      const rest = yes.filter((other) => other !== one)
      if (turns(validateWith(rest))) yes = rest
    }
    return yes
  }
  return []
}
