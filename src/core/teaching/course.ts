/** All that has been taught of one language. */
import { TAUGHT_FORMS, type Argument, type Attempt, type Sentence } from '../argument/argument.ts'
import type { Lesson, PatternFix } from '../argument/fix.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { memoize } from '../memoize.ts'
import { grammarOf } from '../reading/grammars.ts'
import { contradicts, CONFIRMATIONS, type Feedback } from './feedback.ts'
import { withFormsLinked } from './form-links.ts'
import { Forms } from './forms.ts'
import { sourceOf, spell } from './pattern.ts'
import { choose, type Candidate, type Choice, type Vocabulary } from './recurrence.ts'
import { syllabusOf, type Syllabus } from './syllabus.ts'
import { isAsTight, TaughtGrammar, type Option } from './taught-grammar.ts'
import { hasRules, isUnspaced, lexerOf } from './words.ts'

/** Every two terms are compared, so a longer argument is left as it is. */
export const MAX_SENTENCES = 40

/** `withdrawn` by a correction that gave one of its own sentences another meaning. */
export type Standing = 'new' | 'confirmed' | 'withdrawn'

const ONE_RUN = /^(?:\p{sc=Han}+|[\p{sc=Katakana}ー]+)$/u

export class Course implements Vocabulary {
  readonly language: string
  readonly syllabus: Syllabus
  readonly grammar: TaughtGrammar
  readonly #first: Lesson
  readonly #forms: Forms
  readonly #standings = new Map<PatternFix, Standing>()
  readonly #strays: string[] | undefined

  constructor(language: string, lessons: readonly Lesson[], { confirmed, corrections }: Feedback) {
    this.language = language
    this.#first = lessons[0]!
    const fixes = lessons.filter((lesson) => lesson.kind === 'pattern')
    this.#forms = new Forms(
      hasRules(language) ? [] : lessons.filter((lesson) => lesson.kind === 'forms'),
      lexerOf(language),
    )
    this.syllabus = syllabusOf(fixes, corrections, this.#forms)
    this.grammar = new TaughtGrammar(language, this.syllabus)
    // The latest look at the data knew the most patterns.
    this.#strays = fixes.findLast(({ strays }) => strays)?.strays

    for (const group of this.syllabus.groups) {
      const sources = new Set(group.map((one) => sourceOf(language, one)))
      const isWithdrawn = corrections.some(
        ({ source, text, reading }) =>
          sources.has(source) &&
          this.optionsFor(text).some((option) => option.pattern === group[0] && contradicts(reading, option.reading)),
      )
      const examples = group.reduce((sum, { fix }) => sum + (fix.examples ?? 1), 0)
      const isConfirmed = examples > CONFIRMATIONS || confirmed.some((source) => sources.has(source))
      for (const { fix } of group)
        this.#standings.set(fix, isWithdrawn ? 'withdrawn' : isConfirmed ? 'confirmed' : 'new')
    }
  }

  standingOf(fix: PatternFix): Standing | undefined {
    return this.#standings.get(fix)
  }

  readonly optionsFor = memoize((sentence): Option[] => this.grammar.optionsFor(sentence))

  readonly wordsOf = memoize((text): string[] =>
    hasRules(this.language) ? grammarOf(this.language).termKey(text).split(' ') : this.grammar.wordsOf(text),
  )

  readonly areOne = (a: readonly string[], b: readonly string[]): boolean => this.#forms.join(a, b) !== undefined

