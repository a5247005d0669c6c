/** Puts a file's predictions in the order of the gold items. */
import type { Gold, Item } from '../argument/item.ts'
import { InputError } from '../errors.ts'
import { groupBy } from '../group-by.ts'
import { count } from '../wording.ts'

export interface Labelled {
  id: Item['id']
  gold: Gold
}

export interface Matched<Prediction> {
  /** One for each gold item. */
  predictions: (Prediction | undefined)[]
  /** Labelled items with no prediction, and with one that is neither true nor false. */
  missing: number
  notBoolean: number
  notes: string[]
}

/** Items that share an id are taken in order. A table turns the id 7 into "7", so those are one id. */
export function matchById<Prediction extends { id: Item['id']; validity: boolean | null }>(
  labels: readonly Labelled[],
  given: readonly Prediction[],
): Matched<Prediction> {
  const unmatched = groupBy([...given].reverse(), ({ id }) => String(id))
  const predictions = labels.map(({ id }) => unmatched.get(String(id))?.pop())
  const surplus = labels.find(({ id }) => unmatched.get(String(id))?.length)
  if (surplus) throw new InputError(`the id "${surplus.id}" has more predictions than gold items.`)

  const scored = predictions.filter((_, index) => labels[index]!.gold.validity !== undefined)
  const missing = scored.filter((prediction) => !prediction).length
  const notBoolean = scored.filter((prediction) => prediction?.validity === null).length
  const remarks: [number, string][] = [
    [missing, 'counted as wrong for having no prediction'],
    [notBoolean, 'counted as wrong for a prediction that is not true or false'],
    [given.length - predictions.filter(Boolean).length, 'left out for having an id that the gold file lacks'],
  ]
  const notes = remarks.flatMap(([items, remark]) => (items > 0 ? `${count(items, 'item')} ${remark}.` : []))
  return { predictions, missing, notBoolean, notes }
}
