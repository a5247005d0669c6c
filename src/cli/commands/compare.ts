import { setFlagsFromString } from 'node:v8'
import { InputError } from '../../core/errors.ts'
import {
  accuracyOf,
  compare,
  DEFAULT_SEED,
  itemsIn,
  RESAMPLES,
  wordInterval,
  wordPValue,
  type Comparison,
} from '../../core/scoring/comparison.ts'
import { rounded } from '../../core/scoring/semeval.ts'
import type { Interval } from '../../core/scoring/statistics.ts'
import { count, number } from '../../core/wording.ts'
import type { LabelChoice } from '../../contracts/files.ts'
import { compareFiles, type Compared } from '../../pipeline/compare.ts'
import type { ConventionFlags } from '../flags.ts'
import { print, printable, printJson, runJob } from '../terminal.ts'

interface CompareFlags extends ConventionFlags {
  column?: string[]
  label?: LabelChoice[]
  by?: string[]
  seed?: number
  json?: boolean
}

export async function compareCommand(gold: string, predictions: string[], flags: CompareFlags): Promise<void> {
  if ([gold, ...predictions].filter((path) => path === '-').length > 1) {
    throw new InputError('Only one file can come from standard input.')
  }
  // The tables of files already read are garbage, which V8 would otherwise let pile up.
  setFlagsFromString('--heap-growing-percent=50')
  const { column: columns, label: meanings, by, seed = DEFAULT_SEED, json, ...conventions } = flags
  const compared = await runJob((job) =>
    compareFiles({ gold, predictions, columns, meanings, by, seed, conventions }, job),
  )
  if (!json) return print(describe(compared))
  const { names, breakdowns } = compared
  const sliced = breakdowns.map(({ by, slices }) => [
    by,
    slices.map(({ value, members }) => ({ value, ...jsonOf(compare(members, seed), names) })),
  ])
  await printJson({ ...jsonOf(compared, names), seed, resamples: RESAMPLES, by: Object.fromEntries(sliced) })
}

function jsonOf({ items, standings, pairs, allWrong }: Comparison, names: string[]) {
  return {
    items,
    systems: standings.map((standing, system) => ({
      name: names[system],
      right: standing.right,
      unanswered: standing.unanswered,
      accuracy: rounded(standing.accuracy),
      accuracy_interval: standing.accuracyInterval.map(rounded),
      content_effect: rounded(standing.contentEffect),
      content_effect_interval: standing.contentEffectInterval?.map(rounded) ?? null,
    })),
    pairs: pairs.map(({ first, second, onlyFirst, onlySecond, pValue }) => ({
      first: names[first],
      second: names[second],
      only_first_right: onlyFirst,
      only_second_right: onlySecond,
      p_value: pValue,
    })),
    all_wrong: allWrong,
  }
}

const estimate = (value: number | null, interval: Interval | null) =>
  value === null || interval === null ? '–' : `${value.toFixed(1).padStart(5)} (${wordInterval(interval)})`

function describe({ names, items, standings, pairs, allWrong, breakdowns }: Compared): string {
  const parts = [
    `${count(items, 'labelled item')}. Figures are in percent, with 95% intervals.`,
    table(
      ['System', 'Accuracy', 'Content effect', 'No answer'],
      standings.map((standing, system) => [
        names[system]!,
        estimate(standing.accuracy, standing.accuracyInterval),
        estimate(standing.contentEffect, standing.contentEffectInterval),
        number(standing.unanswered),
      ]),
      [3],
    ),
  ]
  if (pairs.length > 0) {
    const rows = pairs.map(({ first, second, onlyFirst, onlySecond, pValue }) => [
      names[first]!,
      names[second]!,
      number(onlyFirst),
      number(onlySecond),
      wordPValue(pValue),
    ])
    parts.push(table(['First', 'Second', 'Only first right', 'Only second right', 'McNemar p'], rows, [2, 3, 4]))
    parts.push(`All systems are wrong on ${count(allWrong, 'item')}.`)
  }
  for (const { by, slices } of breakdowns) {
    const rows = slices.map(({ value, members }) => [
      value ?? '(no value)',
      number(itemsIn(members)),
      ...names
        .map((_, system) => accuracyOf(members, system))
        .map(({ accuracy, accuracyInterval }) => estimate(accuracy, accuracyInterval)),
    ])
    parts.push(table([`Accuracy by ${by}`, 'Items', ...names], rows, [1]))
  }
  return parts.join('\n\n')
}

/** The columns at `numeric` are set to the right. */
function table(header: string[], body: string[][], numeric: number[]): string {
  const rows = [header, ...body].map((cells) => cells.map((cell) => printable(cell).replaceAll('\n', ' ')))
  const widths = header.map((_, column) => Math.max(...rows.map((cells) => cells[column]!.length)))
  const padded = (cell: string, column: number) =>
    numeric.includes(column) ? cell.padStart(widths[column]!) : cell.padEnd(widths[column]!)
  return rows.map((cells) => cells.map(padded).join('   ').trimEnd()).join('\n')
}
