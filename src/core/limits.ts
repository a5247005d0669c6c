/** Set above real use; `docs/formats.md` states them. */
export const LIMITS = {
  fileBytes: 256 * 1024 * 1024,
  itemCharacters: 100_000,
  sentenceCharacters: 2_000,
  premises: 1_000,
  nesting: 64,
} as const
