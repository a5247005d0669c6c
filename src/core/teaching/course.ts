/** All that has been taught of one language. */
import type { Argument, Attempt, Reading, Sentence, TermLink } from '../argument/argument.ts'
import type { Lesson, PatternFix } from '../argument/fix.ts'
import { groupBy } from '../group-by.ts'
import { pivotForm } from '../judging/normal-form.ts'
import { memoize } from '../memoize.ts'
import { grammarOf } from '../reading/grammars.ts'
import { contradicts, CONFIRMATIONS, type Feedback } from './feedback.ts'
import { Forms } from './forms.ts'
import { Spellings, withoutLeads, type Taught } from './generalise.ts'
import { barredIn, patternOf, senseKey, shapeOf, sourceOf, spell } from './pattern.ts'
import { choose, type Candidate, type Choice, type Vocabulary } from './recurrence.ts'
import { isAsTight, TaughtGrammar, type Option } from './taught-grammar.ts'
import { hasRules, isUnspaced, lexerOf } from './words.ts'

/** Every two terms are compared, so a longer argument is left as it is. */
export const MAX_SENTENCES = 40

/** `withdrawn` by a correction that gave one of its own sentences another meaning. */
export type Standing = 'new' | 'confirmed' | 'withdrawn'

const ONE_RUN = /^(?:\p{sc=Han}+|[\p{sc=Katakana}ー]+)$/u
/** The source of a link that comes from a taught ending. */
const BY_FORMS = 'taught forms'

export class Course implements Vocabulary {
  readonly language: string
  readonly grammar: TaughtGrammar
  readonly #forms: Forms
  readonly #standings = new Map<PatternFix, Standing>()
  /** For each word that our own rules do not know, a pattern that made it logical. */
  readonly #newWords = new Map<string, PatternFix>()
  readonly #termWords: Set<string>
  readonly frameWords: Set<string>
  readonly #strays: string[] | undefined

  constructor(language: string, lessons: readonly Lesson[], feedback: Feedback) {
    this.language = language
    const fixes = lessons.filter((lesson) => lesson.kind === 'pattern')
    const all = fixes.flatMap((fix): Taught[] => [patternOf(fix) ?? []].flat().map((pattern) => ({ ...pattern, fix })))
    const corrections = feedback.corrections.filter(({ source }) =>
      all.some((one) => sourceOf(language, one) === source),
    )
    // The words of a corrected sentence are logical too, which is often all that keeps the pattern off it.
    const corrected = corrections.flatMap(
      ({ text, reading }) => (reading && patternOf({ language, text, reading })) ?? [],
    )
    const { patterns: clauses, leads } = withoutLeads(all, new Spellings(all))
    const spellings = new Spellings(clauses)
    const groups = [...groupBy(clauses, (one) => senseKey(one) + shapeOf(spellings.even(one.parts))).values()]

    const frames = [...clauses, ...corrected].map(({ parts }) => parts)
    const runs = [...frames, ...leads.map(({ words }) => words.map((word) => ({ word, afterBreak: false })))].flatMap(
      barredIn,
    )
    this.#termWords = new Set(all.flatMap(({ termWords }) => [...termWords, spell(termWords)]))
    this.frameWords = new Set(frames.flat().flatMap((part) => ('word' in part ? part.word : [])))
    const isNew = (word: string) => !hasRules(language) || !grammarOf(language).isRuleWord(word)
    const barred = runs.filter((run) => !this.#termWords.has(spell(run)) && run.some(isNew))
    for (const { parts, fix } of hasRules(language) ? clauses : [])
      for (const run of barredIn(parts))
        if (run.some(isNew) && !this.#termWords.has(spell(run))) this.#newWords.set(spell(run), fix)
    this.grammar = new TaughtGrammar(language, { patterns: groups.map(([first]) => first!), leads, spellings, barred })
    const forms = hasRules(language) ? [] : lessons.filter((lesson) => lesson.kind === 'forms')
    this.#forms = new Forms(forms, lexerOf(language))
    const surveys = fixes.flatMap(({ strays }) => (strays ? [strays] : []))
    this.#strays = surveys.length > 0 || hasRules(language) ? [...new Set(surveys.flat())] : undefined

    for (const group of groups) {
      const sources = new Set(group.map((one) => sourceOf(language, one)))
      const isWithdrawn = corrections.some(
        ({ source, text, reading }) =>
          sources.has(source) &&
          this.optionsFor(text).some((option) => option.pattern === group[0] && contradicts(reading, option.reading)),
      )
      const isConfirmed =
        feedback.confirmed.some((source) => sources.has(source)) ||
        group.reduce((sum, { fix }) => sum + (fix.examples ?? 1), 0) > CONFIRMATIONS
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
    const whole = spell(tokens)
    if (tokens.length < 2 || hasRules(this.language)) return false
    if (!isUnspaced(whole)) {
      const isUnknown = (word: string) => !this.#termWords.has(word) && (this.#strays?.includes(word) ?? true)
      return [tokens[0]!, tokens.at(-1)!].some((word) => this.frameWords.has(word) || isUnknown(word))
    }
    if (this.#termWords.has(whole)) return false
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
    if (candidates.some(({ options }) => options.length > 0)) {
      const { choices, doubtful } = choose(candidates, this)
      moveConclusion(argument, choices)
      argument.sentences = sentences.map((sentence, at) => this.#withChoice(sentence, choices[at]!, used))
      if (doubtful.length > 0) argument.doubtful = doubtful
    }
    if (!hasRules(this.language)) argument.links = [...this.#linksIn(argument, used), ...argument.links]
    return { argument, used }
  }

  /** Our rules may have taken a word for part of a term that is now known to be logical. */
  #unlessSwallowing(sentence: Sentence, used: Set<Lesson>): Sentence {
    const { read, ...unread } = sentence
    if (this.#newWords.size === 0 || read?.by !== 'rules' || !read.reading) return sentence
    const terms = [read.reading.subject, read.reading.predicate].map(({ text }) => this.grammar.wordsOf(text))
    for (const [word, fix] of this.#newWords) {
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

  /** Judging knows no taught endings, so each pair of forms is linked for it. */
  #linksIn({ sentences, links }: Argument, used: Set<Lesson>): TermLink[] {
    const termKey = (text: string) => grammarOf(this.language).termKey(text)
    const readings = sentences.flatMap(({ read }) => read?.reading ?? [])
    const pairsOf = ({ subject, predicate }: Reading) => [subject.text, predicate.text]
    const terms = [...new Map(readings.flatMap(pairsOf).map((text) => [termKey(text), text])).values()]
    // A sentence that has both shows that the argument takes them for two, and an answer on the pair itself stands.
    const settled = [...readings.map(pairsOf), ...links.map(({ a, b }) => [a, b])].map((pair) => pair.map(termKey))
    return terms.flatMap((b, index) => {
      for (const a of terms.slice(0, index)) {
        const fixes = this.#forms.join(this.wordsOf(a), this.wordsOf(b))
        if (!fixes || settled.some((keys) => keys.includes(termKey(a)) && keys.includes(termKey(b)))) continue
        for (const fix of fixes) used.add(fix)
        return { a, b, same: true, by: 'person', source: BY_FORMS } as const
      }
      return []
    })
  }
}

/** A taught "therefore" marks the conclusion. A last sentence that starts as only premises have is in doubt. */
function moveConclusion(argument: Argument, choices: Choice[]): void {
  if (!argument.conclusionUnmarked) return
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
  return { ...argument, sentences, links: argument.links.filter(({ source }) => source !== BY_FORMS) }
}
