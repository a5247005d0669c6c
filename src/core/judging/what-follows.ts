/** What follows from an argument's premises, and what premise it lacks, in its own words. */
import { conclusionsOf, type Argument } from '../argument/argument.ts'
import type { Conventions } from '../argument/conventions.ts'
import { conclude, missingPremises } from '../logic/conclude.ts'
import { termsOf, type Proposition } from '../logic/proposition.ts'
import { decide } from './decide.ts'
import { logicOf } from './explain.ts'
import { inWords, type Worded } from './in-words.ts'
import type { Judgement } from './judgement.ts'
import type { AboutTerms, Question } from './questions.ts'

export interface Following extends Pick<Judgement, 'propositions' | 'terms' | 'uses' | 'merges'> {
  /** It is `open`, and not `nothing`, if something may follow once a question is answered. */
  state: 'follows' | 'nothing' | 'open' | 'inconsistent' | 'too-large'
  conclusions: Worded[]
  /** More may follow once these are answered. */
  questions: Question[]
  /** The sentences that were taken as premises. */
  premises: number[]
}

/** Each is a whole new search. */
const MAX_QUESTIONS = 8

/**
 * The strongest conclusions between the end terms or, with `all`, every one. It is always by the `entailment` standard.
 * Every sentence is a premise, but for a conclusion that the text marks as one.
 */
export function whatFollows(
  argument: Argument,
  { existentialImport }: Pick<Conventions, 'existentialImport'>,
  { all = false } = {},
): Following {
  const claims = argument.conclusionUnmarked ? [] : conclusionsOf(argument)
  const sentences = argument.sentences.map((each, index) =>
    claims.includes(index) ? { ...each, setAside: true } : each,
  )
  const premises = sentences.flatMap(({ setAside }, index) => (setAside ? [] : index))
  const supposing = (yes: readonly AboutTerms[]) => {
    const answers = yes.map(({ about, ...pair }) => ({ ...pair, same: true, by: 'person', source: '' }) as const)
    const supposed = { ...argument, sentences, links: [...argument.links, ...answers] }
    const decided = decide(supposed, { standard: 'entailment', existentialImport }, [])
    const { outcome } = decided
    const found = conclude(
      outcome.propositions.filter((each) => each !== null),
      existentialImport,
      { background: outcome.background, all },
    )
    return { ...decided, ...found, conclusions: found.conclusions.map((each) => inWords(each, argument, outcome)) }
  }

  const { outcome, input, ruling, state, conclusions } = supposing([])
  const known = new Set(conclusions.map(({ text }) => text))
  const adds = (yes: AboutTerms[]) => {
    const supposed = supposing(yes)
    // If the two end terms were one, there would be only the premises to repeat.
    const isRestated = (conclusion: Proposition) =>
      supposed.outcome.propositions.some(
        (premise) => premise && termsOf(conclusion).every((term) => termsOf(premise).includes(term)),
      )
    return supposed.conclusions.some(({ text, proposition }) => !known.has(text) && !isRestated(proposition))
  }
  const open = state === 'settled' ? ruling.open.slice(0, MAX_QUESTIONS) : []
  const alone = open.filter((question) => adds([question]))
  const questions: Question[] = [
    ...input.unread.map(({ sentence }) => ({ about: 'reading', sentence }) as const),
    ...(alone.length === 0 && open.length > 1 && adds(open) ? open : alone),
  ]
  const { propositions, terms, uses, merges } = outcome
  const settled = conclusions.length > 0 ? 'follows' : questions.length > 0 ? 'open' : 'nothing'
  return {
    state: state === 'settled' ? settled : state,
    conclusions,
    questions,
    premises,
    propositions,
    terms,
    uses,
    merges,
  }
}

/** Whether a last sentence that no word marks is more likely a premise: it is the second, or it brings a new term. */
export function seemsUnconcluded({ validity, propositions, sentence, uses }: Judgement): boolean {
  if (validity || propositions.length === 0) return false
  const earlier = new Set(uses.filter((use) => use.sentence !== sentence).map(({ letter }) => letter))
  return propositions.length < 3 || uses.some(({ letter }) => !earlier.has(letter))
}

/** One line for each state in which nothing is listed. */
export const NONE_LISTED: Record<Exclude<Following['state'], 'follows'>, string> = {
  nothing: 'Nothing follows.',
  open: 'It is open whether anything follows.',
  inconsistent: 'The premises contradict each other, so anything follows.',
  'too-large': 'The premises are past the bound of the search.',
}

/** Each weakest premise that would make an invalid conclusion follow. The `semeval` standard allows no more premises. */
export function premisesLacking(
  argument: Argument,
  judgement: Judgement,
  { standard, existentialImport }: Conventions,
): Worded[] {
  const { premises, conclusion } = logicOf(judgement)
  if (judgement.verdict !== 'invalid' || standard === 'semeval' || !conclusion) return []
  return missingPremises(premises, conclusion, existentialImport, judgement).map((each) =>
    inWords(each, argument, judgement),
  )
}
