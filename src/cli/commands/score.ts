import { InputError } from '../../core/errors.ts'
import { GROUPS, rounded, score, type Scores } from '../../core/scoring/semeval.ts'
import type { LabelChoice } from '../../contracts/files.ts'
import { readGold, readPredictions } from '../../formats/read-answers.ts'
import { count } from '../../core/wording.ts'
import { print, printJson, warn } from '../terminal.ts'

export async function scoreCommand(
  predictionFile: string,
  goldFile: string,
  flags: { json?: boolean; label?: LabelChoice[] },
): Promise<void> {
  if (predictionFile === '-' && goldFile === '-') throw new InputError('Only one file can come from standard input.')
  const { labels, notes } = await readGold({ path: goldFile }, flags.label)
  const { missing, notBoolean, ...matched } = await readPredictions({ path: predictionFile }, labels, flags.label)
  const scores = score(
    labels.map(({ gold }, index) => ({ gold, validity: null, relevantPremises: [], ...matched.predictions[index] })),
  )!

  for (const note of [...matched.notes, ...notes]) warn(note)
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
