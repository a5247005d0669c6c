import type { Outcome, Row } from './row.ts'

export type Chunk = string | Uint8Array

/** Turns outcomes into one format. One that must see them all first returns nothing from `add`. */
export interface Encoder {
  add(outcome: Outcome): string
  end(): Iterable<Chunk> | AsyncIterable<Chunk>
}

export type RowBuilder = (outcome: Outcome) => Row
