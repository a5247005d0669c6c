import { grammarOf } from '../languages/index.ts'
import type { Argument, TermLink } from '../reading/argument.ts'

/** Adds evidence on a pair of terms, in place of any before. Returns the same object if it is already there. */
export function withLink(argument: Argument, link: TermLink): Argument {
  const grammar = grammarOf(argument.language)
  const pairOf = ({ a, b }: TermLink) => {
    const keys = [grammar.termKey(a), grammar.termKey(b)]
    return (keys[0] === keys[1] ? [a, b] : keys).sort().join('\n')
  }
  const earlier = argument.links.filter((other) => pairOf(other) === pairOf(link))
  if (earlier.length === 1 && earlier[0]!.same === link.same && earlier[0]!.by === link.by) return argument
  return { ...argument, links: [...argument.links.filter((other) => !earlier.includes(other)), link] }
}
