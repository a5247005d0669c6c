import type { Argument } from '../argument/argument.ts'
import type { Lesson } from '../argument/fix.ts'
import { groupBy } from '../group-by.ts'
import { memoize } from '../memoize.ts'
import { Course } from './course.ts'
import { NO_FEEDBACK, type Feedback } from './feedback.ts'

/** What people have taught of every language, ready to be laid over the machine's reading of any item. */
export class Lessons {
  readonly #byLanguage: Map<string, Lesson[]>
  /** A language is compiled when it is first met. */
  readonly courseOf: (language: string) => Course

  constructor(lessons: readonly Lesson[], feedback: Feedback = NO_FEEDBACK) {
    this.#byLanguage = groupBy(lessons, ({ language }) => language)
    this.courseOf = memoize((language) => new Course(language, this.#byLanguage.get(language) ?? [], feedback))
  }

  /** Returns the same object if no lesson changes it. `onUse` is told of each lesson that does. */
  apply(argument: Argument, onUse?: (lesson: Lesson) => void): Argument {
    if (this.#byLanguage.size === 0 || argument.direct || argument.withheld) return argument
    const language = this.#languageOf(argument)
    if (!this.#byLanguage.has(language)) return argument
    const { argument: taught, used } = this.courseOf(language).read(argument)
    for (const lesson of used) onUse?.(lesson)
    return used.size > 0 ? taught : argument
  }

  /** The detector takes Indonesian for Malay, and knows no rare language. Patterns that fit are the better sign. */
  #languageOf({ language, languageDeclared, sentences }: Argument): string {
    if (languageDeclared || sentences.some(({ read }) => read?.by === 'rules' && !read.taught)) return language
    const fitOf = (tag: string) => sentences.filter(({ text }) => this.courseOf(tag).optionsFor(text).length > 0).length
    const others = [...this.#byLanguage.keys()].filter((tag) => tag !== language)
    if (others.length === 0) return language
    let [best, most] = [language, Math.max(this.#byLanguage.has(language) ? fitOf(language) : 0, sentences.length / 2)]
    for (const tag of others) if (fitOf(tag) > most) [best, most] = [tag, fitOf(tag)]
    return best
  }
}
