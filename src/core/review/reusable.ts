import { TAUGHT_FORMS, type Argument } from '../argument/argument.ts'
import type { Fix } from '../argument/fix.ts'
import { isLetter } from '../logic/canonical.ts'
import { formsFixOf, patternFixOf } from '../teaching/offers.ts'
import { claimOf, meaningOf } from './compare.ts'
import { hasBareLetter } from './phrases.ts'

/**
 * The corrections between two readings of an item that would hold in other items too. A bare letter would not. What a
 * correction teaches comes first, unless it overrules our own rules, which is more often true of one sentence only.
 */
export function reusableFixes(before: Argument, after: Argument): Fix[] {
  const claims = new Set(before.links.map(claimOf))
  const links = after.links.filter(
    (link) =>
      link.by === 'person' &&
      link.source !== TAUGHT_FORMS &&
      !claims.has(claimOf(link)) &&
      ![link.a, link.b].some(isLetter),
  )
  const earlier = new Map(before.sentences.map((sentence) => [sentence.text, meaningOf(sentence)]))
  const sentences = after.sentences.filter((sentence) => {
    const { setAside, read } = sentence
    const meaning = meaningOf(sentence)
    const isPersons = setAside || (read?.by === 'person' && read.reading && !hasBareLetter(read.reading))
    return isPersons && meaning !== null && earlier.has(sentence.text) && earlier.get(sentence.text) !== meaning
  })
  const byRules = new Set(
    before.sentences.flatMap(({ text, read }) => (read?.by === 'rules' && !read.taught ? text : [])),
  )
  return [
    ...links.flatMap((link): Fix[] =>
      [formsFixOf(after.language, link) ?? [], { kind: 'terms' as const, link }].flat(),
    ),
    ...sentences.flatMap((sentence): Fix[] => {
      const { text, setAside, read } = sentence
      const fixes: Fix[] = [patternFixOf(after, sentence) ?? []].flat()
      fixes.push({ kind: 'sentence', text, reading: setAside ? null : read!.reading })
      return byRules.has(text) ? fixes.reverse() : fixes
    }),
  ]
}
