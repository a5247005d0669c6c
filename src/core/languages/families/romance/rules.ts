/** The order in which the rules are tried: from the wordings that show their terms most surely to those that show them least. */
import type { Opening, Pairing, Rule } from '../../../engine/rules.ts'
import { attributes, existence, floating, impossibilities, inversions, persons, requirements } from './idioms.ts'
import {
  allNotAsNotAll,
  anyOneOfAKind,
  complemented,
  conditions,
  everyoneOrNoOne,
  exceptions,
  individuals,
  kinds,
  leftOut,
  quantified,
  recurring,
  shortIndividuals,
  subjectless,
  universals,
} from './openings.ts'
import { affirmedVerb, copular, deniedVerb, past, qualified, verbal, type Leads } from './predications.ts'
import { sets } from './sets.ts'

/** Before an unknown word, "todo" is more likely "every" than "everything". */
const isPronoun = ({ name }: Opening) => !name.endsWith('everything')

export function sharedRules(leads: Leads, allNotMeansNotAll: boolean): (Rule | Pairing)[] {
  const openings = allNotMeansNotAll ? [...allNotAsNotAll, ...quantified] : quantified
  const withVerb = verbal(leads)
  const known = [...copular, ...past(leads), ...withVerb]
  const unknown = [deniedVerb, affirmedVerb]
  return [
    ...sets,
    ...requirements(leads),
    { name: 'conditions', openings: conditions, predications: [...known, ...unknown] },
    ...impossibilities,
    ...existence,
    ...inversions,
    { name: 'qualified', openings: [...everyoneOrNoOne, ...universals, ...kinds], predications: qualified },
    { name: 'complements', openings: [...complemented, ...exceptions], predications: [...known, ...unknown] },
    { name: 'copula', openings, predications: copular },
    { name: 'known-verb', openings, predications: [...past(leads), ...withVerb] },
    { name: 'subjectless', openings: subjectless, predications: known },
    { name: 'denied-verb', openings, predications: [deniedVerb] },
    { name: 'affirmed-verb', openings: [...openings, ...subjectless.filter(isPronoun)], predications: [affirmedVerb] },
    ...attributes,
    ...floating,
    ...persons,
    { name: 'left-out', openings: [leftOut], predications: [...known, deniedVerb] },
    { name: 'individuals', openings: individuals, predications: known },
    { name: 'kinds', openings: kinds, predications: known },
    { name: 'any-one', openings: anyOneOfAKind, predications: [...copular, ...withVerb] },
    { name: 'denied-of-one', openings: [...shortIndividuals, ...individuals], predications: [deniedVerb] },
    { name: 'denied-of-kinds', openings: [...kinds, ...anyOneOfAKind], predications: [deniedVerb] },
    { name: 'affirmed-of-one', openings: shortIndividuals, predications: [affirmedVerb] },
    {
      name: 'affirmed-of-kinds',
      openings: [...kinds, ...anyOneOfAKind],
      predications: [{ ...affirmedVerb, ...recurring }],
    },
  ]
}
