import { pivotForm } from '../judging/normal-form.ts'
import { grammarOf } from '../reading/grammars.ts'
import type { Argument, Reading, Sentence, TermLink } from '../argument/argument.ts'
import { withLink } from './links.ts'
import type { Fix } from '../argument/fix.ts'

/** People's corrections, ready to be reused on any item. Of two that clash, the later counts. */
export class Fixes {
  readonly #readings = new Map<string, Reading | null>()
  readonly #links: TermLink[] = []

  constructor(fixes: readonly Fix[]) {
    for (const fix of fixes) {
      if (fix.kind === 'sentence') this.#readings.set(fix.text, fix.reading)
      else this.#links.push(fix.link)
    }
  }

  /** Returns the same object if no fix changes it. */
  apply(argument: Argument): Argument {
    if (argument.direct) return argument
    const sentences = argument.sentences.map((sentence) => this.#fixed(sentence))
    const isChanged = sentences.some((sentence, index) => sentence !== argument.sentences[index])
    return this.#linked(isChanged ? { ...argument, sentences } : argument)
  }

  #fixed(sentence: Sentence): Sentence {
    const { text, start, read, setAside } = sentence
    const reading = this.#readings.get(text)
    if (reading === undefined) return sentence
    if (reading === null) return setAside ? sentence : { ...sentence, setAside: true }
    if (!setAside && read?.reading && pivotForm(read.reading) === pivotForm(reading)) return sentence
    return { text, start, read: { by: 'person', source: 'reused correction', reading } }
  }

  #linked(argument: Argument): Argument {
    if (this.#links.length === 0) return argument
    const grammar = grammarOf(argument.language)
    const texts = argument.sentences.flatMap(({ read, guess }) => {
      const reading = read?.reading ?? guess?.reading
      return reading ? [reading.subject.text, reading.predicate.text] : []
    })
    const keys = new Set(texts.map((text) => grammar.termKey(text)))
    const applies = ({ a, b }: TermLink) =>
      grammar.termKey(a) === grammar.termKey(b)
        ? texts.includes(a) && texts.includes(b)
        : keys.has(grammar.termKey(a)) && keys.has(grammar.termKey(b))
    return this.#links.filter(applies).reduce(withLink, argument)
  }
}
