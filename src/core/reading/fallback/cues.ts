/**
 * The last resort, which gives only a guess. A sentence that no pattern fits still shows its type in its quantifier and
 * its negations, and its terms are the words that the argument's other sentences share.
 */
import { CONTRADICTORY, OBVERSE, type PropositionType } from '../../logic/proposition.ts'
import { similarity } from '../../terms/similarity.ts'
import type { Term } from '../../terms/term.ts'
import type { Cues } from '../../engine/rules.ts'
import { longestEnd, type Matcher } from '../../engine/matcher.ts'
import type { PatternCompiler } from '../../engine/pattern.ts'
import type { Span } from '../../engine/template.ts'
import type { TermGuard } from '../../engine/term-guard.ts'
import type { Token } from '../../engine/tokens.ts'

type Cue = keyof Cues

/** In words or, in Chinese, characters. */
const MAX_TERM_WORDS = 8
/** One term at least must be this like a term of another sentence. */
export const LEAST_ANCHOR = 0.5

export class CueReader {
  readonly #cues: [Cue, Matcher][]

  constructor(cues: Cues, compiler: PatternCompiler) {
    this.#cues = Object.entries(cues).map(([cue, pattern]) => [cue as Cue, compiler.matcher(pattern)])
  }

  /** Gives `null` if a logical word is no cue. `spans` are the runs of words that could be a term. */
  read(
    tokens: readonly Token[],
    { from, to, denials }: Span & { denials: number },
    guard: TermGuard,
  ): { type: PropositionType; spans: Span[] } | null {
    const found = new Array<Cue | 'word'>(denials).fill('not')
    const isCue = new Set<number>()
    for (let at = from; at < to;) {
      let [cue, end]: [Cue | 'word', number] = ['word', at]
      for (const [name, matcher] of this.#cues) {
        const reached = longestEnd(matcher, tokens, at, to)
        if (reached > end) [cue, end] = [name, reached]
      }
      const isInPhrase = guard.isHarmless(at)
      if (cue === 'word' && guard.isLogical[at]) return null
      found.push(isInPhrase ? 'inert' : cue)
      if (cue === 'word' || isInPhrase) at++
      else for (; at < end; at++) if (cue !== 'inert') isCue.add(at)
    }

    const spans: Span[] = []
    for (let start = from; start < to; start++) {
      const reach = Math.min(to, guard.reach('S', start), start + MAX_TERM_WORDS)
      for (let end = start + 1; end <= reach && !isCue.has(end - 1); end++) {
        if (guard.mayEnd('S', start, end)) spans.push({ from: start, to: end })
      }
    }
    return { type: typeOf(found), spans }
  }
}

/** A negation before the quantifier denies the whole statement, and one after it denies the predicate. */
function typeOf(cues: readonly (Cue | 'word')[]): PropositionType {
  const isQuantifier = (cue: Cue | 'word' | undefined) =>
    cue === 'all' || cue === 'any' || cue === 'no' || cue === 'some'
  // "There are" leaves the quantity to a quantifier that follows at once.
  const at = cues.findIndex(
    (cue, index) =>
      isQuantifier(cue) ||
      (cue === 'exists' && !isQuantifier(cues.slice(index + 1).find((next) => next !== 'not' && next !== 'inert'))),
  )
  const isOdd = (some: readonly (Cue | 'word')[]) =>
    some.filter((cue) => cue === 'not' || cue === 'no').length % 2 === 1
  const isDenied = isOdd(cues.slice(0, at + 1))
  const isUniversal = at < 0 || cues[at] === 'all' || (cues[at] === 'any' && !isDenied)
  const affirmed = isUniversal ? 'A' : 'I'
  const inner = isOdd(cues.slice(at + 1)) ? OBVERSE[affirmed] : affirmed
  return isDenied ? CONTRADICTORY[inner] : inner
}

export interface Candidate extends Span {
  term: Term
  /** How many of its words are not the grammar's, less how many are. */
  substance: number
}

/** The two spans, in order, that are most like two different known terms. */
export function anchoredPair<T extends Candidate>(candidates: readonly T[], known: readonly Term[]): [T, T] | null {
  const scored = candidates.map((candidate) => {
    const likenesses = known.map((term) => similarity(candidate.term, term))
    const likeness = Math.max(0, ...likenesses)
    const anchor = likeness >= LEAST_ANCHOR ? likenesses.indexOf(likeness) : null
    return { candidate, anchor, score: (anchor === null ? likeness / 4 : likeness) + 0.02 * candidate.substance }
  })
  let best: { pair: [T, T]; score: number } | null = null
  for (const first of scored) {
    for (const second of scored) {
      if (first.candidate.to > second.candidate.from || first.anchor === second.anchor) continue
      const score = first.score + second.score
      if (!best || score > best.score) best = { pair: [first.candidate, second.candidate], score }
    }
  }
  return best?.pair ?? null
}
