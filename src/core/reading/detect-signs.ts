import type { Signs } from './detect-ours.ts'

export interface Fit {
  tag: string
  /** A point for each word that the language has, less some for each that it could not spell. */
  score: number
}

/** Less than a point, since a name or a borrowed word keeps its own letters: Dvořák, piñata. */
const FOREIGN_SPELLING = 0.5

const withoutAccents = (text: string) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '')

/** The signs of one script's languages, arranged to be looked up. */
export class SignIndex {
  readonly #languages: [string, Signs][]
  /** For each word, the places in `#languages` of those that have it. */
  readonly #speakers = new Map<string, number[]>()
  readonly #letters: RegExp

  /** `typedBare` are the languages whose words also count with their accents left off. */
  constructor(languages: Record<string, Signs>, typedBare: readonly string[] = []) {
    this.#languages = Object.entries(languages)
    this.#languages.forEach(([tag, { words }], place) => {
      const spellings = typedBare.includes(tag) ? `${words} ${withoutAccents(words)}` : words.normalize()
      for (const word of spellings.split(/\s+/)) {
        const speakers = this.#speakers.get(word)
        if (!speakers) this.#speakers.set(word, [place])
        else if (speakers.at(-1) !== place) speakers.push(place)
      }
    })
    this.#letters = new RegExp(`[${this.#languages.map(([, { letters }]) => letters ?? '').join('')}]`, 'g')
  }

  /** Those of the words that the language has. */
  knownTo(tag: string, words: readonly string[]): string[] {
    const place = this.#languages.findIndex(([other]) => other === tag)
    return words.filter((word) => this.#speakers.get(word)?.includes(place))
  }

  /** The languages that have any of the words, and the first in any case. The best fit comes first. */
  rank(words: readonly string[]): Fit[] {
    const counts = new Uint16Array(this.#languages.length)
    const unknown: string[] = []
    for (const word of words) {
      const speakers = this.#speakers.get(word)
      if (speakers) for (const place of speakers) counts[place]!++
      else unknown.push(word)
    }
    const text = words.join(' ')
    // A term comes twice in an argument, and its letters are evidence once.
    const letters = [...new Set(unknown.join('').match(this.#letters))]
    const fits: Fit[] = []
    this.#languages.forEach(([tag, signs], place) => {
      if (counts[place] === 0 && place > 0) return
      let score = counts[place]! + (signs.spellings ? (text.match(signs.spellings)?.length ?? 0) : 0)
      for (const letter of letters) if (!signs.letters?.includes(letter)) score -= FOREIGN_SPELLING
      fits.push({ tag, score })
    })
    return fits.sort((a, b) => b.score - a.score)
  }
}
