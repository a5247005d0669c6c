import { wordingsOf } from '../judging/wordings.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Argument, Sentence } from '../argument/argument.ts'
import { meaningOf } from './compare.ts'
import { withLink } from './links.ts'
import { isLesson, type Fix } from '../argument/fix.ts'
import type { Feedback } from '../teaching/feedback.ts'
import { Lessons } from '../teaching/lessons.ts'

type FixOf<Kind> = Extract<Fix, { kind: Kind }>

/** People's corrections, ready to be laid over the machine's reading of any item. Of two that clash, the later counts. */
export class Fixes {
  readonly lessons: Lessons
  readonly #sentences = new Map<string, FixOf<'sentence'>>()
  readonly #pairs: FixOf<'terms'>[] = []
  /** For each language, the places in `#pairs` by the key of the first term, so that many fixes cost no more than few. */
  readonly #pairsByKey = new Map<string, Map<string, number[]>>()

  constructor(fixes: readonly Fix[], feedback?: Feedback) {
    this.lessons = new Lessons(fixes.filter(isLesson), feedback)
    for (const fix of fixes) {
      if (fix.kind === 'sentence') this.#sentences.set(fix.text, fix)
      else if (fix.kind === 'terms') this.#pairs.push(fix)
    }
  }

  /** Returns the same object if no fix changes it. `onUse` is told of each fix that does. */
  apply(argument: Argument, onUse?: (fix: Fix) => void): Argument {
    if (argument.direct) return argument
    let result = argument
    for (const [index, sentence] of argument.sentences.entries()) {
      const fix = this.#sentences.get(sentence.text)
      const fixed = fix && withFix(sentence, fix)
      if (!fixed || meaningOf(fixed) === meaningOf(sentence)) continue
      result = { ...result, sentences: result.sentences.with(index, fixed) }
      onUse?.(fix)
    }
    result = this.lessons.apply(result, onUse)
    for (const fix of this.#pairs.length > 0 ? this.#pairsIn(result) : []) {
      const linked = withLink(result, fix.link)
      if (linked !== result) onUse?.(fix)
      result = linked
    }
    return result
  }

  /** The fixes of pairs that the argument holds, oldest first. */
  #pairsIn(argument: Argument): FixOf<'terms'>[] {
    const grammar = grammarOf(argument.language)
    const texts = wordingsOf(argument)
    const keys = new Set([...texts].map((text) => grammar.termKey(text)))
    const index = this.#indexFor(argument.language)
    const places = [...keys].flatMap((key) => index.get(key) ?? []).sort((a, b) => a - b)
    return places
      .map((place) => this.#pairs[place]!)
      .filter(({ link: { a, b } }) =>
        grammar.termKey(a) === grammar.termKey(b) ? texts.has(a) && texts.has(b) : keys.has(grammar.termKey(b)),
      )
  }

  #indexFor(language: string): Map<string, number[]> {
    let index = this.#pairsByKey.get(language)
    if (index) return index
    this.#pairsByKey.set(language, (index = new Map()))
    for (const [place, { link }] of this.#pairs.entries()) {
      const key = grammarOf(language).termKey(link.a)
      index.set(key, [...(index.get(key) ?? []), place])
    }
    return index
  }
}

function withFix(sentence: Sentence, { reading }: FixOf<'sentence'>): Sentence {
  if (reading === null) return { ...sentence, setAside: true }
  return { text: sentence.text, start: sentence.start, read: { by: 'person', source: 'reused correction', reading } }
}
