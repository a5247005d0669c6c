import { bounded, Budget } from './budget.ts'
import { denialOf, waysToProve, weakest, type Way } from './meaning.ts'
import type { Proposition } from './proposition.ts'
import { backgroundNumber, statementsOf, SUPPOSED, Theory, type Semantics } from './theory.ts'

/** A way in which a conclusion follows. */
export interface Entailment extends Way {
  /** For each goal, the premises with its denial. None of them is consistent. */
  theories: Theory[]
  /** The numbers of the statements that were used, with repeats and perhaps some to spare. */
  used: number[]
}

export function entailmentOf(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
  budget = new Budget(),
): Entailment | null {
  for (const way of waysToProve(conclusion, premises, semantics.individuals)) {
    const entailment = follow(way, premises, semantics, budget)
    if (entailment) return entailment
  }
  return null
}

function follow(way: Way, premises: readonly Proposition[], semantics: Semantics, budget: Budget): Entailment | null {
  const theories: Theory[] = []
  let used = way.carries === undefined ? [] : [way.carries]
  for (const goal of way.goals) {
    const theory = new Theory(premises, semantics, [denialOf(goal, semantics.individuals)], budget)
    const conflict = theory.conflict()
    if (!conflict) return null
    theories.push(theory)
    used = used.concat(statementsOf(conflict))
  }
  return { ...way, theories, used }
}

/** Whether the weakest premises prove the strongest conclusion. */
export function entails(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
  budget = new Budget(),
): boolean {
  return entailmentOf(premises, conclusion, semantics, budget) !== null
}

export const hasQuantity = ({ quantity }: Proposition): boolean => quantity !== undefined

/** Whether a conclusion that `entails` denies might still follow: the strongest premises prove the weakest of it. */
export function mayFollow(
  premises: readonly Proposition[],
  conclusion: Proposition,
  semantics: Semantics,
  budget: Budget,
): boolean {
  if (!hasQuantity(conclusion) && !premises.some(hasQuantity)) return false
  const goals = weakest(conclusion, semantics.individuals)
  return follow({ goals }, premises, { ...semantics, atStrongest: true }, budget) !== null
}

/** The indices, ascending, of the premises and of the background that an entailment needs, with none to spare. */
export function minimalSupport(
  { theories, used, carries }: Omit<Entailment, 'goals'>,
  premises: readonly Proposition[],
  { background }: Semantics,
): { relevant: number[]; assumed: number[] } {
  const needed = new Set(used.toSorted((a, b) => a - b))
  needed.delete(SUPPOSED)
  const statements = [...premises.keys(), ...[...background.keys()].map(backgroundNumber)]
  const ignored = new Set(statements.filter((statement) => !needed.has(statement)))
  for (const { rules } of theories) rules.ignored = ignored
  // Past the bound, a proof with a premise to spare is still a proof.
  bounded(() => {
    for (const candidate of needed) {
      if (candidate === carries) continue
      ignored.add(candidate)
      if (theories.every((theory) => theory.refutesSupposed())) needed.delete(candidate)
      else ignored.delete(candidate)
    }
  }, null)
  return {
    relevant: [...needed].filter((statement) => statement >= 0),
    assumed: [...needed]
      .filter((statement) => statement < 0)
      .map(backgroundNumber)
      .reverse(),
  }
}

/** The indices of premises that contradict each other, with none to spare, or `null` if they are consistent. */
export function minimalConflict(
  premises: readonly Proposition[],
  semantics: Semantics,
  budget = new Budget(),
): number[] | null {
  const theory = new Theory(premises, semantics, [], budget)
  const conflict = theory.conflict()
  return conflict && minimalSupport({ theories: [theory], used: statementsOf(conflict) }, premises, semantics).relevant
}