  readonly isSuspect = (text: string): boolean => {
    const tokens = this.grammar.tokenize(text).map(({ word }) => word.toLowerCase())
    const [whole, { termWords, frameWords }] = [spell(tokens), this.syllabus]
    if (tokens.length < 2 || hasRules(this.language)) return false
    if (!isUnspaced(whole)) {
      const isUnknown = (word: string) => !termWords.has(word) && (this.#strays?.includes(word) ?? true)
      return [tokens[0]!, tokens.at(-1)!].some((word) => frameWords.has(word) || isUnknown(word))
    }
    if (termWords.has(whole)) return false
    return this.#strays?.some((stray) => whole.startsWith(stray) || whole.endsWith(stray)) ?? !ONE_RUN.test(whole)
  }

  /** The argument as the lessons read it, and the lessons that had a part in that. */
  read(given: Argument): { argument: Argument; used: Set<Lesson> } {
    const used = new Set<Lesson>()
    const untaught = withoutTeaching(given)
    if (given.sentences.length > MAX_SENTENCES) return { argument: untaught, used }
    const sentences = untaught.sentences.map((sentence) => this.#unlessSwallowing(sentence, used))
    const candidates = sentences.map((sentence) => this.#candidateOf(sentence))
    const argument: Argument = { ...untaught, language: this.language, sentences }
    // Without rules, the forms in a person's own readings are as doubtful as those in a pattern's.
    if (!hasRules(this.language) || candidates.some(({ options }) => options.length > 0)) {
      const { choices, doubtful } = choose(candidates, this)
      moveConclusion(argument, choices)
      argument.sentences = sentences.map((sentence, at) => this.#withChoice(sentence, choices[at]!, used))
      if (doubtful.length > 0) argument.doubtful = doubtful
      if (doubtful.length > 0 && used.size === 0) used.add(this.#first)
    }
    if (hasRules(this.language)) return { argument, used }
    return { argument: withFormsLinked(argument, this.#forms, (fix) => used.add(fix)), used }
  }

  /** Our rules may have taken a word for part of a term that is now known to be logical. */
  #unlessSwallowing(sentence: Sentence, used: Set<Lesson>): Sentence {
    const { read, ...unread } = sentence
    if (read?.by !== 'rules' || !read.reading) return sentence
    const terms = [read.reading.subject, read.reading.predicate].map(({ text }) => this.grammar.wordsOf(text))
    for (const { words: barred, fix } of this.syllabus.barred) {
      const word = spell(barred)
      if (!terms.some((words) => (isUnspaced(word) ? words.join(' ') : words).includes(word))) continue
      used.add(fix)
      return { ...unread, problem: `A term holds “${word}”, which a taught pattern has made a logical word.` }
    }
    return sentence
  }

  #candidateOf({ text, read, setAside }: Sentence): Candidate {
    if (setAside) return { text: '', options: [] }
    const settled = read?.reading ?? undefined
    if (read?.by === 'person') return { text, settled, options: [] }
    const options = this.optionsFor(text).filter(({ pattern }) => this.standingOf(pattern.fix) !== 'withdrawn')
    if (!settled) return { text, options }
    // A pattern overrules another reader only where it accounts for as many words, and means something else.
    const isOverruling = ({ reading }: Option) =>
      (read!.by === 'model' || isAsTight(reading, settled)) && contradicts(settled, reading)
    return options.length > 0 && options.every(isOverruling) ? { text, options } : { text, settled, options: [] }
  }

  #withChoice(sentence: Sentence, { option, isSure, rival, isLinked }: Choice, used: Set<Lesson>): Sentence {
    const { text, start, read, guess } = sentence
    if (!option) return sentence
    for (const { fix } of [option.pattern, ...option.leads]) used.add(fix)
    const attempt = (taught: Attempt['taught']): Attempt => ({
      by: 'rules',
      source: sourceOf(this.language, option.pattern),
      reading: option.reading,
      taught,
    })
    if (isSure) return { text, start, read: attempt(this.standingOf(option.pattern.fix) as 'new' | 'confirmed') }
    // Where a pattern is in doubt, a model's reading stands.
    if (read?.by === 'model' && read.reading) return sentence
    if (rival) used.add(rival.pattern.fix)
    const problem = rival
      ? `Taught patterns read it in two ways: “${pivotForm(option.reading)}” and “${pivotForm(rival.reading)}”`
      : `It fits “${option.pattern.wording}”, but the other sentences do not bear out its terms.`
    return { text, start, guess: guess ?? attempt('doubtful'), problem, ...(!isLinked && { unlinked: true }) }
  }
}

/** A taught "therefore" marks the conclusion. A last sentence that starts as only premises have is in doubt. */
function moveConclusion(argument: Argument, choices: Choice[]): void {
  if (!argument.conclusionUnmarked || choices.length === 0) return
  const starts = ({ option }: Choice, concludes: boolean) => option?.leads.some((lead) => lead.concludes === concludes)
  const marked = choices.flatMap((choice, at) => (starts(choice, true) ? at : []))
  if (marked.length === 0) {
    const last = choices[argument.conclusion]!
    if (starts(last, false)) last.isSure = false
    return
  }
  argument.conclusion = marked.pop()!
  delete argument.conclusionUnmarked
  delete argument.otherConclusions
  if (marked.length > 0) argument.otherConclusions = marked
}

/** So that an argument can be taught again after a correction. */
function withoutTeaching({ doubtful, ...argument }: Argument): Argument {
  const sentences = argument.sentences.map((sentence): Sentence => {
    const { text, start, read, guess, setAside } = sentence
    return !setAside && (read ?? guess)?.taught ? { text, start } : sentence
  })
  return { ...argument, sentences, links: argument.links.filter(({ source }) => source !== TAUGHT_FORMS) }
}
