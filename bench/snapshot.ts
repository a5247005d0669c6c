/** Writes down how every corpus sentence and development item is read, or shows what has moved since. */
import { readFileSync, writeFileSync } from 'node:fs'
import { program } from 'commander'
import { judge } from '../src/core/judging/judge.ts'
import { STANDARDS } from '../src/core/argument/conventions.ts'
import { pivotForm } from '../src/core/judging/normal-form.ts'
import { LANGUAGES } from '../src/core/languages/index.ts'
import { labelledSentences } from '../src/core/engine/corpus.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import { loadBlindSet, loadCarroll, loadFolio, loadSet, SETS, type LabelledItem, type SetName } from './data.ts'

interface Entry {
  set: string
  language: string
  text: string
  gold?: boolean
  readings: string[]
  /** Validity under each standard. */
  verdicts: (boolean | null)[]
}

const flags = program
  .argument('<file>', 'the snapshot, which holds the public sets’ text and so stays out of the repository')
  .option('--write', 'write the snapshot, in place of comparing with it')
  .option('--data <folder>', 'the public sets', process.env.CELARENT_DATA ?? '../shared/data')
  .option('--languages <tag...>', 'only these languages')
  .option('--sets <set...>', 'only these sets')
  .option('--verdicts', 'show only the items whose verdict moved')
  .parse()
  .opts<{ write?: boolean; data: string; languages?: string[]; sets?: string[]; verdicts?: boolean }>()
const file = program.args[0]!

function read({ set, language, text, gold }: Omit<Entry, 'readings' | 'verdicts'>): Entry {
  const argument = readArgument(text, set === 'corpus' ? language : undefined)
  const readings = argument.sentences.map(({ read, guess }) =>
    read?.reading ? pivotForm(read.reading) : guess?.reading ? `(guess) ${pivotForm(guess.reading)}` : '?',
  )
  const verdicts = STANDARDS.map(
    (standard) => judge(argument, { standard, existentialImport: set !== 'folio' }).validity,
  )
  return { set, language, text, gold, readings, verdicts: set === 'corpus' ? [] : verdicts }
}

async function everything(): Promise<Entry[]> {
  const sets: [string, LabelledItem[]][] = (Object.keys(SETS) as SetName[]).map((name) => [
    name,
    loadSet(flags.data, name, 'development'),
  ])
  sets.push(['blind-3', loadBlindSet(3)], ['blind-4', loadBlindSet(4)])
  sets.push(['carroll', loadCarroll(flags.data)], ['folio', loadFolio(flags.data)])
  const entries = sets.flatMap(([set, items]) =>
    items.map(({ language, text, gold }) => read({ set, language: language!, text, gold: gold.validity })),
  )
  for (const { tag, corpus } of LANGUAGES) {
    for (const { text } of labelledSentences(await corpus())) entries.push(read({ set: 'corpus', language: tag, text }))
  }
  return entries
}

function compare(entries: Entry[]): void {
  const tally = new Map<string, number>()
  const count = (what: string) => tally.set(what, (tally.get(what) ?? 0) + 1)
  const outcome = (verdict: boolean | null, gold?: boolean) =>
    verdict === null ? 'unread' : verdict === gold ? 'right' : 'wrong'
  for (const before of entries) {
    if (flags.languages?.includes(before.language) === false || flags.sets?.includes(before.set) === false) continue
    const after = read(before)
    const moves = before.verdicts.flatMap((verdict, at) =>
      verdict === after.verdicts[at]
        ? []
        : [`${STANDARDS[at]}: ${outcome(verdict, before.gold)} → ${outcome(after.verdicts[at]!, before.gold)}`],
    )
    const lines = [
      ...before.readings.filter((reading) => !after.readings.includes(reading)).map((reading) => `  - ${reading}`),
      ...after.readings.filter((reading) => !before.readings.includes(reading)).map((reading) => `  + ${reading}`),
    ]
    moves.forEach(count)
    if (lines.length > 0) count('items with another reading')
    if (moves.length > 0 || (lines.length > 0 && !flags.verdicts))
      console.log([`[${before.set} ${before.language}] ${moves.join('; ')}`, before.text, ...lines, ''].join('\n'))
  }
  console.log(tally.size > 0 ? [...tally].map(([what, times]) => `${times}\t${what}`).join('\n') : 'Nothing moved.')
}

if (flags.write) writeFileSync(file, JSON.stringify(await everything()))
else compare(JSON.parse(readFileSync(file, 'utf8')) as Entry[])
