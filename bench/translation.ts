/** The translation check on the development part of UFAL's subtask 3: against the audit, and with planted faults. */
import { program } from 'commander'
import { DEFAULT_CONVENTIONS } from '../src/core/argument/conventions.ts'
import { groupBy } from '../src/core/group-by.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import { compareTranslation } from '../src/core/translation/compare-translation.ts'
import type { Comparison } from '../src/core/translation/difference.ts'
import { loadSet, type LabelledItem } from './data.ts'
import { MISTRANSLATIONS } from './mistranslations.ts'
import { plantedFaults } from './planted-faults.ts'
import { printTable } from './table.ts'

const { data, misses } = program
  .option('--data <folder>', 'the public sets', process.env.CELARENT_DATA ?? '../shared/data')
  .option('--misses', 'list what is missed, doubted or blamed wrongly')
  .parse()
  .opts<{ data: string; misses?: true }>()

const check = ({ source, language }: LabelledItem, text: string) =>
  compareTranslation(readArgument(source!), readArgument(text, language), DEFAULT_CONVENTIONS)

function tally(results: readonly { comparison: Comparison }[]) {
  const having = (outcome: string) =>
    String(results.filter(({ comparison }) => comparison.translation === outcome).length)
  return { items: String(results.length), changed: having('changed'), unread: having('unread'), same: having('same') }
}

function list(label: string, item: LabelledItem, text: string, { translation, changes, doubts }: Comparison) {
  const reasons = [...changes, ...doubts].map((difference) => difference.text)
  if (misses) console.log([`${label}: ${translation} (${item.id})`, item.source, text, ...reasons].join('\n  '))
}

const items = loadSet(data, 'subtask-3', 'development')
const audited = items.map((item) => {
  const fault = MISTRANSLATIONS.find(({ id }) => id === item.id)
  const audit = fault ? (fault.isArguable ? 'arguable' : 'mistranslated') : 'faithful'
  const comparison = check(item, item.text)
  if (fault || comparison.translation !== 'same') list(audit, item, item.text, comparison)
  return { item, audit, comparison }
})

const faithful = audited.filter(({ audit }) => audit === 'faithful').map(({ item }) => item)
const planted = faithful.flatMap((item) =>
  plantedFaults(item, faithful).map(({ kind, text }) => {
    const comparison = check(item, text)
    if (comparison.translation !== 'changed') list(`planted ${kind}`, item, text, comparison)
    return { kind, comparison, isNamed: comparison.changes.some((change) => change.kind === kind) }
  }),
)

printTable([...groupBy(audited, ({ audit }) => audit)].map(([audit, results]) => ({ audit, ...tally(results) })))
console.log()
printTable(
  [...groupBy(planted, ({ kind }) => kind), ['all', planted] as const].map(([kind, results]) => ({
    planted: kind,
    ...tally(results),
    'found, %': (100 * Number(tally(results).changed)) / results.length,
    'named rightly, %': (100 * results.filter(({ isNamed }) => isNamed).length) / results.length,
  })),
)
