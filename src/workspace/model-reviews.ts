import type { Argument } from '../core/argument/argument.ts'
import type { Connection } from './connection.ts'
import { historyOf } from './history.ts'
import { argumentOf, standingOf } from './standing.ts'

/**
 * The items in which the model with this origin answered a question under `auto`, each with the reading that a person
 * then settled on. A bulk accept shows nothing, since nobody read the item.
 */
export function reviewedAnswers(db: Connection, source: string): { machine: Argument; reviewed: Argument }[] {
  const rows = db.all<{ item: number; argument: string }>(
    `SELECT item, argument FROM states CROSS JOIN readings USING (item) JOIN runs ON runs.key = readings.run
     WHERE status IN ('accepted', 'corrected') AND NOT bulk AND method = 'auto' AND instr(argument, ?) ORDER BY turn`,
    source,
  )
  return rows.flatMap(({ item, argument }) => {
    const { counts } = standingOf(historyOf(db, item))
    return counts?.how === 'one-by-one'
      ? { machine: JSON.parse(argument) as Argument, reviewed: argumentOf(counts) }
      : []
  })
}
