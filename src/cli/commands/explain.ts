import { InputError } from '../../core/errors.ts'
import { explain } from '../../core/judging/explain.ts'
import { pivotForm } from '../../core/judging/normal-form.ts'
import { plainProse } from '../../core/logic/prose.ts'
import type { Item } from '../../core/argument/item.ts'
import { attemptOf } from '../../core/judging/ruling.ts'
import { checkedLanguage } from '../../formats/read/language.ts'
import { outcomeOf, rowOf } from '../../formats/write/row.ts'
import { openItemReader } from '../../pipeline/item-reader.ts'
import { describeExplanation } from '../explanation-text.ts'
import { conventionsOf, readerOf, type ConventionFlags, type ReaderFlags } from '../flags.ts'
import { print, printJson, runJob } from '../terminal.ts'

export async function explainCommand(
  words: string[],
  flags: ConventionFlags & ReaderFlags & { language?: string; json?: boolean },
): Promise<void> {
  const conventions = conventionsOf(flags)
  const readerOptions = readerOf(flags)
  const language = checkedLanguage(flags.language)
  const text = words.join(' ') === '-' ? await standardInput() : words.join(' ')
  if (!/[\p{L}\p{N}]/u.test(text)) throw new InputError('There is no argument to explain.')
  const item: Item = { id: 1, text, language, gold: {}, extra: {} }
  const argument = await runJob(async (job) => {
    const reader = await openItemReader({ ...readerOptions, ...job, conventions })
    return reader.read(item).finally(() => reader.close())
  })

  const outcome = outcomeOf({ item, machine: argument, review: null, conflict: false }, conventions)
  const explanation = explain(argument, outcome.judgement!, conventions)
  if (!flags.json) return print(describeExplanation(argument, outcome.judgement!, explanation, conventions))

  const { id, given_language, ...row } = rowOf(outcome, conventions, false)
  const { proof, fallacies, countermodel, notes } = explanation
  const sentences = argument.sentences.map((sentence) => {
    const attempt = attemptOf(sentence, conventions.standard)
    const pivot = attempt ? pivotForm(attempt.reading!) : null
    return { text: sentence.text, pivot, source: attempt?.source ?? null, problem: sentence.problem ?? null }
  })
  await printJson({
    ...row,
    sentences,
    conclusion: argument.conclusion,
    proof: proof.map(({ text, sentence }) => ({ text: plainProse(text), sentence })),
    fallacies: fallacies.map(({ rule, detail }) => ({ rule, detail: plainProse(detail) })),
    countermodel,
    notes: notes.map(plainProse),
  })
}

async function standardInput(): Promise<string> {
  const [{ bytesOf }, { decode }] = await Promise.all([
    import('../../formats/read/source.ts'),
    import('../../formats/read/decode.ts'),
  ])
  return (await decode(await bytesOf({ path: '-' }))).text.trim()
}
