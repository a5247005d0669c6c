import type { Encoder } from './encoder.ts'
import type { Outcome } from './row.ts'

/** `JSON.stringify` leaves these as they are. Some programs end a line at them, and a terminal may obey them. */
const UNSAFE = /[\x7f-\x9f\u2028\u2029]/g

export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

export function jsonLinesEncoder(valuesOf: (outcome: Outcome) => object[]): Encoder {
  return {
    add: (outcome) => valuesOf(outcome).reduce((lines: string, value) => `${lines}${toJson(value)}\n`, ''),
    end: () => [],
  }
}

/** One item a line, so that two exports can be compared with `diff`. */
export function jsonArrayEncoder(valueOf: (outcome: Outcome) => object): Encoder {
  let items = 0
  return {
    add: (outcome) => `${items++ === 0 ? '[' : ','}\n  ${toJson(valueOf(outcome))}`,
    end: () => [items === 0 ? '[]\n' : '\n]\n'],
  }
}
