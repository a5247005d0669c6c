/** Other systems' predictions, kept beside a data set's runs. They never change an item. */
import { createHash } from 'node:crypto'
import { InputError } from '../core/errors.ts'
import { LIMITS } from '../core/limits.ts'
import { accuracyOf, compare, itemsIn, sliced, type Case } from '../core/scoring/comparison.ts'
import type { Labelled } from '../core/scoring/matching.ts'
import { SHAPES, shapesOf } from '../core/scoring/shapes.ts'
import { runName } from '../contracts/results.ts'
import type { ListedSystem, SideBySide, SystemAnswer, SystemId } from '../contracts/systems.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset } from './datasets.ts'
import { fromBit, toBit } from './history.ts'
import { runsOf } from './run-list.ts'

export interface Attachment {
  name: string
  otherNames: readonly string[]
  /** Predictions from the same origin replace the earlier ones. */
  origin: string
  /** One for each of the items' keys. */
  answers: readonly (boolean | null)[]
}

/** Whole runs first, each kind oldest first. */
export function systemsOf(db: Connection, dataset: number): ListedSystem[] {
  const runs = runsOf(db, dataset).filter(({ finished }) => finished)
  return [
    ...runs.map((run): ListedSystem => ({ id: `run-${run.key}`, name: runName(run), attachedAt: null })),
    ...db.all<ListedSystem>(
      "SELECT 'attached-' || key AS id, name, attached_at AS attachedAt FROM systems WHERE dataset = ? ORDER BY key",
      dataset,
    ),
  ]
}

/** SQL for the system's validity on a row of `states`. */
export function answerBy(system: SystemId): string {
  const [kind, key] = system.split('-')
  const [table, column] = kind === 'run' ? ['verdicts', 'run'] : ['predictions', 'system']
  return `(SELECT validity FROM ${table} WHERE item = states.item AND ${column} = ${Number(key)})`
}

const answersBy = (systems: readonly ListedSystem[]) => systems.map(({ id }) => answerBy(id)).join()

export function answersOn(db: Connection, dataset: number, item: number): SystemAnswer[] {
  return systemsOf(db, dataset).map(({ id, name }) => ({
    name,
    validity: fromBit(db.value<number | null>(`SELECT ${answerBy(id)} FROM states WHERE item = ?`, item) ?? null),
  }))
}

/** In file order. */
export function labelledItems(db: Connection, dataset: number): (Labelled & { key: number })[] {
  const rows = db.all<{ key: number; id: string; validity: number | null }>(
    `SELECT key, id, gold_validity AS validity FROM states JOIN items ON key = item
     WHERE states.${inDataset(db, dataset)} ORDER BY states.position`,
  )
  return rows.map(({ key, id, validity }) => ({
    key,
    id: JSON.parse(id) as Labelled['id'],
    gold: { validity: fromBit(validity) ?? undefined },
  }))
}

export function attach(
  db: Connection,
  dataset: number,
  keys: readonly number[],
  attachment: Attachment,
): { name: string; replaces: boolean } {
  datasetOf(db, dataset)
  // The workspace may be passed on, and need not tell where its owner keeps files.
  const origin = createHash('sha256').update(attachment.origin).digest('hex')
  const earlier = db.value('SELECT 1 FROM systems WHERE dataset = ? AND origin = ?', dataset, origin)
  const taken = new Set(db.column<string>('SELECT name FROM systems WHERE dataset = ?', dataset))
  if (!earlier && taken.size >= LIMITS.systems) {
    throw new InputError(`A data set can have ${LIMITS.systems} attached systems. Remove one first.`)
  }
  let free = [attachment.name, ...attachment.otherNames.slice(0, 2)].find((choice) => !taken.has(choice))
  for (let copy = 2; free === undefined || taken.has(free); copy++) free = `${attachment.name} (${copy})`
  const { key, name } = db.get<{ key: number; name: string }>(
    `INSERT INTO systems (dataset, origin, name, attached_at) VALUES (?, ?, ?, ?)
     ON CONFLICT (dataset, origin) DO UPDATE SET attached_at = excluded.attached_at RETURNING key, name`,
    [dataset, origin, free, new Date().toISOString()],
  )!
  db.run('DELETE FROM predictions WHERE system = ?', key)
  for (const validity of [true, false]) {
    const items = JSON.stringify(keys.filter((_, index) => attachment.answers[index] === validity))
    db.run(
      'INSERT INTO predictions (item, system, validity) SELECT value, ?, ? FROM json_each(?)',
      key,
      toBit(validity),
      items,
    )
  }
  return { name, replaces: !!earlier }
}

export function detach(db: Connection, dataset: number, system: SystemId): void {
  db.run("DELETE FROM systems WHERE dataset = ? AND 'attached-' || key = ?", dataset, system)
}

/** `null` without gold labels or systems, and while the items are judged again. */
export function sideBySide(db: Connection, dataset: number): SideBySide | null {
  const { conventions, staleAfter } = datasetOf(db, dataset)
  const systems = systemsOf(db, dataset)
  if (staleAfter !== null || systems.length === 0) return null
  // Few items differ in what is counted here, so SQLite counts each kind.
  const kinds = db.all<{ kind: string; items: number }>(
    `SELECT json_array(form, gold_validity, gold_plausibility, ${answersBy(systems)}) AS kind, count(*) AS items
     FROM states NOT INDEXED WHERE ${inDataset(db, dataset)} AND gold_validity NOTNULL GROUP BY kind`,
  )
  if (kinds.length === 0) return null
  const cases = kinds.map(({ kind, items }): Case & { form: string | null } => {
    const [form, ...bits] = JSON.parse(kind) as [string | null, ...(number | null)[]]
    const [validity, plausibility, ...answers] = bits.map(fromBit)
    return { form, gold: { validity: validity!, plausibility: plausibility ?? undefined }, answers, items }
  })
  const shapes = SHAPES.map((shape) => [
    shape,
    sliced(cases, ({ form }) => shapesOf(form, shape, conventions.existentialImport)).map(({ value, members }) => ({
      value,
      items: itemsIn(members),
      accuracies: systems.map((_, system) => accuracyOf(members, system)),
    })),
  ])
  return { systems, ...compare(cases), shapes: Object.fromEntries(shapes) as SideBySide['shapes'] }
}

/** SQL for the rows of `states` that the system gets wrong. For `all`, one system at least must have an answer. */
export function erring(db: Connection, dataset: number, system: SystemId | 'all'): string {
  const systems = systemsOf(db, dataset).filter(({ id }) => system === 'all' || id === system)
  if (systems.length === 0) return 'FALSE'
  const wrong = systems.map(({ id }) => `${answerBy(id)} IS NOT gold_validity`)
  const answered = system === 'all' ? [`coalesce(${answersBy(systems)}, NULL) NOTNULL`] : []
  return ['gold_validity NOTNULL', ...wrong, ...answered].join(' AND ')
}
