/** A verdict is given only if it holds however the open questions are answered. These are the questions. */
import type { TermQuestion } from '../argument/argument.ts'
import { citeSentences } from '../logic/prose.ts'

/** A person or a trusted model answers it with a `TermLink` of the same `question`, `a` and `b`. */
export interface AboutTerms {
  about: 'terms'
  /** Absent for "are they one term?". */
  question?: TermQuestion
  a: string
  b: string
}

/** It is answered by a reading of the sentence, or by setting it aside. */
export interface AboutReading {
  about: 'reading'
  sentence: number
}

/** Logic cannot settle a conclusion: the bounds of a quantity leave it open, or the search is past its bound. */
export interface AboutLogic {
  about: 'quantity' | 'size'
  sentence: number
}

export type Question = AboutTerms | AboutReading | AboutLogic

export const sentencesAsked = (questions: readonly Question[]): number[] =>
  questions.flatMap((question) => (question.about === 'reading' ? [question.sentence] : []))

export const termsAsked = (questions: readonly Question[]): AboutTerms[] =>
  questions.filter((question) => question.about === 'terms')

type Pair = Pick<AboutTerms, 'question' | 'a' | 'b'>

const WORDINGS: Record<TermQuestion | 'same', (a: string, b: string) => [asked: string, yes: string, no: string]> = {
  same: (a, b) => [`Are ${a} and ${b} one term?`, `${a} and ${b} are one term`, `${a} and ${b} are two terms`],
  opposite: (a, b) => [
    `Is everything either ${a} or ${b}, and nothing both?`,
    `${a} is the complement of ${b}`,
    `${a} is not the complement of ${b}`,
  ],
  under: (a, b) => [`Does ${a} fall under ${b}?`, `${a} falls under ${b}`, `${a} need not fall under ${b}`],
  topic: (a, b) => [
    `In ${b}, does ${a} only name what the whole argument is about?`,
    `${a} only names the topic`,
    `${a} narrows ${b}`,
  ],
  among: (a, b) => [`Does ${b} take in ${a}?`, `${b} takes in ${a}`, `${b} need not take in ${a}`],
  carried: (a, b) => [
    `Does the adjective mean the same in ${a} as in ${b}?`,
    `the adjective means the same in ${a} and ${b}`,
    `the adjective differs between ${a} and ${b}`,
  ],
  relation: (a, b) => [
    `Does the argument turn on a relation inside ${a} and ${b}? This logic cannot follow one.`,
    `the argument turns on a relation inside ${a} and ${b}`,
    `${a} and ${b} are unrelated terms`,
  ],
}

const wordingsOf = ({ question, a, b }: Pair) => WORDINGS[question ?? 'same'](`“${a}”`, `“${b}”`)

/** A clause, with no capital and no stop: `“sofas” and “couches” are one term`. */
export const wordAnswer = (pair: Pair, isYes: boolean): string => wordingsOf(pair)[isYes ? 1 : 2]

export function wordQuestion(question: Question): string {
  if (question.about === 'terms') return wordingsOf(question)[0]
  const where = citeSentences([question.sentence])
  if (question.about === 'reading') return `Which reading has ${where}?`
  return question.about === 'quantity'
    ? `How many are meant? Whether ${where} follows depends on the exact quantities.`
    : `Does ${where} follow? The argument is past the bound of the search.`
}
