import { REVIEWED_STATUSES } from '../core/argument/decision.ts'
import { formsWith, SHAPES } from '../core/scoring/shapes.ts'
import type { Filter, GoldFilter, QueueRow, STATUS_FILTERS } from '../contracts/queue.ts'
import { NO_FORM } from '../contracts/systems.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset } from './datasets.ts'
import { fromBit, toBit } from './history.ts'
import { findItems, phrasesOf } from './search.ts'
import { readerBit } from './states.ts'
import { answerBy, erring } from './systems.ts'
import { teachingFirst } from './teaching-queue.ts'

const PREVIEW_CHARACTERS = 160
/** Below this risk, a verdict is trusted more than a gold label that goes against it. */
const LOW_RISK = 0.1

export const REVIEWED = `status IN (${REVIEWED_STATUSES.map((status) => `'${status}'`).join()})`

export const READ_BY_PERSON = `(${REVIEWED} AND NOT bulk)`

const OTHER_VERDICT = 'states.validity IS NOT drawn.validity'

/** An item against what it was when an audit's sample was `drawn`. A wrong verdict shows that the reading missed something. */
export const AUDITED = {
  answered: `(${READ_BY_PERSON} AND NOT conflict)`,
  otherVerdict: OTHER_VERDICT,
  otherReading: `(${OTHER_VERDICT} OR states.normal_form IS NOT drawn.normal_form)`,
}

const inLatestSample = (condition: string) => `EXISTS (
  SELECT 1 FROM audited_items AS drawn
  WHERE audit IN (SELECT max(key) FROM audits GROUP BY dataset) AND sampled = 1 AND drawn.item = states.item AND ${condition}
)`

const BY_STATUS: Record<(typeof STATUS_FILTERS)[number], string> = {
  reviewed: REVIEWED,
  conflict: 'conflict',
  'second-look': 'second_look',
  bulk: 'bulk',
  shared: 'item IN (SELECT item FROM votes)',
  audit: inLatestSample('TRUE'),
  'audit-waiting': inLatestSample(`NOT ${AUDITED.answered}`),
  'audit-wrong': inLatestSample(`${AUDITED.answered} AND ${AUDITED.otherReading}`),
}

const hasMore = (these: string, those: string) =>
  `EXISTS (SELECT value FROM json_each(${these}) EXCEPT SELECT value FROM json_each(${those}))`

/** The items that cost each metric something. An unread item counts as wrong. */
function faultsOf(isJudged: string, validity: string, premises: string) {
  const scored = `gold_validity NOTNULL AND ${isJudged}`
  const verdict = `${validity} IS NOT gold_validity`
  const cited = `gold_premises != '[]' AND gold_premises != ${premises}
    AND (${hasMore('gold_premises', premises)} OR ${hasMore(premises, 'gold_premises')})`
  return {
    verdict: `${scored} AND ${verdict}`,
    cited: `${scored} AND ${cited}`,
    either: `${scored} AND (${verdict} OR ${cited})`,
  }
}

export function againstGold(filter: GoldFilter, run?: number): string {
  const ofRun = (column: string) => `(SELECT ${column} FROM verdicts WHERE item = states.item AND run = ${Number(run)})`
  const final = faultsOf('verdict NOTNULL', 'validity', 'premises')
  const machine =
    run === undefined
      ? faultsOf('machine_risk NOTNULL', 'machine_validity', 'machine_premises')
      : faultsOf(ofRun('1'), ofRun('validity'), ofRun('premises'))
  return {
    agrees: 'validity = gold_validity',
    'likely-wrong': `validity != gold_validity AND NOT conflict AND (risk < ${LOW_RISK} OR ${READ_BY_PERSON})`,
    disagrees: final.verdict,
    'machine-disagrees': machine.verdict,
    'premises-differ': final.cited,
    'machine-premises-differ': machine.cited,
    'either-differs': final.either,
    'machine-either-differs': machine.either,
  }[filter]
}

const RUNS_DIFFER = `EXISTS (SELECT 1 FROM verdicts AS a JOIN verdicts AS b USING (item)
  WHERE a.item = states.item AND a.run = ? AND b.run = ? AND a.validity IS NOT b.validity)`

