/** Judges a set's items, and says how each came out. */
import type { Argument } from '../src/core/argument/argument.ts'
import { judge } from '../src/core/judging/judge.ts'
import type { Judgement } from '../src/core/judging/judgement.ts'
import { pivotForm } from '../src/core/judging/normal-form.ts'
import { openItemReader, type ReaderOptions } from '../src/pipeline/item-reader.ts'
import type { LabelledItem } from './data.ts'

export interface Result<T extends LabelledItem = LabelledItem> {
  item: T
  argument: Argument
  judgement: Judgement
}

export async function judgeAll<T extends LabelledItem>(items: T[], options: ReaderOptions): Promise<Result<T>[]> {
  const reader = await openItemReader(options)
  const results: Result<T>[] = []
  for (const item of items) {
    // The official unlabelled files name no language.
    const argument = await reader.read({ ...item, language: undefined })
    results.push({ item, argument, judgement: judge(argument, options.conventions) })
  }
  await reader.close()
  return results
}

export const isMissed = ({ item, judgement }: Result): boolean => judgement.validity !== item.gold.validity
export const isUnread = ({ judgement }: Result): boolean => judgement.validity === null
export const isWrong = (result: Result): boolean => isMissed(result) && !isUnread(result)

export const percent = (part: unknown[], whole: unknown[]): number | null =>
  whole.length > 0 ? (100 * part.length) / whole.length : null

export const riskiestTenth = (results: Result[]): Result[] =>
  results.toSorted((a, b) => b.judgement.risk - a.judgement.risk).slice(0, Math.ceil(results.length / 10))

export const byLanguage = (results: Result[]) => Map.groupBy(results, ({ item }) => item.language)

/** A miss with its text, so never for a held-out item. */
export function describeMiss(set: string, { item, argument, judgement }: Result): string {
  const sentences = argument.sentences.map(({ text, read, guess }) => {
    const reading = read?.reading ? pivotForm(read.reading) : guess?.reading && `(guess) ${pivotForm(guess.reading)}`
    return `  ${text}\n    → ${reading ?? '?'}`
  })
  return [
    `[${set} ${item.id}] ${item.language}, read as ${argument.language}`,
    `  Labelled ${item.gold.validity ? 'valid' : 'invalid'}, judged ${judgement.verdict}.`,
    `  Risk ${judgement.risk.toFixed(2)}. ${judgement.riskReasons.join(' ')}`,
    ...sentences,
    ...(item.source && item.source !== item.text ? [`  English: ${item.source}`] : []),
  ].join('\n')
}
