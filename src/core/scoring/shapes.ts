/** What a syllogism's form, such as `AAA-2`, says of it. Results are broken down and filtered by these. */
import { fallaciesOf } from '../logic/fallacy.ts'
import { asSyllogism, formName } from '../logic/forms.ts'
import { TYPES, type Proposition, type PropositionType } from '../logic/proposition.ts'

export const SHAPES = ['form', 'figure', 'fallacy'] as const
export type Shape = (typeof SHAPES)[number]

export const NO_FALLACY = 'None'

/** The terms of the major and the minor premise, in each figure. */
const FIGURES = [
  ['MP', 'SM'],
  ['PM', 'SM'],
  ['MP', 'MS'],
  ['PM', 'MS'],
] as const

const statement = (type: PropositionType, [subject, predicate]: string): Proposition => ({
  type,
  subject: { term: subject!, negated: false },
  predicate: { term: predicate!, negated: false },
})

let brokenRules: Map<string, string[]> | undefined

/** All 256 forms, each with the rules that it breaks if it is invalid. */
function allForms(): Map<string, string[]> {
  if (brokenRules) return brokenRules
  brokenRules = new Map()
  for (const [majorTerms, minorTerms] of FIGURES)
    for (const major of TYPES)
      for (const minor of TYPES)
        for (const conclusion of TYPES) {
          const premises = [statement(major, majorTerms), statement(minor, minorTerms)] as const
          const syllogism = asSyllogism(...premises, statement(conclusion, 'SP'))!
          const rules = fallaciesOf(syllogism).map(({ rule }) => rule)
          brokenRules.set(syllogism.form, rules)
        }
  return brokenRules
}

/** Empty for what is no form. An invalid form may have several fallacies. */
export function shapesOf(form: string | null, shape: Shape, existentialImport: boolean): string[] {
  const rules = form === null ? undefined : allForms().get(form)
  if (form === null || !rules) return []
  if (shape === 'fallacy') return formName(form, existentialImport) ? [NO_FALLACY] : rules
  return [shape === 'form' ? form : form.at(-1)!]
}

export const formsWith = (shape: Shape, value: string, existentialImport: boolean): string[] =>
  [...allForms().keys()].filter((form) => shapesOf(form, shape, existentialImport).includes(value))

/** Every value that it can have. Only the modern reading has the existential fallacy. */
export const valuesOf = (shape: Shape): string[] => [
  ...new Set([...allForms().keys()].flatMap((form) => shapesOf(form, shape, false))),
]
