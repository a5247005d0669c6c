/** Accuracy on the public sets and on ours, for each set and method. It prints no text of a held-out item. */
import { Option, program } from 'commander'
import { STANDARDS, type Conventions, type Standard } from '../src/core/argument/conventions.ts'
import type { ReaderOptions } from '../src/pipeline/item-reader.ts'
import { loadBlindSet, loadSet, SETS, type Part, type SetName } from './data.ts'
import { hasWrongLabel } from './labels.ts'
import { judgeWithNonsense } from './nonsense.ts'
import { PEOPLE_SETS, peopleFigures } from './people-figures.ts'
import { byLanguage, describeMiss, isMissed, judgeAll, type Result } from './results.ts'
import { diagnostics, semevalFigures } from './semeval-figures.ts'
import { printTable, type Row } from './table.ts'

const WAYS = {
  rules: { method: 'rules' },
  auto: { method: 'auto' },
  model: { method: 'model' },
  'no-pivot': { method: 'model', pivot: false },
  direct: { method: 'direct' },
} satisfies Record<string, Partial<ReaderOptions>>

const BLIND_SETS = { 'blind-3': 3, 'blind-4': 4 } as const
const ALL_SETS = Object.keys({ ...SETS, ...BLIND_SETS, ...PEOPLE_SETS })

type SemevalSet = SetName | keyof typeof BLIND_SETS
type PeopleSet = keyof typeof PEOPLE_SETS

interface Flags {
  data: string
  part: Part
  standard: Standard
  sets: (SemevalSet | PeopleSet)[]
  methods?: (keyof typeof WAYS)[]
  model?: string
  limit?: number
  byLanguage?: boolean
  misses?: boolean
  languages?: string[]
}

const flags = program
  .option('--data <folder>', 'the public sets', process.env.CELARENT_DATA ?? '../shared/data')
  .addOption(new Option('--part <part>').choices(['held-out', 'development']).default('development'))
  .addOption(
    new Option('--standard <standard>', 'for the sets in SemEval’s style').choices(STANDARDS).default('semeval'),
  )
  .addOption(new Option('--sets <set...>').choices(ALL_SETS).default(ALL_SETS))
  .addOption(
    new Option('--methods <method...>', 'default: rules and auto, and all of them with a model').choices(
      Object.keys(WAYS),
    ),
  )
  .option('--model <file>', 'a GGUF file', process.env.CELARENT_MODEL)
  .option('--limit <items>', 'the first items of each set only', Number)
  .option('--by-language', 'a row for each language')
  .addOption(new Option('--misses', 'list the development part’s misses').implies({ part: 'development' }))
  .option('--languages <tag...>', 'list only the misses in these languages')
  .parse()
  .opts<Flags>()

if (flags.misses && flags.part === 'held-out') program.error('The held-out part’s misses are never listed.')

const conventions: Conventions = { standard: flags.standard, existentialImport: true }
const ways =
  flags.methods ?? (flags.model ? (Object.keys(WAYS) as (keyof typeof WAYS)[]) : (['rules', 'auto'] as const))

const tables: Record<'semeval' | 'diagnostics' | 'people', Row[]> = { semeval: [], diagnostics: [], people: [] }
const swaps: NonNullable<ReturnType<typeof judgeWithNonsense>>[] = []

function listMisses(set: string, method: string, results: Result[]): void {
  if (!flags.misses) return
  for (const result of results.filter(isMissed)) {
    if (hasWrongLabel(set, result.item) || flags.languages?.includes(result.item.language!) === false) continue
    console.log(`${describeMiss(`${set} ${method}`, result)}\n`)
  }
}

async function measureSemevalSet(set: SemevalSet): Promise<void> {
  const all =
    set === 'blind-3' || set === 'blind-4' ? loadBlindSet(BLIND_SETS[set]) : loadSet(flags.data, set, flags.part)
  const items = all.slice(0, flags.limit)
  for (const method of ways) {
    const started = performance.now()
    const results = await judgeAll(items, { ...WAYS[method], conventions, model: flags.model })
    const milliseconds = (performance.now() - started) / items.length
    listMisses(set, method, results)
    tables.semeval.push({ set, method, ...semevalFigures(set, results) })
    tables.diagnostics.push({ set, method, ...diagnostics(results, conventions), 'ms an item': milliseconds })
    const languages = byLanguage(results)
    if (!flags.byLanguage || languages.size < 2) continue
    for (const [tag, some] of languages)
      tables.semeval.push({ set: `${set} ${tag}`, method, ...semevalFigures(set, some) })
  }
  swaps.push(...items.flatMap(({ text }) => judgeWithNonsense(text) ?? []))
}

async function measurePeopleSet(set: PeopleSet): Promise<void> {
  for (const method of ways) {
    const rows = await PEOPLE_SETS[set]({ ...WAYS[method], model: flags.model }, flags.data, flags.limit)
    listMisses(set, method, rows[0]?.[1] ?? [])
    tables.people.push(...rows.map(([name, results]) => ({ set: name, method, ...peopleFigures(results) })))
  }
}

function report(title: string, rows: Row[]): void {
  if (rows.length === 0) return
  console.log(`${title}\n`)
  printTable(rows)
  console.log()
}

const isPeopleSet = (set: string): set is PeopleSet => set in PEOPLE_SETS
for (const set of flags.sets) {
  console.error(set)
  await (isPeopleSet(set) ? measurePeopleSet(set) : measureSemevalSet(set))
}

const model = flags.model ?? 'no model'
report(`The ${flags.part} part, on all labels, by the ${flags.standard} standard, with ${model}.`, tables.semeval)
report('How those sets were read.', tables.diagnostics)
report(`Arguments as people write them, by the default standard, with ${model}.`, tables.people)

if (swaps.length > 0) {
  const changed = swaps.filter(({ before, after }) => before !== after)
  const lost = changed.filter(({ after }) => after === null).length
  console.log(
    `With nonsense for terms, of ${swaps.length} verdicts by entailment, ${changed.length - lost} flip and ${lost} become unread.`,
  )
}
