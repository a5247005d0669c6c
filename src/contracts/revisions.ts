/** How a file differs from the data set that it is a version of. */
import { count, number } from '../core/wording.ts'

export interface Changes {
  added: number
  removed: number
  reworded: number
  /** Items whose text is the same under another id. */
  renumbered: number
  /** Items with other gold labels. */
  relabelled: number
  columns: Record<'added' | 'removed' | 'changed', string[]>
  isReordered: boolean
  /** Removed or reworded items that somebody has worked on. */
  decided: number
}

export interface Revision {
  dataset: number
  name: string
  changes: Changes
  /** They share enough items. Otherwise only the name is the same. */
  isSure: boolean
  /** The file says something else of known items, so a plain import would ignore a part of it. */
  contradicts: boolean
}

/** What to do with a version of a data set: `add` only its new items, `update` the data set, or make a `separate` one. */
export const INTENTS = ['add', 'update', 'separate'] as const
export type Intent = (typeof INTENTS)[number]

const NAMES_SHOWN = 5

/** Quoted, and cut short if there are many. */
export function listNames(names: readonly (string | number)[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => JSON.stringify(name))
  return shown.join(', ') + (names.length > NAMES_SHOWN ? ` and ${number(names.length - NAMES_SHOWN)} more` : '')
}

/** One phrase for each kind of change that there is. */
export function describeChanges(changes: Changes): string[] {
  const items = (['added', 'removed', 'reworded', 'renumbered', 'relabelled'] as const).map(
    (kind) => changes[kind] > 0 && `${count(changes[kind], 'item')} ${kind}`,
  )
  const columns = Object.entries(changes.columns).map(
    ([kind, names]) => names.length > 0 && `${count(names.length, 'column')} ${kind} (${listNames(names)})`,
  )
  return [...items, ...columns, changes.isReordered && 'another order'].filter((phrase) => phrase !== false)
}
