import type { Token } from '../../core/engine/tokens.ts'
import { END, GraphBuilder, START, type AnswerGraph, type Step } from '../engines/answer-graph.ts'
import { FORMS, NOT_CATEGORICAL, spaced } from './pivot-form.ts'
import type { TermLimits } from './term-limits.ts'

/** A model's token often holds several Chinese characters, each of which is a word here. */
const LONGEST_UNSPACED_PIECE = 4
const LONGEST_SUBJECT = 24

/** A step to `null` leads nowhere, and is dropped. */
type Draft = readonly [text: string, next: number | null]

/**
 * Every pivot form whose terms are two runs of the sentence's words that do not overlap.
 * `text` is the sentence as the model sees it.
 */
export function pivotGraph(text: string, words: readonly Token[], limits: TermLimits): AnswerGraph {
  const builder = new GraphBuilder()
  const states = new Map<string, number | null>()

  function state(key: string, drafts: () => Draft[]): number | null {
    if (!states.has(key)) {
      const steps = drafts().filter((draft): draft is Step => draft[1] !== null)
      states.set(key, steps.length > 0 ? builder.state(steps) : null)
    }
    return states.get(key)!
  }

  /** The pieces that start with word `at` and end before word `to`. `next` is told the word after each. */
  function pieces(at: number, to: number, opens: boolean, next: (at: number) => number | null): Draft[] {
    const drafts: Draft[] = []
    for (let last = at; last < Math.min(to, words.length, at + LONGEST_UNSPACED_PIECE); last++) {
      const word = words[last]!
      if (!limits.mayHold(word) || (last > at && word.start > words[last - 1]!.end)) break
      drafts.push([
        opens ? spaced(text.slice(words[at]!.start, word.end)) : text.slice(words[at - 1]!.end, word.end),
        next(last + 1),
      ])
    }
    return drafts
  }

  // An opening "not" would read as part of the copula.
  const openers = (from: number, to: number) =>
    words.flatMap((token, at) => (at >= from && at < to && token.word !== 'not' && limits.mayStart(token) ? [at] : []))

  const closing = (at: number, drafts: Draft[]) => (limits.mayEnd(words[at - 1]!) ? drafts : [])

  const inPredicate =
    (to: number) =>
    (at: number): number | null =>
      state(`predicate ${at} ${to}`, () => [...closing(at, [['\n', END]]), ...pieces(at, to, false, inPredicate(to))])
  const beforePredicate = (from: number, to: number) =>
    state(`before predicate ${from} ${to}`, () =>
      openers(from, to).flatMap((at) => pieces(at, to, true, inPredicate(to))),
    )

  const inSubject =
    (copulas: string[], from: number) =>
    (at: number): number | null =>
      state(`subject ${from} ${at} ${copulas}`, () => [
        ...closing(
          at,
          copulas.flatMap((copula): Draft[] => [
            [copula, beforePredicate(at, words.length)],
            [copula, limits.subjectFirst ? null : beforePredicate(0, from)],
          ]),
        ),
        ...pieces(at, from + LONGEST_SUBJECT, false, inSubject(copulas, from)),
      ])
  const beforeSubject = (copulas: string[]) =>
    state(`before subject ${copulas}`, () =>
      openers(0, words.length).flatMap((at) => pieces(at, words.length, true, inSubject(copulas, at))),
    )

  builder.step(START, ` ${NOT_CATEGORICAL}`, END)
  for (const quantifier of new Set(FORMS.map((form) => form.quantifier))) {
    const next = beforeSubject(FORMS.filter((form) => form.quantifier === quantifier).map(({ copula }) => copula))
    if (next !== null) builder.step(START, ` ${quantifier}`, next)
  }
  return builder.graph
}
