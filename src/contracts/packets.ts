/** Who gets which items, and what goes with them. */
import type { Filter } from './queue.ts'

export interface Assignment {
  annotator: string
  /** With none, she takes the languages that nobody is named for. */
  languages: string[]
}

export interface SplitChoice {
  dataset: number
  /** One packet is made for each. */
  assignments: Assignment[]
  /** From 0 to 1: the share of each language's items that go to all of its annotators. */
  overlap: number
  /** Which items to hand out. The default is all that are not yet reviewed. */
  filter?: Partial<Filter>
  withGold?: boolean
  /** The user's columns that stay behind. */
  leaveOut?: string[]
  /** The overlap goes without the machine's readings, so that agreement measures people. */
  unreadOverlap?: boolean
}

export interface SplitPlan {
  packets: { annotator: string; items: number; shared: number }[]
  /** What the user may not have meant, such as a language that goes to nobody. */
  notes: string[]
}

/** "Bo:de,nl" or "Ada" */
export function parseAssignment(text: string): Assignment {
  const [, annotator = text, languages = ''] = /^(.*):([^:]*)$/s.exec(text) ?? []
  return { annotator: annotator.trim(), languages: languages.split(/[\s,]+/).filter(Boolean) }
}
