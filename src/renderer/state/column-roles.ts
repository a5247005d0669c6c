/** The import preview's menu over each column. */
import type { ColumnMapping, FilePreview } from '../../contracts/files.ts'

export const ROLES = {
  text: 'Argument',
  premise: 'Premise',
  conclusion: 'Conclusion',
  source: 'Source text',
  id: 'Id',
  language: 'Language',
  validity: 'Gold validity',
  plausibility: 'Plausibility',
  relevantPremises: 'Gold premises',
}
export type Role = keyof typeof ROLES

/** One column at most has each of these. */
const SINGLE = ['conclusion', 'source', 'id', 'language', 'validity', 'plausibility', 'relevantPremises'] as const

export function roleOf(mapping: ColumnMapping, column: string, hasPremises: boolean): Role | '' {
  if (mapping.text.includes(column)) return hasPremises || mapping.conclusion !== null ? 'premise' : 'text'
  return SINGLE.find((role) => mapping[role] === column) ?? ''
}

/** Premises are joined in the order of their columns. A whole argument takes the place of all its parts. */
export function withRole({ columns, mapping }: FilePreview, column: string, chosen: Role | ''): ColumnMapping {
  const next = { ...mapping }
  for (const role of SINGLE) next[role] = role === chosen ? column : mapping[role] === column ? null : mapping[role]
  next.labels = mapping.labels.filter(({ role }) => next[role] === mapping[role])
  if (chosen === 'text') return { ...next, text: [column], conclusion: null }
  const others = mapping.text.filter((name) => name !== column)
  return {
    ...next,
    text: chosen === 'premise' ? columns.filter((name) => name === column || others.includes(name)) : others,
  }
}
