/** The names that people give their columns. Each is as `keyOf` gives it, and the best comes first. */
import type { ColumnRole } from '../../contracts/files.ts'

export const ARGUMENT_NAMES = [
  'syllogismt',
  'syllogism',
  'argument',
  'text',
  'syllogismtext',
  'argumenttext',
  'input',
  'prompt',
]
/** These say that the argument is in parts, even if no column is known to hold the premises. */
export const SURE_CONCLUSION_NAMES = ['conclusion', 'hypothesis']
export const CONCLUSION_NAMES = [...SURE_CONCLUSION_NAMES, 'conclusions', 'conc', 'concl', 'claim']
export const PREMISE =
  /^(?:(?:major|minor|first|second|third)(?:prem(?:ise|iss))?|prem(?:iss?es?|iss)?\d*|(?:p|reason|statement)\d+)$/
/** They hold the premises only where no other column does. */
export const CONTEXT_NAMES = ['statements', 'context', 'facts']

export const ROLE_NAMES: Record<ColumnRole, string[]> = {
  id: ['id', 'itemid', 'uid', 'uuid'],
  language: ['lang', 'language'],
  // A column named "source" mostly says where an item came from.
  source: [],
  validity: [
    'goldvalidity',
    'validity',
    'valid',
    'isvalid',
    'goldlabel',
    'gold',
    'label',
    'labels',
    'target',
    'answer',
  ],
  plausibility: ['plausibility', 'plausible', 'goldplausibility', 'believability', 'believable', 'belief'],
  relevantPremises: ['goldrelevantpremises', 'relevantpremises'],
}

/** "Relevant premises", `relevantPremises` and `relevant_premises` are one name. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_.#-]+/gu, '')

const LANGUAGE_SUFFIX = /[\s_.(-]+(?:en|de|nl|fr|es|pt|it|ru|zh|bn|te|sw)(?:[_-][a-z]{2})?\)?$/i

/** `data.text_fr` is the `text` of the family `data.` and `_fr`. */
export function splitName(column: string): { name: string; prefix: string; suffix: string } {
  const suffix = LANGUAGE_SUFFIX.exec(column.slice(-20))?.[0] ?? ''
  const rest = column.slice(0, column.length - suffix.length)
  const prefix = /^.*\.(?=\p{L})/su.exec(rest)?.[0] ?? ''
  return { name: rest.slice(prefix.length), prefix, suffix }
}
