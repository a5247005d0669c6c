/** Finds the items that a fix reaches, in every data set. */
import { isLesson, type Fix, type Lesson } from '../core/argument/fix.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { basisOf, overlayOf } from './basis.ts'
import type { Connection } from './connection.ts'
import { datasetKeys, inDataset, IS_PRESENT, markStale, STALE, summaryOf } from './datasets.ts'
import { findItems } from './search.ts'
import { refreshState } from './states.ts'

/** More take too long for one write, and are left to catching up. */
const TAUGHT_AT_ONCE = 1000

/** Every item of the data set whose machine reading the fix changes, and few others. */
export function candidatesFor(db: Connection, dataset: number, fix: Exclude<Fix, Lesson>): Iterable<number> {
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

/** Those of the language, and the unread ones that may be matched to it, where `condition` holds of the state. */
export function itemsToTeach(db: Connection, dataset: number, language: string, condition = 'true'): number[] {
  const json = db.value<string>(
    `SELECT json_group_array(item) FROM states WHERE ${inDataset(db, dataset)} AND verdict NOTNULL AND ${condition}
       AND (language = $language OR machine_validity IS NULL AND (SELECT language IS NULL FROM items WHERE key = item))`,
    { language },
  )
  return (JSON.parse(json!) as number[]).sort((a, b) => a - b)
}

/** Call it when fixes have come or gone. Returns how many items have another reading for it, of those that it could see to. */
export function refreshUnder(db: Connection, fixes: readonly Fix[]): number {
  let changed = 0
  for (const fix of fixes) if (!isLesson(fix)) changed += refreshItems(db, (dataset) => candidatesFor(db, dataset, fix))
  for (const language of new Set(fixes.filter(isLesson).map((lesson) => lesson.language)))
    changed += refreshLanguage(db, language)
  return changed
}

/** Call it when decisions have changed. One may have confirmed a pattern, or corrected it. */
export function heedVotes(db: Connection): void {
  const { confirmed, corrections } = overlayOf(db).feedback
  const votes = [...confirmed.map((source) => ({ source })), ...corrections]
  const now = new Map(votes.map((vote) => [JSON.stringify(vote), vote.source.split('/')[0]!]))
  const languages = new Set<string>()
  for (const { vote, language } of db.all<{ vote: string; language: string }>('SELECT * FROM heeded_votes')) {
    if (now.delete(vote)) continue
    db.run('DELETE FROM heeded_votes WHERE vote = ?', vote)
    languages.add(language)
  }
  for (const [vote, language] of now) {
    db.run('INSERT INTO heeded_votes VALUES (?, ?)', vote, language)
    languages.add(language)
  }
  for (const language of languages) refreshLanguage(db, language)
}

function refreshLanguage(db: Connection, language: string): number {
  return refreshItems(db, (dataset) => {
    const items = itemsToTeach(db, dataset, language)
    if (items.length <= TAUGHT_AT_ONCE) return items
    markStale(db, dataset, STALE.states)
    return []
  })
}

function refreshItems(db: Connection, itemsIn: (dataset: number) => Iterable<number>): number {
  const fixesOn = (item: number) => db.value('SELECT iif(settled, NULL, fixes) FROM states WHERE item = ?', item)
  let changed = 0
  for (const dataset of datasetKeys(db)) {
    const basis = basisOf(db, dataset)
    for (const item of itemsIn(dataset)) {
      const before = fixesOn(item)
      refreshState(db, item, basis)
      if (fixesOn(item) !== before) changed++
    }
  }
  return changed
}
