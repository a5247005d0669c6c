import { judge } from '../core/judging/judge.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import type { Argument } from '../core/argument/argument.ts'
import { Fixes } from '../core/review/fixes.ts'
import { isReviewed } from '../core/argument/decision.ts'
import type { Fix } from '../core/argument/fix.ts'
import type { FixPreview, Step } from '../contracts/queue.ts'
import type { Connection } from './connection.ts'
import { datasetOf, inDataset, summaryOf } from './datasets.ts'
import { asItStands, appendDecision } from './edits.ts'
import { recordOf } from './items.ts'
import { REVIEWED, rowsOf } from './queue.ts'
import { findItems } from './search.ts'
import { beginStep, stepOf } from './steps.ts'

const EXAMPLES = 5

export function previewFix(db: Connection, dataset: number, fix: Fix): FixPreview {
  const { conventions } = datasetOf(db, dataset)
  const preview: FixPreview = { count: 0, examples: [] }
  for (const { record, fixed } of changesBy(db, dataset, fix)) {
    if (++preview.count > EXAMPLES) continue
    const row = rowsOf(db, [record.key])[0]!
    const after = judge(fixed, conventions).verdict
    preview.examples.push({ key: row.key, id: row.id, preview: row.preview, before: row.verdict!, after })
  }
  return preview
}

export function applyFix(db: Connection, dataset: number, fix: Fix, annotator: string): Step {
  datasetOf(db, dataset)
  const label = fix.kind === 'sentence' ? 'Fix a sentence everywhere' : 'Fix a pair of terms everywhere'
  const step = beginStep(db, dataset, label, fix)
  for (const { record, fixed } of changesBy(db, dataset, fix)) {
    appendDecision(db, step, annotator, record, { ...asItStands(record), argument: JSON.stringify(fixed) })
  }
  return stepOf(db, step)
}

function* changesBy(db: Connection, dataset: number, fix: Fix) {
  const fixes = new Fixes([fix])
  for (const key of candidatesFor(db, dataset, fix)) {
    const record = recordOf(db, key)
    const reading = record.counts?.argument ?? record.machine
    if (reading === null || record.conflict.length > 0 || isReviewed(record.counts?.status ?? 'open')) continue
    const argument = JSON.parse(reading) as Argument
    const fixed = fixes.apply(argument)
    if (fixed !== argument) yield { record, fixed }
  }
}

/** Every item that the fix changes, and few others. */
function candidatesFor(db: Connection, dataset: number, fix: Fix): Iterable<number> {
  // By words, since a sentence that a person joined may differ from the item in its spaces.
  if (fix.kind === 'sentence') return findItems(db, dataset, fix.text.split(/\s+/))
  const candidates = summaryOf(db, dataset).languages.flatMap((language) =>
    db.column<number>(
      `SELECT states.item FROM states LEFT JOIN verdicts ON verdicts.item = states.item AND run = machine_run
       WHERE ${inDataset(db, dataset)} AND states.language = ? AND NOT ${REVIEWED}
         AND (has_history OR (instr(terms, ?) AND instr(terms, ?)))`,
      language,
      [fix.link.a, fix.link.b].map((term) => grammarOf(language).termKey(term)),
    ),
  )
  return candidates.sort((a, b) => a - b)
}
