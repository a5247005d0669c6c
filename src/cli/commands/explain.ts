import { assumptionsOf } from '../../core/judging/assumptions.ts'
import { explain, focusOn } from '../../core/judging/explain.ts'
import type { Finding } from '../../core/judging/judgement.ts'
import { pivotForm } from '../../core/judging/normal-form.ts'
import { attemptOf } from '../../core/judging/ruling.ts'
import { premisesLacking } from '../../core/judging/what-follows.ts'
import { plainProse } from '../../core/logic/prose.ts'
import { traceOf } from '../../core/reading/trace.ts'
import { outcomeOf, rowOf } from '../../formats/write/row.ts'
import { openReaderWith } from '../../pipeline/examples.ts'
import { describeExplanation } from '../explanation-text.ts'
import { conventionsOf, readerOf, type ConventionFlags, type ReaderFlags } from '../flags.ts'
import { itemOfText } from '../reading.ts'
import { print, printJson, runJob } from '../terminal.ts'

export async function explainCommand(
  words: string[],
  flags: ConventionFlags & ReaderFlags & { language?: string; json?: boolean; trace?: boolean },
): Promise<void> {
  const conventions = conventionsOf(flags)
  const readerOptions = readerOf(flags)
  const item = await itemOfText(words, flags.language)
  const argument = await runJob(async (job) => {
    const reader = await openReaderWith(flags.examples, [item], { ...readerOptions, ...job, conventions })
    return reader.read(item).finally(() => reader.close())
  })

  const outcome = outcomeOf({ item, machine: argument, review: null, conflict: false }, conventions)
  const judgement = outcome.judgement!
  if (!flags.json) return print(describeExplanation(argument, judgement, conventions, flags))

  const reasonsFor = (finding: Finding) => {
    const { proof, fallacies, countermodel, notes } = explain(argument, judgement, conventions, finding)
    return {
      proof: proof.map(({ text, sentence }) => ({ text: plainProse(text), sentence })),
      fallacies: fallacies.map(({ rule, detail }) => ({ rule, detail: plainProse(detail) })),
      countermodel,
      missing_premises: premisesLacking(argument, focusOn(judgement, finding), conventions).map(({ text }) => text),
      notes: notes.map(plainProse),
    }
  }
  const reasons = judgement.conclusions.map(reasonsFor)
  const { id, given_language, ...row } = rowOf(outcome, conventions, false)
  const sentences = argument.sentences.map((sentence) => {
    const attempt = attemptOf(sentence, conventions.standard)
    return {
      text: sentence.text,
      pivot: attempt ? pivotForm(attempt.reading!) : null,
      source: attempt?.source ?? null,
      problem: sentence.problem ?? null,
      ...(flags.trace && { trace: traceOf(sentence.text, argument.language) }),
    }
  })
  await printJson({
    ...row,
    conclusions: (row.conclusions as object[]).map((conclusion, at) => ({ ...conclusion, ...reasons[at] })),
    sentences,
    conclusion: judgement.sentence,
    assumptions: assumptionsOf(argument, judgement, conventions).map(({ text, by }) => ({ text, by })),
    ...reasons[judgement.conclusions.findIndex(({ sentence }) => sentence === judgement.sentence)],
  })
}
