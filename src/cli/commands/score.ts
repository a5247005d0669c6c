import { InputError } from '../../core/errors.ts'
import { GROUPS, score, type Scores } from '../../core/scoring/semeval.ts'
import { readGold, readPredictions, type Prediction } from '../../formats/read-answers.ts'
import { count } from '../../core/wording.ts'
import { print, printJson, warn } from '../terminal.ts'

export async function scoreCommand(predictionFile: string, goldFile: string, flags: { json?: boolean }): Promise<void> {
  if (predictionFile === '-' && goldFile === '-') throw new InputError('Only one file can come from standard input.')
  const predictions = await readPredictions({ path: predictionFile })
  const { labels, notes } = await readGold({ path: goldFile })
  const unmatched = byId(predictions)
  const all = labels.map(({ id, gold }) => ({ gold, prediction: unmatched.get(String(id))?.pop() }))
  const surplus = labels.find(({ id }) => unmatched.get(String(id))?.length)
  if (surplus) throw new InputError(`${predictionFile}: the id "${surplus.id}" has more predictions than gold items.`)
  const matched = all.filter(({ prediction }) => prediction).length
  const pairs = all.filter(({ gold }) => gold.validity !== undefined)
  const missing = pairs.filter(({ prediction }) => !prediction).length
  const notBoolean = pairs.filter(({ prediction }) => prediction?.validity === null).length
  const scores = score(
    pairs.map(({ gold, prediction }) => ({ gold, validity: null, relevantPremises: [], ...prediction })),
  )!

  const remarks: [number, string][] = [
    [missing, 'counted as wrong for having no prediction'],
    [notBoolean, 'counted as wrong for a prediction that is not true or false'],
    [labels.length - pairs.length, 'left out for having no gold label'],
    [predictions.length - matched, 'left out for having an id that the gold file lacks'],
  ]
  notes.forEach(warn)
  for (const [items, remark] of remarks) if (items > 0) warn(`${count(items, 'item')} ${remark}.`)
  if (!flags.json) return print(describeScores(scores))
  await printJson({
    accuracy: rounded(scores.accuracy),
    content_effect: rounded(scores.contentEffect),
    f1_premises: rounded(scores.f1Premises),
    combined_score: rounded(scores.combinedScore),
    items: scores.items,
    missing,
    not_boolean: notBoolean,
  })
}

/** Last first, so that items which share an id are taken in order. A table turns the id 7 into "7". */
function byId(predictions: Prediction[]): Map<string, Prediction[]> {
  const groups = new Map<string, Prediction[]>()
  for (const prediction of predictions.toReversed()) {
    const id = String(prediction.id)
    if (!groups.get(id)?.push(prediction)) groups.set(id, [prediction])
  }
  return groups
}

const rounded = (value: number | null) => (value === null ? null : Number(value.toFixed(4)))

function describeScores({ items, accuracy, contentEffect, f1Premises, combinedScore, groups }: Scores): string {
  const line = (name: string, value: number | null, of?: number) =>
    value === null ? [] : [name.padEnd(24) + value.toFixed(4).padStart(8) + (of ? `  of ${count(of, 'item')}` : '')]
  return [
    ...line('Accuracy', accuracy, items),
    ...GROUPS.flatMap((group) => line(`  ${group.replace('-', ', ')}`, groups[group].accuracy, groups[group].items)),
    ...line('Content effect', contentEffect),
    ...line('Premise F1', f1Premises),
    ...line('Combined score', combinedScore),
  ].join('\n')
}
