import type { ModelTask } from '../../contracts/models.ts'
import type { Ask } from '../tasks/task.ts'
import { questionsFor } from './questions.ts'
import { earnsTrust, type CheckResult } from './trust.ts'

/** Puts labelled questions to the model. It stops as soon as the model can no longer pass. */
export async function runCheck(
  ask: Ask,
  language: string,
  task: ModelTask,
  onQuestion?: (done: number, total: number) => void,
): Promise<CheckResult> {
  const questions = await questionsFor(language, task)
  let [asked, right, wrong, started] = [0, 0, 0, 0]
  onQuestion?.(0, questions.length)
  for (const question of questions) {
    const isRight = await question(ask)
    // Loading the model and reading its brief are no part of its speed.
    started ||= performance.now()
    if (isRight) right++
    if (isRight === false) wrong++
    onQuestion?.(++asked, questions.length)
    if (!earnsTrust({ right: right + questions.length - asked, wrong })) break
  }
  const answersPerSecond = (1000 * (asked - 1)) / Math.max(1, performance.now() - started)
  return { asked, right, wrong, stoppedEarly: asked < questions.length, answersPerSecond }
}
