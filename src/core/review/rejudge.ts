import type { Conventions } from '../argument/conventions.ts'
import { isReviewed, type Review } from '../argument/decision.ts'
import { awaitsVerdict, finalVerdict, toRecord } from '../argument/final-verdict.ts'
import { judge } from '../judging/judge.ts'

/** A review as it would be if the user changed the conventions, and whether its validity would change. */
export function underConventions(
  review: Review,
  from: Conventions,
  to: Conventions,
): { review: Review; isChanged: boolean } {
  if (!isReviewed(review.status)) return { review, isChanged: false }
  const judgement = judge(review.argument, to)
  const added = awaitsVerdict(review, to) ? [toRecord(judgement, to)] : []
  const judged = { ...review, verdicts: [...review.verdicts, ...added] }
  const validityUnder = (conventions: Conventions, decided: Review) => {
    const { status, validity } = finalVerdict(decided, { conventions, judgement })
    return isReviewed(status) ? validity : null
  }
  return { review: judged, isChanged: validityUnder(from, review) !== validityUnder(to, judged) }
}
