/** A field of an entry is one of these marks, and then its value. The script that writes the tables uses them too. */
export const MARK = {
  // The value is a packed weight.
  noun: 'n',
  verb: 'v',
  adjective: 'j',
  adverb: 'r',
  // No value.
  person: 'P',
  animal: 'A',
  name: 'N',
  mixedKind: 'M',
  nounOfItsOwn: 'O',
  irregularVerb: 'I',
  kindOfHead: 'K',
  idiom: 'X',
  // The value names a common sense, which the word's synonyms have too.
  sense: '=',
  // The same for a sense that is less common, or that the word only comes near.
  lesserSense: '<',
  // The value is a packed word. Of two opposites or derived words, the first in the alphabet lists the other.
  spellingOf: '>',
  negationOf: '-',
  opposite: '!',
  derived: '+',
  // The key is this irregular form of the packed word.
  base: 'b',
  plural: 's',
  third: 't',
  past: 'd',
  participle: 'p',
  ing: 'g',
  comparative: 'c',
  superlative: 'e',
} as const

export const WORD_CLASSES = ['noun', 'verb', 'adjective', 'adverb'] as const
export type WordClass = (typeof WORD_CLASSES)[number]

/** One character, on a logarithmic scale. The commonest weight, 1, takes none. */
export const packWeight = (weight: number) => (weight <= 1 ? '' : Math.round(2 * Math.log2(weight)).toString(36))

export const unpackWeight = (packed: string) => (packed ? Math.round(2 ** (parseInt(packed, 36) / 2)) : 1)

/** Counts the letters that a word shares with its entry's key: under "smoke", "smoker" is `5r`. */
export function packWord(key: string, word: string): string {
  let shared = 0
  while (shared < key.length && key[shared] === word[shared]) shared++
  return shared.toString(36) + word.slice(shared)
}

export const unpackWord = (key: string, packed: string) => key.slice(0, parseInt(packed[0]!, 36)) + packed.slice(1)
