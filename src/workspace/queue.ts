import type { Filter, QueueRow } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'
import { inDataset } from './datasets.ts'
import { fromBit, toBit } from './history.ts'
import { findItems, phrasesOf } from './search.ts'
import { readerBit } from './states.ts'

const PREVIEW_CHARACTERS = 160
/** Below this risk, a verdict is trusted more than a gold label that goes against it. */
const LOW_RISK = 0.1

export const REVIEWED = `status IN ('accepted', 'corrected')`

/** An unread item disagrees, as it counts as wrong in the metrics. */
export const AGAINST_GOLD = {
  agrees: 'validity = gold_validity',
  disagrees: 'gold_validity NOTNULL AND verdict NOTNULL AND validity IS NOT gold_validity',
  'machine-disagrees': 'gold_validity NOTNULL AND machine_risk NOTNULL AND machine_validity IS NOT gold_validity',
  'likely-wrong': `validity != gold_validity AND NOT conflict AND (${REVIEWED} OR risk < ${LOW_RISK})`,
} as const

const RUNS_DIFFER = `EXISTS (SELECT 1 FROM verdicts AS a JOIN verdicts AS b USING (item)
  WHERE a.item = states.item AND a.run = ? AND b.run = ? AND a.validity IS NOT b.validity)`

export function queueOf(db: Connection, filter: Filter): number[] {
  const conditions = conditionsOf(filter)
  const where = [inDataset(db, filter.dataset), ...conditions.map(([sql]) => sql)].join(' AND ')
  const order = filter.order === 'risk' ? 'machine_risk DESC, position' : 'position'
  // One JSON text crosses from SQLite several times faster than a row for each key.
  const json = db.value<string>(
    `SELECT json_group_array(item) FROM (SELECT item FROM states WHERE ${where} ORDER BY ${order})`,
    conditions.flatMap(([, ...values]) => values),
  )
  const keys = JSON.parse(json!) as number[]
  const phrases = phrasesOf(filter.search ?? '')
  if (phrases.length === 0) return keys
  const found = findItems(db, filter.dataset, phrases)
  return keys.filter((key) => found.has(key))
}

function conditionsOf({ status, language, verdict, reader, gold, group, runsDiffer }: Filter) {
  const conditions: [sql: string, ...values: unknown[]][] = []
  if (status === 'reviewed') conditions.push([REVIEWED])
  else if (status === 'conflict') conditions.push(['conflict'])
  else if (status) conditions.push(['status = ?', status])
  if (language) conditions.push(['language = ?', language])
  if (verdict) conditions.push(['verdict = ?', verdict])
  if (reader) conditions.push(['readers & ?', readerBit(reader)])
  if (gold) conditions.push([AGAINST_GOLD[gold]])
  if (group) {
    const labels = [group.startsWith('valid'), group.endsWith('-plausible')]
    conditions.push(['gold_validity = ? AND gold_plausibility = ?', ...labels.map(toBit)])
  }
  if (runsDiffer) conditions.push([RUNS_DIFFER, ...runsDiffer])
  return conditions
}

type Row = Omit<QueueRow, 'id' | 'conflict' | 'validity'> & { id: string; conflict: number; validity: number | null }

/** In the order of `keys`, without any that were deleted. */
export function rowsOf(db: Connection, keys: readonly number[]): QueueRow[] {
  return keys.flatMap((key) => {
    const row = db.get<Row>(
      `SELECT key, id, substr(text, 1, ${PREVIEW_CHARACTERS}) AS preview, states.language, status, conflict, verdict,
         validity, risk
       FROM items JOIN states ON item = key WHERE key = ?`,
      key,
    )
    if (!row) return []
    const id = JSON.parse(row.id) as QueueRow['id']
    return { ...row, id, conflict: row.conflict === 1, validity: fromBit(row.validity) }
  })
}
