/** Whether a model is trusted with a task in a language: by its check, and by what people made of its answers. */
import { MODEL_TASKS, type ModelCheck, type ModelTask, type Tally } from '../../contracts/models.ts'
import type { Progress } from '../../contracts/jobs.ts'
import { LANGUAGES } from '../../core/languages/index.ts'
import { dataPath, readRecord, tryWriteRecord } from '../files/folders.ts'
import type { Model } from '../model.ts'
import { PROMPT_VERSION } from '../tasks/task.ts'

/** Languages with no corpus share one check. */
export const OTHER_LANGUAGES = 'und'
export const CHECKED_LANGUAGES: readonly string[] = [...LANGUAGES.map(({ tag }) => tag), OTHER_LANGUAGES]

export const checkedAs = (language: string): string =>
  CHECKED_LANGUAGES.includes(language) ? language : OTHER_LANGUAGES

export const checkedName = (language: string): string =>
  LANGUAGES.find(({ tag }) => tag === language)?.name ?? 'other languages'

/** Only English has labelled opposites and kinds. */
export const checkedTasks = (language: string): ModelTask[] =>
  language === 'en' ? (Object.keys(MODEL_TASKS) as ModelTask[]) : ['reading', 'same']

const MOST_WRONG = 1 / 20
/** A model that errs this often must not pass by luck more often than `LUCK`. */
const POOR = 0.15
const LUCK = 1 / 20

export function earnsTrust({ right, wrong }: Tally): boolean {
  const answers = right + wrong
  if (wrong > MOST_WRONG * answers) return false
  let chance = 0
  for (let errors = 0, term = (1 - POOR) ** answers; errors <= wrong; errors++) {
    chance += term
    term *= ((answers - errors) / (errors + 1)) * (POOR / (1 - POOR))
  }
  return chance <= LUCK
}

export type CheckResult = Omit<ModelCheck, 'language' | 'task' | 'passed' | 'reviews'>
export type Reviews = (language: string, task: ModelTask) => Tally
export const NO_REVIEWS: Reviews = () => ({ right: 0, wrong: 0 })

const pathOf = (hash: string, language: string, task: ModelTask) =>
  dataPath('checks', `${hash}.${PROMPT_VERSION}.${checkedAs(language)}.${task}.json`)

export function weigh(result: CheckResult, language: string, task: ModelTask, reviewsOf: Reviews): ModelCheck {
  const reviews = reviewsOf(language, task)
  const passed = earnsTrust({ right: result.right + reviews.right, wrong: result.wrong + reviews.wrong })
  return { language, task, passed, ...result, reviews }
}

export const storedResult = (hash: string, language: string, task: ModelTask): CheckResult | undefined =>
  readRecord(pathOf(hash, language, task))

/** Runs the check past any stored answer, and stores its result. */
export async function checkAfresh(
  model: Model,
  language: string,
  task: ModelTask,
  onProgress?: (progress: Progress) => void,
): Promise<CheckResult> {
  const { runCheck } = await import('./run-check.ts')
  const stage = `Checking the model in ${checkedName(language)}: ${MODEL_TASKS[task].toLowerCase()}`
  const onQuestion = (done: number, total: number) => onProgress?.({ stage, done, total })
  const result = await runCheck(model.askAfresh, checkedAs(language), task, onQuestion)
  await tryWriteRecord(pathOf(model.hash, language, task), result)
  return result
}
