import type { ModelCheck } from '../../contracts/models.ts'
import type { Model } from '../model.ts'
import { questionsFor } from './questions.ts'

const PASS_PERCENT = 95

/** Has the model read labelled sentences and judge term pairs. It stops as soon as the model can no longer pass. */
export async function runCheck(
  model: Model,
  language: string,
  onQuestion?: (done: number, total: number) => void,
): Promise<ModelCheck> {
  const questions = await questionsFor(language)
  const mistakesAllowed = Math.floor((questions.length * (100 - PASS_PERCENT)) / 100)
  const tallies = { sentences: { right: 0, asked: 0 }, termPairs: { right: 0, asked: 0 } }
  let [asked, wrong, sentenceMs] = [0, 0, 0]

  // Loading the model, and reading the start that all prompts share, are no part of its speed.
  const { prompt: first } = questions.find(({ kind }) => kind === 'sentences')!.task
  onQuestion?.(0, questions.length)
  await model.askAfresh({ ...first, examples: [] })

  for (const { kind, task } of questions) {
    const started = performance.now()
    const isRight = task.interpret(await model.askAfresh(task.prompt))
    if (kind === 'sentences') sentenceMs += performance.now() - started
    tallies[kind].asked++
    if (isRight) tallies[kind].right++
    else wrong++
    onQuestion?.(++asked, questions.length)
    if (wrong > mistakesAllowed && sentenceMs > 0) break
  }
  return {
    language,
    passed: wrong <= mistakesAllowed,
    accuracy: (asked - wrong) / asked,
    ...tallies,
    stoppedEarly: asked < questions.length,
    sentencesPerSecond: (1000 * tallies.sentences.asked) / sentenceMs,
  }
}
