import { MODEL_TASKS, type ModelTask } from '../contracts/models.ts'
import { lazy } from '../core/memoize.ts'
import { checkAfresh, checkedAs, checkedName, checkedTasks, storedResult, weigh } from '../model/check/trust.ts'
import type { CheckResult, Reviews } from '../model/check/trust.ts'
import type { Model } from '../model/model.ts'
import type { ReaderOptions } from './item-reader.ts'
import { tallyReviews } from './model-reviews.ts'

/** What one run trusts its model with. A task is checked in a language when it is first needed there. */
export class Trust {
  readonly #model: Model
  readonly #options: ReaderOptions
  readonly #reviews: () => Reviews
  readonly #results = new Map<string, Promise<CheckResult>>()

  constructor(model: Model, options: ReaderOptions) {
    this.#model = model
    this.#options = options
    this.#reviews = lazy(() => tallyReviews(options.memory?.reviewed?.(model.source) ?? [], model.source))
  }

  async allows(language: string, task: ModelTask): Promise<boolean> {
    if (!checkedTasks(language).includes(task)) return false
    const key = `${checkedAs(language)} ${task}`
    if (!this.#results.has(key)) this.#results.set(key, this.#resultOf(language, task))
    const { passed } = weigh(await this.#results.get(key)!, language, task, this.#reviews())
    if (!passed) {
      this.#options.onNotice?.(
        `${this.#model.name} is not trusted with ${MODEL_TASKS[task].toLowerCase()} in ${checkedName(language)}, so those questions stay open. See its results (celarent model check), choose a stronger model (celarent model pull), or answer them in the window.`,
      )
    }
    return passed
  }

  /** Whether a check is stored and passed. It starts none. */
  hasPassed(language: string, task: ModelTask): boolean {
    const result = storedResult(this.#model.hash, language, task)
    return result !== undefined && weigh(result, language, task, this.#reviews()).passed
  }

  async #resultOf(language: string, task: ModelTask): Promise<CheckResult> {
    const { onStage } = this.#options
    return (
      storedResult(this.#model.hash, language, task) ??
      checkAfresh(this.#model, language, task, ({ stage, done, total }) =>
        onStage?.(`${stage}, ${done} of ${total}`),
      ).finally(() => onStage?.('Reading'))
    )
  }
}
