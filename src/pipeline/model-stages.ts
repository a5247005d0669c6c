import { sentencesAsked } from '../core/judging/questions.ts'
import { judge } from '../core/judging/judge.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { LIMITS } from '../core/limits.ts'
import type { Argument, Attempt, Sentence } from '../core/argument/argument.ts'
import type { Fixes } from '../core/review/fixes.ts'
import type { ModelCheck } from '../contracts/models.ts'
import { checkAfresh, checkedAs, checkedName, storedCheck } from '../model/check/stored-checks.ts'
import { leavesMachine, type ModelSource } from '../model/files/choice.ts'
import { Model } from '../model/model.ts'
import { objectionTo } from '../model/tasks/objection.ts'
import type { SentenceKind } from '../model/tasks/sentence.ts'
import { TOO_LONG } from '../model/tasks/task.ts'
import { letteredTask, verdictTask } from '../model/tasks/whole-argument.ts'
import type { ReaderOptions } from './item-reader.ts'
import { SentenceReader, type ModelAttempt } from './model-sentences.ts'
import { settleTerms } from './model-terms.ts'

type Options = ReaderOptions & { notify(message: string): void }

/** What each method has the model do to an argument that is already split. */
export class ModelStages {
  readonly #model: Model
  readonly #fixes: Fixes
  readonly #options: Options
  readonly #reader: SentenceReader
  readonly #checks = new Map<string, Promise<ModelCheck>>()
  readonly #warnedOf = new Set<string>()
  #hasTakenPart = false

  constructor(model: Model, fixes: Fixes, options: Options) {
    this.#model = model
    this.#fixes = fixes
    this.#options = options
    this.#reader = new SentenceReader(model, options.memory?.fixes ?? [])
  }

  static async open(source: ModelSource, fixes: Fixes, options: Options): Promise<ModelStages> {
    if (source.server && leavesMachine(source.server))
      options.notify(`Text leaves this machine: it is sent to ${source.server.url}.`)
    return new ModelStages(await Model.open(source, options), fixes, options)
  }

  get modelInUse(): { name: string; hash: string } | null {
    return this.#hasTakenPart ? { name: this.#model.name, hash: this.#model.hash } : null
  }

  close(): Promise<void> {
    return this.#model.close()
  }

  /** The model settles what the rules left in doubt, if it has passed its check. */
  async auto(argument: Argument): Promise<Argument> {
    const { memory, secondOpinion } = this.#options
    const { passed } = await this.#check(argument.language)
    // Only a workspace can show a suggestion, so `judge` spends no time on one.
    if (!passed && !memory && !secondOpinion) return argument
    this.#hasTakenPart = true
    let result = argument
    if (passed) result = await settleTerms(await this.#readDoubtful(argument), this.#model, this.#options)
    else if (memory) result = await this.#suggest(argument)
    return secondOpinion ? this.#giveSecondOpinion(result) : result
  }

  /** The paper's system: the model reads every sentence, and the rules' readings are dropped unseen. */
  async model(split: Argument): Promise<Argument> {
    this.#useRegardless(split.language)
    const bare = withoutReadings(split)
    if (this.#options.pivot === false) return this.#readLettered(bare)
    const argument = this.#fixes.apply(bare)
    const unread = indicesOf(argument, ({ read, setAside }) => !read && !setAside)
    const read = await this.#read(argument, unread, 'every', (sentence, { attempt, problem }) => ({
      ...sentence,
      read: attempt,
      ...(problem && { problem }),
    }))
    return settleTerms(this.#fixes.apply(read), this.#model, this.#options)
  }

