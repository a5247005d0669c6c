import type { Argument } from '../argument/argument.ts'
import type { Fix } from '../argument/fix.ts'
import { isLetter } from '../logic/canonical.ts'
import { claimOf, meaningOf } from './compare.ts'
import { hasBareLetter } from './phrases.ts'

/** The corrections between two readings of an item that would hold in other items too. A bare letter would not. */
export function reusableFixes(before: Argument, after: Argument): Fix[] {
  const claims = new Set(before.links.map(claimOf))
  const links = after.links.filter(
    (link) => link.by === 'person' && !claims.has(claimOf(link)) && ![link.a, link.b].some(isLetter),
  )
  const earlier = new Map(before.sentences.map((sentence) => [sentence.text, meaningOf(sentence)]))
  const sentences = after.sentences.filter((sentence) => {
    const { setAside, read } = sentence
    const meaning = meaningOf(sentence)
    const isPersons = setAside || (read?.by === 'person' && read.reading && !hasBareLetter(read.reading))
    return isPersons && meaning !== null && earlier.has(sentence.text) && earlier.get(sentence.text) !== meaning
  })
  return [
    ...links.map((link): Fix => ({ kind: 'terms', link })),
    ...sentences.map(({ text, setAside, read }): Fix => ({
      kind: 'sentence',
      text,
      reading: setAside ? null : read!.reading,
    })),
  ]
}
