/** Finds the items that a fix reaches, in every data set. */
import type { Fix } from '../core/argument/fix.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { basisOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, inDataset, IS_PRESENT, summaryOf } from './datasets.ts'
import { findItems } from './search.ts'
import { refreshState } from './states.ts'

/** Every item of the data set whose machine reading the fix changes, and few others. */
export function candidatesFor(db: Connection, dataset: number, fix: Fix): Iterable<number> {
  // By words, since a sentence that a person joined may differ from the item in its spaces.
  if (fix.kind === 'sentence') {
    const isPresent = (item: number) => db.value(`SELECT 1 FROM states WHERE item = ? AND ${IS_PRESENT}`, item)
    return [...findItems(db, dataset, fix.text.split(/\s+/))].filter(isPresent)
  }
  const candidates = summaryOf(db, dataset).languages.flatMap((language) =>
    db.column<number>(
      `SELECT states.item FROM states JOIN verdicts ON verdicts.item = states.item AND run = machine_run
       WHERE ${inDataset(db, dataset)} AND states.language = ?
         AND (fixes NOTNULL OR (instr(terms, ?) AND instr(terms, ?)))`,
      language,
      [fix.link.a, fix.link.b].map((term) => grammarOf(language).termKey(term)),
    ),
  )
  return candidates.sort((a, b) => a - b)
}

/** Call it when a fix has come or gone. Returns how many items have another reading for it. */
export function refreshUnder(db: Connection, fix: Fix): number {
  const fixesOn = (item: number) => db.value('SELECT iif(settled, NULL, fixes) FROM states WHERE item = ?', item)
  let changed = 0
  for (const dataset of datasetKeys(db)) {
    const basis = basisOf(db, dataset)
    for (const item of candidatesFor(db, dataset, fix)) {
      const before = fixesOn(item)
      refreshState(db, item, basis)
      if (fixesOn(item) !== before) changed++
    }
  }
  return changed
}
