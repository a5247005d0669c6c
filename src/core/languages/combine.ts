import type { PropositionType } from '../logic/proposition.ts'
import { rule, type Rule, type Traits } from '../engine/language.ts'

/** How a clause starts, with the type that it has when the rest affirms and when it denies. `null` gives no rule. */
export type Opening = [
  name: string,
  pattern: string,
  affirmed: PropositionType | null,
  denied: PropositionType | null,
  traits?: Traits,
  deniedTraits?: Traits,
]

/** How a clause goes on. */
export type Predication = [name: string, pattern: string, affirms: boolean, traits?: Traits]

/** One rule for each opening with each predication. */
export function combine(openings: readonly Opening[], predications: readonly Predication[]): Rule[] {
  return openings.flatMap(([name, opening, affirmed, denied, traits, deniedTraits = traits]) =>
    predications.flatMap(([verb, predication, affirms, verbTraits]) => {
      const type = affirms ? affirmed : denied
      const allTraits = { ...(affirms ? traits : deniedTraits), ...verbTraits }
      return type ? [rule(`${name}-${verb}`, type, `${opening} ${predication}`, allTraits)] : []
    }),
  )
}
