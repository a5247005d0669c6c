/** Tells the conclusions from the premises, by the first of these signs that the argument has. */
import type { Role } from './grammar.ts'
import type { Statement } from './statements.ts'

/** One written sentence. */
export interface Passage {
  statements: Statement[]
  role?: Role
}

export function markedConclusions(passages: readonly Passage[]): Statement[] | undefined {
  const announced = passages.flatMap(announcedIn)
  const claims = passages.map(({ statements }) => statements).filter(([first]) => first!.match?.traits.claims)
  // "I claim that C. A. B. So C" does not take C for granted.
  if (announced.length > 0) return [...claims.flat().filter((claim) => isRestated(claim, announced)), ...announced]
  const supported = passages.map(supportedIn).findLast((claims) => claims.length > 0)
  if (supported) return supported
  // "Socrates is mortal. After all, he…": the claim stands before its reasons.
  const firstReason = passages.findIndex(({ statements }) => statements[0]!.joins.includes('because'))
  if (firstReason > 0) return passages[firstReason - 1]!.statements
  if (claims.length === 1) return claims[0]
  // "C. Consider this: A. B."
  const [first, ...rest] = passages
  return rest.length > 1 && !first!.role && rest.every(({ role }) => role === 'premise') ? first!.statements : undefined
}

function isRestated(claim: Statement, conclusions: readonly Statement[]): boolean {
  const termsOf = ({ match }: Statement) =>
    match?.readings.map(({ subject, predicate }) => `${subject.text}|${predicate.text}`.toLowerCase())[0]
  return !conclusions.includes(claim) && conclusions.some((conclusion) => termsOf(conclusion) === termsOf(claim))
}

/** Where nothing marks a conclusion, it comes last. */
export function lastStatements(passages: readonly Passage[]): Statement[] {
  const statements = passages.at(-1)?.statements ?? []
  return passages.length > 1 ? statements : statements.slice(-1)
}

/** By a label, by "therefore", or by a question. In "So A and B", both are claimed. */
function announcedIn({ statements, role }: Passage): Statement[] {
  let isClaimed = role === 'conclusion'
  let isClaimDue = false
  return statements.filter(({ joins, match }, index) => {
    if (joins.includes('because')) {
      // "Since A and B, C" and "So, because A, C" end in their claim.
      isClaimDue = index === 0 || joins.includes('therefore')
      isClaimed = false
    } else if (joins.includes('therefore') || match?.traits.concludes) isClaimed = true
    else if (isClaimDue && index === statements.length - 1 && joins.length === 0) isClaimed = true
    // A sentence that was not cut still holds its claim.
    return isClaimed || (statements.length === 1 && joins.includes('therefore'))
  })
}

/** "A and B, because C". */
function supportedIn({ statements }: Passage): Statement[] {
  const reason = statements.findIndex(({ joins }, index) => index > 0 && joins.includes('because'))
  // "Because A, and because B" is all reasons.
  if (reason < 0 || statements[0]!.joins.includes('because')) return []
  let first = reason - 1
  while (first > 0 && statements[first]!.joins[0] === 'and') first--
  return statements.slice(first, reason)
}
