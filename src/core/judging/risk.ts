/** How likely a verdict is wrong, from how it was reached. It never sees a gold label. */
import { TAUGHT_FORMS } from '../argument/argument.ts'
import { citeSentences } from '../logic/prose.ts'
import { wordQuestionOn } from './asking.ts'
import type { Decided } from './decide.ts'
import { disputesOf } from './disputes.ts'
import type { Judgement, Merge } from './judgement.ts'
import { wordAnswer } from './questions.ts'
import type { Doubt } from './ruling.ts'

const BASE_RISK = 0.01
/** More would not be read. */
const MAX_QUESTIONS = 8

export function assessRisk(decided: Decided): Pick<Judgement, 'risk' | 'riskReasons'> {
  const { outcome, ruling } = decided
  if (outcome.verdict === 'unread') return { risk: 1, riskReasons: questionsInWords(decided) }
  const doubts = [
    ...readerDoubts(decided),
    ...disputeDoubts(decided),
    ...outcome.merges.flatMap((merge) => mergeDoubts(merge, decided)),
    ...ruling.doubts(),
  ]
  if (outcome.contradiction.length > 0) doubts.push([0.05, 'The premises contradict each other'])
  if (outcome.verdict === 'inconsistent') doubts.push([0.3, 'It is valid only because anything follows from them'])
  const distinct = [...new Map(doubts.map((doubt) => [doubt[1], doubt])).values()]
  const safety = distinct.reduce((product, [weight]) => product * (1 - weight), 1 - BASE_RISK)
  return {
    risk: Math.min(0.99, Math.round(100 * (1 - safety)) / 100),
    riskReasons: distinct.sort(([a], [b]) => b - a).map(([, reason]) => reason),
  }
}

function questionsInWords({ outcome, input: { argument } }: Decided): string[] {
  if (argument.sentences.length === 0) return ['There is no text']
  return outcome.questions.slice(0, MAX_QUESTIONS).map((question) => wordQuestionOn(argument, question))
}

function readerDoubts({ outcome, input }: Decided): Doubt[] {
  const { premises, conclusions, argument, conventions } = input
  const { validity, relevantPremises, formPremises } = outcome
  const among = (sentences: readonly number[] | null) => [
    ...premises.filter(({ sentence }) => sentences?.includes(sentence) ?? true),
    ...conclusions,
  ]
  const numbers = (some: typeof premises) => some.map(({ sentence }) => sentence)
  const byModel = numbers(among(validity ? relevantPremises : null).filter(({ by }) => by === 'model'))
  const guessed =
    conventions.standard === 'semeval'
      ? numbers(among(formPremises)).filter((sentence) => !argument.sentences[sentence]!.read?.reading)
      : []
  const ignored = validity ? [] : input.unread.map(({ sentence }) => sentence)
  const doubts: Doubt[] = []
  if (byModel.length > 0) doubts.push([1 - 0.85 ** byModel.length, `A model read ${citeSentences(byModel)}`])
  if (guessed.length > 0) doubts.push([1 - 0.8 ** guessed.length, `The rules guessed at ${citeSentences(guessed)}`])
  const taught = numbers(among(validity ? relevantPremises : null)).filter(
    (sentence) => argument.sentences[sentence]!.read?.taught === 'new',
  )
  if (taught.length > 0)
    doubts.push([1 - 0.88 ** taught.length, `A taught pattern that is not yet confirmed read ${citeSentences(taught)}`])
  if (ignored.length > 0) doubts.push([0.15, `No reading for ${citeSentences(ignored)}, taken as beside the point`])
  return doubts
}

function disputeDoubts({ outcome, input }: Decided): Doubt[] {
  return disputesOf(input.argument, input.conventions).flatMap(({ sentence, kind, validity }): Doubt[] => {
    const flips = validity !== outcome.validity
    const where = citeSentences([sentence])
    if (kind === 'convention') return flips ? [[0.4, `Another reading of ${where} flips the verdict`]] : []
    return [[flips ? 0.5 : 0.1, `Two readers disagree on ${where}${flips ? ', and the verdict turns on it' : ''}`]]
  })
}

function mergeDoubts(merge: Merge, { outcome, input }: Decided): Doubt[] {
  const { by, similarity } = merge
  const isTaught = input.argument.links.some(
    ({ a, b, source }) => source === TAUGHT_FORMS && a === merge.a && b === merge.b,
  )
  if (isTaught && outcome.validity) return [[0.03, `By taught endings, ${wordAnswer(merge, true)}`]]
  // A wrong merge can only add proofs.
  if (by === 'person' || (by !== 'assumed' && !outcome.validity)) return []
  const answer = wordAnswer(merge, true)
  if (by === 'rules') return [[0.02, `The rules assumed that ${answer}`]]
  if (by === 'model') return [[0.3, `A model said that ${answer}`]]
  // With two premises there is nothing else that the terms could pair with.
  const worst = input.premises.length > 2 ? 0.45 : 0.2
  return [[0.04 + worst * (1 - similarity), `It is assumed that ${answer}`]]
}
