/**
 * An audit keeps the verdict and the normal form that each unreviewed item had when its sample was drawn. All that it
 * states comes from holding those against the items as they are now, so an undo restores a statement by itself.
 */
import { hash, randomInt } from 'node:crypto'
import { sameConventions, type Conventions } from '../core/argument/conventions.ts'
import { InputError } from '../core/errors.ts'
import { mostWrongOutside } from '../core/scoring/error-bound.ts'
import { count, number } from '../core/wording.ts'
import { MAX_SEED, type Audit, type AuditPart, type AuditRequest } from '../contracts/audits.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset } from './datasets.ts'
import { AUDITED, READ_BY_PERSON } from './queue.ts'

/** Short enough to write down. */
const USUAL_SEEDS = 1_000_000

/** An item with no verdict cannot have a wrong one. */
const auditable = (db: Connection, dataset: number) =>
  `${inDataset(db, dataset)} AND validity NOTNULL AND NOT conflict AND NOT ${READ_BY_PERSON}`

export const countAuditable = (db: Connection, dataset: number): number =>
  db.value(`SELECT count(*) FROM states WHERE ${auditable(db, dataset)}`)!

export function drawAudit(db: Connection, request: AuditRequest, annotator: string): void {
  const { dataset, size, seed = randomInt(USUAL_SEEDS) } = request
  const { conventions, staleAfter } = datasetOf(db, dataset)
  if (staleAfter !== null) throw new InputError('The items are being judged again. Draw the sample after that.')
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED)
    throw new InputError(`A seed is a whole number from 0 to ${number(MAX_SEED)}.`)
  const items = db.all<{ key: number; id: string }>(
    `SELECT key, id FROM items WHERE key IN (SELECT item FROM states WHERE ${auditable(db, dataset)})`,
  )
  if (items.length === 0) throw new InputError('There is nothing to audit: no unreviewed item has a verdict.')
  if (!Number.isInteger(size) || size < 1 || size > items.length)
    throw new InputError(
      `The sample must have from 1 to ${count(items.length, 'item')}: the unreviewed ones with a verdict.`,
    )

  // By the id, so that a seed draws the same items in every copy of the data set.
  const sample = items
    .map(({ key, id }) => ({ key, rank: hash('sha256', `${seed}:${JSON.parse(id)}`, 'buffer').readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, size)
  const audit = db.insert(
    'INSERT INTO audits (dataset, annotator, at, seed, size, conventions) VALUES (?, ?, ?, ?, ?, ?)',
    [dataset, annotator, new Date().toISOString(), seed, size, JSON.stringify(conventions)],
  )
  db.run(
    `INSERT INTO audited_items
     SELECT ?, item IN (SELECT value FROM json_each(?)), item, language, validity, normal_form
     FROM states WHERE ${auditable(db, dataset)} ORDER BY item`,
    audit,
    JSON.stringify(sample.map(({ key }) => key)),
  )
}

type Drawn = Pick<Audit, 'annotator' | 'at' | 'seed'> & { key: number; conventions: string }

/** Oldest first. */
export function auditsOf(db: Connection, dataset: number): Audit[] {
  return db
    .all<Drawn>('SELECT key, annotator, at, seed, conventions FROM audits WHERE dataset = ? ORDER BY key', dataset)
    .map((drawn, index) => ({ number: index + 1, ...auditOf(db, dataset, drawn) }))
}

type Counts = Record<
  'sampled' | 'others' | 'waiting' | 'verdicts' | 'readings' | 'changed' | 'gone' | 'unreviewed',
  number
>

function auditOf(db: Connection, dataset: number, { key, conventions, ...drawn }: Drawn): Omit<Audit, 'number'> {
  const present = inDataset(db, dataset)
  const { answered, otherVerdict, otherReading } = AUDITED
  // What a person has made of an item since is no change that the machine made.
  const rows = db.all<Counts & { language: string }>(
    `SELECT drawn.language, sum(sampled) AS sampled, sum(NOT sampled) AS others,
       sum(sampled AND NOT ${answered}) AS waiting,
       sum(sampled AND ${answered} AND ${otherVerdict}) AS verdicts,
       sum(sampled AND ${answered} AND ${otherReading}) AS readings,
       sum(NOT sampled AND ${otherReading} AND NOT conflict AND (NOT settled OR bulk AND status = 'accepted')) AS changed,
       sum(NOT ${present}) AS gone, sum(NOT ${READ_BY_PERSON}) AS unreviewed
     FROM audited_items AS drawn CROSS JOIN states USING (item) WHERE audit = ? GROUP BY 1 ORDER BY 1`,
    key,
  )
  const total = (name: keyof Counts) => rows.reduce((sum, row) => sum + row[name], 0)
  const now = datasetOf(db, dataset)
  const reasons = [
    now.staleAfter !== null && 'the items are being judged again',
    !sameConventions(now.conventions, JSON.parse(conventions) as Conventions) && 'the conventions have changed',
    total('gone') > 0 && `an update removed or reworded ${number(total('gone'))} of its items`,
    total('changed') > 0 && `a run, a fix or a new version changed ${number(total('changed'))} of its items`,
  ]
  const reason = reasons.find((each) => each !== false) ?? null
  const state = reason ? 'withdrawn' : total('waiting') > 0 ? 'open' : 'stands'
  const partOf = (counted: (name: keyof Counts) => number): AuditPart => {
    const [sampled, others] = [counted('sampled'), counted('others')]
    const boundOf = (wrong: number) => ({
      wrong,
      atMost: state === 'stands' ? mostWrongOutside({ population: sampled + others, size: sampled, wrong }) : null,
    })
    return { sampled, others, verdicts: boundOf(counted('verdicts')), readings: boundOf(counted('readings')) }
  }
  const unreviewed = db.value<number>(`SELECT count(*) FROM states WHERE ${present} AND NOT ${READ_BY_PERSON}`)!
  return {
    ...drawn,
    state,
    reason,
    waiting: total('waiting'),
    uncovered: Math.max(0, unreviewed - total('unreviewed')),
    ...partOf(total),
    languages: rows.map((row) => ({ language: row.language, ...partOf((name) => row[name]) })),
  }
}
