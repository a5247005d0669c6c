/** The corrections that a person can make. Each returns a new argument, and leaves the old one as it was. */
import { grammarOf } from '../reading/grammars.ts'
import { isUniversal, type PropositionType } from '../logic/proposition.ts'
import {
  withAttempt,
  type Argument,
  type Phrase,
  type Reading,
  type Sentence,
  type TermQuestion,
} from '../argument/argument.ts'
import { readSentences } from '../reading/read-argument.ts'
import { withLink } from './links.ts'

export const SIDES = ['subject', 'predicate'] as const
export type Side = (typeof SIDES)[number]

/** What a correction starts from: the reading, or a guess, or the two halves of the sentence. */
export function draftOf({ text, read, guess }: Sentence, language: string): Reading {
  const known = read?.reading ?? guess?.reading
  if (known) return known
  const grammar = grammarOf(language)
  const logical = new Set(grammar.logicalWords(text).map(({ start }) => start))
  const runs: { start: number; end: number }[][] = [[]]
  for (const token of grammar.tokenize(text)) {
    if (logical.has(token.start)) runs.push([])
    else runs.at(-1)!.push(token)
  }
  const [last = [], before] = runs.filter((run) => run.length > 0).reverse()
  const half = Math.ceil(last.length / 2)
  const [subject, predicate] = before ? [before, last] : [last.slice(0, half), last.slice(half)]
  const phraseOf = (run: typeof last): Phrase =>
    run[0] ? grammar.phrase(text.slice(run[0].start, run.at(-1)!.end), run[0].start) : { text }
  return { type: 'I', subject: phraseOf(subject), predicate: phraseOf(predicate) }
}

export class Editor {
  readonly argument: Argument
  readonly annotator: string

  constructor(argument: Argument, annotator: string) {
    // Once a person reads an item, logic judges it, whatever a model once said of the verdict.
    const { direct, ...readings } = argument
    this.argument = readings
    this.annotator = annotator
  }

  setReading(sentence: number, reading: Reading): Argument {
    const { alternative, ...settled } = reading
    return withAttempt(this.argument, sentence, { by: 'person', source: this.annotator, reading: settled })
  }

  setType(sentence: number, type: PropositionType): Argument {
    const { singular, ...reading } = this.#draft(sentence)
    return this.setReading(sentence, { ...reading, type, ...(singular && isUniversal(type) && { singular }) })
  }

  toggleIndividual(sentence: number): Argument {
    const { singular, ...reading } = this.#draft(sentence)
    const type = ({ A: 'A', E: 'E', I: 'A', O: 'E' } as const)[reading.type]
    return this.setReading(sentence, singular ? reading : { ...reading, type, singular: true })
  }

  swap(sentence: number): Argument {
    const { type, subject, predicate } = this.#draft(sentence)
    return this.setReading(sentence, { type, subject: predicate, predicate: subject })
  }

  negate(sentence: number, side: Side): Argument {
    const { singular, ...reading } = this.#draft(sentence)
    const { negated, ...phrase } = reading[side]
    const changed = { ...reading, [side]: negated ? phrase : { ...phrase, negated: true } }
    return this.setReading(sentence, singular && side === 'predicate' ? { ...changed, singular } : changed)
  }

  /** The term is a span of the sentence wherever the sentence holds its text, at `near` if it can be. */
  setTerm(sentence: number, side: Side, wording: string, near = 0): Argument {
    const [source, text] = [this.argument.sentences[sentence]!.text, wording.trim()]
    const start = [source.indexOf(text, near), source.indexOf(text)].find((index) => index >= 0)
    const phrase = grammarOf(this.argument.language).phrase(text, start)
    return this.setReading(sentence, { ...this.#draft(sentence), [side]: phrase })
  }

  toggleSetAside(sentence: number): Argument {
    const { setAside, ...rest } = this.argument.sentences[sentence]!
    const changed = setAside ? rest : { ...rest, setAside: true }
    const sentences = this.argument.sentences.with(sentence, changed)
    const last = sentences.findLastIndex((other) => !other.setAside)
    const conclusion = sentences[this.argument.conclusion]!.setAside && last >= 0 ? last : this.argument.conclusion
    return { ...this.argument, sentences, conclusion }
  }

  setConclusion(sentence: number): Argument {
    const { setAside, ...rest } = this.argument.sentences[sentence]!
    return { ...this.argument, sentences: this.argument.sentences.with(sentence, rest), conclusion: sentence }
  }

  link(a: string, b: string, same: boolean, question?: TermQuestion): Argument {
    return withLink(this.argument, { ...(question && { question }), a, b, same, by: 'person', source: this.annotator })
  }

  /** `at` is a position in the sentence. The conclusion stays with the second part. */
  splitSentence(sentence: number, at: number): Argument {
    const { text, start } = this.argument.sentences[sentence]!
    const [head, tail] = [text.slice(0, at).trimEnd(), text.slice(at).trimStart()]
    if (!head || !tail) return this.argument
    return this.#recut(sentence, 1, [
      { text: head, start },
      { text: tail, start: start + text.length - tail.length },
    ])
  }

  joinWithNext(sentence: number, itemText: string): Argument {
    const [first, next] = this.argument.sentences.slice(sentence, sentence + 2)
    if (!first || !next) return this.argument
    return this.#recut(sentence, 2, [
      { text: itemText.slice(first.start, next.start + next.text.length), start: first.start },
    ])
  }

  #recut(from: number, count: number, pieces: Sentence[]): Argument {
    const { sentences, conclusion, language } = this.argument
    const reread = readSentences(sentences.toSpliced(from, count, ...pieces), language).slice(
      from,
      from + pieces.length,
    )
    const moved = conclusion < from ? conclusion : Math.max(conclusion, from + count - 1) + pieces.length - count
    return { ...this.argument, sentences: sentences.toSpliced(from, count, ...reread), conclusion: moved }
  }

  #draft(sentence: number): Reading {
    return draftOf(this.argument.sentences[sentence]!, this.argument.language)
  }
}
