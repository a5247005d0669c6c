export const STANDARDS = ['entailment', 'semeval'] as const
export type Standard = (typeof STANDARDS)[number]

export const METHODS = ['auto', 'model', 'rules', 'direct'] as const
export type Method = (typeof METHODS)[number]

export const VERDICTS = ['trivial', 'syllogism', 'inconsistent', 'chain', 'unread', 'invalid'] as const
export type Verdict = (typeof VERDICTS)[number]

export const validityOf = (verdict: Verdict): boolean | null => (verdict === 'unread' ? null : verdict !== 'invalid')

export interface Conventions {
  standard: Standard
  existentialImport: boolean
}

export const DEFAULT_CONVENTIONS: Conventions = { standard: 'entailment', existentialImport: true }

export const sameConventions = (a: Conventions, b: Conventions): boolean =>
  a.standard === b.standard && a.existentialImport === b.existentialImport

/** "the entailment standard, with existential import" */
export const wordConventions = ({ standard, existentialImport }: Conventions): string =>
  `the ${standard} standard, ${existentialImport ? 'with' : 'without'} existential import`
