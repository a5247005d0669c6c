import { grammarOf } from '../reading/grammars.ts'
import type { Argument, TermLink } from '../argument/argument.ts'

/** Adds evidence on a pair of terms, in place of any before. Returns the same object if it is already there. */
export function withLink(argument: Argument, link: TermLink): Argument {
  const grammar = grammarOf(argument.language)
  const pairOf = ({ question, a, b }: TermLink) => {
    const keys = [grammar.termKey(a), grammar.termKey(b)]
    const ends = keys[0] === keys[1] ? [a, b] : keys
    // That a falls under b says nothing of b falling under a.
    return [question, ...(question === 'under' ? ends : ends.sort())].join('\n')
  }
  const earlier = argument.links.filter((other) => pairOf(other) === pairOf(link))
  if (earlier.length === 1 && earlier[0]!.same === link.same && earlier[0]!.by === link.by) return argument
  const others = argument.links.filter((other) => !earlier.includes(other))
  if (link.question) return { ...argument, links: [...others, link] }
  const keysOf = ({ a, b }: TermLink) => [grammar.termKey(a), grammar.termKey(b)] as const

  // Two terms that a chain of merges joins are parted by taking the second out of the chain.
  const [first, second] = keysOf(link)
  const joined = new Set([first])
  for (const key of joined) {
    for (const keys of others.filter(({ question, same }) => !question && same).map(keysOf))
      if (keys.includes(key)) keys.forEach((next) => joined.add(next))
  }
  const isInTheWay = (other: TermLink) =>
    !link.same &&
    first !== second &&
    joined.has(second) &&
    !other.question &&
    other.same &&
    keysOf(other).includes(second)
  return { ...argument, links: [...others.filter((other) => link.by === 'model' || !isInTheWay(other)), link] }
}
