import type { Conventions } from '../core/argument/conventions.ts'
import type { SignedFix } from '../core/argument/fix.ts'
import type { Item } from '../core/argument/item.ts'
import type { Entry } from './standing.ts'
import type { FullOutcome } from './states.ts'

/** Items and the work done on them, from a file or from another workspace. */
export interface Delivery {
  /** What messages call it. */
  from: string
  /** The name, conventions and identity of the data set, if a new one is made. */
  name: string
  conventions: Conventions
  looksLikeSemeval: boolean
  uid?: string
  /** The hash of the file, unless it is a workspace. */
  sha256?: string
  items: readonly Item[]
  /** The items from this index on are no longer in the sender's data set. They come only for their history. */
  retiredFrom?: number
  /** The file has no ids, so an item's id is only its number in the file. */
  isNumbered?: boolean
  /** The user's columns that the gold labels were read from. */
  labelColumns?: readonly string[]
  /** Each item's place in the whole data set, if this is only a part of it. */
  positions?: readonly number[]
  /** The fixes that lie over its readings. */
  fixes?: readonly SignedFix[]
  /** The machine's reading, as JSON. */
  readingOf?(index: number): string | null
  /** That reading's outcome, if today's rules have already judged it under these conventions. */
  outcomeOf?(index: number, reading: string, conventions: Conventions): FullOutcome | undefined
  historyOf(index: number): Entry[]
}

export const presentCount = ({ items, retiredFrom }: Delivery): number => retiredFrom ?? items.length
