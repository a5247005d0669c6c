import { memoize } from '../../memoize.ts'
import { MARK, unpackWord } from './fields.ts'
import { lookUp } from './table.ts'
import words from './tables/words.json' with { type: 'json' }

/** What the dictionary says of a word, under its usual spelling. */
export interface Entry {
  key: string
  fields: readonly string[]
}

/** The words of a compound are joined by "_". */
export const entryOf = memoize((word): Entry => {
  const entry = { key: word, fields: lookUp(words.lines, word) }
  const usual = linkedWord(entry, MARK.spellingOf)
  return usual ? { key: usual, fields: lookUp(words.lines, usual) } : entry
})

export const valueOf = (entry: Entry, mark: string) => entry.fields.find((field) => field[0] === mark)?.slice(1)

export const has = (entry: Entry, mark: string) => valueOf(entry, mark) !== undefined

export function linkedWord(entry: Entry, mark: string): string | null {
  const packed = valueOf(entry, mark)
  return packed ? unpackWord(entry.key, packed) : null
}
