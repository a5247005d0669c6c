import type { Encoder } from './encoder.ts'
import type { Outcome } from './row.ts'

export function jsonLinesEncoder(valuesOf: (outcome: Outcome) => object[]): Encoder {
  return {
    add: (outcome) => valuesOf(outcome).reduce((lines: string, value) => `${lines}${JSON.stringify(value)}\n`, ''),
    end: () => [],
  }
}

/** One item a line, so that two exports can be compared with `diff`. */
export function jsonArrayEncoder(valueOf: (outcome: Outcome) => object): Encoder {
  let items = 0
  return {
    add: (outcome) => `${items++ === 0 ? '[' : ','}\n  ${JSON.stringify(valueOf(outcome))}`,
    end: () => [items === 0 ? '[]\n' : '\n]\n'],
  }
}
