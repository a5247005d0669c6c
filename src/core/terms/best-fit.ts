/**
 * The `semeval` standard is promised one syllogism of three terms. This finds the two premises and the pairing of terms
 * that keep the promise best. It never sees a type, so it cannot lean toward a verdict, and position breaks no tie.
 */
import { pairKey, type Identities } from './identity.ts'
import { presence, similarity } from './similarity.ts'
import { occurrencesOf, type Occurrence, type WholeStatement as Statement } from './whole-terms.ts'

export interface Pair {
  uses: [Occurrence, Occurrence]
  similarity: number
}

export interface Fit {
  major: Statement
  minor: Statement
  /** The minor, the major and the middle term. */
  pairs: [Pair, Pair, Pair]
  /** The sum of the similarities. */
  likeness: number
  /** The likeness, less what speaks against the pairs. */
  score: number
}

/** Below this, two terms are paired only because nothing else is left for them. */
export const ALIKE = 0.4
/** A term that recurs word for word is less likely to have been reworded too. */
const HAS_PARTNER_COST = 0.08
const RELATED_COST = 0.3
/** With less, nothing shows that the premises belong to the conclusion. */
const LEAST_LIKENESS = 1
/** Only the premises nearest to each end of the conclusion can win. */
const MAX_CANDIDATES = 24

/** One premise, with one of its terms set against a term of the conclusion. */
interface Anchor {
  premise: Statement
  pair: Pair
  cost: number
  middle: Occurrence
}

/** Best first. */
export function rankFits(premises: readonly Statement[], conclusion: Statement, identities: Identities): Fit[] {
  const statements = [...premises, conclusion]
  const counts = new Map<string, number>()
  for (const { id } of statements.flatMap(occurrencesOf)) counts.set(id, (counts.get(id) ?? 0) + 1)
  const related = new Set(statements.map(({ subject, predicate }) => pairKey(subject.id, predicate.id)))
  const pairOf = (a: Occurrence, b: Occurrence): Pair => ({
    uses: [a, b],
    similarity: a.id === b.id ? 1 : similarity(a.term, b.term),
  })
  const costOf = ({ uses: [a, b], similarity }: Pair) => {
    if (a.id === b.id) return 0
    if (identities.areKeptApart(a.id, b.id)) return Infinity
    const partnered = [a, b].filter(({ id }) => counts.get(id)! > 1).length
    const areRelated = related.has(pairKey(a.id, b.id))
    // Unlike words that the argument relates, or that both recur, are two terms: the links of a chain, for one.
    if (similarity < ALIKE && (areRelated || partnered === 2)) return Infinity
    return partnered * HAS_PARTNER_COST * (1 - similarity) + (areRelated ? RELATED_COST : 0)
  }
  const anchorsAt = (end: Occurrence): Anchor[] =>
    premises
      .flatMap((premise) =>
        occurrencesOf(premise).map((use) => {
          const pair = pairOf(use, end)
          return {
            premise,
            pair,
            cost: costOf(pair),
            middle: use === premise.subject ? premise.predicate : premise.subject,
          }
        }),
      )
      .sort((a, b) => b.pair.similarity - a.pair.similarity || compareText(a.premise.text, b.premise.text))
      .slice(0, MAX_CANDIDATES)

  const fits: Fit[] = []
  const majors = anchorsAt(conclusion.predicate)
  let bestScore = -Infinity
  for (const minor of anchorsAt(conclusion.subject)) {
    for (const major of majors) {
      // What is a whole pair behind the best is no rival.
      if (minor.pair.similarity + major.pair.similarity + 1 <= bestScore - 0.9) break
      if (minor.premise === major.premise) continue
      const pairs: Fit['pairs'] = [minor.pair, major.pair, pairOf(major.middle, minor.middle)]
      const likeness = pairs.reduce((sum, pair) => sum + pair.similarity, 0)
      const score = likeness - minor.cost - major.cost - costOf(pairs[2])
      const isCorrected = [major.premise, minor.premise, conclusion].some(({ by }) => by === 'person')
      if (likeness < LEAST_LIKENESS || score === -Infinity || forcesTwoRoles(pairs, isCorrected)) continue
      fits.push({ major: major.premise, minor: minor.premise, pairs, likeness, score })
      bestScore = Math.max(bestScore, score)
    }
  }
  return fits.sort((a, b) => b.score - a.score || compareText(wordingOf(a), wordingOf(b)))
}

const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0)

const wordingOf = ({ pairs, major, minor }: Fit) =>
  [...pairs.flatMap(({ uses }) => uses.map(({ id }) => id)), major.text, minor.text].join('\n')

/** Two terms can be translated as one word. But no word is forced into a second role, or given one against a person. */
function forcesTwoRoles(pairs: readonly Pair[], isCorrected: boolean): boolean {
  return pairs.some(
    (pair) =>
      (isCorrected || pair.similarity < ALIKE) &&
      pairs.some((other) => other !== pair && other.uses.some(({ id }) => pair.uses.some((use) => use.id === id))),
  )
}

/** The most likeness that a fit could have if an unread premise, given by its stems, turned out to be part of it. */
export function likenessWithin(
  stems: readonly string[],
  otherUnread: readonly (readonly string[])[],
  premises: readonly Statement[],
  { subject, predicate }: Statement,
): number {
  let best = 0
  for (const [near, far] of [
    [subject, predicate],
    [predicate, subject],
  ] as const) {
    const ownEnd = presence(near.term, stems)
    for (const { subject: first, predicate: second } of premises) {
      const partner = (end: Occurrence, middle: Occurrence) =>
        similarity(end.term, far.term) + presence(middle.term, stems)
      best = Math.max(best, ownEnd + partner(first, second), ownEnd + partner(second, first))
    }
    for (const other of otherUnread) {
      const sharesWord = other.some((stem) => stems.includes(stem))
      best = Math.max(best, ownEnd + presence(far.term, other) + Number(sharesWord))
    }
  }
  return best
}
