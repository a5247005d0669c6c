import { existsSync } from 'node:fs'
import type { Item } from '../../core/argument/item.ts'
import type { Argument } from '../../core/argument/argument.ts'
import { InputError } from '../../core/errors.ts'
import { wordQuestionOn } from '../../core/judging/asking.ts'
import { NONE_LISTED, whatFollows, type Following } from '../../core/judging/what-follows.ts'
import { wordAnswer } from '../../core/judging/questions.ts'
import { formatProposition, UNREAD_MARK } from '../../core/logic/canonical.ts'
import type { Source } from '../../formats/read-dataset.ts'
import { mergeOf } from '../../formats/write/row.ts'
import { inOrder } from '../../pipeline/in-order.ts'
import { openItemReader } from '../../pipeline/item-reader.ts'
import { conventionsOf, inputOf, readerOf, type ConventionFlags, type InputFlags, type ReaderFlags } from '../flags.ts'
import { itemOfText } from '../reading.ts'
import { oneLine, print, printJson, runJob, warn } from '../terminal.ts'

type Flags = ConventionFlags & ReaderFlags & InputFlags & { all?: boolean; json?: boolean }

export async function concludeCommand(words: string[], flags: Flags): Promise<void> {
  const conventions = conventionsOf(flags)
  const readerOptions = readerOf(flags)
  if (flags.method === 'direct')
    throw new InputError('--method direct reads no premises, so nothing can be drawn from them.')
  const { items, isFile } = await inputIn(words, flags)

  await runJob(async (job) => {
    const reader = await openItemReader({ ...readerOptions, ...job, conventions })
    try {
      for await (const [item, machine] of inOrder(items, reader.read, reader.concurrency, job)) {
        const following = whatFollows(machine, conventions, flags)
        const lines = linesOf(machine, following)
        if (flags.json) await printJson({ ...(isFile && { id: item.id }), ...rowOf(item, machine, following) })
        else await print(isFile ? [oneLine(String(item.id)), ...lines].join('\n  ') : lines.join('\n'))
      }
    } finally {
      await reader.close()
    }
  }, !process.stdout.isTTY)
}

/** One word with an extension is taken for a file even if there is none, so that a slip in its name is reported. */
const namesFile = (word: string) => /^\S+\.[a-z]{3,6}$/.test(word) || existsSync(word)

/** Standard input is one text, unless it is JSON or a column is named. */
async function inputIn(words: string[], flags: InputFlags): Promise<{ items: Item[]; isFile: boolean }> {
  const { source, mapping } = inputOf(words[0]!, flags)
  const read = async (from: Source) => {
    const { readDataset } = await import('../../formats/read-dataset.ts')
    const { entries, notes } = await readDataset(from, {
      mapping: { ...mapping, conclusion: null },
      idsMayRepeat: true,
    })
    notes.forEach(warn)
    return { items: entries.map(({ item }) => item), isFile: true }
  }
  if (words.length === 1 && namesFile(words[0]!)) return read(source)
  const item = await itemOfText(words, flags.language)
  const isData = words.join() === '-' && (/^(?:\{|\[\s*[{"])/.test(item.text) || flags.textField)
  return isData
    ? read({ text: item.text, name: 'Standard input', language: flags.language })
    : { items: [item], isFile: false }
}

function linesOf(argument: Argument, { state, conclusions, questions, merges }: Following): string[] {
  return [
    ...(state === 'follows' ? conclusions.map(({ text }) => text) : [NONE_LISTED[state]]),
    ...questions.map((question) => `Open question: ${wordQuestionOn(argument, question)}`),
    ...merges.map((merge) => `Taken for granted: ${wordAnswer(merge, true)}.`),
  ].map(oneLine)
}

function rowOf({ text }: Item, argument: Argument, following: Following) {
  const { state, conclusions, questions, premises, propositions, terms, merges } = following
  return {
    text,
    language: argument.language,
    state,
    conclusions: conclusions.map(({ text, proposition }) => ({ text, normal_form: formatProposition(proposition) })),
    questions: questions.map((question) => wordQuestionOn(argument, question)),
    normal_form: premises
      .map((sentence) => (propositions[sentence] ? formatProposition(propositions[sentence]) : UNREAD_MARK))
      .join(' '),
    terms,
    merges: merges.map(mergeOf),
  }
}
