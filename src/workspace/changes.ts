/** Tells what a file would change in the data set that it was matched with. */
import type { Changes, Revision } from '../contracts/revisions.ts'
import { conclusionOf, type Gold, type Item } from '../core/argument/item.ts'
import { presentCount, type Delivery } from './delivery.ts'
import { idOf, plain, type Match, type StoredItem } from './matching.ts'

/** A table gives a number, a truth value or nothing as text, and a spreadsheet may change a cell's spaces. */
const cellText = (value: unknown) =>
  plain(typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value))
const isSameCell = (a: unknown, b: unknown) => a === b || cellText(a) === cellText(b)

/** Each of the names whose values differ, and whether the file gives a value of its own there. */
function differences(stored: object, given: object): [name: string, isGiven: boolean][] {
  const [before, after] = [new Map(Object.entries(stored)), new Map(Object.entries(given))]
  return [...new Set([...after.keys(), ...before.keys()])]
    .filter((name) => !isSameCell(before.get(name), after.get(name)))
    .map((name) => [name, cellText(after.get(name)) !== ''])
}

function columnDifferences(row: StoredItem, item: Item) {
  const found = row.extra === JSON.stringify(item.extra) ? [] : differences(JSON.parse(row.extra) as object, item.extra)
  if ((row.language ?? undefined) !== item.language) found.push(['language', item.language !== undefined])
  if (!isSameCell(row.conclusion, conclusionOf(item))) found.push(['conclusion', item.conclusionAt !== undefined])
  if (!isSameCell(row.sourceText, item.source)) found.push(['source text', item.source !== undefined])
  return found
}

function columnsOf(extras: Iterable<object>): Set<string> {
  const names = new Set<string>()
  for (const extra of extras) for (const name in extra) names.add(name)
  return names
}

/** A label or a column that the file only lacks is a change, but contradicts nothing. */
export function compare(match: Match, delivery: Delivery): Pick<Revision, 'changes' | 'contradicts'> {
  const { present, same, strangers, former, withId } = match
  const items = delivery.items.slice(0, presentCount(delivery))
  const kept = new Set<StoredItem>()
  const [differing, given] = [new Set<string>(), new Set<string>()]
  let [renumbered, relabelled, contradicts, isReordered, position] = [0, 0, former.size > 0, false, -1]

  for (const [index, item] of items.entries()) {
    const row = former.get(index) ?? same.get(index)
    const namesake = delivery.isNumbered ? undefined : withId.get(String(item.id))
    contradicts ||= !!namesake?.isPresent && namesake !== same.get(index)
    if (!row?.isPresent) continue
    isReordered ||= row.position < position
    position = row.position
    const isKnown = !strangers.has(index)
    if (!former.has(index)) kept.add(row)
    if (!delivery.isNumbered && idOf(row) !== String(item.id)) renumbered++
    const labels = row.gold === JSON.stringify(item.gold) ? [] : differences(JSON.parse(row.gold) as Gold, item.gold)
    if (labels.length > 0) relabelled++
    contradicts ||= isKnown && labels.some(([, isGiven]) => isGiven)
    for (const [name, isGiven] of columnDifferences(row, item)) {
      differing.add(name)
      if (isKnown && isGiven && !delivery.labelColumns?.includes(name)) given.add(name)
    }
  }

  const extras = differing.size > 0 ? [...new Set(present.map(({ extra }) => extra))] : []
  const before = columnsOf(extras.map((extra) => JSON.parse(extra) as object))
  const after = columnsOf(items.map(({ extra }) => extra))
  const columns: Changes['columns'] = { added: [], removed: [], changed: [] }
  for (const name of differing) {
    columns[before.has(name) === after.has(name) ? 'changed' : after.has(name) ? 'added' : 'removed'].push(name)
  }
  const reworded = former.size
  const [added, removed] = [items.length - kept.size - reworded, present.length - kept.size - reworded]
  const decided = present.filter((row) => row.hasHistory && !kept.has(row)).length
  return {
    changes: { added, removed, reworded, renumbered, relabelled, columns, isReordered, decided },
    contradicts: contradicts || given.size > 0,
  }
}
