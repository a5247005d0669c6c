/** What people's decisions say of the taught patterns that read their items. */
import type { Argument } from '../core/argument/argument.ts'
import { isReadByPerson } from '../core/argument/decision.ts'
import type { SignedFix } from '../core/argument/fix.ts'
import { CONFIRMATIONS, feedbackIn, type Correction, type Feedback } from '../core/teaching/feedback.ts'
import { sourceOfFix } from '../core/teaching/pattern.ts'
import type { Connection } from './connection.ts'
import type { Entry } from './standing.ts'

export function storeVotes(db: Connection, item: number, decision: Entry | null): void {
  db.run('DELETE FROM pattern_votes WHERE item = ?', item)
  if (!decision?.argument.includes('"taught"')) return
  const { kept, corrections } = feedbackIn(JSON.parse(decision.argument) as Argument)
  const vote = (source: string, correction: string | null) =>
    db.run('INSERT INTO pattern_votes VALUES (?, ?, ?, ?)', item, source, decision.at, correction)
  for (const correction of corrections) vote(correction.source, JSON.stringify(correction))
  const isVouched = isReadByPerson(decision) && decision.override === null && decision.status !== 'outside'
  for (const source of isVouched ? kept : []) vote(source, null)
}

/** As JSON, which changes only when the feedback does. */
export function votesOf(db: Connection): string {
  const confirmed = db.column<string>(
    'SELECT source FROM pattern_votes WHERE correction IS NULL GROUP BY 1 HAVING count(*) >= ? ORDER BY 1',
    CONFIRMATIONS,
  )
  const corrections = db.all(
    'SELECT at, correction FROM pattern_votes WHERE correction NOTNULL ORDER BY correction, at',
  )
  return JSON.stringify({ confirmed, corrections })
}

/** A pattern that is taught again after a correction stands again. */
export function feedbackOf(votes: string, fixes: readonly SignedFix[]): Feedback {
  const { confirmed, corrections } = JSON.parse(votes) as {
    confirmed: string[]
    corrections: Record<'at' | 'correction', string>[]
  }
  const taughtAt = new Map<string, string>()
  for (const { fix, at } of corrections.length > 0 ? fixes : []) {
    const source = fix.kind === 'pattern' && sourceOfFix(fix)
    if (source) taughtAt.set(source, at)
  }
  const later = corrections.flatMap(({ at, correction: json }) => {
    const correction = JSON.parse(json) as Correction
    return at > (taughtAt.get(correction.source) ?? at) ? correction : []
  })
  return { confirmed, corrections: later }
}
