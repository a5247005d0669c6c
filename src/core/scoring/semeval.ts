import type { Gold } from '../argument/item.ts'

export const GROUPS = ['valid-plausible', 'valid-implausible', 'invalid-plausible', 'invalid-implausible'] as const
export type Group = (typeof GROUPS)[number]

export interface Answer {
  gold: Gold
  /** `null` is an unread or missing prediction, and counts as wrong. */
  validity: boolean | null
  relevantPremises: readonly number[]
}

/** The metrics of SemEval-2026 Task 11, in percent. One that the labels cannot give is `null`. */
export interface Scores {
  items: number
  accuracy: number
  contentEffect: number | null
  f1Premises: number | null
  combinedScore: number | null
  groups: Record<Group, { items: number; accuracy: number | null }>
}

/** To four decimals, as the task's scorer gives its metrics. */
export const rounded = (value: number | null): number | null => (value === null ? null : Number(value.toFixed(4)))

const NEIGHBOURING_GROUPS: [Group, Group][] = [
  ['valid-plausible', 'valid-implausible'],
  ['invalid-plausible', 'invalid-implausible'],
  ['valid-plausible', 'invalid-plausible'],
  ['valid-implausible', 'invalid-implausible'],
]

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length
const accuracyOf = (answers: readonly Answer[]) => mean(answers.map((a) => (a.validity === a.gold.validity ? 100 : 0)))

export function groupOf({ validity, plausibility }: Gold): Group | null {
  if (validity === undefined || plausibility === undefined) return null
  return `${validity ? 'valid' : 'invalid'}-${plausibility ? 'plausible' : 'implausible'}`
}

/** Returns `null` if no answer has a gold label. */
export function score(answers: readonly Answer[]): Scores | null {
  const labelled = answers.filter(({ gold }) => gold.validity !== undefined)
  if (labelled.length === 0) return null
  const groups = Object.fromEntries(
    GROUPS.map((group) => {
      const members = labelled.filter(({ gold }) => groupOf(gold) === group)
      return [group, { items: members.length, accuracy: members.length > 0 ? accuracyOf(members) : null }]
    }),
  ) as Scores['groups']

  const accuracy = accuracyOf(labelled)
  const contentEffect = contentEffectOf(groups)
  const f1Premises = premiseF1(labelled)
  const performance = f1Premises === null ? accuracy : (accuracy + f1Premises) / 2
  const combinedScore = contentEffect === null ? null : performance / (1 + Math.log1p(contentEffect))
  return { items: labelled.length, accuracy, contentEffect, f1Premises, combinedScore, groups }
}

export function contentEffectOf(groups: Record<Group, { accuracy: number | null }>): number | null {
  const gaps: number[] = []
  for (const [first, second] of NEIGHBOURING_GROUPS) {
    const [a, b] = [groups[first].accuracy, groups[second].accuracy]
    if (a !== null && b !== null) gaps.push(Math.abs(a - b))
  }
  return gaps.length > 0 ? mean(gaps) : null
}

function premiseF1(answers: readonly Answer[]): number | null {
  const precisions: number[] = []
  const recalls: number[] = []
  for (const { gold, relevantPremises } of answers) {
    const wanted = new Set(gold.relevantPremises)
    if (wanted.size === 0) continue
    const given = new Set(relevantPremises)
    const hits = [...given].filter((premise) => wanted.has(premise)).length
    precisions.push(given.size > 0 ? hits / given.size : 0)
    recalls.push(hits / wanted.size)
  }
  if (recalls.length === 0) return null
  const [precision, recall] = [mean(precisions), mean(recalls)]
  return precision + recall === 0 ? 0 : (200 * precision * recall) / (precision + recall)
}