/** The item `keep` has its place in the queue even if it no longer fits the filter. */
export function queueOf(db: Connection, filter: Filter, keep: number | null = null): number[] {
  if (filter.order === 'teaching')
    return teachingFirst(db, filter.dataset, queueOf(db, { ...filter, order: 'risk' }, keep), keep)
  const ordered = (conditions: Condition[]) => {
    const where = [inDataset(db, filter.dataset), ...conditions.map(([sql]) => sql)].join(' AND ')
    const order = filter.order === 'risk' ? 'machine_risk DESC, position' : 'position'
    // One JSON text crosses from SQLite several times faster than a row for each key.
    const json = db.value<string>(
      `SELECT json_group_array(item) FROM (SELECT item FROM states WHERE ${where} ORDER BY ${order})`,
      conditions.flatMap(([, ...values]) => values),
    )
    return JSON.parse(json!) as number[]
  }
  const phrases = phrasesOf(filter.search ?? '')
  const found = phrases.length > 0 ? findItems(db, filter.dataset, phrases) : null
  const fitting = ordered([...conditionsOf(filter), ...comparingOf(db, filter)])
  const keys = found ? fitting.filter((key) => found.has(key)) : fitting
  if (keep === null || keys.includes(keep)) return keys
  const wanted = new Set(keys).add(keep)
  return ordered([]).filter((key) => wanted.has(key))
}

type Condition = [sql: string, ...values: unknown[]]

function conditionsOf({ translation, status, language, verdict, reader, gold, run, group, runsDiffer }: Filter) {
  const conditions: Condition[] = []
  if (status)
    conditions.push(status in BY_STATUS ? [BY_STATUS[status as keyof typeof BY_STATUS]] : ['status = ?', status])
  if (language) conditions.push(["ifnull(language, 'und') = ?", language])
  if (verdict) conditions.push(['verdict = ?', verdict])
  if (translation) conditions.push(['translation = ?', translation])
  if (reader) conditions.push(['readers & ?', readerBit(reader)])
  if (gold) conditions.push([againstGold(gold, run)])
  if (group) {
    const labels = [group.startsWith('valid'), group.endsWith('-plausible')]
    conditions.push(['gold_validity = ? AND gold_plausibility = ?', ...labels.map(toBit)])
  }
  if (runsDiffer) conditions.push([RUNS_DIFFER, ...runsDiffer])
  return conditions
}

function comparingOf(db: Connection, filter: Filter): Condition[] {
  const { dataset, errs, right } = filter
  const { existentialImport } = datasetOf(db, dataset).conventions
  const conditions: Condition[] = []
  for (const shape of SHAPES) {
    const value = filter[shape]
    if (value === NO_FORM) conditions.push(['form IS NULL'])
    else if (value) {
      const forms = JSON.stringify(formsWith(shape, value, existentialImport))
      conditions.push(['form IN (SELECT value FROM json_each(?))', forms])
    }
  }
  if (errs) conditions.push([erring(db, dataset, errs)])
  if (right) conditions.push([`${answerBy(right)} = gold_validity`])
  return conditions
}

type Row = Omit<QueueRow, 'id' | 'conflict' | 'secondLook' | 'validity'> & {
  id: string
  conflict: number
  secondLook: number
  validity: number | null
}

/** In the order of `keys`, without any that were deleted. */
export function rowsOf(db: Connection, keys: readonly number[]): QueueRow[] {
  return keys.flatMap((key) => {
    const row = db.get<Row>(
      `SELECT key, id, substr(text, 1, ${PREVIEW_CHARACTERS}) AS preview, states.language, status, conflict, verdict,
         validity, risk, second_look AS secondLook, translation
       FROM items JOIN states ON item = key WHERE key = ?`,
      key,
    )
    if (!row) return []
    const id = JSON.parse(row.id) as QueueRow['id']
    return {
      ...row,
      id,
      conflict: row.conflict === 1,
      secondLook: row.secondLook === 1,
      validity: fromBit(row.validity),
    }
  })
}
