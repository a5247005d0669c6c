import { moodOf, type Syllogism } from './forms.ts'
import { isAffirmative, isUniversal, sameExpression, type Expression, type Proposition } from './proposition.ts'
import { cite } from './prose.ts'

export interface Fallacy {
  rule: string
  /** Prose with marked terms. */
  detail: string
}

/** A statement distributes a term when it speaks of all of it. */
function distributes(proposition: Proposition, term: Expression): boolean {
  const type = moodOf(proposition)
  return sameExpression(proposition.subject, term) ? isUniversal(type) : !isAffirmative(type)
}

/** The classical rules that an invalid syllogism breaks. There is always one. */
export function fallaciesOf({ major, minor, conclusion, middle }: Syllogism): Fallacy[] {
  const negatives = [major, minor].filter((premise) => !isAffirmative(moodOf(premise))).length
  const isIllicit = (term: Expression, premise: Proposition) =>
    distributes(conclusion, term) && !distributes(premise, term)
  const illicit = (term: Expression) => `The conclusion speaks of every ${cite(term)}, and its premise does not.`

  const rules: [broken: boolean, rule: string, detail: string][] = [
    [negatives === 2, 'Two negative premises', 'Two exclusions say nothing of how the outer terms relate.'],
    [
      !distributes(major, middle) && !distributes(minor, middle),
      'Undistributed middle',
      `Neither premise speaks of every ${cite(middle)}, so they may be about different ones.`,
    ],
    [isIllicit(conclusion.predicate, major), 'Illicit major', illicit(conclusion.predicate)],
    [isIllicit(conclusion.subject, minor), 'Illicit minor', illicit(conclusion.subject)],
    [
      negatives === 1 && isAffirmative(moodOf(conclusion)),
      'Affirmative conclusion from a negative premise',
      'An exclusion can only lead to an exclusion.',
    ],
    [
      negatives === 0 && !isAffirmative(moodOf(conclusion)),
      'Negative conclusion from affirmative premises',
      'Neither premise excludes anything.',
    ],
  ]
  const broken = rules.filter(([isBroken]) => isBroken).map(([, rule, detail]) => ({ rule, detail }))
  if (broken.length > 0) return broken
  return [{ rule: 'Existential fallacy', detail: 'The conclusion says that something exists, and no premise does.' }]
}
