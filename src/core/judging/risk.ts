/** How likely a verdict is wrong, from how it was reached. It never sees a gold label. */
import { citeSentences } from '../logic/prose.ts'
import type { Argument, Reading } from '../argument/argument.ts'
import type { Grammar } from '../reading/grammar.ts'
import { attemptOf } from '../terms/identity.ts'
import { decide, type Decided } from './decide.ts'
import type { Judgement, Merge, TermPair } from './judgement.ts'
import { otherReadings, withAttempt } from './other-readings.ts'
import { ruleOnFit } from './semeval-standard.ts'

type Doubt = [weight: number, reason: string]
type Grounds = NonNullable<Decided['grounds']>

const BASE_RISK = 0.01
/** Each is a whole new verdict, so a very long argument gets only the first few. */
const MAX_VARIANTS = 8

export function assessRisk(
  argument: Argument,
  { outcome, grounds }: Decided,
  mergesInDoubt: readonly TermPair[],
): Pick<Judgement, 'risk' | 'riskReasons'> {
  if (outcome.verdict === 'unread' || !grounds)
    return { risk: 1, riskReasons: unreadReasons(argument, outcome, mergesInDoubt) }
  const doubts = [
    ...readerDoubts(argument, outcome, grounds),
    ...readingDoubts(argument, outcome, grounds),
    ...outcome.merges.flatMap((merge) => mergeDoubts(merge, outcome, grounds)),
    ...rivalDoubts(grounds),
    ...mergesInDoubt
      .slice(0, 1)
      .map(({ a, b, similarity }): Doubt => [0.3 + 0.5 * similarity, `It is valid if “${a}” and “${b}” are one term`]),
  ]
  if (outcome.contradiction.length > 0) doubts.push([0.05, 'The premises contradict each other'])
  const safety = doubts.reduce((product, [weight]) => product * (1 - weight), 1 - BASE_RISK)
  return {
    risk: Math.min(0.99, Math.round(100 * (1 - safety)) / 100),
    riskReasons: doubts.sort(([a], [b]) => b - a).map(([, reason]) => reason),
  }
}

function unreadReasons({ sentences }: Argument, outcome: Decided['outcome'], nestings: readonly TermPair[]): string[] {
  if (sentences.length === 0) return ['There is no text']
  const unread = outcome.sentencesInDoubt.filter((sentence) => !sentences[sentence]!.read?.reading)
  return [
    ...(unread.length > 0 ? [`No reading for ${citeSentences(unread)}`] : []),
    ...new Set(unread.flatMap((sentence) => sentences[sentence]!.problem ?? [])),
    ...nestings.slice(0, MAX_VARIANTS).map(({ a, b }) => `The verdict turns on how “${a}” relates to “${b}”`),
  ]
}

function readerDoubts(argument: Argument, outcome: Decided['outcome'], { input }: Grounds): Doubt[] {
  const premises = outcome.validity ? outcome.relevantPremises : input.premises.map(({ sentence }) => sentence)
  const decisive = [...premises, argument.conclusion]
  const byModel = decisive.filter((n) => attemptOf(argument.sentences[n]!, input.conventions.standard)?.by === 'model')
  const guessed = outcome.sentencesInDoubt
  const ignored = outcome.validity ? [] : input.unread.map(({ sentence }) => sentence)
  const doubts: Doubt[] = []
  if (byModel.length > 0) doubts.push([1 - 0.85 ** byModel.length, `A model read ${citeSentences(byModel)}`])
  if (guessed.length > 0) doubts.push([1 - 0.8 ** guessed.length, `The rules guessed at ${citeSentences(guessed)}`])
  if (ignored.length > 0) doubts.push([0.1, `No reading for ${citeSentences(ignored)}, taken as beside the point`])
  return doubts
}

function readingDoubts(argument: Argument, { validity }: Decided['outcome'], { input }: Grounds): Doubt[] {
  const { conventions, grammar } = input
  const differs = (sentence: number, other: Reading | null) =>
    !agree(attemptOf(argument.sentences[sentence]!, conventions.standard)?.reading, other, grammar)
  return otherReadings(argument, conventions.standard)
    .filter(({ sentence, reading }) => differs(sentence, reading))
    .slice(0, MAX_VARIANTS)
    .flatMap(({ sentence, reading, kind }): Doubt[] => {
      const variant = withAttempt(argument, sentence, { by: 'rules', source: kind, reading })
      const flips = decide(variant, conventions).outcome.validity !== validity
      const where = citeSentences([sentence])
      if (kind !== 'second-opinion') return flips ? [[0.4, `Another reading of ${where} flips the verdict`]] : []
      return [[flips ? 0.5 : 0.1, `Two readers disagree on ${where}${flips ? ', and the verdict turns on it' : ''}`]]
    })
}

function agree(a: Reading | null | undefined, b: Reading | null, grammar: Grammar): boolean {
  const signature = ({ type, subject, predicate }: Reading) =>
    [type, ...[subject, predicate].flatMap(({ text, negated }) => [grammar.termKey(text), negated === true])].join()
  return !!a && !!b && signature(a) === signature(b)
}

function mergeDoubts({ a, b, by, similarity }: Merge, { validity }: Decided['outcome'], { input }: Grounds): Doubt[] {
  const pair = `“${a}” and “${b}”`
  if (by === 'person') return []
  // A wrong merge can only add proofs.
  if (by === 'rules') return validity ? [[0.02, `The rules took ${pair} for one term`]] : []
  if (by === 'model') return validity ? [[0.3, `A model took ${pair} for one term`]] : []
  // With two premises there is nothing else that the terms could pair with.
  const worst = input.premises.length > 2 ? 0.45 : 0.2
  return [[0.04 + worst * (1 - similarity), `${pair} are assumed to be one term`]]
}

function rivalDoubts({ input, ruling }: Grounds): Doubt[] {
  const [best, ...rivals] = ruling.fits
  const rival = rivals
    .slice(0, MAX_VARIANTS)
    .find((fit) => best!.score - fit.score < 0.7 && ruleOnFit(fit, input).verdict !== ruling.verdict)
  if (!rival) return []
  const sentences = citeSentences([rival.major.sentence, rival.minor.sentence].sort((a, b) => a - b))
  return [
    [
      0.7 - (best!.score - rival.score) / 2,
      `Another pairing of ${sentences} fits almost as well, and flips the verdict`,
    ],
  ]
}
