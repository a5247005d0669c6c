/** Accuracy on the public sets, for each set and method. */
import { Option, program } from 'commander'
import { judge } from '../src/core/judging/judge.ts'
import { STANDARDS, type Conventions, type Standard } from '../src/core/argument/conventions.ts'
import type { Judgement } from '../src/core/judging/judgement.ts'
import { lazy } from '../src/core/memoize.ts'
import type { Argument } from '../src/core/argument/argument.ts'
import { score, type Answer } from '../src/core/scoring/semeval.ts'
import { openItemReader, type ReaderOptions } from '../src/pipeline/item-reader.ts'
import { loadBlindSet, loadSet, SETS, type LabelledItem, type Part, type SetName } from './data.ts'
import { isCorrectProof, isPlainlyWrong, sureReadings } from './labels.ts'
import { judgeWithNonsense } from './nonsense.ts'
import { printTable } from './table.ts'

const WAYS = {
  rules: { method: 'rules' },
  auto: { method: 'auto' },
  model: { method: 'model' },
  'no-pivot': { method: 'model', pivot: false },
  direct: { method: 'direct' },
} satisfies Record<string, Partial<ReaderOptions>>

const BLIND_SETS = { 'blind-3': 3, 'blind-4': 4 } as const
const ALL_SETS = [...Object.keys(SETS), ...Object.keys(BLIND_SETS)]

interface Flags {
  data: string
  part: Part
  standard: Standard
  sets: (SetName | keyof typeof BLIND_SETS)[]
  methods?: (keyof typeof WAYS)[]
  model?: string
  limit?: number
  byLanguage?: boolean
}

interface Result {
  item: LabelledItem
  argument: Argument
  judgement: Judgement
}

const flags = program
  .option('--data <folder>', 'the public sets', process.env.CELARENT_DATA ?? '../shared/data')
  .addOption(new Option('--part <part>').choices(['held-out', 'development']).default('held-out'))
  .addOption(new Option('--standard <standard>').choices(STANDARDS).default('semeval'))
  .addOption(new Option('--sets <set...>').choices(ALL_SETS).default(ALL_SETS))
  .addOption(
    new Option('--methods <method...>', 'default: rules and auto, and all of them with a model').choices(
      Object.keys(WAYS),
    ),
  )
  .option('--model <file>', 'a GGUF file', process.env.CELARENT_MODEL)
  .option('--limit <items>', 'the first items of each set only', Number)
  .option('--by-language', 'a row for each language')
  .parse()
  .opts<Flags>()

const conventions: Conventions = { standard: flags.standard, existentialImport: true }
const ways =
  flags.methods ?? (flags.model ? (Object.keys(WAYS) as (keyof typeof WAYS)[]) : (['rules', 'auto'] as const))
const originals = lazy(() => new Map(loadSet(flags.data, 'train', flags.part).map(({ id, text }) => [id, text])))

async function run(items: LabelledItem[], way: keyof typeof WAYS): Promise<{ results: Result[]; seconds: number }> {
  const started = performance.now()
  const reader = await openItemReader({ ...WAYS[way], conventions, model: flags.model })
  const results: Result[] = []
  for (const item of items) {
    // The official unlabelled files name no language.
    const argument = await reader.read({ ...item, language: undefined })
    results.push({ item, argument, judgement: judge(argument, conventions) })
  }
  await reader.close()
  return { results, seconds: (performance.now() - started) / 1000 }
}

const asLabelled = ({ item, judgement }: Result): Answer => ({ ...judgement, gold: item.gold })

function withAnyProof(result: Result): Answer {
  const answer = asLabelled(result)
  const counts =
    answer.gold.relevantPremises?.length && answer.validity && isCorrectProof(result.item, answer.relevantPremises)
  return counts ? { ...answer, relevantPremises: answer.gold.relevantPremises! } : answer
}

function figuresOf(results: Result[], wrongLabels: Set<LabelledItem>) {
  const sound = results.filter(({ item }) => !wrongLabels.has(item))
  const [raw, fair] = [score(results.map(asLabelled))!, score(sound.map(withAnyProof))!]
  const sentences = results.flatMap(({ argument }) => argument.sentences)
  const share = (part: unknown[], whole: unknown[]) => (100 * part.length) / whole.length
  const labelledSentences = results.flatMap(({ item, argument }) => sureReadings(item, argument))
  const isMissed = ({ item, judgement }: Result) => judgement.validity !== item.gold.validity
  const riskiest = sound.toSorted((a, b) => b.judgement.risk - a.judgement.risk).slice(0, Math.ceil(sound.length / 10))
  return {
    items: String(sound.length),
    accuracy: fair.accuracy,
    'content effect': fair.contentEffect,
    'premise F1': fair.f1Premises,
    combined: fair.combinedScore,
    wrong: String(sound.filter((result) => isMissed(result) && result.judgement.validity !== null).length),
    'unread %': share(
      results.filter(({ judgement }) => judgement.validity === null),
      results,
    ),
    'by rules %': share(
      sentences.filter(({ read }) => read?.reading && read.by === 'rules'),
      sentences,
    ),
    'by model %': share(
      sentences.filter(({ read }) => read?.reading && read.by === 'model'),
      sentences,
    ),
    'sure, and of another type': `${labelledSentences.filter((agrees) => !agrees).length} of ${labelledSentences.length}`,
    'misses in riskiest tenth': `${riskiest.filter(isMissed).length} of ${sound.filter(isMissed).length}`,
    'all labels: accuracy': raw.accuracy,
    'all labels: F1': raw.f1Premises,
  }
}

const rows = []
const swaps = []
const listedApart: string[] = []
for (const set of flags.sets) {
  const all =
    set === 'blind-3' || set === 'blind-4' ? loadBlindSet(BLIND_SETS[set]) : loadSet(flags.data, set, flags.part)
  const items = all.slice(0, flags.limit)
  const wrongLabels = new Set(items.filter((item) => !item.types && isPlainlyWrong(item, originals().get(item.id))))
  listedApart.push(
    `${set} (${wrongLabels.size} of ${items.length}): ${[...wrongLabels].map(({ id }) => String(id).slice(0, 8)).join(' ')}`,
  )
  swaps.push(...items.flatMap(({ text }) => judgeWithNonsense(text) ?? []))
  for (const method of ways) {
    console.error(`${set}: ${method}`)
    const { results, seconds } = await run(items, method)
    rows.push({ set, method, ...figuresOf(results, wrongLabels), 'ms an item': (1000 * seconds) / items.length })
    const languages = Map.groupBy(results, ({ item }) => item.language)
    if (!flags.byLanguage || languages.size < 2) continue
    for (const [language, some] of languages)
      rows.push({ set: `${set} ${language}`, method, ...figuresOf(some, wrongLabels) })
  }
}

console.log(`The ${flags.part} part, by the ${flags.standard} standard, with ${flags.model ?? 'no model'}.\n`)
printTable(rows)
console.log(`\nPlainly wrong labels, which count only under "all labels":\n${listedApart.join('\n')}`)

const changed = swaps.filter(({ before, after }) => before !== after)
const lost = changed.filter(({ after }) => after === null).length
console.log(
  `\nWith nonsense for terms, of ${swaps.length} verdicts by entailment, ${changed.length - lost} flip and ${lost} become unread.`,
)