  async direct(split: Argument, text: string): Promise<Argument> {
    this.#hasTakenPart = true
    this.#options.notify(
      `The verdicts are ${this.#model.name}'s own, and no logic checks them. The method "direct" is for comparison only.`,
    )
    const argument = withoutReadings(split)
    const verdict = await this.#model.ask(verdictTask(text))
    return verdict ? { ...argument, direct: { ...verdict, source: this.#model.source } } : tooLong(argument)
  }

  #check(language: string): Promise<ModelCheck> {
    const tag = checkedAs(language)
    if (!this.#checks.has(tag)) this.#checks.set(tag, this.#findCheck(tag))
    return this.#checks.get(tag)!
  }

  async #findCheck(language: string): Promise<ModelCheck> {
    const { onStage, notify } = this.#options
    let check = storedCheck(this.#model.hash, language)
    if (!check) {
      onStage?.(`Checking the model in ${checkedName(language)}`)
      check = await checkAfresh(this.#model, language)
      onStage?.('Reading')
    }
    if (!check.passed) {
      notify(
        `${this.#model.name} failed its check, so it decides nothing, and a sentence that the rules are not sure of stays unread. See its results (celarent model check), choose a stronger model (celarent model pull), or correct those items in the window.`,
      )
    }
    return check
  }

  #useRegardless(language: string): void {
    this.#hasTakenPart = true
    if (this.#warnedOf.has(language)) return
    this.#warnedOf.add(language)
    if (storedCheck(this.#model.hash, language)?.passed) return
    this.#options.notify(
      `${this.#model.name} has not passed its check (celarent model check). The method "model" uses it regardless.`,
    )
  }

  /** A new reading brings new terms, which can link more sentences to the conclusion. */
  async #readDoubtful(start: Argument): Promise<Argument> {
    const grammar = grammarOf(start.language)
    const asked = new Set<number>()
    for (let argument = start; ;) {
      const doubtful = sentencesAsked(judge(argument, this.#options.conventions).questions).filter(
        (index) => !asked.has(index),
      )
      if (doubtful.length === 0) return argument
      for (const index of doubtful) asked.add(index)
      const read = await this.#read(argument, doubtful, 'doubtful', (sentence, { attempt, problem }) => {
        const objection = attempt.reading && objectionTo(attempt.reading, sentence.text, grammar)
        if (objection) return { guess: attempt, ...sentence, problem: objection }
        return problem
          ? { ...sentence, read: attempt, problem }
          : { text: sentence.text, start: sentence.start, read: attempt }
      })
      argument = this.#fixes.apply(read)
    }
  }

  /** A model's guess never counts toward a verdict. A rule's guess can, so it is never replaced. */
  #suggest(argument: Argument): Promise<Argument> {
    const doubtful = sentencesAsked(judge(argument, this.#options.conventions).questions).filter(
      (index) => !argument.sentences[index]!.guess,
    )
    return this.#read(argument, doubtful, 'doubtful', (sentence, { attempt }) =>
      attempt.reading ? { ...sentence, guess: attempt } : sentence,
    )
  }

  #giveSecondOpinion(argument: Argument): Promise<Argument> {
    const byRules = indicesOf(argument, ({ read, setAside }) => read?.by === 'rules' && !setAside)
    return this.#read(argument, byRules, 'every', (sentence, { attempt }) =>
      attempt.raw === undefined ? sentence : { ...sentence, secondOpinion: attempt },
    )
  }

  async #read(
    argument: Argument,
    indices: readonly number[],
    kind: SentenceKind,
    update: (sentence: Sentence, answer: ModelAttempt) => Sentence,
  ): Promise<Argument> {
    const sentences = [...argument.sentences]
    await Promise.all(
      indices.map(async (index) => {
        const sentence = argument.sentences[index]!
        if (!isPastLimits(argument, sentence))
          sentences[index] = update(sentence, await this.#reader.read(sentence.text, argument.language, kind))
      }),
    )
    return { ...argument, sentences }
  }

  async #readLettered(argument: Argument): Promise<Argument> {
    if (argument.sentences.length === 0 || argument.sentences.some((sentence) => isPastLimits(argument, sentence)))
      return argument
    const statements = await this.#model.ask(letteredTask(argument.sentences.map(({ text }) => text)))
    if (!statements) return tooLong(argument)
    const attemptAt = (index: number): Attempt => ({ by: 'model', source: this.#model.source, ...statements[index]! })
    return {
      ...argument,
      sentences: argument.sentences.map((sentence, index) => ({ ...sentence, read: attemptAt(index) })),
    }
  }
}

const isPastLimits = ({ sentences }: Argument, { text }: Sentence) =>
  text.length > LIMITS.sentenceCharacters || sentences.length > LIMITS.premises + 1

const indicesOf = ({ sentences }: Argument, holds: (sentence: Sentence) => boolean) =>
  sentences.flatMap((sentence, index) => (holds(sentence) ? [index] : []))

function withoutReadings(argument: Argument): Argument {
  const sentences = argument.sentences.map((sentence) => {
    const { text, start, problem } = sentence
    return problem && isPastLimits(argument, sentence) ? { text, start, problem } : { text, start }
  })
  return { ...argument, sentences, links: [] }
}

const tooLong = (argument: Argument): Argument => ({
  ...argument,
  sentences: argument.sentences.map((sentence) => ({ problem: TOO_LONG, ...sentence })),
})
