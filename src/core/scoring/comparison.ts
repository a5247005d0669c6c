/** Several systems' answers to the same items, side by side. */
import type { Gold } from '../argument/item.ts'
import { groupBy } from '../group-by.ts'
import { contentEffectOf, groupOf, GROUPS, type Group } from './semeval.ts'
import { mcnemar, resampler, seededRandom, wilsonInterval, type Interval } from './statistics.ts'

export const DEFAULT_SEED = 1
export const RESAMPLES = 10_000

/** One labelled item, or several that are alike. */
export interface Case {
  gold: Gold
  /** One for each system. `null` is an unread or missing answer, and counts as wrong. */
  answers: readonly (boolean | null)[]
  items: number
}

export interface Accuracy {
  right: number
  accuracy: number
  accuracyInterval: Interval
}

export interface Standing extends Accuracy {
  unanswered: number
  /** `null` without labels of plausibility. */
  contentEffect: number | null
  contentEffectInterval: Interval | null
}

/** Systems go by their place in `answers`. */
export interface Pair {
  first: number
  second: number
  /** Items that only that one gets right. */
  onlyFirst: number
  onlySecond: number
  pValue: number
}

export interface Comparison {
  items: number
  standings: Standing[]
  pairs: Pair[]
  /** Items that no system gets right, though one at least gives an answer. */
  allWrong: number
}

const isRight = ({ gold, answers }: Case, system: number) => answers[system] === gold.validity

export function itemsIn(cases: readonly Case[], holds: (each: Case) => boolean = () => true): number {
  return cases.reduce((sum, each) => (holds(each) ? sum + each.items : sum), 0)
}

export function accuracyOf(cases: readonly Case[], system: number): Accuracy {
  const [items, right] = [itemsIn(cases), itemsIn(cases, (each) => isRight(each, system))]
  return { right, accuracy: (100 * right) / items, accuracyInterval: wilsonInterval(right, items) }
}

/** It needs one case at least. */
export function compare(cases: readonly Case[], seed = DEFAULT_SEED): Comparison {
  const systems = cases[0]!.answers.map((_, system) => system)
  const groups = groupBy(cases, ({ gold }) => groupOf(gold))
  const onlyBy = (one: number, other: number) => itemsIn(cases, (each) => isRight(each, one) && !isRight(each, other))
  return {
    items: itemsIn(cases),
    standings: systems.map((system) => ({
      ...accuracyOf(cases, system),
      unanswered: itemsIn(cases, ({ answers }) => answers[system] === null),
      ...contentEffectIn(groups, system, seed),
    })),
    pairs: systems.flatMap((first) =>
      systems.slice(first + 1).map((second) => {
        const [onlyFirst, onlySecond] = [onlyBy(first, second), onlyBy(second, first)]
        return { first, second, onlyFirst, onlySecond, pValue: mcnemar(onlyFirst, onlySecond) }
      }),
    ),
    allWrong: itemsIn(
      cases,
      ({ gold, answers }) => answers.includes(!gold.validity) && !answers.includes(gold.validity!),
    ),
  }
}

/**
 * The content effect is a mean of absolute gaps, so noise only adds to it, and the percentiles of resampled effects
 * would never take in 0. Instead each group is resampled, and the same mean is taken of the groups' errors. By the
 * triangle inequality that bounds the error of the effect, so its 95th percentile is the margin on both sides.
 */
function contentEffectIn(
  cases: Map<Group | null, Case[]>,
  system: number,
  seed: number,
): Pick<Standing, 'contentEffect' | 'contentEffectInterval'> {
  // Each system starts from the seed, so that its interval does not depend on which others stand beside it.
  const random = seededRandom(seed)
  const groups = Object.fromEntries(GROUPS.map((group) => [group, { accuracy: null }])) as Record<
    Group,
    { accuracy: number | null }
  >
  const samples = GROUPS.filter((group) => cases.has(group)).map((group) => {
    const [{ right, accuracy }, items] = [accuracyOf(cases.get(group)!, system), itemsIn(cases.get(group)!)]
    groups[group].accuracy = accuracy
    return { group, right, items, draw: resampler(right, items, random) }
  })
  const contentEffect = contentEffectOf(groups)
  if (contentEffect === null) return { contentEffect, contentEffectInterval: null }

  const errors = new Float64Array(RESAMPLES).map(() => {
    for (const { group, right, items, draw } of samples) groups[group].accuracy = (100 * (draw() - right)) / items
    return contentEffectOf(groups)!
  })
  const margin = errors.sort()[0.95 * RESAMPLES - 1]!
  return {
    contentEffect,
    contentEffectInterval: [Math.max(0, contentEffect - margin), Math.min(100, contentEffect + margin)],
  }
}

export interface Slice<Member> {
  /** `null` holds those that have no value, and comes last. */
  value: string | null
  members: Member[]
}

const inOrder = new Intl.Collator('en', { numeric: true })

/** A member with several values, such as two fallacies, is in the slice of each. */
export function sliced<Member>(
  members: readonly Member[],
  valuesOf: (member: Member) => readonly string[],
): Slice<Member>[] {
  const slices = new Map<string | null, Member[]>()
  for (const member of members) {
    const values = valuesOf(member)
    for (const value of values.length > 0 ? values : [null]) {
      if (!slices.get(value)?.push(member)) slices.set(value, [member])
    }
  }
  return [...slices]
    .map(([value, members]) => ({ value, members }))
    .sort(({ value: a }, { value: b }) => (a === null ? 1 : b === null ? -1 : inOrder.compare(a, b)))
}

/** "0.032", or "< 0.001". */
export const wordPValue = (pValue: number): string => (pValue < 0.001 ? '< 0.001' : pValue.toFixed(3))

export const wordInterval = ([low, high]: Interval): string => `${low.toFixed(1)}–${high.toFixed(1)}`
