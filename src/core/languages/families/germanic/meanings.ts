/** What the forms of two words show of their meanings. */
import type { Kind, Lexicon, WordRelation, WordUse } from '../../../engine/lexicon.ts'
import { lazy } from '../../../memoize.ts'

/** Lists are plain words, with spaces between. */
export interface WordMeanings {
  /** Takes off inflections. */
  stem: (word: string) => string
  /** The masculine nouns that the word would be the feminine of. */
  masculines: (word: string) => string[]
  /** Whether a feminine noun is in the plural. */
  isPlural: (word: string) => boolean
  /** Whether two forms with one stem cannot be of one word. */
  clash: (a: string, b: string) => boolean
  /** The prefix of "unsterblich". */
  un: string
  /** Fits the adjectives whose opposite it makes. */
  negatable: RegExp
  /** Pairs written as `wet/dry`. */
  opposites: string
  /** Groups written as `sofa/couch`. */
  synonyms: string
  /** Fits nouns for people. */
  personal: RegExp
  kinds: Record<Exclude<Kind, 'quality'>, string>
  /** From two upward. */
  numbers: string
  /** Words after which the head noun has gone by. */
  afterHead: string
}

const wordsOf = (list: string) => list.split(/\s+/)

export function meanings(
  member: WordMeanings,
): Pick<Lexicon, 'stem' | 'areOneWord' | 'relate' | 'kindOf' | 'numberOf'> {
  const kinds = lazy(
    () =>
      new Map(
        Object.entries(member.kinds).flatMap(([kind, list]) =>
          wordsOf(list).map((word) => [member.stem(word), kind as Kind] as const),
        ),
      ),
  )
  const pairsIn = (list: string) =>
    lazy(() => {
      const groups = wordsOf(list).map((group) => group.split('/').map(stem))
      return new Set(groups.flatMap((group) => group.flatMap((a) => group.map((b) => `${a}/${b}`))))
    })
  const [opposites, synonyms] = [pairsIn(member.opposites), pairsIn(member.synonyms)]
  const afterHead = lazy(() => new Set(wordsOf(member.afterHead)))
  const kindOfNoun = (word: string) =>
    kinds().get(member.stem(word)) ?? (member.personal.test(word) ? 'person' : undefined)
  const masculineOf = (word: string) =>
    member.masculines(word).find((noun) => /er$/.test(noun) || kindOfNoun(noun) === 'person')
  const stem = (word: string) => member.stem(masculineOf(word) ?? word)

  /** "Anna ist Ärztin" only agrees with Anna, but "alle Ärztinnen" leaves out the men. */
  const meansWomen = ({ word, isInSubject }: WordUse) => isInSubject || member.isPlural(word)

  /** "Kaffeetrinker" of "trinken Kaffee". A short root alone could be there by chance. */
  function isMadeOf(compound: string, words: readonly string[]): boolean {
    const roots = words.map(stem).filter((root) => root.length > 2 && stem(compound).includes(root))
    return roots.join('').length > 3 || roots.length > 1
  }

  function relation(a: string, b: string): WordRelation | undefined {
    if (opposites().has(`${stem(a)}/${stem(b)}`)) return 'opposite'
    if (synonyms().has(`${stem(a)}/${stem(b)}`)) return 'synonym'
    if (b.includes(' ')) return !a.includes(' ') && isMadeOf(a, wordsOf(b)) ? 'derived' : undefined
    if (a.startsWith(member.un) && stem(a.slice(member.un.length)) === stem(b))
      return member.negatable.test(b) ? 'complement' : 'opposite'
    // Not every final t can be told for a verb's ending.
    if (a.endsWith('t') && stem(a.slice(0, -1)) === stem(b) && b.endsWith('en')) return 'derived'
    // "Raucher" and "raucht". The ending of the verb may have hidden a final t of its root.
    const root = /^(.{3,})er[ns]?$/.exec(masculineOf(a) ?? a)?.[1]
    const isVerb = /(?:t|en)$/.test(b)
    return root && isVerb && [stem(b), stem(b.replace(/t$/, ''))].includes(stem(`${root}en`)) ? 'derived' : undefined
  }

  return {
    stem,
    areOneWord(a, b) {
      const [feminine, other] = [a, b].filter(({ word }) => masculineOf(word))
      if (feminine && !other) return !meansWomen(feminine)
      return !member.clash(a.word, b.word) && !member.clash(b.word, a.word)
    },
    relate: (a, b) => relation(a, b) ?? relation(b, a),
    kindOf(words) {
      const end = words.findIndex((word, at) => at > 0 && afterHead().has(word))
      const head = words.at(end < 0 ? -1 : end - 1) ?? ''
      return kindOfNoun(masculineOf(head) ?? head)
    },
    numberOf(words) {
      const place = wordsOf(member.numbers).indexOf(words.join(' '))
      return place < 0 ? undefined : place + 2
    },
  }
}
