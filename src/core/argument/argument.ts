import type { Connective, PropositionType, Quantity } from '../logic/proposition.ts'

export const NARROW_TOPICS = ['people', 'anyone', 'creatures'] as const

/** A term as one sentence words it. */
export interface Phrase {
  text: string
  /** Where `text` starts in the sentence, in UTF-16 units. Absent if it is not a span of the sentence. */
  start?: number
  /** The complement is meant: "non-metals" is `metals`, negated. */
  negated?: boolean
  /** The phrases that it joins, where the wording or a person says so: "a nurse and a pilot". */
  joins?: { connective: Connective; parts: Phrase[] }
  /** It is the noun that the other parts describe: "birds" in "birds that do not fly". */
  isHead?: boolean
  /** Words beside it narrow it to a topic: "people who", "whoever". */
  among?: (typeof NARROW_TOPICS)[number]
  /** It is one term, whatever its words. A person said so, or a rule. */
  whole?: boolean
}

/** A sentence in English Pivot Normalization: a type, and two terms left in the source language. */
export interface Reading {
  type: PropositionType
  subject: Phrase
  predicate: Phrase
  /** The subject is an individual. The type is then A or E. */
  singular?: boolean
  /** Both terms name one individual: "Cicero is Tully". It is singular too. */
  identity?: boolean
  /** How many, where the sentence says more than "some". The type is then I or O. */
  quantity?: Quantity
  /** Those of whom the opposite is said: "all birds except owls". The type is then A or E. */
  except?: Phrase
  /** The other type that an ambiguous wording can have. */
  alternative?: PropositionType
  /** No convention chooses between the two types, so a verdict that needs the other is an open question. */
  undecided?: boolean
}

/** The phrases that join no others. */
export const leavesOf = (phrase: Phrase): Phrase[] => phrase.joins?.parts.flatMap(leavesOf) ?? [phrase]

/** A reading's terms, and the phrases that they join. */
export function partsOf({ subject, predicate, except }: Reading): Phrase[] {
  const parts = except ? [subject, predicate, except] : [subject, predicate]
  for (const { joins } of parts) if (joins) parts.push(...joins.parts)
  return parts
}

export const READERS = ['rules', 'model', 'person'] as const
export type Reader = (typeof READERS)[number]

/** A `new` pattern raises the risk until reviews have `confirmed` it. A `doubtful` fit is a guess that never counts. */
export const TAUGHT = ['doubtful', 'new', 'confirmed'] as const

export interface Attempt {
  by: Reader
  /** What produced it: a rule's name, a model's hash with the prompt version and seed, or a person's name. */
  source: string
  reading: Reading | null
  /** The model's own text. */
  raw?: string
  /** The rule is a pattern that a person taught. */
  taught?: (typeof TAUGHT)[number]
}

export interface Sentence {
  text: string
  /** Where `text` starts in the item. */
  start: number
  /** The attempt that counts. The sentence is unread if this is absent or holds no reading. */
  read?: Attempt
  /** A loose rule's reading, or an unchecked model's. Only the `semeval` standard relies on one, and only on a rule's. */
  guess?: Attempt
  /** What another reader made of a sentence that already has a reading. */
  secondOpinion?: Attempt
  /** A person marked it as not categorical, so the verdict ignores it. */
  setAside?: boolean
  /** It was a conclusion until a person set it aside, and is one again if she takes that back. */
  wasConclusion?: 'alone' | 'with-others'
  /** Why it is unread, in words for the user. */
  problem?: string
  /** It is unread, but fits a taught pattern, and its terms are unlike any in the other sentences. */
  unlinked?: boolean
}

/**
 * What can be asked about two wordings, besides whether they are one term.
 * - `opposite`: is everything one or the other?
 * - `under`: is whatever is `a` also `b`?
 * - `topic`: does the noun `a`, in the term `b`, only name the topic?
 * - `among`: does the word `b`, such as "people", take in `a`?
 * - `carried`: does the adjective that `a` and `b` share mean the same in both?
 * - `relation`: does the verdict turn on a relation inside `a` and `b`?
 */
export const TERM_QUESTIONS = ['opposite', 'under', 'topic', 'among', 'carried', 'relation'] as const
export type TermQuestion = (typeof TERM_QUESTIONS)[number]

/** The source of a link that no person gave for this pair, but that follows from endings that one taught. */
export const TAUGHT_FORMS = 'taught forms'

/** An answer about two wordings. With no `question`, it says whether they are one term. */
export interface TermLink {
  question?: TermQuestion
  a: string
  b: string
  /** The answer is yes. */
  same: boolean
  by: Exclude<Reader, 'rules'>
  source: string
}

/** All that was read from one item. It is plain JSON, and the verdict is a pure function of it. */
export interface Argument {
  /** A language tag such as `fr`, or `und` if it is unknown. */
  language: string
  /** The file named the language. It is noted only where the rules read nothing, which casts doubt on a detected one. */
  languageDeclared?: boolean
  sentences: Sentence[]
  /** The index of the conclusion in `sentences`. */
  conclusion: number
  /** The other conclusions, where there are several. None of them is a premise. */
  otherConclusions?: number[]
  /** No word or label marks the conclusion. It is only the last sentence, and may be meant as a premise. */
  conclusionUnmarked?: boolean
  links: TermLink[]
  /** Wordings that taught readings took for forms of one term. The argument is not invalid until that is answered. */
  doubtful?: [string, string][]
  /** Set by `--method direct` alone: the model's own verdict, which then stands in for logic's. */
  direct?: { validity: boolean; source: string; raw: string }
  /** It stands in a packet in place of the machine's reading, so that a person reads the item unaided. */
  withheld?: boolean
}

/** Every conclusion, in the order of the text. */
export const conclusionsOf = ({ conclusion, otherConclusions }: Argument): number[] =>
  otherConclusions ? [...otherConclusions, conclusion].sort((a, b) => a - b) : [conclusion]

/** The argument with another reading of one sentence. A taught one stays as the guess, to show which pattern erred. */
export function withAttempt(argument: Argument, sentence: number, read: Attempt): Argument {
  const { text, start, ...earlier } = argument.sentences[sentence]!
  const guess = earlier.read?.taught ? earlier.read : earlier.guess
  const changed: Sentence = { text, start, read, ...(guess && { guess }) }
  return { ...argument, sentences: argument.sentences.with(sentence, changed) }
}
