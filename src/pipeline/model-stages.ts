import type { Argument, Attempt, Sentence } from '../core/argument/argument.ts'
import type { Item } from '../core/argument/item.ts'
import { labelledSentences } from '../core/engine/corpus.ts'
import { sentencesAsked, termsAsked, type Question } from '../core/judging/questions.ts'
import { LIMITS } from '../core/limits.ts'
import { memoize } from '../core/memoize.ts'
import { grammarOf } from '../core/reading/grammars.ts'
import { withLink } from '../core/review/links.ts'
import type { Model } from '../model/model.ts'
import { SentenceTask, type Asked } from '../model/tasks/sentence.ts'
import { answerOnTerms, taskOf } from '../model/tasks/terms.ts'
import { askLettered, askVerdict } from '../model/tasks/whole-argument.ts'
import type { ReaderOptions } from './item-reader.ts'
import { Trust } from './model-trust.ts'

/** `problem` says why the attempt does not count. */
type Update = (sentence: Sentence, attempt: Attempt, problem: string | undefined) => Sentence

/** What each method has the model do to an argument that the rules have split and read. */
export class ModelStages {
  readonly #model: Model
  readonly #options: ReaderOptions
  readonly #questionsOn: (argument: Argument) => Question[]
  readonly #trust: Trust
  readonly #taskFor: (language: string) => Promise<SentenceTask>
  readonly #languagesMet = new Set<string>()
  hasTakenPart = false

