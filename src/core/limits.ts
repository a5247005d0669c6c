/** Set above real use; `docs/formats.md` states them. */
export const LIMITS = {
  fileBytes: 256 * 1024 * 1024,
  itemCharacters: 100_000,
  sentenceCharacters: 2_000,
  premises: 1_000,
  nesting: 64,
  /** In one comparison: the systems, and the values of a column that it is broken down by. */
  systems: 50,
  slices: 1_000,
} as const
