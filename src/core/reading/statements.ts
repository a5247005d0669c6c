/** Finds the statements in a sentence that joins several: "Socrates is mortal, because all men are, and…". */
import type { Grammar, Join, Match } from './grammar.ts'

export interface Clause {
  text: string
  start: number
  match: Match | null
  /** The join that it starts with. */
  join: Join | null
  /** A "because" follows it in the same sentence. */
  hasReasons?: true
}

/** A sentence with more is a list, and trying every cut would be slow. */
const MAX_CUTS = 12

export function clausesOf(text: string, start: number, grammar: Grammar, isLastOfSeveral: boolean): Clause[] {
  const tokens = grammar.tokenize(text)
  const whole: Clause = {
    text,
    start,
    match: grammar.match(text, tokens),
    join: grammar.joinAt(tokens, 0)?.join ?? null,
  }
  if (whole.match && !whole.match.loose) return [whole]

  const cuts = [{ at: 0, join: whole.join }]
  for (let at = (grammar.joinAt(tokens, 0)?.end ?? 0) + 1; at < tokens.length; at++) {
    const found = grammar.joinAt(tokens, at)
    if (found || tokens[at]!.afterBreak) cuts.push({ at, join: found?.join ?? null })
    if (found) at = found.end
  }
  if (cuts.length < 2 || cuts.length > MAX_CUTS) return [whole]

  const clauseBetween = (first: number, last: number): Clause => {
    const from = first === 0 ? 0 : tokens[cuts[first]!.at]!.start
    const piece = text.slice(from, tokens[cuts[last]?.at ?? tokens.length]?.start).replace(/[\s,;，；、—–]+$/, '')
    return { text: piece, start: start + from, match: grammar.match(piece, undefined, false), join: cuts[first]!.join }
  }

  // From the end: the statements that the rest of the sentence falls into, from each cut on.
  const tails = new Map<number, Clause[]>([[cuts.length, []]])
  for (let first = cuts.length - 1; first >= 0; first--) {
    for (const [last, tail] of [...tails].reverse()) {
      const clause = clauseBetween(first, last)
      if (!clause.match || !standsAlone(clause, tail[0])) continue
      tails.set(first, [clause, ...tail])
      break
    }
  }
  const clauses = tails.get(0)
  if (!clauses || isDenialShared(clauses) || hasTwoConclusions(clauses, isLastOfSeveral)) return [whole]

  const firstReason = clauses.findIndex(({ join }, index) => index > 0 && join === 'because')
  if (firstReason > 0) clauses[firstReason - 1]!.hasReasons = true
  // "Since all men are mortal and Socrates is a man, Socrates is mortal."
  else if (whole.join === 'because' && clauses.at(-1)!.join === null) clauses.at(-1)!.join = 'therefore'
  return clauses
}

/** Almost any two words pass for a subject and a verb: "In films, …". Such a clause needs a join on one side. */
function standsAlone({ match, join }: Clause, next: Clause | undefined): boolean {
  // Nor is "and chips shop" a clause.
  if (match!.rule.provided === 'terms-recur' && join === 'and' && next?.join !== 'therefore') return false
  return !match!.isBare || join !== null || (next !== undefined && next.join !== null)
}

/** In "So A and B", B is claimed and not given, so it must not become a premise. */
function hasTwoConclusions(clauses: readonly Clause[], isLastOfSeveral: boolean): boolean {
  const joins = clauses.map(({ join }) => join)
  const reason = joins.indexOf('because', 1)
  const claim = joins.lastIndexOf('therefore')
  if (claim >= 0) return claim + 1 < (reason > claim ? reason : joins.length)
  return reason > 1 || (reason < 0 && joins[0] !== 'because' && isLastOfSeveral && joins.length > 1)
}

/** "It is false that A and B" denies neither one. */
function isDenialShared(clauses: readonly Clause[]): boolean {
  return clauses.some(({ match }, index) => match!.denied && clauses[index + 1]?.join === 'and')
}