  constructor(model: Model, options: ReaderOptions, questionsOn: (argument: Argument) => Question[]) {
    this.#model = model
    this.#options = options
    this.#questionsOn = questionsOn
    this.#trust = new Trust(model, options)
    const fixes = options.memory?.fixes ?? []
    const corrections = new Map(fixes.flatMap((fix) => (fix.kind === 'sentence' ? [[fix.text, fix] as const] : [])))
    this.#taskFor = memoize(async (language) => {
      const grammar = grammarOf(language)
      return new SentenceTask(grammar, labelledSentences(await grammar.language.corpus()), [...corrections.values()])
    })
  }

  /** The model answers the open questions that it is trusted with. */
  async auto(byRules: Argument): Promise<Argument> {
    const argument = await this.#answerOnTerms(await this.#readDoubtful(byRules))
    if (!this.#options.secondOpinion) return argument
    const isRules = ({ read, guess, secondOpinion }: Sentence) => (read ?? guess)?.by === 'rules' && !secondOpinion
    const indices = argument.sentences.flatMap((sentence, index) => (isRules(sentence) ? index : []))
    // A disagreement is the point of a second opinion, so the rules are no check on it.
    const asked = (index: number) => ({ text: argument.sentences[index]!.text, unaided: true })
    return this.#read(
      argument,
      indices,
      (sentence, secondOpinion, problem) => (problem ? sentence : { ...sentence, secondOpinion }),
      asked,
    )
  }

  /** The paper's system: every reading is the model's. The rules can only refuse one. */
  async model(byRules: Argument): Promise<Argument> {
    const { language } = byRules
    if (!this.#languagesMet.has(language) && !this.#trust.hasPassed(language, 'reading')) {
      this.#options.onNotice?.(
        `${this.#model.name} has not passed its check (celarent model check). The method "model" uses its readings regardless.`,
      )
    }
    this.#languagesMet.add(language)
    const bare = withoutReadings(byRules)
    if (this.#options.pivot === false) return this.#readLettered(bare)
    const read = await this.#read(bare, [...bare.sentences.keys()], counted, (index) => byRules.sentences[index]!)
    return this.#answerOnTerms(read)
  }

  async direct(byRules: Argument, { text, conclusionAt }: Item): Promise<Argument> {
    this.hasTakenPart = true
    this.#options.onNotice?.(
      `The verdicts are ${this.#model.name}'s own, and no logic checks them. The method "direct" is for comparison only.`,
    )
    const argument = withoutReadings(byRules)
    const marked =
      conclusionAt === undefined ? text : `${text.slice(0, conclusionAt)}Conclusion: ${text.slice(conclusionAt)}`
    const verdict = await askVerdict(marked, this.#model.ask)
    if (typeof verdict === 'string') return withProblem(argument, verdict)
    return { ...argument, direct: { ...verdict, source: this.#model.source } }
  }

  /** A new reading brings new terms, which can link more sentences to the conclusion. */
  async #readDoubtful(start: Argument): Promise<Argument> {
    const asked = new Set<number>()
    for (let argument = start; ;) {
      const doubtful = sentencesAsked(this.#questionsOn(argument)).filter((index) => !asked.has(index))
      if (doubtful.length === 0) return argument
      for (const index of doubtful) asked.add(index)
      const isTrusted = await this.#trust.allows(argument.language, 'reading')
      // Only a workspace can show a suggestion, so `judge` spends no time on one.
      if (!isTrusted && !this.#options.memory) return argument
      argument = await this.#read(argument, doubtful, isTrusted ? counted : suggested)
    }
  }

  /** One answer can settle or raise other questions, so they are asked one at a time. */
  async #answerOnTerms(start: Argument): Promise<Argument> {
    const { ask, source } = this.#model
    const asked = new Set<string>()
    for (let argument = start; ;) {
      const open = termsAsked(this.#questionsOn(argument)).find((one) => !asked.has(JSON.stringify(one)))
      if (!open) return argument
      asked.add(JSON.stringify(open))
      const { about, ...pair } = open
      const task = taskOf(pair.question)
      if (!task || !(await this.#trust.allows(argument.language, task))) continue
      this.hasTakenPart = true
      const same = await answerOnTerms(task, pair.a, pair.b, ask)
      if (same !== null) argument = withLink(argument, { ...pair, same, by: 'model', source })
    }
  }

  async #read(
    argument: Argument,
    indices: readonly number[],
    update: Update,
    asked = (index: number): Asked => argument.sentences[index]!,
  ): Promise<Argument> {
    const task = await this.#taskFor(argument.language)
    const sentences = [...argument.sentences]
    await Promise.all(
      indices.map(async (index) => {
        const sentence = sentences[index]!
        if (isPastLimits(argument, sentence)) return
        this.hasTakenPart = true
        const { problem, hint, ...answer } = await task.read(asked(index), this.#model.ask)
        sentences[index] = update(sentence, { by: 'model', source: this.#model.source, ...answer }, problem)
      }),
    )
    return { ...argument, sentences }
  }

  async #readLettered(argument: Argument): Promise<Argument> {
    const { sentences } = argument
    if (sentences.length === 0 || sentences.some((sentence) => isPastLimits(argument, sentence))) return argument
    this.hasTakenPart = true
    const statements = await askLettered(
      sentences.map(({ text }) => text),
      this.#model.ask,
    )
    if (typeof statements === 'string') return withProblem(argument, statements)
    const attemptAt = (index: number): Attempt => ({ by: 'model', source: this.#model.source, ...statements[index]! })
    return { ...argument, sentences: sentences.map((sentence, index) => ({ ...sentence, read: attemptAt(index) })) }
  }
}

/** An answer that does not count is still offered to the reviewer, beside the rules' guess if there is one. */
const suggested: Update = (sentence, attempt, problem) => ({
  ...sentence,
  ...(attempt.reading && (sentence.guess ? { secondOpinion: attempt } : { guess: attempt })),
  ...(attempt.reading && problem && { problem }),
})

const counted: Update = (sentence, attempt, problem) =>
  problem
    ? { ...suggested(sentence, attempt, problem), read: { ...attempt, reading: null }, problem }
    : { text: sentence.text, start: sentence.start, read: attempt }

const isPastLimits = ({ sentences }: Argument, { text }: Sentence) =>
  text.length > LIMITS.sentenceCharacters || sentences.length > LIMITS.premises + 1

function withoutReadings(argument: Argument): Argument {
  const sentences = argument.sentences.map((sentence) => {
    const { text, start, problem } = sentence
    return problem && isPastLimits(argument, sentence) ? { text, start, problem } : { text, start }
  })
  return { ...argument, sentences, links: [] }
}

const withProblem = (argument: Argument, problem: string): Argument => ({
  ...argument,
  sentences: argument.sentences.map((sentence) => ({ problem, ...sentence })),
})
