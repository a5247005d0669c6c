import { grammarOf } from '../core/reading/grammars.ts'
import type { Attempt } from '../core/argument/argument.ts'
import { labelledSentences, type LabelledSentence } from '../core/engine/corpus.ts'
import type { Fix } from '../core/argument/fix.ts'
import type { Model } from '../model/model.ts'
import { SentenceTasks, type SentenceKind } from '../model/tasks/sentence.ts'
import { TOO_LONG } from '../model/tasks/task.ts'

export interface ModelAttempt {
  attempt: Attempt
  /** Why it holds no reading. */
  problem?: string
}

/** Has the model read single sentences, with examples from their language's corpus and from people's corrections. */
export class SentenceReader {
  readonly #model: Model
  readonly #corrections: LabelledSentence[]
  readonly #tasks = new Map<string, Promise<SentenceTasks>>()

  constructor(model: Model, fixes: readonly Fix[]) {
    this.#model = model
    const latest = new Map(fixes.flatMap((fix) => (fix.kind === 'sentence' ? [[fix.text, fix] as const] : [])))
    // A person may reword a term, but the model can only copy one.
    this.#corrections = [...latest.values()].filter(
      ({ text, reading }) => !reading || (text.includes(reading.subject.text) && text.includes(reading.predicate.text)),
    )
  }

  async read(sentence: string, language: string, kind: SentenceKind): Promise<ModelAttempt> {
    if (!this.#tasks.has(language)) this.#tasks.set(language, this.#tasksFor(language))
    const tasks = await this.#tasks.get(language)!
    const task = tasks.task(sentence, kind)
    const { problem, ...answer } = task ? await this.#model.ask(task) : { reading: null, problem: TOO_LONG }
    return { attempt: { by: 'model', source: this.#model.source, ...answer }, problem }
  }

  async #tasksFor(language: string): Promise<SentenceTasks> {
    const grammar = grammarOf(language)
    return new SentenceTasks(grammar, labelledSentences(await grammar.language.corpus()), this.#corrections)
  }
}
