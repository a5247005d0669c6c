/** What people made of a model's answers. */
import type { ModelTask } from '../contracts/models.ts'
import type { Argument, TermLink } from '../core/argument/argument.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { sayTheSame } from '../model/tasks/objections.ts'
import { taskOf } from '../model/tasks/terms.ts'
import type { Reviews } from '../model/check/trust.ts'

/** An item as a run read it, and as a person who looked at it left it. */
export interface ReviewedItem {
  machine: Argument
  reviewed: Argument
}

/** Each distinct answer counts once. A suggestion counts as an answer does, unless code had refused it. */
export function tallyReviews(items: readonly ReviewedItem[], source: string): Reviews {
  const outcomes = new Map<string, Map<string, boolean>>()
  for (const { machine, reviewed } of items) {
    const note = (task: ModelTask, question: string, isRight: boolean) => {
      const key = `${machine.language} ${task}`
      outcomes.set(key, (outcomes.get(key) ?? new Map<string, boolean>()).set(question, isRight))
    }
    for (const { text, read, guess, secondOpinion, problem } of machine.sentences) {
      const answer = [read, guess, secondOpinion].find((attempt) => attempt?.source === source)?.reading
      const final = reviewed.sentences.find((sentence) => sentence.text === text)
      if (!answer || problem || read?.by === 'rules' || !final) continue
      if (final.setAside) note('reading', text, false)
      else if (final.read?.reading)
        note('reading', text, sayTheSame(answer, final.read.reading, grammarOf(machine.language)))
    }
    const pairOf = ({ question, a, b }: TermLink) => [question, ...[a, b].sort()].join('\n')
    for (const link of machine.links.filter((link) => link.source === source)) {
      const final = reviewed.links.find((other) => pairOf(other) === pairOf(link))
      if (final) note(taskOf(link.question)!, pairOf(link), final.same === link.same)
    }
  }
  return (language, task) => {
    const all = [...(outcomes.get(`${language} ${task}`)?.values() ?? [])]
    return { right: all.filter(Boolean).length, wrong: all.filter((isRight) => !isRight).length }
  }
}
