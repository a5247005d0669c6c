/** An annotator who follows the teaching queue, knows the right readings, and teaches every correction that she makes. */
import type { Argument } from '../src/core/argument/argument.ts'
import { DEFAULT_CONVENTIONS } from '../src/core/argument/conventions.ts'
import { isLesson, type Fix } from '../src/core/argument/fix.ts'
import { judge } from '../src/core/judging/judge.ts'
import { termsAsked } from '../src/core/judging/questions.ts'
import type { PropositionType } from '../src/core/logic/proposition.ts'
import { readArgument } from '../src/core/reading/read-argument.ts'
import { Editor } from '../src/core/review/edits.ts'
import { Fixes } from '../src/core/review/fixes.ts'
import { feedbackIn } from '../src/core/teaching/feedback.ts'
import { formsFixOf, patternFixOf } from '../src/core/teaching/offers.ts'
import { straysIn } from '../src/core/teaching/survey.ts'
import { sentenceToTeach, teachingOrder } from '../src/core/teaching/waiting.ts'

export interface TeachItem {
  id: string
  language: string
  text: string
  validity: boolean
  sentences: { text: string; type: PropositionType; subject: string; predicate: string; frame: string }[]
  /** The lemma of each wording. */
  terms: Record<string, string>
}

export interface Progress {
  /** The correction or answer that she has just made. */
  action: string
  /** For each item, its validity now. */
  validities: (boolean | null)[]
  fixes: readonly Fix[]
}

/** Yields after each correction of a sentence, and each answer to a question. She finishes an item before the next. */
export function* annotate(items: readonly TeachItem[]): Generator<Progress> {
  const machine = items.map(({ text, language }) => readArgument(text, language))
  const edited = new Map<number, Argument>()
  const taught: Fix[] = []
  let fixes = new Fixes([])
  const examine = () =>
    machine.map((read, index) => {
      const argument = edited.get(index) ?? fixes.apply(read)
      return { index, argument, ...judge(argument, DEFAULT_CONVENTIONS) }
    })

  for (let all = examine(); ;) {
    const open = all.filter(({ index, validity }) => validity === null && !edited.has(index))
    const { index, argument } = teachingOrder(open)[0] ?? open[0] ?? {}
    if (index === undefined) return
    edited.set(index, argument!)
    for (let step; (step = correct(items[index]!, edited.get(index)!));) {
      const { fix, action } = step
      if (fix?.kind === 'pattern') fix.strays = straysIn(machine, fix.language, [...taught.filter(isLesson), fix])
      if (fix) taught.push(fix)
      edited.set(index, step.argument)
      const corrections = [...edited.values()].flatMap((one) => feedbackIn(one).corrections)
      fixes = new Fixes(taught, { confirmed: [], corrections })
      edited.set(index, fixes.lessons.apply(step.argument))
      all = examine()
      yield { action, validities: all.map(({ validity }) => validity), fixes: taught }
    }
  }
}

function correct(item: TeachItem, argument: Argument): { action: string; argument: Argument; fix?: Fix } | undefined {
  const editor = new Editor(argument, 'annotator')
  const { questions } = judge(argument, DEFAULT_CONVENTIONS)
  const isMisread = ({ read }: Argument['sentences'][number], at: number) =>
    read?.reading && read.reading.type !== item.sentences[at]!.type
  const misread = argument.sentences.findIndex(isMisread)
  const at = misread >= 0 ? misread : sentenceToTeach(argument, questions)
  if (at !== undefined) {
    const { text, type, subject, predicate } = item.sentences[at]!
    const span = (words: string) => ({ text: words, start: argument.sentences[at]!.text.indexOf(words) })
    const corrected = editor.setReading(at, { type, subject: span(subject), predicate: span(predicate) })
    return { action: `${type}: ${text}`, argument: corrected, fix: patternFixOf(corrected, corrected.sentences[at]!) }
  }
  const [asked] = termsAsked(questions)
  if (!asked) return undefined
  const { a, b, question } = asked
  const isYes = !question && (item.terms[a] ?? a) === (item.terms[b] ?? b)
  const answered = editor.link(a, b, isYes, question)
  if (answered === editor.argument) return undefined
  const link = answered.links.at(-1)!
  const fix = formsFixOf(argument.language, link) ?? { kind: 'terms', link }
  return { action: `${isYes ? 'yes' : 'no'}: ${a}, ${b}`, argument: answered, fix }
}
