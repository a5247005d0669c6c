/** The corrections that a person can make. Each returns a new argument, and leaves the old one as it was. */
import {
  conclusionsOf,
  withAttempt,
  type Argument,
  type Phrase,
  type Reading,
  type Sentence,
  type TermLink,
  type TermQuestion,
} from '../argument/argument.ts'
import type { Standard } from '../argument/conventions.ts'
import { attemptOf } from '../judging/ruling.ts'
import { isAffirmative, isUniversal, type PropositionType, type Quantity } from '../logic/proposition.ts'
import { grammarOf } from '../reading/grammars.ts'
import { readSentences } from '../reading/read-argument.ts'
import { withLink } from './links.ts'
import { negatedIf, spanIn } from './phrases.ts'

export const SIDES = ['subject', 'predicate'] as const
export type Side = (typeof SIDES)[number]

export class Editor {
  readonly argument: Argument
  readonly annotator: string
  readonly #standard: Standard

  constructor(argument: Argument, annotator: string, standard: Standard = 'entailment') {
    // Once a person reads an item, logic judges it, whatever a model once said of the verdict.
    const { direct, ...readings } = argument
    this.argument = readings
    this.annotator = annotator
    this.#standard = standard
  }

  /** For one more correction, by the same person. */
  of(argument: Argument): Editor {
    return new Editor(argument, this.annotator, this.#standard)
  }

  /** What a correction starts from. A guess that the verdict does not use is no start: its terms would pass for hers. */
  readingOf(sentence: number): Reading | undefined {
    const { setAside, ...source } = this.argument.sentences[sentence]!
    return (attemptOf(source, this.#standard) ?? source.read)?.reading ?? undefined
  }

  setReading(sentence: number, reading: Reading | null): Argument {
    const argument = this.argument.sentences[sentence]!.setAside ? this.toggleSetAside(sentence) : this.argument
    const attempt = { by: 'person', source: this.annotator, reading: reading && coherent(reading) } as const
    return withAttempt(argument, sentence, attempt)
  }

  /** The guess becomes the reading, and stays the work of whoever guessed. */
  confirmGuess(sentence: number): Argument {
    const { guess } = this.argument.sentences[sentence]!
    if (!guess?.reading) return this.argument
    const source = `${guess.source}, confirmed by ${this.annotator}`
    return withAttempt(this.argument, sentence, { ...guess, source, reading: coherent(guess.reading) })
  }

  setType(sentence: number, type: PropositionType): Argument {
    return this.#change(sentence, () => ({ type, quantity: undefined }))
  }

  /** With no quantity it is plain "some". */
  setQuantity(sentence: number, quantity: Quantity | undefined): Argument {
    return this.#change(sentence, ({ type }) => ({ type: isAffirmative(type) ? 'I' : 'O', quantity }))
  }

  toggleIndividual(sentence: number): Argument {
    return this.#change(sentence, ({ type, singular }) => ({
      type: isAffirmative(type) ? 'A' : 'E',
      singular: !singular,
    }))
  }

  swap(sentence: number): Argument {
    return this.#change(sentence, ({ subject, predicate, identity }) => ({
      subject: predicate,
      predicate: subject,
      singular: identity,
    }))
  }

  negate(sentence: number, side: Side): Argument {
    return this.#change(sentence, (reading) => ({ [side]: negatedIf(!reading[side].negated, reading[side]) }))
  }

  setTerm(sentence: number, side: Side, wording: string, near = 0): Argument {
    return this.#change(sentence, () => ({ [side]: this.phraseIn(sentence, wording, near) }))
  }

  phraseIn(sentence: number, wording: string, near = 0): Phrase {
    const { text, start } = spanIn(this.argument.sentences[sentence]!.text, wording.trim(), near)
    return grammarOf(this.argument.language).phrase(text, start)
  }

  /** While every conclusion is set aside, the last sentence left stands in for them. */
  toggleSetAside(sentence: number): Argument {
    const { setAside, wasConclusion, ...source } = this.argument.sentences[sentence]!
    const hasStandIn = this.argument.sentences.some((each) => each.wasConclusion === 'alone')
    const chosen = hasStandIn ? [] : conclusionsOf(this.argument)
    const left = wasConclusion ? [...chosen, sentence] : chosen.filter((index) => setAside || index !== sentence)
    const mark = left.length > 0 ? 'with-others' : 'alone'
    const sentences = this.argument.sentences
      .with(sentence, setAside ? source : { ...source, setAside: true })
      .map((each, index): Sentence => {
        const isMarked = each.wasConclusion ?? (each.setAside && index === sentence && chosen.includes(index))
        return isMarked ? { ...each, wasConclusion: mark } : each
      })
    const last = sentences.findLastIndex((each) => !each.setAside)
    return withConclusions({ ...this.argument, sentences }, left.length > 0 ? left : [last < 0 ? sentence : last])
  }

  /** It becomes the only conclusion. */
  setConclusion(sentence: number): Argument {
    return this.#choose(sentence, [sentence])
  }

  /** Adds it to the conclusions, or makes it a premise again. One conclusion always stays. */
  toggleConclusion(sentence: number): Argument {
    const conclusions = conclusionsOf(this.argument)
    const others = conclusions.filter((index) => index !== sentence)
    const isDropped = others.length > 0 && others.length < conclusions.length
    return this.#choose(sentence, isDropped ? others : [...others, sentence])
  }

  link(a: string, b: string, same: boolean, question?: TermQuestion): Argument {
    return withLink(this.argument, { ...(question && { question }), a, b, same, by: 'person', source: this.annotator })
  }

  /** Takes an answer back, which leaves its question open again. */
  unlink(link: TermLink): Argument {
    return { ...this.argument, links: this.argument.links.filter((other) => other !== link) }
  }

  /** `at` is a position in the sentence. A conclusion stays with the second part. */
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
    const { sentences, language } = this.argument
    const reread = readSentences(sentences.toSpliced(from, count, ...pieces), language).slice(
      from,
      from + pieces.length,
    )
    const moved = (index: number) => (index < from ? index : Math.max(index, from + count - 1) + pieces.length - count)
    const recut = { ...this.argument, sentences: sentences.toSpliced(from, count, ...reread) }
    return withConclusions(recut, conclusionsOf(this.argument).map(moved))
  }

  #choose(sentence: number, conclusions: number[]): Argument {
    const sentences = this.argument.sentences.map(({ wasConclusion, setAside, ...source }, index) =>
      setAside && index !== sentence ? { ...source, setAside } : source,
    )
    return withConclusions({ ...this.argument, sentences }, conclusions)
  }

  #change(sentence: number, change: (reading: Reading) => Partial<Reading>): Argument {
    const reading = this.readingOf(sentence)
    return reading ? this.setReading(sentence, { ...reading, ...change(reading) }) : this.argument
  }
}

function withConclusions({ otherConclusions, ...argument }: Argument, conclusions: readonly number[]): Argument {
  const others = [...new Set(conclusions)].sort((a, b) => a - b)
  const conclusion = others.pop()!
  return { ...argument, conclusion, ...(others.length > 0 && { otherConclusions: others }) }
}

/** Drops what the type has no room for. What a person has read has no alternative. */
function coherent({ type, subject, predicate, singular, identity, quantity, except }: Reading): Reading {
  const reading = { type, subject, predicate }
  if (!isUniversal(type)) return quantity ? { ...reading, quantity } : reading
  if (!singular || subject.negated) return except ? { ...reading, except } : reading
  return identity && !predicate.negated ? { ...reading, singular, identity } : { ...reading, singular }
}
