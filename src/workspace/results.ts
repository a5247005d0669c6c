import type { Agreement, Results } from '../contracts/results.ts'
import { agreementOf, type Ratings } from '../core/scoring/agreement.ts'
import { score, type Answer, type Scores } from '../core/scoring/semeval.ts'
import { auditsOf } from './audits.ts'
import type { Connection } from './connection.ts'
import { inDataset, summaryOf } from './datasets.ts'
import { fromBit } from './history.ts'
import { againstGold, REVIEWED } from './queue.ts'
import { runsOf } from './run-list.ts'

export function resultsOf(db: Connection, dataset: number): Results {
  const { hasGold, stale } = summaryOf(db, dataset)
  const scope = inDataset(db, dataset)
  const scoresOf = (answer: string, from: string) =>
    hasGold && !stale ? scoreAnswers(db, answer, `${from} AND ${scope}`) : null
  const runs = runsOf(db, dataset).map((run) => ({
    ...run,
    scores: run.finished
      ? scoresOf('verdicts.validity, verdicts.premises', `states JOIN verdicts USING (item) WHERE run = ${run.key}`)
      : null,
  }))
  const isWhole = !stale && !runs.some(({ working, finished }) => working && !finished)
  const countOf = (condition: string) =>
    db.value<number>(`SELECT count(*) FROM states WHERE ${scope} AND ${condition}`)!
  return {
    before: isWhole ? scoresOf('machine_validity, machine_premises', 'states WHERE machine_run NOTNULL') : null,
    after: isWhole ? scoresOf('validity, premises', 'states WHERE verdict NOTNULL') : null,
    languages: db.all(
      `SELECT ifnull(language, 'und') AS language, count(*) AS items,
         count(*) FILTER (WHERE verdict = 'unread') AS unread,
         count(*) FILTER (WHERE ${REVIEWED}) AS reviewed,
         avg(100 * (validity IS gold_validity)) FILTER (WHERE ${Number(isWhole)} AND verdict NOTNULL AND gold_validity NOTNULL) AS accuracy
       FROM states WHERE ${scope} GROUP BY 1 ORDER BY 1`,
    ),
    likelyWrongGold: countOf(againstGold('likely-wrong')),
    acceptedInBulk: countOf('bulk'),
    runs,
    agreement: agreementIn(db, dataset),
    audits: auditsOf(db, dataset),
  }
}

export function agreementIn(db: Connection, dataset: number): Agreement | null {
  const votes = db.all<{ item: number; annotator: string; validity: number | null; reading: string }>(
    `SELECT item, annotator, votes.validity, reading FROM votes CROSS JOIN states USING (item)
     WHERE ${inDataset(db, dataset)} ORDER BY position, annotator`,
  )
  if (votes.length === 0) return null
  const ratingsBy = (valueOf: (vote: (typeof votes)[number]) => string): Ratings[] => {
    const units = new Map<number, Map<string, string>>()
    for (const vote of votes)
      units.set(vote.item, (units.get(vote.item) ?? new Map()).set(vote.annotator, valueOf(vote)))
    return [...units.values()]
  }
  const verdicts = ratingsBy(({ validity }) => String(validity))
  return {
    items: verdicts.length,
    annotators: [...new Set(votes.map(({ annotator }) => annotator))].sort(),
    verdicts: agreementOf(verdicts),
    readings: agreementOf(ratingsBy(({ reading }) => reading)),
  }
}

/** Few answers differ, so SQLite counts each kind and only the kinds are parsed. */
function scoreAnswers(db: Connection, answer: string, from: string): Scores | null {
  const kinds = db.column<string>(
    `SELECT json_array(gold_validity, gold_plausibility, gold_premises, ${answer}, count(*))
     FROM ${from} AND gold_validity NOTNULL GROUP BY gold_validity, gold_plausibility, gold_premises, ${answer}`,
  )
  return score(
    kinds.flatMap((kind) => {
      type Kind = [number, number | null, string | null, number | null, string, number]
      const [validity, plausibility, wanted, given, premises, count] = JSON.parse(kind) as Kind
      const gold = {
        validity: validity === 1,
        plausibility: fromBit(plausibility) ?? undefined,
        relevantPremises: JSON.parse(wanted ?? '[]') as number[],
      }
      const relevantPremises = JSON.parse(premises) as number[]
      return new Array<Answer>(count).fill({ gold, validity: fromBit(given), relevantPremises })
    }),
  )
}
