/** The systems that a data set's results set side by side: its whole runs, and predictions that were attached. */
import type { Accuracy, Comparison } from '../core/scoring/comparison.ts'
import type { Shape } from '../core/scoring/shapes.ts'

/** With the key of a run, or of the attached predictions. */
export type SystemId = `${'run' | 'attached'}-${number}`

export interface ListedSystem {
  id: SystemId
  name: string
  /** `null` for a run. */
  attachedAt: string | null
}

export interface ShapeRow {
  /** `null` for the items that have no form. */
  value: string | null
  items: number
  accuracies: Accuracy[]
}

/** Every list of systems in it has the order of `systems`. */
export interface SideBySide extends Comparison {
  systems: ListedSystem[]
  shapes: Record<Shape, ShapeRow[]>
}

export interface SystemAnswer {
  name: string
  validity: boolean | null
}

/** In a filter, it stands for the items that have no form. */
export const NO_FORM = 'other'
