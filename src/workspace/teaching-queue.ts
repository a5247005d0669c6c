import type { Argument } from '../core/argument/argument.ts'
import { decide } from '../core/judging/decide.ts'
import { spread } from '../core/teaching/survey.ts'
import { teachingOrder } from '../core/teaching/waiting.ts'
import { basisOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { inDataset } from './datasets.ts'
import { machineReadingOf } from './states.ts'

/** A frame that is in none of these has few items waiting for it. */
const SAMPLE = 500

/** Moves the items that teach most to the front. The item `keep` comes before them, so that they are the next. */
export function teachingFirst(db: Connection, dataset: number, keys: readonly number[], keep: number | null): number[] {
  const { run, overlay, conventions } = basisOf(db, dataset)
  const json = db.value<string>(
    `SELECT json_group_array(item) FROM states
     WHERE ${inDataset(db, dataset)} AND verdict = 'unread' AND status = 'open' AND NOT settled`,
  )
  const unread = new Set(JSON.parse(json!) as number[])
  const items = spread(
    keys.filter((key) => unread.has(key)),
    SAMPLE,
  ).map((key) => {
    const argument = overlay.fixes.apply(JSON.parse(machineReadingOf(db, key, run)!) as Argument)
    return { key, argument, questions: decide(argument, conventions).outcome.questions }
  })
  const first = teachingOrder(items).map(({ key }) => key)
  return [...new Set([...keys.filter((key) => key === keep), ...first, ...keys])]
}
