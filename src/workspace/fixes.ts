/** A fix makes no decision and changes no stored reading. It lies over the machine's readings for as long as it stands. */
import { InputError } from '../core/errors.ts'
import type { Argument } from '../core/argument/argument.ts'
import { isLesson, type Fix, type Lesson, type SignedFix } from '../core/argument/fix.ts'
import { judge } from '../core/judging/judge.ts'
import { sourceOfFix } from '../core/teaching/pattern.ts'
import type { FixPreview, ListedFix, Step } from '../contracts/queue.ts'
import { basisOf, overlayOf, storedFix, type StoredFix } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, datasetOf, IS_PRESENT } from './datasets.ts'
import { candidatesFor, refreshUnder } from './fixed-items.ts'
import { beginStep, enter, isUndone } from './journal.ts'
import { previewLesson, withSurvey } from './lessons.ts'
import { rowsOf } from './queue.ts'
import { machineReadingOf } from './states.ts'
import { carryOut } from './steps.ts'

const EXAMPLES = 5

const LABELS: Record<Fix['kind'], string> = {
  sentence: 'Fix a sentence everywhere',
  terms: 'Fix a pair of terms everywhere',
  pattern: 'Teach a pattern',
  forms: 'Teach forms of a word',
}

export function previewFix(db: Connection, fix: Fix): FixPreview {
  if (isLesson(fix)) return previewLesson(db, fix)
  const preview: FixPreview = { count: 0, examples: [] }
  const withFix = overlayOf(db).with(fix)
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
  const earlier = isLesson(fix) && overlayOf(db).list.find((stored) => identityOf(stored.fix) === identityOf(fix))
  const step = insertFix(db, dataset, {
    fix: isLesson(fix) ? withSurvey(db, [fix])[0]! : fix,
    annotator,
    at: nextTime(db),
  })
  // A lesson that is taught again takes the place of the first, so that it has one switch.
  if (earlier) db.run('UPDATE steps SET withdraws = ? WHERE key = ?', earlier.key, step)
  enter(db, step, 'do')
  return carryOut(db, step)
}

/** Takes in what a file of examples teaches, and returns how much of it was new. What was switched off stays so. */
export function addLessons(db: Connection, dataset: number, lessons: readonly Lesson[], annotator: string): number {
  datasetOf(db, dataset)
  const known = new Set(lessonsEverTaught(db).map(({ fix }) => identityOf(fix)))
  const at = nextTime(db)
  const added = lessons.filter((lesson) => !known.has(identityOf(lesson)))
  return receiveFixes(
    db,
    dataset,
    added.map((fix) => ({ fix, annotator, at })),
  )
}

/** Later than every fix, and than every decision that it may answer, whatever the clocks said. */
function nextTime(db: Connection): string {
  const times = [
    overlayOf(db).list.at(-1)?.at,
    db.value<string>('SELECT max(at) FROM pattern_votes WHERE correction NOTNULL'),
  ]
  return new Date(Math.max(Date.now(), ...times.map((at) => Date.parse(at ?? '') + 1 || 0))).toISOString()
}

const identityOf = (fix: Fix) =>
  JSON.stringify(fix.kind === 'pattern' ? [sourceOfFix(fix), fix.reading.singular, fix.reading.quantity] : fix)

function lessonsEverTaught(db: Connection): StoredFix[] {
  const keys = db.column<number>(
    `SELECT key FROM steps WHERE fix NOTNULL AND fix ->> 'kind' IN ('pattern', 'forms') AND NOT ${isUndone('steps.key')} ORDER BY at, key`,
  )
  return keys.map((key) => storedFix(db, key))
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

/** The latest first. A withdrawn lesson stays in the list, so that it can be switched on again. */
export function listFixes(db: Connection): ListedFix[] {
  const counts = db.all<{ key: number; items: number }>(
    `SELECT value AS key, count(*) AS items FROM states, json_each(fixes)
     WHERE fixes NOTNULL AND NOT settled AND ${IS_PRESENT} GROUP BY 1`,
  )
  const items = new Map(counts.map(({ key, items }) => [key, items]))
  const { list, fixes } = overlayOf(db)
  const listed = list.map((stored): ListedFix => {
    const { key, fix } = stored
    const standing = fix.kind === 'pattern' && fixes.lessons.courseOf(fix.language).standingOf(fix)
    return { ...stored, items: items.get(key) ?? 0, ...(standing && { standing }) }
  })
  const off = new Map(lessonsEverTaught(db).map((stored) => [identityOf(stored.fix), stored]))
  for (const { fix } of list) off.delete(identityOf(fix))
  for (const stored of off.values()) listed.push({ ...stored, items: 0, standing: 'off' })
  return listed.sort((a, b) => b.at.localeCompare(a.at) || b.key - a.key)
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
  refreshUnder(
    db,
    added.map(({ fix }) => fix),
  )
  return added.length
}

function insertFix(db: Connection, dataset: number, { fix, annotator, at }: SignedFix): number {
  const values = [dataset, LABELS[fix.kind], JSON.stringify(fix), annotator, at]
  return db.insert('INSERT INTO steps (dataset, label, fix, annotator, at) VALUES (?, ?, ?, ?, ?)', values)
}
