/** A fix makes no decision and changes no stored reading. It lies over the machine's readings for as long as it stands. */
import { InputError } from '../core/errors.ts'
import type { Argument } from '../core/argument/argument.ts'
import type { Fix, SignedFix } from '../core/argument/fix.ts'
import { judge } from '../core/judging/judge.ts'
import type { FixPreview, ListedFix, Step } from '../contracts/queue.ts'
import { basisOf, Overlay, overlayOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, datasetOf, IS_PRESENT } from './datasets.ts'
import { candidatesFor, refreshUnder } from './fixed-items.ts'
import { beginStep, enter } from './journal.ts'
import { rowsOf } from './queue.ts'
import { machineReadingOf } from './states.ts'
import { carryOut } from './steps.ts'

const EXAMPLES = 5

export function previewFix(db: Connection, fix: Fix): FixPreview {
  const preview: FixPreview = { count: 0, examples: [] }
  const withFix = new Overlay([...overlayOf(db).list, { key: 0, fix, annotator: '', at: '' }])
  for (const dataset of datasetKeys(db)) {
    const { conventions, run, overlay } = basisOf(db, dataset)
    for (const key of candidatesFor(db, dataset, fix)) {
      if (db.value('SELECT settled FROM states WHERE item = ?', key)) continue
      const machine = machineReadingOf(db, key, run)
      const { proposal } = withFix.over(machine)
      if (proposal === overlay.over(machine).proposal || ++preview.count > EXAMPLES) continue
      const row = rowsOf(db, [key])[0]!
      const after = judge(JSON.parse(proposal!) as Argument, conventions).verdict
      preview.examples.push({ key, id: row.id, preview: row.preview, before: row.verdict!, after })
    }
  }
  return preview
}

/** The fix is deleted with `dataset`, whose words it holds. */
export function applyFix(db: Connection, dataset: number, fix: Fix, annotator: string): Step {
  datasetOf(db, dataset)
  const time = Math.max(Date.now(), Date.parse(overlayOf(db).list.at(-1)?.at ?? '') + 1 || 0)
  const step = insertFix(db, dataset, { fix, annotator, at: new Date(time).toISOString() })
  enter(db, step, 'do')
  return carryOut(db, step)
}

export function withdrawFix(db: Connection, key: number, annotator?: string): Step {
  if (!overlayOf(db).list.some((fix) => fix.key === key)) throw new InputError('That fix is already withdrawn.')
  const step = beginStep(
    db,
    db.value<number>('SELECT dataset FROM steps WHERE key = ?', key)!,
    'Withdraw a fix',
    annotator,
  )
  db.run('UPDATE steps SET withdraws = ? WHERE key = ?', key, step)
  return carryOut(db, step)
}

/** The latest first. */
export function listFixes(db: Connection): ListedFix[] {
  const counts = db.all<{ key: number; items: number }>(
    `SELECT value AS key, count(*) AS items FROM states, json_each(fixes)
     WHERE fixes NOTNULL AND NOT settled AND ${IS_PRESENT} GROUP BY 1`,
  )
  const items = new Map(counts.map(({ key, items }) => [key, items]))
  return overlayOf(db)
    .list.map((fix) => ({ ...fix, items: items.get(fix.key) ?? 0 }))
    .reverse()
}

/** Takes in fixes from another workspace, and returns how many were new. One that was withdrawn here stays so. */
export function receiveFixes(db: Connection, dataset: number, fixes: readonly SignedFix[]): number {
  const isKnown = ({ fix, annotator, at }: SignedFix) =>
    db.value('SELECT 1 FROM steps WHERE fix IS NOT NULL AND fix = ? AND annotator = ? AND at = ?', [
      JSON.stringify(fix),
      annotator,
      at,
    ])
  const added = fixes.filter((fix) => !isKnown(fix))
  for (const fix of added) insertFix(db, dataset, fix)
  for (const { fix } of added) refreshUnder(db, fix)
  return added.length
}

function insertFix(db: Connection, dataset: number, { fix, annotator, at }: SignedFix): number {
  const label = fix.kind === 'sentence' ? 'Fix a sentence everywhere' : 'Fix a pair of terms everywhere'
  const values = [dataset, label, JSON.stringify(fix), annotator, at]
  return db.insert('INSERT INTO steps (dataset, label, fix, annotator, at) VALUES (?, ?, ?, ?, ?)', values)
}
