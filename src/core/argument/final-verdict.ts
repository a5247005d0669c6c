/** The verdict that counts for an item: in the window, the queue, the figures and every export. */
import { sameConventions, type Conventions } from './conventions.ts'
import { isReviewed, type Finding, type RecordedVerdict, type Review, type Status } from './decision.ts'

export type Decided = Pick<Review, 'status' | 'override' | 'verdicts'>

/**
 * Why a review deserves another look: a user changed the `conventions`, and the verdict with them; today's `logic`
 * judges the reviewed reading otherwise; or the machine now has another `reading`, with another verdict.
 */
export type SecondLook = 'conventions' | 'logic' | 'reading'

export interface FinalVerdict extends Finding {
  status: Status
  /** Those behind the verdict. A review that came from elsewhere keeps its own. */
  conventions: Conventions
  secondLook: SecondLook | null
}

/** What the machine says today. */
export interface Today {
  conventions: Conventions
  /** Of the reading that counts: the decision's, or the machine's if there is no decision. */
  judgement: Finding
  /** Of the machine's own reading, with the fixes. Absent before the first run. */
  proposed?: Finding
}

const NO_VERDICT: Finding = { verdict: 'unread', validity: null, relevantPremises: [] }

export function finalVerdict(decision: Decided | null, today: Today): FinalVerdict {
  const { override = null } = decision ?? {}
  const status = decision ? statusOf(decision, today.conventions, today.judgement) : 'open'
  const recorded = decision && isReviewed(status) ? recordOf(decision, today.conventions) : undefined
  const logic = status === 'outside' ? NO_VERDICT : (recorded ?? today.judgement)
  const validity = status === 'outside' ? null : (override ?? logic.validity)
  return {
    status,
    verdict: logic.verdict,
    validity,
    relevantPremises: validity ? logic.relevantPremises : [],
    conventions: recorded?.conventions ?? today.conventions,
    secondLook: decision && secondLookAt(decision, today),
  }
}

/** An item with no verdict is not reviewed, unless it is marked as outside this logic. */
export function statusOf(decision: Decided, conventions: Conventions, unrecorded?: Finding): Status {
  const { status, override } = decision
  if (!isReviewed(status) || status === 'outside' || override !== null) return status
  return (recordOf(decision, conventions) ?? unrecorded)?.validity === null ? 'open' : status
}

/** Whether a user's change to these conventions has the reviewed reading judged again. */
export const awaitsVerdict = ({ status, verdicts }: Decided, conventions: Conventions): boolean =>
  isReviewed(status) && status !== 'outside' && !verdicts.some((each) => sameConventions(each.conventions, conventions))

export function toRecord({ verdict, validity, relevantPremises }: Finding, conventions: Conventions): RecordedVerdict {
  return { verdict, validity, relevantPremises, conventions }
}

const recordOf = ({ verdicts }: Decided, conventions: Conventions): RecordedVerdict | undefined =>
  verdicts.find((each) => sameConventions(each.conventions, conventions)) ?? verdicts[0]

function secondLookAt(decision: Decided, { conventions, judgement, proposed }: Today): SecondLook | null {
  const [seen, recorded] = [decision.verdicts[0], recordOf(decision, conventions)]
  if (!seen || !recorded) return null
  if (decision.status === 'outside') {
    return proposed && proposed.validity !== null && proposed.validity !== seen.validity ? 'reading' : null
  }
  if (decision.override !== null) return null
  if (recorded.validity !== seen.validity) return 'conventions'
  if (recorded.validity === null) return null
  if (judgement.validity !== recorded.validity) return 'logic'
  return decision.status === 'accepted' && proposed && proposed.validity !== recorded.validity ? 'reading' : null
}
