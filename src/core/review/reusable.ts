import type { Argument } from '../argument/argument.ts'
import type { Fix } from '../argument/fix.ts'
import { claimOf, meaningOf } from './compare.ts'

/** The corrections between two readings of an item that would hold in other items too. */
export function reusableFixes(before: Argument, after: Argument): Fix[] {
  const claims = new Set(before.links.map(claimOf))
  const links = after.links.filter((link) => link.by === 'person' && !claims.has(claimOf(link)))
  const earlier = new Map(before.sentences.map((sentence) => [sentence.text, meaningOf(sentence)]))
  const sentences = after.sentences.filter((sentence) => {
    const [meaning, isPersons] = [meaningOf(sentence), sentence.setAside || sentence.read?.by === 'person']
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
