/** Reads items and checks each against its source, in one piece, so that another thread can do it. */
import type { Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { readItems, type Readable } from '../reading/read-argument.ts'
import { compareTranslation } from './compare-translation.ts'
import type { TranslationCheck } from './difference.ts'

export type Checkable = Readable & { against?: { source: string; conventions: Conventions } }

export interface CheckedReading {
  argument: Argument
  /** It holds only of this very reading, under these conventions. */
  check?: TranslationCheck & { conventions: Conventions }
}

export function readAndCheck(items: readonly Checkable[]): CheckedReading[] {
  const sources = readItems(items.flatMap(({ against }) => (against ? { text: against.source } : []))).values()
  return readItems(items).map((argument, index) => {
    const conventions = items[index]!.against?.conventions
    if (!conventions) return { argument }
    const { translation, changes, doubts } = compareTranslation(sources.next().value!, argument, conventions)
    return { argument, check: { translation, changes, doubts, conventions } }
  })
}
